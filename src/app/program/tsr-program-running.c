/* Running the program, moving about in the run, and checking it on every slope. */
#include "tsr-program-page-private.h"

#include "base/tsr-i18n.h"
#include "program/tsr-program-stepper.h"
#include "run/tsr-idle-stepper.h"

enum { DELAY_MILLISECONDS = 300 };

typedef struct {
    TsrProgram *program;
    char *input;
} Order;

static void order_free(gpointer data)
{
    tsr_program_unref(((Order *)data)->program);
    g_free(((Order *)data)->input);
    g_free(data);
}

static gpointer record_in_thread(gpointer input, TsrJob *job, GError **error)
{
    return tsr_recording_new(((Order *)input)->program, ((Order *)input)->input, job, error);
}

static void forget_program(TsrProgramPage *self)
{
    g_clear_handle_id(&self->delay, g_source_remove);
    g_clear_pointer(&self->program, tsr_program_unref);
    tsr_inquiry_clear(&self->running);
    self->follows = FALSE;
}

static char *list_problems(const GArray *problems)
{
    GString *list = g_string_new(_("The program will run as soon as its marked lines are mended."));

    for (guint i = 0; i < problems->len; i++) {
        g_string_append(list, "\n\n");
        g_string_append_printf(list, _("Line %u: %s"), g_array_index(problems, TsrProblem, i).line,
                               g_array_index(problems, TsrProblem, i).text);
    }
    return g_string_free(list, FALSE);
}

void tsr_program_page_run(TsrProgramPage *self)
{
    static const TsrWork RECORD = {record_in_thread, order_free,
                                   (GDestroyNotify)tsr_recording_unref};
    TsrPage *page = TSR_PAGE(self);

    forget_program(self);
    self->follows = TRUE;
    self->program =
        tsr_program_document_translate(TSR_PROGRAM_DOCUMENT(tsr_page_get_document(page)));
    tsr_source_editor_show_problems(self->editor, self->program->problems);
    if (self->program->problems->len > 0) {
        g_clear_pointer(&self->recording, tsr_recording_unref);
        g_autofree char *list = list_problems(self->program->problems);

        tsr_page_take_stepper(page, tsr_idle_stepper_new(list));
        return;
    }

    Order order = {tsr_program_ref(self->program), g_strdup(gtk_editable_get_text(self->input))};
    tsr_inquiry_start(&self->running, page, &RECORD, g_memdup2(&order, sizeof order));
}

static gboolean on_delay_over(gpointer page)
{
    TsrProgramPage *self = page;

    self->delay = 0;
    tsr_program_page_run(self);
    self->follows = FALSE;
    tsr_page_refresh(page);
    return G_SOURCE_REMOVE;
}

void tsr_program_page_run_soon(TsrProgramPage *self)
{
    forget_program(self);
    if (self->editor != NULL)
        self->delay = g_timeout_add(DELAY_MILLISECONDS, on_delay_over, self);
}

static guint find_breakpoint(TsrProgramPage *self, int from, int direction)
{
    g_autoptr(GHashTable) lines = tsr_source_editor_dup_breakpoints(self->editor);
    return tsr_recording_find_breakpoint(self->recording, from, direction, lines);
}

/* A new run stands at its first breakpoint, or where it first goes wrong, or else at its end. */
void tsr_program_page_take_recording(TsrProgramPage *self)
{
    if (self->running.answer == NULL)
        return;
    g_clear_pointer(&self->recording, tsr_recording_unref);
    self->recording = tsr_inquiry_take_answer(&self->running);

    const TsrMachine *end = self->recording->end;
    TsrStepper *stepper = TSR_STEPPER(tsr_program_stepper_new(self->recording));
    guint breakpoint = find_breakpoint(self, -1, 1);
    guint mistake = tsr_page_get_hide_answers(TSR_PAGE(self))
                        ? G_MAXUINT
                        : tsr_recording_find_mistake(self->recording);

    tsr_stepper_seek(stepper, MIN(breakpoint, mistake));
    tsr_page_take_stepper(TSR_PAGE(self), stepper);
    self->shown_step = tsr_stepper_get_position(stepper);
    if (end->fault != NULL) {
        g_autoptr(GArray) faults = g_array_new(FALSE, FALSE, sizeof(TsrProblem));

        g_array_append_vals(faults, &(TsrProblem){tsr_machine_get_line(end), end->fault}, 1);
        tsr_source_editor_show_problems(self->editor, faults);
    }
}

