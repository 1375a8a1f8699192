#include "tsr-replay-session.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "run/tsr-idle-stepper.h"
#include "text/tsr-words.h"

enum { MAX_DIGITS = 3 };

struct _TsrReplayMode {
    TsrMode parent_instance;
    TsrRun *run;
    TsrReplayWay way;
    TsrQuiz *quiz;
    gboolean is_marking; /* the quiz is being given an answer that was entered before */
    gboolean shows_hint;
    gboolean was_right; /* the entry that has just been made */

    /* Properties */
    char *typed;
    gboolean wants_number;
    gboolean is_paused; /* at a wrong entry, until the pupil has read why */
};

G_DEFINE_FINAL_TYPE(TsrReplayMode, tsr_replay_mode, TSR_TYPE_MODE)

static guint entered_signal;

/* NULL if the run is of a puzzle. */
static TsrDrill *drill_of(TsrReplayMode *self)
{
    TsrStepper *stepper = tsr_run_get_stepper(self->run);
    return TSR_IS_DRILL(stepper) ? TSR_DRILL(stepper) : NULL;
}

/* The step that the pupil is to answer now, or NULL. */
static const TsrDrillStep *get_open_step(TsrReplayMode *self)
{
    return self->way != TSR_REPLAY_WATCHED && !self->is_paused ? tsr_drill_get_step(drill_of(self))
                                                               : NULL;
}

/* Input */

static void begin_step(TsrReplayMode *self)
{
    self->shows_hint = self->was_right = FALSE;
    tsr_store_string(self, &self->typed, "");
    tsr_store_int(self, &self->is_paused, FALSE);
}

static void enter_value(TsrReplayMode *self, int value)
{
    TsrStepper *stepper = tsr_run_get_stepper(self->run);
    guint index = tsr_stepper_get_length(stepper);
    gboolean is_coached = self->way == TSR_REPLAY_COACHED;

    begin_step(self);
    tsr_drill_enter(drill_of(self), value, is_coached);
    self->was_right = is_coached && tsr_drill_get_entry(drill_of(self), index)->is_right;
    tsr_store_int(self, &self->is_paused, is_coached && !self->was_right);
    if (self->is_paused)
        tsr_stepper_seek(stepper, index);
    g_signal_emit(self, entered_signal, 0);
    tsr_mode_emit_changed(self);
}

static void on_quiz_changed(TsrReplayMode *self)
{
    int choice = tsr_quiz_get_answer(self->quiz);

    if (!self->is_marking && choice != TSR_NO_CHOICE && get_open_step(self) != NULL)
        enter_value(self, tsr_quiz_get_question(self->quiz)->choices[choice].value);
}

static void on_go_on(TsrReplayMode *self)
{
    begin_step(self);
    tsr_stepper_seek(tsr_run_get_stepper(self->run), G_MAXUINT);
}

static void on_take_back(TsrReplayMode *self)
{
    begin_step(self);
    tsr_drill_undo(drill_of(self));
    g_signal_emit(self, entered_signal, 0);
}

static void on_hint(TsrReplayMode *self)
{
    self->shows_hint = TRUE;
}

static void type(TsrReplayMode *self, gunichar key)
{
    g_autoptr(GString) typed = g_string_new(self->typed);
    gsize sign = g_str_has_prefix(typed->str, "−") ? strlen("−") : 0;

    if (key == '-' && sign > 0)
        g_string_erase(typed, 0, (gssize)sign);
    else if (key == '-')
        g_string_prepend(typed, "−");
    else if (tsr_key_erases(key))
        g_string_truncate(typed, typed->len > sign ? typed->len - 1 : 0);
    else if (key >= '0' && key <= '9' && typed->len - sign < MAX_DIGITS)
        g_string_append_c(typed, (char)key);
    tsr_store_string(self, &self->typed, typed->str);
}

static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    TsrReplayMode *self = TSR_REPLAY_MODE(mode);
    g_auto(GStrv) words = tsr_words_split(self->typed);
    int number = 0;

    if (self->is_paused && (key == TSR_KEY_ENTER || key == ' '))
        on_go_on(self);
    else if (!self->wants_number)
        return FALSE;
    else if (key != TSR_KEY_ENTER)
        type(self, key);
    else if (words[0] != NULL && tsr_word_to_int(words[0], G_MININT, G_MAXINT, &number))
        enter_value(self, number);
    return TRUE;
}

static void on_pad_key(TsrMode *mode, GVariant *key)
{
    const char *name = g_variant_get_string(key, NULL);

    if (g_str_equal(name, "enter"))
        on_key(mode, TSR_KEY_ENTER, FALSE);
    else
        on_key(mode, g_str_equal(name, "erase") ? TSR_KEY_BACKSPACE : (gunichar)*name, FALSE);
}

/* Showing */

/* An entry that was made shows on the picture as a class's answer would. */
static void mark_entry(TsrReplayMode *self, const TsrEntry *entry)
{
    const TsrQuestion *question = tsr_quiz_get_question(self->quiz);
    int choice = TSR_NO_CHOICE;

    for (guint i = 0; question != NULL && i < question->n_choices; i++)
        if (question->choices[i].value == entry->value)
            choice = (int)i;
    self->is_marking = TRUE;
    tsr_quiz_answer(self->quiz, choice);
    self->is_marking = FALSE;
}

