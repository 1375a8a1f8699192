#include "tsr-narrator.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "document/tsr-file.h"

G_DEFINE_FINAL_TYPE(TsrNarrator, tsr_narrator, G_TYPE_OBJECT)

static guint changed_signal;

static char *dup_file_state(TsrDocument *document)
{
    GFile *file = tsr_document_get_file(document);
    g_autofree char *name = file != NULL ? tsr_file_dup_name(file) : g_strdup(_("No file yet"));

    /* Translators: %s is the name of a file. */
    return g_strdup_printf(tsr_document_get_modified(document) ? _("%s · unsaved changes") : "%s",
                           name);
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
    tsr_take_string(self, &self->file_state, dup_file_state(document));
    tsr_take_string(self, &self->remarks,
                    warns ? g_strjoin("\n\n", list, remarks, NULL) : g_strdup(remarks));
}

static void tell_lesson(TsrNarrator *self, TsrLesson *lesson, int index, const TsrScene *shown)
{
    const char *note = index >= 0 ? tsr_lesson_get_scene(lesson, (guint)index)->note : NULL;
    g_autofree char *remarks = index <= 0 ? tsr_document_dup_remarks(TSR_DOCUMENT(lesson)) : NULL;

    tsr_take_string(self, &self->lesson_name, tsr_document_dup_title(TSR_DOCUMENT(lesson)));
    tsr_take_string(self, &self->lesson_state, dup_file_state(TSR_DOCUMENT(lesson)));
    tsr_take_string(self, &self->notes,
                    g_strstrip(g_strjoin("\n\n", note != NULL ? note : "", remarks, NULL)));
    tsr_take_string(self, &self->scene_title, shown != NULL ? tsr_scene_dup_title(shown) : NULL);
    tsr_store_string(self, &self->caption, shown != NULL ? shown->caption : NULL);
    tsr_take_string(self, &self->place,
                    shown != NULL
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

/* With no steps to explain, the tab's own note stands in, unless a lesson has a caption. */
static const char *choose_speech(TsrNarrator *self, TsrSession *session, const TsrScene *scene)
{
    TsrStepper *stepper = tsr_session_get_stepper(session);

    if (tsr_session_get_quiz(session) != NULL && scene == NULL && !tsr_stepper_can_ask(stepper))
        return _(tsr_session_get_activity(session)->predict_advice);
    if (tsr_stepper_get_length(stepper) > 0 || *tsr_session_get_headline(session) == '\0')
        return self->step->why;
    if (speaks_headline(session, scene))
        return tsr_session_get_headline(session);
    return scene != NULL ? "" : tsr_session_get_note(session);
}

/* In a lesson the headline could give the answer away, so it is only for a scene that is played. */
static const char *choose_headline(TsrSession *session, const TsrScene *scene)
{
    gboolean is_wanted =
        scene == NULL || (scene->algorithm == tsr_session_get_activity(session)->algorithms &&
                          scene->until == 0 && !speaks_headline(session, scene));

    if (tsr_quiz_is_waiting(tsr_session_get_quiz(session)))
        return _("Click an answer, or press its letter.");
    return is_wanted && tsr_session_is_presenting(session) ? tsr_session_get_headline(session) : "";
}

static void update(TsrNarrator *self)
{
    TsrLessonPlayer *player = self->workspace->player;
    TsrSession *session = self->workspace->tabs->front;
    TsrQuiz *quiz = tsr_session_get_quiz(session);
    const TsrScene *scene = tsr_lesson_player_get_shown(player);
    g_autofree char *question =
        tsr_quiz_get_question(quiz) != NULL ? tsr_quiz_dup_speech(quiz) : NULL;
    g_autofree char *choices = tsr_quiz_is_waiting(quiz) ? tsr_quiz_dup_choices(quiz) : NULL;

    g_clear_pointer(&self->step, tsr_step_free);
    self->step = tsr_run_describe(tsr_session_get_run(session));
    tell_document(self, tsr_session_get_document(session), tsr_session_hides_answers(session));
    tell_lesson(self, tsr_lesson_player_get_lesson(player), tsr_lesson_player_get_index(player),
                scene);
    tsr_store_string(self, &self->why, self->step->why);
    tsr_take_string(self, &self->description,
                    g_strjoin(" ", question != NULL ? question : self->step->why, choices, NULL));
    tsr_store_string(self, &self->speech,
                     question != NULL ? question : choose_speech(self, session, scene));
    tsr_store_string(self, &self->headline, choose_headline(session, scene));
    tsr_take_string(self, &self->tally, quiz != NULL ? tsr_quiz_dup_tally(quiz) : NULL);
    g_signal_emit(self, changed_signal, 0);
}

char *tsr_narrator_dup_picture(TsrNarrator *self, const TsrFigure *figure)
{
    GString *words = g_string_new(NULL);

    if (figure->klass->describe != NULL)
        figure->klass->describe(figure, words);
    for (guint i = 0; figure->klass->describe == NULL && i < self->step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(self->step, i);

        if (!(value->flags & TSR_VALUE_TRACE))
            tsr_figure_say(words, "%s: %s.", value->name, value->text);
    }
    return g_string_free(words, FALSE);
}

static void tsr_narrator_finalize(GObject *object)
{
    g_object_unref(TSR_NARRATOR(object)->workspace);
    g_clear_pointer(&TSR_NARRATOR(object)->step, tsr_step_free);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_narrator_parent_class)->finalize(object);
}

static void tsr_narrator_class_init(TsrNarratorClass *klass)
{
#define WORDS(field) TSR_READABLE(TsrNarrator, field, STRING)
    static const TsrProperty PROPERTIES[] = {
        WORDS(name),         WORDS(file_state),  WORDS(remarks),
        WORDS(why),          WORDS(description), WORDS(lesson_name),
        WORDS(lesson_state), WORDS(notes),       WORDS(scene_title),
        WORDS(caption),      WORDS(place),       WORDS(speech),
        WORDS(headline),     WORDS(tally),       {NULL},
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
