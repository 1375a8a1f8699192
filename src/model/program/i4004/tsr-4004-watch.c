/* The 4004 as a debugger shows it. */
#include "tsr-4004-private.h"

#include "base/tsr-i18n.h"

enum { CELLS_PER_ROW = 16, CELLS_PER_GROUP = 4, MAX_RETURNS = 4 };

/* The lines of the calls that are waiting, the latest first. */
static char *dup_stack(const Tsr4004 *self)
{
    GString *text = g_string_new(NULL);
    guint depth = self->base.depth;

    for (guint i = 0; i < MIN(depth, MAX_RETURNS); i++) {
        guint call = g_array_index(self->stack, guint32, depth - 1 - i) - 2;

        g_string_append(text, i > 0 ? ", " : "");
        g_string_append_printf(
            text, _("line %u"),
            tsr_program_get_place(self->base.program, tsr_4004_get_cells(self)[call].place)->line);
    }
    if (depth > MAX_RETURNS)
        g_string_append_printf(text, " +%u", depth - MAX_RETURNS);
    return g_string_free(g_string_append(text, depth == 0 ? C_("stack", "empty") : ""), FALSE);
}

/* Only the rows that hold something, and the one that the pointer is in. */
static void watch_ram(const Tsr4004 *self, GArray *watches)
{
    static const guint8 EMPTY[CELLS_PER_ROW] = {0};

    for (guint first = 0; first < TSR_4004_RAM_CELLS; first += CELLS_PER_ROW) {
        if (memcmp(self->ram + first, EMPTY, sizeof EMPTY) == 0 &&
            self->pointer - first >= CELLS_PER_ROW)
            continue;

        GString *text = g_string_new(NULL);
        for (guint i = 0; i < CELLS_PER_ROW; i++)
            g_string_append_printf(text, "%s%X", i > 0 && i % CELLS_PER_GROUP == 0 ? " " : "",
                                   self->ram[first + i]);
        tsr_watch_add(watches, g_strdup_printf(_("RAM $%02X"), first), g_string_free(text, FALSE));
    }
}

void tsr_4004_watch(const TsrMachine *machine, GArray *watches)
{
    const Tsr4004 *self = (const Tsr4004 *)machine;

    tsr_watch_add(watches, g_strdup("A"), g_strdup_printf("$%X (%u)", self->core.a, self->core.a));
    tsr_watch_add(watches, g_strdup(_("Carry")), g_strdup_printf("%u", self->core.carry));
    for (guint first = 0; first < TSR_4004_REGISTERS; first += 2)
        tsr_watch_add(watches, g_strdup_printf("r%u:r%u", first, first + 1),
                      g_strdup_printf("$%02X (%u)", tsr_4004_get_pair(self, first),
                                      tsr_4004_get_pair(self, first)));
    tsr_watch_add(watches, g_strdup(_("Stack")), dup_stack(self));
    tsr_watch_add(watches, g_strdup(_("RAM pointer")), g_strdup_printf("$%02X", self->pointer));
    watch_ram(self, watches);
}

const char *tsr_4004_explain(const TsrMachine *machine)
{
    const Tsr4004 *self = (const Tsr4004 *)machine;
    guint op = tsr_4004_get_cells(self)[self->core.address].op;

    if (op == OP_BUILT_IN)
        return _("jms $3e0 prints the character in r2:r3, and jms $3f0 reads one into them.");
    return op >= OP_NOP && op < N_MNEMONICS ? _(TSR_4004_MNEMONICS[op].meaning) : NULL;
}
