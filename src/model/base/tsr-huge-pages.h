/*
 * Zeroed memory for a search's large tables, in huge pages where the system has them. The first
 * touch of each page is a trip to the kernel, and with small pages those take a quarter of a short
 * search.
 */
#pragma once

#include <glib.h>

gpointer tsr_huge_pages_new(gsize size);
void tsr_huge_pages_free(gpointer pages, gsize size);
