/* The words of one line of UTF-8, however it was typed, and telling what a wrong one was meant for.
 */
#pragma once

#include <glib.h>

/* Between words there may be spaces of any kind, commas, semicolons and quotation marks. */
const char *tsr_words_skip_separators(const char *at);

/* Any dash comes out as "-". */
GStrv tsr_words_split(const char *text);

/* The same, but a comma between two digits is a decimal point. */
GStrv tsr_words_split_decimals(const char *text);

/*
 * A row of a spreadsheet as `width` words, with "-" for each empty cell. NULL unless it has that
 * many cells, with no more than a word in each and none beyond them.
 */
GStrv tsr_words_split_cells(const char *text, guint width);

/* Where `text`, which has one word fewer than `model`, leaves a gap below one of its words; or -1.
 */
int tsr_words_find_gap(const char *text, const char *model);

/* Reads a whole decimal number from `min` to `max`. It may end in ".0". */
gboolean tsr_word_to_int(const char *word, int min, int max, int *value);

/* The index of `word`, in any case, in a list that ends in NULL; or -1. */
int tsr_words_find(const char *const *words, const char *word);

/* The one word of such a list that is a slip of the finger away from `word`, or NULL. */
const char *tsr_words_suggest(const char *const *words, const char *word);
