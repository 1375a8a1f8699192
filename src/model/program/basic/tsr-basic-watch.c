/* BASIC's variables as a debugger shows them, in the order that the program first names them. */
#include "tsr-basic-machine.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"

enum { MAX_ROWS = 100, MAX_CELLS = 32, MAX_FRAMES = 4, MAX_NAME = 20 };

static GString *begin_name(const TsrBasic *self, guint name)
{
    const char *whole = tsr_basic_get_name(self, name);
    g_autofree char *text = tsr_text_dup_short(whole, strlen(whole), MAX_NAME);

    return g_string_new(text);
}

static char *dup_cell(const TsrBasic *self, guint cell)
{
    return tsr_basic_value_dup_description(&g_array_index(self->cells, TsrBasicValue, cell));
}

static void watch_array(const TsrBasic *self, guint name, GArray *watches)
{
    const TsrBasicArray *array = self->names[name].array;
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < MIN(array->n_cells, MAX_CELLS); i++) {
        g_autofree char *cell = dup_cell(self, array->first + i);
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", cell);
    }
    g_string_append(text, array->n_cells > MAX_CELLS ? " …" : "");
    tsr_watch_add(watches, g_string_free(g_string_append(begin_name(self, name), "()"), FALSE),
                  g_string_free(text, FALSE));
}

/* An array may be too long to show, but the element that was stored last always shows. */
static void watch_stored(const TsrBasic *self, GArray *watches)
{
    const TsrBasicArray *array = self->names[self->stored_name].array;
    GString *name = begin_name(self, self->stored_name);
    guint stride = array->n_cells;

    for (guint i = 0; i < array->n_dimensions; i++) {
        stride /= array->sizes[i];
        g_string_append_printf(name, "%c%u", i == 0 ? '(' : ',',
                               (self->stored_cell - array->first) / stride % array->sizes[i]);
    }
    tsr_watch_add(watches, g_string_free(g_string_append_c(name, ')'), FALSE),
                  dup_cell(self, self->stored_cell));
}

/* Lists the open loops and calls, the latest first. */
static char *dup_frames(const TsrBasic *self)
{
    GString *text = g_string_new(NULL);
    guint n_frames = self->frames->len;

    for (guint i = 0; i < MIN(n_frames, MAX_FRAMES); i++) {
        const TsrBasicFrame *frame = &g_array_index(self->frames, TsrBasicFrame, n_frames - 1 - i);

        g_string_append(text, i > 0 ? ", " : "");
        if (frame->opener == DO_FOR)
            g_string_append_printf(text, "FOR %.*s", MAX_NAME,
                                   tsr_basic_get_name(self, frame->subject));
        else
            g_string_append_printf(text, _("line %u"),
                                   tsr_program_get_place(self->base.program, frame->place)->line);
    }
    if (n_frames > MAX_FRAMES)
        g_string_append_printf(text, " +%u", n_frames - MAX_FRAMES);
    return g_string_free(g_string_append(text, n_frames == 0 ? C_("stack", "empty") : ""), FALSE);
}

void tsr_basic_watch(const TsrMachine *machine, GArray *watches)
{
    const TsrBasic *self = (const TsrBasic *)machine;

    for (guint name = 0; name < self->program->names->len && watches->len < MAX_ROWS; name++) {
        if (self->names[name].value.kind != TSR_BASIC_UNSET)
            tsr_watch_add(watches, g_string_free(begin_name(self, name), FALSE),
                          tsr_basic_value_dup_description(&self->names[name].value));
        if (self->names[name].array != NULL)
            watch_array(self, name, watches);
    }
    if (self->stored_cell != G_MAXUINT)
        watch_stored(self, watches);
    tsr_watch_add(watches, g_strdup(_("Stack")), dup_frames(self));
}
