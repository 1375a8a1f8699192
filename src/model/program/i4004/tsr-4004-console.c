/* What the dialect adds to the chip: preloaded registers, and subroutines that read and print. */
#include "tsr-4004-private.h"

#include "base/tsr-i18n.h"

enum {
    PRINT_CHARACTER = 0x3E0,
    READ_CHARACTER = 0x3F0,
    PRINT_SOME_RAM = 0x3FD,
    PRINT_RAM = 0x3FE,
    PRINT_STATE = 0x3FF,
    CHARACTER_PAIR = 2,
};

static gboolean is_preload(const char *input, const char *end)
{
    while (end > input && g_ascii_isspace(end[-1]))
        end--;
    for (const char *at = input; at < end; at++)
        if ((at - input) % 2 == 0 ? !g_ascii_isxdigit(*at) : *at != ' ' && *at != '\t')
            return FALSE;
    return end - input == 2 * TSR_4004_REGISTERS - 1;
}

/* Console text is its lines joined by line feeds, with none at the end. */
void tsr_4004_take_input(Tsr4004 *self)
{
    TsrMachine *base = &self->base;

    const char *first = base->input;

    while (first < base->input_end && g_ascii_isspace(*first))
        first++;
    if (is_preload(first, base->input_end)) {
        for (gsize i = 0; i < TSR_4004_REGISTERS; i++)
            self->registers[i] = (guint8)g_ascii_xdigit_value(first[2 * i]);
        base->input = base->input_end;
    }
    self->reads_text = base->input < base->input_end;
    for (const char *last = "\n\r"; *last != '\0'; last++)
        if (base->input < base->input_end && base->input_end[-1] == *last)
            base->input_end--;
}

static guint read_character(TsrMachine *base)
{
    if (base->input_end - base->input > 1 && memcmp(base->input, "\r\n", 2) == 0)
        base->input++;
    return base->input < base->input_end ? (guint8)*base->input++ : 0;
}

static void append_cells(GString *text, const guint8 *cells, guint count, guint per_line,
                         const char *digits)
{
    for (guint i = 0; i < count; i++) {
        if (digits != NULL)
            g_string_append_c(text, digits[cells[i]]);
        else
            g_string_append_printf(text, "%u", cells[i]);
        g_string_append_c(text, (i + 1) % per_line == 0 ? '\n' : ' ');
    }
}

static void print_inside(Tsr4004 *self, guint address)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean all = address == PRINT_RAM;

    if (address == PRINT_STATE) {
        append_cells(text, self->registers, TSR_4004_REGISTERS, TSR_4004_REGISTERS, NULL);
        g_string_append_printf(text, "acc=%u, cy=%u, ip=%u, dp=%u, cycles=%lu\n", self->core.a,
                               self->core.carry, self->core.address, self->pointer,
                               (gulong)self->cycles);
    } else {
        append_cells(text, self->ram, all ? TSR_4004_RAM_CELLS : 64, all ? 32 : 16,
                     "0123456789ABCDEF");
    }
    self->base.work += text->len;
    tsr_machine_print(&self->base, text->str, text->len);
}

void tsr_4004_call_built_in(Tsr4004 *self, guint address)
{
    if (address == PRINT_CHARACTER)
        tsr_machine_print(&self->base, &(char){(char)tsr_4004_get_pair(self, CHARACTER_PAIR)}, 1);
    else if (address == READ_CHARACTER)
        tsr_4004_set_pair(self, CHARACTER_PAIR, read_character(&self->base));
    else if (address >= PRINT_SOME_RAM && address <= PRINT_STATE)
        print_inside(self, address);
    else
        tsr_machine_stop(
            &self->base, TSR_MACHINE_FAILED,
            _("from $300 up, jms calls built-in subroutines, and there is none at $%x"), address);
}

char *tsr_4004_dup_dump(const TsrMachine *machine)
{
    const Tsr4004 *self = (const Tsr4004 *)machine;
    GString *text = g_string_new(NULL);

    append_cells(text, self->registers, TSR_4004_REGISTERS, TSR_4004_REGISTERS, "0123456789abcdef");
    return g_string_free(text, self->reads_text);
}