static void show_entry(TsrReplayMode *self, const TsrEntry *entry, GString *note)
{
    g_autofree char *verdict = tsr_entry_dup_verdict(entry);

    if (tsr_drill_get_step(drill_of(self))->question->is_number)
        tsr_say(note, _("The answer given is %s%d."), entry->value < 0 ? "−" : "",
                ABS(entry->value));
    tsr_say(note, "%s", verdict);
    mark_entry(self, entry);
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrReplayMode *self = TSR_REPLAY_MODE(mode);
    TsrDrill *drill = drill_of(self);
    g_autoptr(TsrStep) step = tsr_run_describe(self->run);
    const TsrDrillStep *open = get_open_step(self);
    const TsrEntry *entry =
        drill != NULL ? tsr_drill_get_entry(drill, tsr_stepper_get_position(TSR_STEPPER(drill)))
                      : NULL;

    g_string_append(display->headline, step->why);
    if (entry != NULL)
        show_entry(self, entry, display->note);
    else if (self->shows_hint && open != NULL)
        g_string_append(display->note, open->hint);
    else if (self->was_right)
        g_string_append(display->note, _("✓ Right."));
    if (entry == NULL && open == NULL)
        display->figure->quiz = NULL;
    display->has_timeline = self->way == TSR_REPLAY_WATCHED && display->has_timeline;
    tsr_store_int(self, &self->wants_number, open != NULL && open->question->is_number);
    tsr_display_enable(display, "take-back",
                       self->way == TSR_REPLAY_ANSWERED && tsr_drill_allows_undo(drill) &&
                           tsr_drill_get_entry(drill, 0) != NULL);
    tsr_display_enable(display, "hint", open != NULL && !self->shows_hint);
    tsr_display_enable(display, "go-on", self->is_paused);
}

static TsrRun *get_run(TsrMode *mode)
{
    return TSR_REPLAY_MODE(mode)->run;
}

static void tsr_replay_mode_finalize(GObject *object)
{
    g_object_unref(TSR_REPLAY_MODE(object)->run);
    g_object_unref(TSR_REPLAY_MODE(object)->quiz);
    G_OBJECT_CLASS(tsr_replay_mode_parent_class)->finalize(object);
}

static void tsr_replay_mode_class_init(TsrReplayModeClass *klass)
{
    static const TsrAction ACTIONS[] = {{"key", G_CALLBACK(on_pad_key), "s"},
                                        {"go-on", G_CALLBACK(on_go_on)},
                                        {"take-back", G_CALLBACK(on_take_back)},
                                        {"hint", G_CALLBACK(on_hint)},
                                        {NULL}};
    static const TsrProperty PROPERTIES[] = {TSR_READABLE(TsrReplayMode, typed, STRING),
                                             TSR_READABLE(TsrReplayMode, wants_number, BOOLEAN),
                                             TSR_READABLE(TsrReplayMode, is_paused, BOOLEAN),

                                             {NULL}};
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_replay_mode_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    entered_signal = TSR_SIGNAL_NEW("entered", klass);
    mode_class->id = "replay";
    mode_class->actions = ACTIONS;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->key = on_key;
}

static void fit_nothing(TsrFigure *figure, TsrRect area)
{
}

static void tsr_replay_mode_init(TsrReplayMode *self)
{
    static const TsrFigureClass BLANK = {sizeof(TsrFigure), .fit = fit_nothing};
    TsrFigure figure = tsr_figure(&BLANK);

    self->run = tsr_run_new(tsr_idle_stepper_new(""), &figure, "", NULL);
    self->typed = g_strdup("");
    self->quiz = tsr_quiz_new();
    g_signal_connect_object(self->quiz, "changed", G_CALLBACK(on_quiz_changed), self,
                            G_CONNECT_SWAPPED);
}

/* The session */

G_DECLARE_FINAL_TYPE(TsrReplaySession, tsr_replay_session, TSR, REPLAY_SESSION, TsrSession)

struct _TsrReplaySession {
    TsrSession parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrReplaySession, tsr_replay_session, TSR_TYPE_SESSION)

static void tsr_replay_session_class_init(TsrReplaySessionClass *klass)
{
}

static void tsr_replay_session_init(TsrReplaySession *self)
{
    tsr_session_add_mode(self, TSR_TYPE_REPLAY_MODE);
}

/* Every session has a document and an algorithm, though this one uses neither. */
TsrSession *tsr_replay_session_new(void)
{
    static const TsrAlgorithm ALGORITHMS[] = {{"replay", "", "none"}, {NULL}};
    static const TsrExample EXAMPLES[] = {{"", "line/first.line"}, {NULL}};
    static const TsrActivity ACTIVITY = {.id = "replay",
                                         .tab = "replay",
                                         .algorithms = ALGORITHMS,
                                         .examples = EXAMPLES,
                                         .get_session_type = tsr_replay_session_get_type};

    return tsr_session_new(&ACTIVITY);
}

/* Loading the document again makes the session forget the last figure's zoom. */
void tsr_replay_session_show(TsrSession *session, TsrRun *run, TsrReplayWay way)
{
    TsrReplayMode *self = TSR_REPLAY_MODE(tsr_session_get_mode(session));
    g_autoptr(TsrDocument) document = g_object_ref(tsr_session_get_document(session));

    g_set_object(&self->run, run);
    self->way = way;
    begin_step(self);
    tsr_session_set_document(session, document);
    tsr_session_set_quiz(session, self->quiz);
}
