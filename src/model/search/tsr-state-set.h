/*
 * The states that a search has met: a hash set of packed keys, numbered in the order of arrival.
 *
 * Keys are stored whole, so two states are never confused, and a breadth-first search can use the
 * numbering as its queue. GHashTable would need an allocation and two pointers for each.
 */
#pragma once

#include "tsr-budget.h"

typedef struct {
    TsrBudget *budget;
    guint key_words;
    guint record_words; /* the key, then words that are the caller's own */
    gsize bytes_beside; /* kept elsewhere by the caller for each state; the budget counts them */
    guint64 *records;
    guint32 *table; /* open addressing: 1 more than a record's number, or 0 */
    guint32 capacity;
    guint32 length;
} TsrStateSet;

TsrStateSet tsr_state_set(guint key_words, guint value_words, TsrBudget *budget);
void tsr_state_set_clear(TsrStateSet *set);

/* Clears it, and gives its memory back to the budget, for a search that makes many sets. */
void tsr_state_set_release(TsrStateSet *set);

/*
 * Finds `key`, adding it with a value of zeros if it is new. Returns its value, which is valid
 * until the next call, or NULL if the budget refuses the memory.
 */
guint64 *tsr_state_set_add(TsrStateSet *set, const guint64 *key);

/* Prefetches the table entry for `key`, to speed up adding it. The set must not be empty. */
void tsr_state_set_expect(const TsrStateSet *set, const guint64 *key);

const guint64 *tsr_state_set_get_key(const TsrStateSet *set, guint32 number);
