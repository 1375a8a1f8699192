#include "tsr-debugger.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "core/tsr-output.h"
#include "line/tsr-line-figure.h"
#include "line/tsr-octants.h"
#include "program/tsr-mistake.h"
#include "program/tsr-program-document.h"
#include "program/tsr-program-runs.h"
#include "text/tsr-text.h"
#include "tsr-program-marker.h"

#define THIN_SPACE "\u2009"
enum { DELAY_MILLISECONDS = 300 };

struct _TsrDebugger {
    TsrMode parent_instance;
    TsrRun *run; /* which may be of an earlier text */
    TsrTask *running;
    TsrTask *checking;
    guint delay; /* runs from a change until the program is run again */
    GHashTable *breakpoints;
    gboolean follows; /* the editor is to scroll to the run's line, as it must not after typing */
    guint shown_step;
    gboolean was_opened_presenting;

    guint64 typed_revision; /* after the last character that was typed or rubbed out */
    gsize typed_at;

    /* Properties */
    char *input;
    char *output; /* markup */
    char *language;
    gboolean can_debug;
    gboolean is_native;
    gboolean awaits_run; /* until the user asks for it */
    gboolean all_octants;
    gboolean integers_only;
};

G_DEFINE_FINAL_TYPE(TsrDebugger, tsr_debugger, TSR_TYPE_MODE)

static guint revealed_signal;

static TsrProgramDocument *document_of(gpointer mode)
{
    return TSR_PROGRAM_DOCUMENT(tsr_session_get_document(TSR_MODE(mode)->session));
}

static gboolean is_current(TsrDebugger *self)
{
    return self->run == tsr_task_get_result(self->running);
}

/* Running */

static void run_now(TsrDebugger *self)
{
    g_clear_handle_id(&self->delay, g_source_remove);
    tsr_task_clear(self->running);
    self->follows = TRUE;
}

void tsr_debugger_run(TsrDebugger *self, const char *input)
{
    tsr_store_string(self, &self->input, input);
    tsr_task_clear(self->checking);
    run_now(self);
    tsr_mode_emit_changed(self);
}

static void on_delay_over(gpointer self)
{
    TSR_DEBUGGER(self)->delay = 0;
    tsr_mode_emit_changed(self);
}

static void run_soon(TsrDebugger *self)
{
    run_now(self);
    self->follows = FALSE;
    self->delay = g_timeout_add_once(DELAY_MILLISECONDS, on_delay_over, self);
}

static void on_input(TsrDebugger *self)
{
    if (!tsr_task_is_running(self->checking))
        tsr_task_clear(self->checking);
    run_soon(self);
}

void tsr_debugger_set_rules(TsrDebugger *self, TsrProgramRules rules)
{
    tsr_store_int(self, &self->all_octants, (rules & TSR_ALL_OCTANTS) != 0);
    tsr_store_int(self, &self->integers_only, (rules & TSR_INTEGERS_ONLY) != 0);
}

static void on_rules(TsrDebugger *self)
{
    tsr_task_clear(self->checking);
}

static void edited(TsrMode *mode)
{
    tsr_task_clear(TSR_DEBUGGER(mode)->checking);
    run_soon(TSR_DEBUGGER(mode));
}

static void load(TsrMode *mode)
{
    TsrDebugger *self = TSR_DEBUGGER(mode);

    g_clear_object(&self->run);
    self->run = tsr_program_run_new_idle(_("The program has not run yet."));
    tsr_store_int(self, &self->is_native, tsr_program_document_is_native(document_of(self)));
    tsr_store_int(self, &self->awaits_run, self->is_native);
    self->was_opened_presenting = tsr_session_is_presenting(mode->session);
    self->typed_revision = 0;
    g_hash_table_remove_all(self->breakpoints);
    tsr_debugger_run(self, self->input);
}

/* A new run stands at its first breakpoint, or where it first goes wrong, or else at its end. */
static TsrRun *get_run(TsrMode *mode)
{
    TsrDebugger *self = TSR_DEBUGGER(mode);
    TsrRun *result = tsr_task_get_result(self->running);
    const TsrRecording *recording = tsr_program_run_get_recording(result);

    /* An audience is shown no button, and to present a program is to ask for its run. */
    if (tsr_session_is_presenting(mode->session) && tsr_session_is_active(mode->session) &&
        (!self->was_opened_presenting || tsr_session_is_from_lesson(mode->session)))
        tsr_store_int(self, &self->awaits_run, FALSE);
    if (!self->awaits_run && self->delay == 0 && tsr_task_is_ready(self->running))
        tsr_task_start_run(self->running, mode->algorithm, TSR_DOCUMENT(document_of(mode)),
                           (TsrRunOptions){.input = self->input}, NULL);
    if (result != NULL && g_set_object(&self->run, result) && recording != NULL) {
        guint mistake = tsr_session_hides_answers(mode->session) ? TSR_LAST_STEP
                                                                 : tsr_mistake_find_step(recording);

        self->shown_step =
            MIN(tsr_recording_find_breakpoint(recording, -1, 1, self->breakpoints), mistake);
        tsr_stepper_seek(tsr_run_get_stepper(result), self->shown_step);
    }
    return self->run;
}

