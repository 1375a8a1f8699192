/* Splits a line of UTF-8 into words, and guesses what a mistyped word was meant to be. */
#pragma once

#include <glib.h>

/* Between words there may be spaces of any kind, commas, semicolons and quotation marks. */
const char *tsr_words_skip_separators(const char *at);

/* Splits `text` at those separators. Every kind of dash comes out as "-". */
GStrv tsr_words_split(const char *text);

/* The same, but a comma between two digits is a decimal point. */
GStrv tsr_words_split_decimals(const char *text);

/*
 * A row of a spreadsheet as `width` words, with "-" for each empty cell. NULL unless it has that
 * many cells, with no more than a word in each and none beyond them.
 */
GStrv tsr_words_split_cells(const char *text, guint width);

/* Returns the index of the word of `model` that has a gap below it in `text`, or -1. */
int tsr_words_find_gap(const char *text, const char *model);

/* Reads a whole decimal number from `min` to `max`. It may end in ".0". */
gboolean tsr_word_to_int(const char *word, int min, int max, int *value);

/* The index of `word`, in any case, in a list that ends in NULL; or -1. */
int tsr_words_find(const char *const *words, const char *word);

/* Returns the one word of such a list that is a single typing error from `word`, or NULL. */
const char *tsr_words_suggest(const char *const *words, const char *word);
