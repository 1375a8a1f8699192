#include "tsr-one-hole-set.h"

void tsr_one_hole_set_reset(TsrOneHoleSet *self, guint most)
{
    self->length = 0;
    self->table_bits = g_bit_storage(most) + 1; /* so the table is at most half full */

    gsize n_places = (gsize)1 << self->table_bits;

    if (self->table_bits > self->allocated_bits) {
        self->allocated_bits = self->table_bits;
        self->states = g_renew(TsrOneHoleState, self->states, n_places / 2);
        self->table = g_renew(guint32, self->table, n_places);
    }
    memset(self->table, 0, n_places * sizeof *self->table);
}

void tsr_one_hole_set_clear(TsrOneHoleSet *self)
{
    g_free(self->states);
    g_free(self->table);
}
