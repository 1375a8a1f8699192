#include "tsr-speech-bar.h"

#include "base/tsr-i18n.h"
#include "tsr-resources.h"

struct _TsrSpeechBar {
    AdwBin parent_instance;
    GtkLabel *speech;
    GtkLabel *headline;
    GtkLabel *tally;
    GtkLabel *place;
    GtkWidget *controls_button;
    GBinding *binding; /* weak */
};

G_DEFINE_FINAL_TYPE(TsrSpeechBar, tsr_speech_bar, ADW_TYPE_BIN)

/* A screen reader would call an empty label by the name of its type. */
static void say(GtkLabel *label, const char *text)
{
    gtk_label_set_label(label, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* A scene with no steps has held its answer back, and the headline now gives it. */
static gboolean speaks_headline(TsrPage *page, const TsrScene *scene)
{
    return scene != NULL && (scene->options & TSR_SCENE_HIDE_ANSWERS) != 0 &&
           !tsr_page_get_hide_answers(page) &&
           tsr_stepper_get_length(tsr_page_get_stepper(page)) == 0;
}

/* With no steps to explain, the tab's own advice stands in, unless a lesson has a caption. */
static char *dup_speech(TsrPage *page, const TsrStep *step, const TsrScene *scene)
{
    TsrQuiz *quiz = tsr_page_get_quiz(page);
    TsrStepper *stepper = tsr_page_get_stepper(page);
    TsrStatusBar *status = tsr_page_get_status(page);

    if (tsr_quiz_get_question(quiz) != NULL)
        return tsr_quiz_dup_speech(quiz);
    if (quiz != NULL && scene == NULL && !tsr_stepper_can_ask(stepper))
        return g_strdup(_(TSR_PAGE_GET_CLASS(page)->predict_advice));
    if (tsr_stepper_get_length(stepper) > 0 || status == NULL)
        return g_strdup(step->why);
    if (speaks_headline(page, scene))
        return g_strdup(gtk_label_get_text(GTK_LABEL(tsr_status_bar_get_headline(status))));
    return g_strdup(scene != NULL ? "" : tsr_status_bar_get_note(status));
}

/* A presentation hides the tab's headline, and that may change between steps, as a timer does. */
static void follow_headline(TsrSpeechBar *self, TsrPage *page, const TsrScene *scene)
{
    /* In a lesson it could give the answer away, so it is only for a scene that the class plays. */
    gboolean wanted = scene == NULL ||
                      (scene->algorithm == 0 && scene->until == 0 && !speaks_headline(page, scene));
    TsrStatusBar *status =
        wanted && tsr_page_is_presenting(page) ? tsr_page_get_status(page) : NULL;

    if (self->binding != NULL)
        g_binding_unbind(self->binding);
    g_clear_weak_pointer(&self->binding);
    if (tsr_quiz_is_waiting(tsr_page_get_quiz(page))) {
        say(self->headline, _("Click an answer, or press its letter."));
        return;
    }
    say(self->headline, status != NULL ? "" : NULL);
    if (status != NULL)
        g_set_weak_pointer(&self->binding,
                           g_object_bind_property(tsr_status_bar_get_headline(status), "label",
                                                  self->headline, "label", G_BINDING_SYNC_CREATE));
}

void tsr_speech_bar_show(TsrSpeechBar *self, TsrPage *page, const TsrStep *step,
                         const TsrScene *scene, const char *place)
{
    TsrQuiz *quiz = tsr_page_get_quiz(page);
    g_autofree char *speech = dup_speech(page, step, scene);
    g_autofree char *tally = quiz != NULL ? tsr_quiz_dup_tally(quiz) : NULL;

    gtk_label_set_label(self->speech, speech);
    say(self->tally, tally);
    say(self->place, place);
    follow_headline(self, page, scene);
}

void tsr_speech_bar_set_presenting(TsrSpeechBar *self, gboolean presenting)
{
    gtk_widget_set_visible(self->controls_button, presenting);
}

static void tsr_speech_bar_class_init(TsrSpeechBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "speech-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrSpeechBar, speech);
    gtk_widget_class_bind_template_child(widget_class, TsrSpeechBar, headline);
    gtk_widget_class_bind_template_child(widget_class, TsrSpeechBar, tally);
    gtk_widget_class_bind_template_child(widget_class, TsrSpeechBar, place);
    gtk_widget_class_bind_template_child(widget_class, TsrSpeechBar, controls_button);
}

static void tsr_speech_bar_init(TsrSpeechBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