/* The editor */

void tsr_debugger_type(TsrDebugger *self, const char *text)
{
    TsrProgramDocument *document = document_of(self);
    TsrHistory *history = tsr_document_get_history(TSR_DOCUMENT(document));
    TsrChange change = tsr_text_find_change(tsr_program_document_get_source(document), text);
    gboolean is_letter = change.n_added + change.n_removed == 1;
    gboolean goes_on = is_letter && tsr_document_get_modified(TSR_DOCUMENT(document)) &&
                       tsr_history_get_revision(history) == self->typed_revision &&
                       change.start + change.n_removed == self->typed_at &&
                       !(change.n_added > 0 && g_ascii_isspace(text[change.start]));

    tsr_document_apply(TSR_DOCUMENT(document), tsr_program_document_move_to(document, text));
    if (goes_on)
        tsr_history_join(history);
    self->typed_revision = is_letter ? tsr_history_get_revision(history) : 0;
    self->typed_at = change.start + change.n_added;
}

gboolean tsr_debugger_allows_size(TsrDebugger *self, gsize n_bytes)
{
    if (n_bytes <= (gsize)TSR_PROGRAM_MAX_KIB << 10)
        return TRUE;

    g_autofree char *text = g_strdup_printf(
        _("That would take the program past its limit of %d KiB"), TSR_PROGRAM_MAX_KIB);
    tsr_session_toast(TSR_MODE(self)->session, text);
    return FALSE;
}

void tsr_debugger_take_breakpoints(TsrDebugger *self, GHashTable *lines)
{
    g_hash_table_unref(self->breakpoints);
    self->breakpoints = lines;
}

GArray *tsr_debugger_dup_problem_lines(TsrDebugger *self)
{
    const TsrProgram *program = tsr_program_run_get_program(self->run);
    const TsrRecording *recording = tsr_program_run_get_recording(self->run);
    const TsrProgramCheck *check = tsr_task_get_result(self->checking);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; program != NULL && i < program->problems->len; i++)
        g_array_append_val(lines, g_array_index(program->problems, TsrDiagnostic, i).line);
    if (recording != NULL && recording->trial->fault != NULL && recording->trial->line > 0)
        g_array_append_val(lines, recording->trial->line);
    if (check != NULL && check->forbidden_line > 0)
        g_array_append_val(lines, check->forbidden_line);
    return lines;
}

const TsrPlace *tsr_debugger_get_place(TsrDebugger *self)
{
    const TsrRecording *recording = tsr_program_run_get_recording(self->run);
    guint step = tsr_stepper_get_position(tsr_run_get_stepper(self->run));

    if (recording == NULL || !is_current(self) || self->is_native)
        return NULL;
    return tsr_program_get_place(recording->program,
                                 tsr_recording_get_moment(recording, step)->place);
}

/* Showing */

/* Pixels that were printed with nothing between them are parted by thin spaces. */
static char *dup_output(const TsrRecording *run, guint step)
{
    const TsrMoment *now = tsr_recording_get_moment(run, step);
    guint n_dots = run->has_line && !run->trial->judgement.is_decimal
                       ? tsr_recording_count_dots(run, step)
                       : 0;
    gsize old = step > 0 ? now[-1].n_printed : 0;
    gsize n_new = now->n_printed - old;
    gsize copied = 0;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < n_dots; i++) {
        gsize end = g_array_index(run->trial->dot_ends, gsize, i);

        if (end == now->n_printed || g_ascii_isspace(run->trial->output->str[end]))
            continue;
        g_string_append_len(text, run->trial->output->str + copied, (gssize)(end - copied));
        g_string_append(text, THIN_SPACE);
        n_new += end > old ? strlen(THIN_SPACE) : 0;
        copied = end;
    }
    g_string_append_len(text, run->trial->output->str + copied, (gssize)(now->n_printed - copied));
    return tsr_output_dup_markup(text->str, text->len, n_new);
}

