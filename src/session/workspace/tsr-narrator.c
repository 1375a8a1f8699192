#include "tsr-narrator.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "document/tsr-file.h"
#include "text/tsr-emphasis.h"

G_DEFINE_FINAL_TYPE(TsrNarrator, tsr_narrator, G_TYPE_OBJECT)

static guint changed_signal;

static char *dup_markup(TsrNarrator *self, const char *text)
{
    enum { USUAL_EM = 15, PRESENTING_EM = 24 };

    return tsr_emphasis_dup_markup(text, self->workspace->layout->is_presenting ? PRESENTING_EM
                                                                                : USUAL_EM);
}

/* The comments in its file count as answers. */
static void tell_document(TsrNarrator *self, TsrDocument *document, gboolean hide_answers)
{
    enum { MAX_WARNINGS = 10 };
    const TsrWarnings *warnings = tsr_document_get_warnings(document);
    g_autofree char *remarks = hide_answers ? NULL : tsr_document_dup_remarks(document);
    g_autofree char *list = tsr_warnings_dup_text(warnings, MAX_WARNINGS);
    gboolean warns = warnings->len > 0 && !tsr_document_get_modified(document);

    tsr_take_string(self, &self->name, tsr_document_dup_title(document));
    tsr_take_string(self, &self->file_state, tsr_document_dup_file_state(document));
    tsr_take_string(self, &self->remarks,
                    warns ? g_strjoin("\n\n", list, remarks, NULL) : g_strdup(remarks));
}

static void tell_lesson(TsrNarrator *self, TsrLesson *lesson, int index, const TsrScene *shown)
{
    const char *note = index >= 0 ? tsr_lesson_get_scene(lesson, (guint)index)->note : NULL;
    g_autofree char *remarks = index <= 0 ? tsr_document_dup_remarks(TSR_DOCUMENT(lesson)) : NULL;

    tsr_take_string(self, &self->lesson_name, tsr_document_dup_title(TSR_DOCUMENT(lesson)));
    tsr_take_string(self, &self->lesson_state, tsr_document_dup_file_state(TSR_DOCUMENT(lesson)));
    tsr_take_string(self, &self->notes,
                    g_strstrip(g_strjoin("\n\n", note != NULL ? note : "", remarks, NULL)));
    tsr_take_string(self, &self->scene_title, shown != NULL ? tsr_scene_dup_title(shown) : NULL);
    tsr_take_string(self, &self->caption, dup_markup(self, shown != NULL ? shown->caption : NULL));
    tsr_take_string(self, &self->place,
                    index >= 0 && (shown != NULL || self->workspace->is_giving)
                        ? g_strdup_printf(_("Scene %d of %u"), index + 1, tsr_lesson_count(lesson))
                        : NULL);
}

/* A scene with no steps has held its answer back, and the headline now gives it. */
static gboolean speaks_headline(TsrSession *session, const TsrScene *scene)
{
    return scene != NULL && (scene->options & TSR_SCENE_HIDE_ANSWERS) != 0 &&
           !tsr_session_hides_answers(session) &&
           tsr_stepper_get_length(tsr_session_get_stepper(session)) == 0;
}

/* Whether it is a puzzle for the class, and not a run for them to watch. */
static gboolean is_played(TsrSession *session, const TsrScene *scene)
{
    return scene->algorithm == tsr_session_get_activity(session)->algorithms && scene->until == 0;
}

/* With no steps to explain, the tab's own note stands in, unless a lesson has a caption. */
static const char *choose_speech(TsrNarrator *self, TsrSession *session, const TsrScene *scene)
{
    if (*self->banner != '\0')
        return self->banner;
    if ((self->has_run &&
         (scene == NULL || !is_played(session, scene) || tsr_session_has_timeline(session))) ||
        tsr_quiz_get_question(tsr_session_get_quiz(session)) != NULL)
        return *self->why != '\0' ? self->why : self->step->why;
    if (speaks_headline(session, scene))
        return tsr_session_get_headline(session);
    if (scene != NULL) /* the note is then only for news, such as a hint */
        return is_played(session, scene) &&
                       !g_str_equal(tsr_session_get_note(session), self->first_note)
                   ? self->note
                   : "";
    return *self->note != '\0' ? self->note : self->why;
}

