/*
 * What a class is asked once a node's children are made: the h of one of them, and then which of
 * all the waiting nodes goes next. Any node that ties is right.
 */
#pragma once

#include "tsr-search.h"

/* Fills in the question's part, if that step has it. A choice's place has its node as the column.
 */
void tsr_search_ask(const TsrSearch *search, guint step, TsrQuestion *question);

/* The tree at that step, less the answers to all but its first `n_answered` questions. */
TsrTreeMoment tsr_search_hide_answers(const TsrSearch *search, guint step, guint n_answered);

/* The same with nothing hidden. If questions were answered, it points to what the last was about.
 */
TsrTreeMoment tsr_search_show_answers(const TsrSearch *search, guint step, guint n_answered);