/* Actions. Those that move take a direction, 1 or -1. */

/* From the end, the run begins again. */
static void on_continue(GSimpleAction *action, GVariant *direction, gpointer page)
{
    TsrStepper *stepper = tsr_page_get_stepper(page);
    guint position = tsr_stepper_get_position(stepper);
    gboolean back = g_variant_get_int32(direction) < 0;
    gboolean again = !back && position == tsr_stepper_get_length(stepper);

    tsr_stepper_seek(stepper, find_breakpoint(page, again ? -1 : (int)position, back ? -1 : 1));
    if (again && tsr_stepper_get_position(stepper) == position)
        tsr_page_show_toast(page,
                            _("The run meets no breakpoint. Click a line’s number to set one"));
}

static void on_step_over(GSimpleAction *action, GVariant *direction, gpointer page)
{
    TsrStepper *stepper = tsr_page_get_stepper(page);

    tsr_stepper_seek(stepper, tsr_recording_step_over(TSR_PROGRAM_PAGE(page)->recording,
                                                      tsr_stepper_get_position(stepper),
                                                      g_variant_get_int32(direction) < 0 ? -1 : 1));
}

static void on_step(GSimpleAction *action, GVariant *direction, gpointer page)
{
    (g_variant_get_int32(direction) < 0 ? tsr_stepper_back
                                        : tsr_stepper_forward)(tsr_page_get_stepper(page));
}

static void on_previous_pixel(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_stepper_previous_event(tsr_page_get_stepper(page));
}

static void on_breakpoint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    if (TSR_PROGRAM_PAGE(page)->editor != NULL)
        tsr_source_editor_toggle_breakpoint(TSR_PROGRAM_PAGE(page)->editor);
}

static void on_check(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrProgramPage *self = page;

    if (self->program == NULL)
        tsr_program_page_run(self);
    if (self->program->problems->len > 0) {
        tsr_source_editor_reveal(self->editor,
                                 g_array_index(self->program->problems, TsrProblem, 0).line);
        tsr_page_show_toast(page, _("Mend the marked lines first"));
    } else {
        tsr_inquiry_start(&self->checking, page, &TSR_SLOPE_CHECKING,
                          tsr_program_ref(self->program));
        tsr_page_show_job(page, self->checking.job, _("Checking…"));
    }
    tsr_page_refresh(page);
}

static void on_debug(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrProgramPage *self = page;
    const TsrSlopeCheck *check = self->checking.answer;
    g_autofree char *input = tsr_program_dup_input(TSR_LANGUAGE_BASIC, &check->judgement.segment);

    tsr_inquiry_clear(&self->checking);
    gtk_editable_set_text(self->input, input);
    tsr_program_page_run(self);
    tsr_page_refresh(page);
}

static void on_leave_editor(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
}

/* The mode switch shows this page as chosen for as long as it can be seen at all. */
static void on_stay(GSimpleAction *action, GVariant *state, gpointer page)
{
}

void tsr_program_page_add_actions(TsrProgramPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"continue", on_continue, "i"},
        {"step-over", on_step_over, "i"},
        {"step", on_step, "i"},
        {"previous-pixel", on_previous_pixel},
        {"breakpoint", on_breakpoint},
        {"check", on_check},
        {"debug", on_debug},
        {"leave-editor", on_leave_editor},
        {"mode", NULL, "s", "'program'", on_stay},
    };

    g_action_map_add_action_entries(tsr_page_get_actions(TSR_PAGE(self)), ACTIONS,
                                    G_N_ELEMENTS(ACTIONS), self);
}