/* In a lesson the headline could give the answer away, so it is only for a scene that is played. */
static const char *choose_summary(TsrSession *session, const TsrScene *scene)
{
    gboolean is_wanted =
        scene == NULL || (is_played(session, scene) && !speaks_headline(session, scene));

    if (tsr_quiz_is_waiting(tsr_session_get_quiz(session)))
        return _("Click an answer.");
    return is_wanted ? tsr_session_get_headline(session) : "";
}

/* Stores `text` without the sentences that are in `said`, and adds it to those. */
static void say_once(TsrNarrator *self, char **field, const char *text, GString *said)
{
    static GRegex *between_sentences;

    if (between_sentences == NULL)
        between_sentences = g_regex_new("(?<=[.!?]) ", 0, G_REGEX_MATCH_DEFAULT, NULL);

    g_auto(GStrv) sentences = g_regex_split(between_sentences, text, G_REGEX_MATCH_DEFAULT);
    GString *fresh = g_string_new(NULL);

    for (GStrv sentence = sentences; *sentence != NULL; sentence++) {
        g_autofree char *whole = g_strconcat("\n", *sentence, "\n", NULL);

        if (strstr(said->str, whole) == NULL)
            g_string_append_printf(fresh, "%s%s", fresh->len > 0 ? " " : "", *sentence);
    }
    for (GStrv sentence = sentences; *sentence != NULL; sentence++)
        g_string_append_printf(said, "\n%s\n", *sentence);
    tsr_take_string(self, field, g_string_free(fresh, FALSE));
}

/* At a desk, the note is about the pupil's last step. */
static char *dup_description(TsrSession *session, const char *step)
{
    if (tsr_quiz_is_posed(tsr_session_get_quiz(session)))
        return tsr_emphasis_dup_spoken(step);
    return tsr_session_is_task(session)
               ? g_strchug(g_strjoin(" ", tsr_session_get_note(session), step, NULL))
               : g_strdup(step);
}

static void tell_step(TsrNarrator *self, TsrSession *session, const TsrScene *scene)
{
    TsrQuiz *quiz = tsr_session_get_quiz(session);
    gboolean is_posed = tsr_quiz_is_posed(quiz);
    g_autofree char *asked = tsr_quiz_get_question(quiz) != NULL ? tsr_quiz_dup_speech(quiz) : NULL;
    g_autofree char *choices = tsr_quiz_is_waiting(quiz) ? tsr_quiz_dup_choices(quiz) : NULL;
    g_autofree char *all = g_strjoin(" ", asked != NULL ? asked : self->step->why, choices, NULL);
    const char *feedback = is_posed && tsr_quiz_is_revealed(quiz) ? asked : NULL;
    g_autoptr(GString) said = g_string_new(NULL);
    g_autoptr(GString) headline = g_string_new(tsr_session_get_headline(session));
    gboolean has_steps = tsr_stepper_get_length(tsr_session_get_stepper(session)) > 0;

    tsr_store_int(self, &self->has_run,
                  tsr_session_has_timeline(session) || (scene != NULL && has_steps));

    /* Steps that are out of sight are not explained. */
    const char *why = self->has_run || !has_steps ? self->step->why : "";

    g_string_replace(headline, TSR_BETWEEN, "\n", 0);
    say_once(self, &self->task,
             self->workspace->layout->has_speech && tsr_session_get_task(session) != NULL
                 ? tsr_session_get_task(session)
                 : "",
             said);
    say_once(self, &self->banner, tsr_session_get_banner(session), said);
    say_once(self, &self->headline, headline->str, said);
    say_once(self, &self->note, tsr_session_get_note(session), said);
    say_once(self, &self->why, asked != NULL && !is_posed ? asked : why, said);
    tsr_take_string(self, &self->description, dup_description(session, all));
    tsr_take_string(self, &self->question,
                    dup_markup(self, is_posed ? tsr_quiz_get_question(quiz)->prompt : NULL));
    tsr_take_string(self, &self->feedback,
                    dup_markup(self, is_posed && *self->banner != '\0' ? self->banner : feedback));
    tsr_take_string(self, &self->tally, quiz != NULL ? tsr_quiz_dup_tally(quiz) : NULL);
}

static gboolean offers_next(TsrSession *session)
{
    GActionGroup *actions = tsr_session_get_actions(session);

    return g_action_group_has_action(actions, "next-level") &&
           g_action_group_get_action_enabled(actions, "next-level");
}

