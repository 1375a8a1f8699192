/* Which parts of the window show, and what they say. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"
#include "tsr-settings.h"

enum { RACING_UPDATE_MS = 100 };

static void narrate(TsrWindow *self, const TsrStep *step)
{
    TsrPage *page = tsr_window_get_page(self);
    const TsrScene *scene = tsr_window_get_scene(self);
    g_autofree char *place =
        scene != NULL ? g_strdup_printf(_("Scene %d of %u"), tsr_window_get_scene_index(self) + 1,
                                        tsr_lesson_count(self->lesson))
                      : NULL;
    g_autofree char *speech = tsr_quiz_get_question(self->quiz) != NULL
                                  ? tsr_quiz_dup_speech(self->quiz)
                                  : g_strdup(step->why);
    g_autofree char *choices =
        tsr_quiz_is_waiting(self->quiz) ? tsr_quiz_dup_choices(self->quiz) : NULL;
    g_autofree char *description = g_strjoin(" ", speech, choices, NULL);

    tsr_figure_view_narrate(tsr_page_get_view(page), description, step);
    tsr_caption_bar_show(self->caption_bar, scene);
    if (gtk_widget_get_visible(GTK_WIDGET(self->speech_bar)))
        tsr_speech_bar_show(self->speech_bar, page, step, scene, place);
}

static void show_title(TsrWindow *self)
{
    TsrDocument *document = tsr_window_get_document(self, tsr_window_get_subject(self));
    g_autofree char *name = tsr_document_dup_title(document);
    gboolean unsaved = tsr_document_get_modified(document) ||
                       (tsr_window_get_scene(self) != NULL &&
                        tsr_window_has_unsaved_work(self, tsr_window_get_page(self)));
    g_autofree char *title = g_strconcat(unsaved ? "• " : "", name, " – Tessera", NULL);

    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

void tsr_window_update(TsrWindow *self)
{
    TsrPage *page = tsr_window_get_page(self);
    gboolean hide_answers = tsr_page_hides_outcome(page);
    g_autoptr(TsrStep) step = tsr_stepper_describe(tsr_page_get_stepper(page), hide_answers);

    g_clear_handle_id(&self->late_update, g_source_remove);
    tsr_window_mark_unsaved_tabs(self);
    show_title(self);
    tsr_inspector_show_document(self->inspector, tsr_page_get_document(page),
                                tsr_page_get_hide_answers(page));
    tsr_inspector_show_step(self->inspector, step);
    tsr_timeline_set_stepper(self->timeline, tsr_page_get_stepper(page), hide_answers);
    narrate(self, step);
    tsr_window_update_actions(self);
}

static gboolean on_late_update(gpointer data)
{
    TsrWindow *self = data;

    self->late_update = 0;
    tsr_window_update(self);
    return G_SOURCE_REMOVE;
}

void tsr_window_follow_page(TsrWindow *self)
{
    if (!tsr_timeline_is_racing(self->timeline))
        tsr_window_update(self);
    else if (self->late_update == 0)
        self->late_update = g_timeout_add(RACING_UPDATE_MS, on_late_update, self);
}

void tsr_window_arrange(TsrWindow *self)
{
    gboolean bare = self->presenting && !tsr_window_is_on(self, "show-controls");
    gboolean lesson = !self->presenting && tsr_window_is_on(self, "show-lesson");
    gboolean inspector = self->presenting
                             ? self->presenting_inspector
                             : g_settings_get_boolean(tsr_settings_get(), "show-inspector") &&
                                   (self->wide || !lesson);

    if (self->tabs == NULL)
        return;
    gtk_widget_set_visible(self->top_bars, !bare);
    gtk_widget_set_visible(self->bottom_bar, !bare);
    gtk_widget_set_visible(self->lesson_pane, lesson);
    gtk_widget_set_visible(self->side_pane, inspector);
    gtk_widget_set_visible(GTK_WIDGET(self->speech_bar),
                           self->presenting || lesson || tsr_window_is_on(self, "predict"));
    tsr_window_set_state(self, "show-inspector", inspector);
    tsr_inspector_set_presenting(self->inspector, self->presenting);
    tsr_speech_bar_set_presenting(self->speech_bar, self->presenting);
    for (guint i = 0; i < tsr_activity_count(); i++)
        tsr_page_set_presenting(self->tabs[i].page, bare);
    tsr_window_update(self);
}
