/* Sets of small numbers, as arrays of 64-bit words. */
#pragma once

#include <glib.h>

enum { TSR_WORD_BITS = 64 };

/* Returns the one-word set that holds only `number`. */
static inline guint64 tsr_bit(int number)
{
    return (guint64)1 << number;
}

/* A hash: multiplies by 2^64 over the golden ratio, which mixes every bit into the highest. */
static inline guint64 tsr_bits_scatter(guint64 word)
{
    return word * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
}

/* Returns the words needed for `n_bits` bits, and never fewer than one. */
static inline int tsr_bits_count_words(int n_bits)
{
    return MAX(n_bits - 1, 0) / TSR_WORD_BITS + 1;
}

static inline gboolean tsr_bits_has(const guint64 *bits, int number)
{
    return (bits[(guint)number / TSR_WORD_BITS] >> (guint)number % TSR_WORD_BITS & 1) != 0;
}

static inline void tsr_bits_flip(guint64 *bits, int number)
{
    bits[(guint)number / TSR_WORD_BITS] ^= (guint64)1 << (guint)number % TSR_WORD_BITS;
}

/* Returns the least number in `bits` that is `from` or more, or -1 if there is none. */
static inline int tsr_bits_find(const guint64 *bits, int n_words, int from)
{
    guint64 mask = G_MAXUINT64 << (guint)from % TSR_WORD_BITS;

    for (int i = from / TSR_WORD_BITS; i < n_words; i++, mask = G_MAXUINT64)
        if ((bits[i] & mask) != 0)
            return i * TSR_WORD_BITS + __builtin_ctzll(bits[i] & mask);
    return -1;
}

/* Lists the numbers that are in `bits` but not in `except`, and returns how many there are. */
static inline int tsr_bits_list(const guint64 *bits, const guint64 *except, int n_words, int *list)
{
    int count = 0;

    for (int i = 0; i < n_words; i++)
        for (guint64 word = bits[i] & ~except[i]; word != 0; word &= word - 1)
            list[count++] = i * TSR_WORD_BITS + __builtin_ctzll(word);
    return count;
}