static void write_verdict(TsrDebugger *self, GString *headline, GString *note)
{
    const GArray *problems = tsr_program_run_get_program(self->run)->problems;
    const TsrRecording *run = tsr_program_run_get_recording(self->run);
    g_autofree char *report = run != NULL ? tsr_recording_dup_report(run) : NULL;

    if (run == NULL) {
        const TsrDiagnostic *first = &g_array_index(problems, TsrDiagnostic, 0);

        g_string_printf(headline, ngettext("%u line to mend", "%u lines to mend", problems->len),
                        problems->len);
        g_string_printf(note, _("Line %u: %s"), first->line, first->text);
    } else if (!run->has_line) {
        g_string_append(headline, run->trial->fault != NULL ? _("It stops with an error")
                                                            : _("It runs to its end"));
        g_string_append(note, report);
    } else if (tsr_session_hides_answers(TSR_MODE(self)->session)) {
        g_string_append(headline, _("The verdict is hidden"));
    } else {
        g_string_append(headline, tsr_trial_is_right(run->trial) ? _("Right for this input")
                                                                 : _("Wrong for this input"));
        g_string_append(note, report);
        if (!self->all_octants && !tsr_trial_is_right(run->trial) &&
            tsr_segment_get_octant(&run->trial->judgement.segment) != 0)
            tsr_say(note, "%s", _("The task does not ask for this slope."));
    }
}

/* Brings the newest pixel, and the line that is next, into sight. */
static void follow_step(TsrDebugger *self, TsrLineFigure *figure, guint step)
{
    const TsrPlace *place = tsr_debugger_get_place(self);

    figure->grid.base.klass->follow(&figure->grid.base);
    if (place != NULL && place->line > 0 && (self->follows || step != self->shown_step))
        g_signal_emit(self, revealed_signal, 0, place->line);
    self->follows = self->follows && place == NULL;
    self->shown_step = step;
}

static void write_words(TsrDebugger *self, GString *headline, GString *note)
{
    const char *const outcomes[] = {self->is_native ? _("Right on every line tried")
                                                    : _("Right on every slope"),
                                    _("The check found a mistake"), _("The program breaks a rule"),
                                    _("The check is unfinished")};
    const TsrProgramCheck *check = tsr_task_get_result(self->checking);
    const GError *error = tsr_task_get_error(self->running);
    TsrSession *session = TSR_MODE(self)->session;

    if (check != NULL && check->outcome != TSR_CHECK_PROBLEMS) {
        g_string_append(headline, outcomes[check->outcome]);
        g_string_append(note, check->report);
    } else if (self->awaits_run) {
        g_string_append(headline, _("It has not been run"));
        g_string_append(
            note,
            _("Press Run to try it on the input, or Check It to try it on many lines. It runs in a sandbox, away from your files."));
    } else if (error != NULL && error->domain == TSR_ERROR) {
        g_string_append(headline, _("It cannot be run here"));
        g_string_append(note, error->message);
    } else if (is_current(self)) {
        write_verdict(self, headline, note);
    } else if (self->is_native && self->delay == 0) {
        g_string_append(headline, _("Running…"));
    } else { /* a change is waiting to be run */
        g_string_append(headline, tsr_session_get_headline(session));
        g_string_append(note, tsr_session_get_note(session));
    }
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrDebugger *self = TSR_DEBUGGER(mode);
    const TsrProgramCheck *check = tsr_task_get_result(self->checking);
    const TsrRecording *recording = tsr_program_run_get_recording(self->run);
    guint step = tsr_stepper_get_position(tsr_run_get_stepper(self->run));

    write_words(self, display->headline, display->note);
    display->has_timeline = TRUE; /* or it would come and go with each mistake in typing */
    display->figure->quiz = NULL; /* a program asks nothing, so it needs no room for answers */
    follow_step(self, (TsrLineFigure *)display->figure, step);
    tsr_take_string(self, &self->output, recording != NULL ? dup_output(recording, step) : NULL);
    tsr_store_string(self, &self->language,
                     tsr_language_get_name(tsr_program_document_get_language(document_of(mode))));
    tsr_store_int(self, &self->can_debug, check != NULL && check->outcome == TSR_CHECK_WRONG);
    tsr_display_enable(display, "debug", self->can_debug);
    tsr_display_enable(display, "continue", recording != NULL && !self->is_native);
    tsr_display_enable(display, "step-over", recording != NULL && !self->is_native);
    tsr_display_enable(display, "previous-pixel", recording != NULL && !self->is_native);
}

/* Actions. Those that move take a direction, 1 or -1. */

static int read_direction(GVariant *direction)
{
    return g_variant_get_int32(direction) < 0 ? -1 : 1;
}

