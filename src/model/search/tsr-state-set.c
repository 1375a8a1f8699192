#include "tsr-state-set.h"

#include "base/tsr-bits.h"

enum { FIRST_CAPACITY = 256, PLACES_PER_RECORD = 2, HALF_WORD = 32, LOOK_AHEAD = 16 };

TsrStateSet tsr_state_set(guint key_words, guint value_words, TsrBudget *budget)
{
    return (TsrStateSet){budget, key_words, key_words + value_words};
}

void tsr_state_set_clear(TsrStateSet *set)
{
    g_clear_pointer(&set->records, g_free);
    g_clear_pointer(&set->table, g_free);
}

static guint64 *record_at(const TsrStateSet *set, guint32 number)
{
    return set->records + (gsize)number * set->record_words;
}

const guint64 *tsr_state_set_get_key(const TsrStateSet *set, guint32 number)
{
    return record_at(set, number);
}

static gboolean keys_equal(const guint64 *a, const guint64 *b, guint words)
{
    for (guint i = 0; i < words; i++)
        if (a[i] != b[i])
            return FALSE;
    return TRUE;
}

static guint64 hash_of(const TsrStateSet *set, const guint64 *key)
{
    guint64 hash = 0;

    for (guint i = 0; i < set->key_words; i++) {
        hash = tsr_bits_scatter(hash ^ key[i]);
        hash ^= hash >> HALF_WORD;
    }
    return tsr_bits_scatter(hash);
}

static guint32 mask_of(const TsrStateSet *set)
{
    return set->capacity * PLACES_PER_RECORD - 1;
}

/*
 * Returns the number of the record with `key`, or else enters `number` for it. The bits that a
 * number leaves over hold more of the hash, so that other keys are seldom fetched to be compared.
 */
static guint32 find_or_enter(TsrStateSet *set, const guint64 *key, guint32 number)
{
    guint64 hash = hash_of(set, key);
    guint32 mask = mask_of(set);
    guint32 tag = (guint32)hash & ~mask;
    guint32 place = (guint32)(hash >> HALF_WORD) & mask;

    for (; set->table[place] != 0; place = (place + 1) & mask) {
        guint32 found = (set->table[place] & mask) - 1;

        if ((set->table[place] & ~mask) == tag &&
            keys_equal(record_at(set, found), key, set->key_words))
            return found;
    }
    set->table[place] = tag | (number + 1);
    return number;
}

void tsr_state_set_expect(const TsrStateSet *set, const guint64 *key)
{
    __builtin_prefetch(&set->table[(guint32)(hash_of(set, key) >> HALF_WORD) & mask_of(set)]);
}

static gsize measure_record(const TsrStateSet *set)
{
    return set->record_words * sizeof(guint64) + PLACES_PER_RECORD * sizeof(guint32) +
           set->bytes_beside;
}

void tsr_state_set_release(TsrStateSet *set)
{
    set->budget->bytes -= set->capacity * measure_record(set);
    tsr_state_set_clear(set);
}

static gboolean grow(TsrStateSet *set)
{
    guint32 more = MAX(set->capacity, FIRST_CAPACITY);

    if (!tsr_budget_claim(set->budget, more * measure_record(set)))
        return FALSE;
    set->capacity += more;
    set->records = g_renew(guint64, set->records, (gsize)set->capacity * set->record_words);
    g_free(set->table);
    set->table = g_new0(guint32, (gsize)set->capacity * PLACES_PER_RECORD);
    for (guint32 number = 0; number < set->length; number++) {
        if (!tsr_budget_spend(set->budget, set->key_words))
            return FALSE;
        if (number + LOOK_AHEAD < set->length)
            tsr_state_set_expect(set, record_at(set, number + LOOK_AHEAD));
        find_or_enter(set, record_at(set, number), number);
    }
    return TRUE;
}

guint64 *tsr_state_set_add(TsrStateSet *set, const guint64 *key)
{
    if (set->length == set->capacity && !grow(set))
        return NULL;

    guint32 number = find_or_enter(set, key, set->length);
    if (number == set->length) {
        for (guint i = 0; i < set->record_words; i++)
            record_at(set, number)[i] = i < set->key_words ? key[i] : 0;
        set->length++;
    }
    return record_at(set, number) + set->key_words;
}
