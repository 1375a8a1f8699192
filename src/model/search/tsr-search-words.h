/* A search in words, all translated. */
#pragma once

#include "tsr-search.h"

/* Such as "Weighted A* (Manhattan, w = 2)". */
char *tsr_search_dup_title(const TsrSearch *search);

/* How it ended, such as "12 moves" or "stopped". */
char *tsr_search_dup_result(const TsrSearch *search);

/*
 * The first `max` nodes that wait after that step, each with the value that it is chosen by, as in
 * "5 (6), 4 (8), … +3". Late in a large search it is only their count, as in "… +8000".
 */
char *tsr_search_dup_waiting(const TsrSearch *search, guint step, guint max);

/* Appends what a step does and why, and returns its line of the pseudo-code. */
int tsr_search_explain(const TsrSearch *search, guint step, GString *why);
