/* A binary heap of numbers, least first: each is no greater than the two at twice its index. */
#pragma once

#include <glib.h>

GArray *tsr_heap_new(void);
void tsr_heap_push(GArray *heap, guint64 number);

/* Removes and returns the least number. The heap must not be empty. */
guint64 tsr_heap_pop(GArray *heap);