/* From the end, the run begins again. */
static void on_continue(TsrDebugger *self, GVariant *direction)
{
    TsrStepper *stepper = tsr_run_get_stepper(self->run);
    guint step = tsr_stepper_get_position(stepper);
    gboolean again = read_direction(direction) > 0 && step == tsr_stepper_get_length(stepper);

    tsr_stepper_seek(stepper, tsr_recording_find_breakpoint(
                                  tsr_program_run_get_recording(self->run), again ? -1 : (int)step,
                                  read_direction(direction), self->breakpoints));
    if (again && tsr_stepper_get_position(stepper) == step)
        tsr_session_toast(
            TSR_MODE(self)->session,
            _("The program reaches no breakpoint. Click a line’s number to make it pause there"));
}

static void on_step_over(TsrDebugger *self, GVariant *direction)
{
    TsrStepper *stepper = tsr_run_get_stepper(self->run);

    tsr_stepper_seek(stepper, tsr_recording_step_over(tsr_program_run_get_recording(self->run),
                                                      tsr_stepper_get_position(stepper),
                                                      read_direction(direction)));
}

static void on_previous_pixel(TsrDebugger *self)
{
    tsr_stepper_previous_event(tsr_run_get_stepper(self->run));
}

static void on_run(TsrDebugger *self)
{
    tsr_session_toast(TSR_MODE(self)->session, _("From now on it runs after each change"));
    tsr_store_int(self, &self->awaits_run, FALSE);
    tsr_debugger_run(self, self->input);
}

/* A compiler's problems show when the program runs, which it now may. */
static void on_check(TsrDebugger *self)
{
    g_autoptr(TsrProgram) program = tsr_program_document_translate(document_of(self));
    TsrProgramRules rules = tsr_program_rules(self->all_octants, self->integers_only);

    tsr_store_int(self, &self->awaits_run, FALSE);
    if (program->problems->len == 0) {
        tsr_task_start(self->checking, &TSR_PROGRAM_CHECKING,
                       tsr_program_order_check(document_of(self), rules), _("Checking…"));
        return;
    }
    g_signal_emit(self, revealed_signal, 0,
                  g_array_index(program->problems, TsrDiagnostic, 0).line);
    tsr_session_toast(TSR_MODE(self)->session, _("Mend the marked lines first"));
}

static void on_debug(TsrDebugger *self)
{
    const TsrProgramCheck *check = tsr_task_get_result(self->checking);
    g_autofree char *input = tsr_segment_dup_ends(&check->judgement.segment);

    tsr_debugger_run(self, input);
}

static void complete_request(TsrMode *mode, TsrSheetRequest *request)
{
    request->input = g_strdup(TSR_DEBUGGER(mode)->input);
}

static void complete_scene(TsrMode *mode, TsrScene *scene)
{
    tsr_scene_set_input(scene, TSR_DEBUGGER(mode)->input);
}

static void tsr_debugger_finalize(GObject *object)
{
    g_clear_handle_id(&TSR_DEBUGGER(object)->delay, g_source_remove);
    g_clear_object(&TSR_DEBUGGER(object)->run);
    g_hash_table_unref(TSR_DEBUGGER(object)->breakpoints);
    G_OBJECT_CLASS(tsr_debugger_parent_class)->finalize(object);
}

static void tsr_debugger_class_init(TsrDebuggerClass *klass)
{
    static const TsrAction ACTIONS[] = {
        {"continue", G_CALLBACK(on_continue), "i"},
        {"step-over", G_CALLBACK(on_step_over), "i"},
        {"previous-pixel", G_CALLBACK(on_previous_pixel)},
        {"run", G_CALLBACK(on_run)},
        {"check", G_CALLBACK(on_check)},
        {"debug", G_CALLBACK(on_debug)},
        {NULL},
    };
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrDebugger, input, STRING, on_input),
        TSR_READABLE(TsrDebugger, output, STRING),
        TSR_READABLE(TsrDebugger, language, STRING),
        TSR_READABLE(TsrDebugger, can_debug, BOOLEAN),
        TSR_READABLE(TsrDebugger, is_native, BOOLEAN),
        TSR_READABLE(TsrDebugger, awaits_run, BOOLEAN),
        TSR_WRITABLE(TsrDebugger, all_octants, BOOLEAN, on_rules),
        TSR_WRITABLE(TsrDebugger, integers_only, BOOLEAN, on_rules),
        {NULL},
    };
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_debugger_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    revealed_signal = TSR_SIGNAL_NEW_WITH("revealed", klass, G_TYPE_UINT);
    mode_class->id = "program";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->edited = edited;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->complete_request = complete_request;
    mode_class->complete_scene = complete_scene;
}

static void tsr_debugger_init(TsrDebugger *self)
{
    self->running = tsr_mode_new_task(self);
    self->checking = tsr_mode_new_task(self);
    self->breakpoints = g_hash_table_new(NULL, NULL);
    self->input = g_strdup(TSR_USUAL_INPUT);
}