static void update(TsrNarrator *self)
{
    TsrLessonPlayer *player = self->workspace->player;
    TsrSession *session = self->workspace->tabs->front;
    const TsrScene *scene = tsr_lesson_player_get_shown(player);

    g_clear_pointer(&self->step, tsr_step_free);
    self->step = tsr_run_describe(tsr_session_get_run(session));
    tell_document(self, tsr_session_get_document(session), tsr_session_hides_answers(session));
    tell_lesson(self, tsr_lesson_player_get_lesson(player), tsr_lesson_player_get_index(player),
                scene);
    if (g_set_object(&self->document, tsr_session_get_document(session))) {
        g_free(self->first_note);
        self->first_note = g_strdup(tsr_session_get_note(session));
    }
    tell_step(self, session, scene);
    tsr_store_string(self, &self->speech, choose_speech(self, session, scene));
    tsr_store_string(self, &self->summary, choose_summary(session, scene));
    tsr_store_int(self, &self->offers_next, scene == NULL && offers_next(session));

    /* Room is kept for an answer that is still hidden, so that the picture does not jump. */
    gboolean will_speak = scene == NULL || *self->speech != '\0' || *self->summary != '\0' ||
                          scene->options & TSR_SCENE_HIDE_ANSWERS;
    tsr_store_int(self, &self->has_speech,
                  self->workspace->layout->has_speech && will_speak && *self->question == '\0');
    g_signal_emit(self, changed_signal, 0);
}

char *tsr_narrator_dup_choice(TsrNarrator *self, guint index)
{
    TsrQuiz *quiz = self->workspace->tabs->quiz;

    if (!tsr_quiz_is_posed(quiz) || index >= tsr_quiz_get_question(quiz)->n_choices)
        return NULL;

    const TsrChoice *choice = &tsr_quiz_get_question(quiz)->choices[index];
    g_autofree char *label = dup_markup(self, choice->label);
    const char *const signs[] = {"", [TSR_MARKED_RIGHT] = "✓ ", [TSR_MARKED_WRONG] = "✗ "};

    return g_strdup_printf("<b>%s%c</b>  %s", signs[tsr_quiz_get_mark(quiz, index)],
                           (char)choice->key, label);
}

char *tsr_narrator_dup_picture(TsrNarrator *self, const TsrFigure *figure)
{
    GString *words = g_string_new(NULL);

    if (figure->klass->describe != NULL)
        figure->klass->describe(figure, words);
    for (guint i = 0; figure->klass->describe == NULL && i < self->step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(self->step, i);

        if (!(value->flags & TSR_VALUE_TRACE))
            tsr_say(words, "%s: %s.", value->name, value->text);
    }
    return g_string_free(words, FALSE);
}

static void tsr_narrator_finalize(GObject *object)
{
    g_object_unref(TSR_NARRATOR(object)->workspace);
    g_clear_object(&TSR_NARRATOR(object)->document);
    g_free(TSR_NARRATOR(object)->first_note);
    g_clear_pointer(&TSR_NARRATOR(object)->step, tsr_step_free);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_narrator_parent_class)->finalize(object);
}

static void tsr_narrator_class_init(TsrNarratorClass *klass)
{
#define WORDS(field) TSR_READABLE(TsrNarrator, field, STRING)
    static const TsrProperty PROPERTIES[] = {
        WORDS(name),
        WORDS(file_state),
        WORDS(remarks),
        WORDS(banner),
        WORDS(headline),
        WORDS(note),
        WORDS(why),
        WORDS(description),
        WORDS(lesson_name),
        WORDS(lesson_state),
        WORDS(notes),
        WORDS(scene_title),
        WORDS(caption),
        WORDS(place),
        WORDS(question),
        WORDS(feedback),
        WORDS(task),
        WORDS(speech),
        WORDS(summary),
        WORDS(tally),
        TSR_READABLE(TsrNarrator, has_run, BOOLEAN),
        TSR_READABLE(TsrNarrator, offers_next, BOOLEAN),
        TSR_READABLE(TsrNarrator, has_speech, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_narrator_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_narrator_init(TsrNarrator *self)
{
}

TsrNarrator *tsr_narrator_new(TsrWorkspace *workspace)
{
    TsrNarrator *self = g_object_new(TSR_TYPE_NARRATOR, NULL);

    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return self;
}
