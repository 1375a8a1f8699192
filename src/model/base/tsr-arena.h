/* Keeps copies one after another in huge pages, until they are all freed at once. */
#pragma once

#include <glib.h>

typedef struct TsrArena TsrArena;

TsrArena *tsr_arena_new(void);
void tsr_arena_free(TsrArena *self);

/* Any thread may call this. Copies stay aligned if every size is a multiple of their alignment. */
gconstpointer tsr_arena_copy(TsrArena *self, gconstpointer data, gsize size);
