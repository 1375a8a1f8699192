/*
 * A set of positions, each packed into one integer, in the order in which they were added.
 *
 * A state's lowest bits are marks, and no part of the position: a repeat only adds its marks.
 */
#pragma once

#include "base/tsr-bits.h"

typedef unsigned __int128 TsrOneHoleState;

enum { TSR_ONE_HOLE_MARK_BITS = 4 };

/* It starts as zeros. */
typedef struct {
    TsrOneHoleState *states;
    guint length;

    guint32 *table; /* open addressing: 1 more than a state's number, or 0 */
    guint table_bits;
    guint allocated_bits;
} TsrOneHoleSet;

/* Empties the set, with room for `most` states. Its memory is used again, and so stays in the
 * cache. */
void tsr_one_hole_set_reset(TsrOneHoleSet *self, guint most);
void tsr_one_hole_set_clear(TsrOneHoleSet *self);

static inline gboolean tsr_one_hole_is_same(TsrOneHoleState a, TsrOneHoleState b)
{
    return (a ^ b) >> TSR_ONE_HOLE_MARK_BITS == 0;
}

static inline guint tsr_one_hole_set_hash(const TsrOneHoleSet *self, TsrOneHoleState state)
{
    guint64 hash = tsr_bits_scatter((guint64)state >> TSR_ONE_HOLE_MARK_BITS ^
                                    tsr_bits_scatter((guint64)(state >> TSR_WORD_BITS)));
    return (guint)(hash >> (TSR_WORD_BITS - self->table_bits));
}

/* Call this some time before adding the state. */
static inline void tsr_one_hole_set_prefetch(const TsrOneHoleSet *self, TsrOneHoleState state)
{
    __builtin_prefetch(&self->table[tsr_one_hole_set_hash(self, state)]);
}

static inline void tsr_one_hole_set_add(TsrOneHoleSet *self, TsrOneHoleState state)
{
    guint place = tsr_one_hole_set_hash(self, state);

    for (; self->table[place] != 0; place = (place + 1) & ((1U << self->table_bits) - 1)) {
        TsrOneHoleState *other = &self->states[self->table[place] - 1];

        if (tsr_one_hole_is_same(*other, state)) {
            *other |= state;
            return;
        }
    }
    self->states[self->length++] = state;
    self->table[place] = self->length;
}
