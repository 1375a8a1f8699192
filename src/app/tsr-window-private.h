/* What the files that make up the window share. */
#pragma once

#include "classroom/tsr-caption-bar.h"
#include "classroom/tsr-lesson-panel.h"
#include "classroom/tsr-speech-bar.h"
#include "tsr-inspector.h"
#include "tsr-job-bar.h"
#include "tsr-page.h"
#include "tsr-timeline.h"
#include "tsr-window.h"

typedef struct {
    TsrPage *page;
    GtkStack *stack; /* the tab, which holds each page that shares it */
    GMenuModel *examples;
} TsrTab;

struct _TsrWindow {
    AdwApplicationWindow parent_instance;
    GtkWidget *top_bars;
    GtkMenuButton *examples_button;
    GtkMenuButton *class_button;
    GtkMenuButton *main_button;
    GtkStack *controls;
    AdwViewStack *stack;
    GtkWidget *side_pane;
    TsrInspector *inspector;
    GtkWidget *lesson_pane;
    TsrLessonPanel *lesson_panel;
    TsrCaptionBar *caption_bar;
    TsrSpeechBar *speech_bar;
    GtkWidget *bottom_bar;
    TsrTimeline *timeline;
    TsrJobBar *job_bar;

    TsrTab *tabs; /* one for each activity, in their order */
    gboolean closing;
    gboolean inhibiting;
    guint logout_inhibitor;
    guint late_update; /* the timeout that will bring the words up to a racing timeline */
    gboolean wide;     /* enough for the inspector and the lesson together */

    /* The classroom. */
    TsrQuiz *quiz;
    gboolean presenting;
    gboolean giving_lesson; /* its tabs were cleared of the teacher's work when presenting began */
    gboolean presenting_inspector;
    guint idle_inhibitor;
    gboolean editing_scene; /* what the scene window holds is not a new one */
    TsrLesson *lesson;
    GSignalGroup *lesson_signals;
    TsrScene *scene;             /* the scene that was last gone to, or NULL */
    TsrDocument *scene_document; /* what a tab was showing for it */
};

/* tsr-window.c */
TsrPage *tsr_window_get_page(TsrWindow *self);
void tsr_window_mark_unsaved_tabs(TsrWindow *self);

/* Wherever files are concerned, a page of NULL stands for the lesson, which has no tab. */
TsrPage *tsr_window_get_page_for(TsrWindow *self, TsrDocument *document);
TsrDocument *tsr_window_get_document(TsrWindow *self, TsrPage *page);

/* The page of each activity, and after the last of them the lesson. */
TsrPage *tsr_window_get_nth_page(TsrWindow *self, guint index);

/* What Save and Print act on: the lesson while its panel is open, and else the present page. */
TsrPage *tsr_window_get_subject(TsrWindow *self);

/* NULL if no activity has that id. */
const TsrTab *tsr_window_find_tab(TsrWindow *self, const char *id);
void tsr_window_show_page(TsrWindow *self, TsrPage *page);

/* Closes without asking. */
void tsr_window_close_now(TsrWindow *self);

/* Whether it has been closed. Something that was under way may still hold a reference. */
gboolean tsr_window_is_closed(TsrWindow *self);

/* Says nothing if the window has been closed meanwhile. */
void tsr_window_show_error(TsrWindow *self, const char *heading, const char *message);

/* tsr-window-actions.c */
void tsr_window_add_actions(TsrWindow *self);
void tsr_window_remove_actions(TsrWindow *self);
void tsr_window_update_actions(TsrWindow *self);
void tsr_window_enable(TsrWindow *self, const char *action, gboolean enabled);

/* For the actions that are switched on and off. */
gboolean tsr_window_is_on(TsrWindow *self, const char *action);
void tsr_window_switch(TsrWindow *self, const char *action, gboolean on);

/* Changes what a switch shows, without acting on it. */
void tsr_window_set_state(TsrWindow *self, const char *action, gboolean on);

/* tsr-window-showing.c */

/* Brings all that the window shows of the present page and the lesson up to date. */
void tsr_window_update(TsrWindow *self);

/* The same, but only ten times a second while the timeline plays at top speed. Nobody can read
 * faster, and laying out the words would take the time that the picture needs. */
void tsr_window_follow_page(TsrWindow *self);

/* Shows and hides the bars and panes. */
void tsr_window_arrange(TsrWindow *self);

/* tsr-window-size.c */
void tsr_window_init_size(TsrWindow *self);
void tsr_window_remember_size(TsrWindow *self);

/* tsr-window-keys.c */
void tsr_window_add_keys(TsrWindow *self);

/* Applies a number that has been typed but not yet entered. */
void tsr_window_commit_typing(TsrWindow *self);
void tsr_window_keep_canvas_focus(TsrWindow *self, GtkWidget *controls);

/* tsr-window-saving.c. `done` is FALSE if the user cancelled or something failed. */
typedef void (*TsrWindowThen)(TsrWindow *self, gboolean done, gpointer user_data);

/* `name` is the name to offer, or NULL for the document's own. `then` may be NULL. */
void tsr_window_save(TsrWindow *self, TsrPage *page, TsrWindowThen then, gpointer user_data);
void tsr_window_save_as(TsrWindow *self, TsrPage *page, const char *name, TsrWindowThen then,
                        gpointer user_data);

/* What Save does: with the lesson's panel open, that is the lesson and then the tab beside it. */
void tsr_window_save_all_in_sight(TsrWindow *self);

gboolean tsr_window_has_unsaved_work(TsrWindow *self, TsrPage *page);

/* Asks about the page's unsaved work, if it has any, before something that would lose it. */
void tsr_window_confirm_leaving(TsrWindow *self, TsrPage *page, TsrWindowThen then,
                                gpointer user_data);
void tsr_window_confirm_closing(TsrWindow *self);

/* A name for a file made from the document: its title or its file's name, with `suffix`. */
char *tsr_window_suggest_name(TsrDocument *document, const char *suffix);

/* tsr-window-opening.c */
void tsr_window_choose_file(TsrWindow *self);
void tsr_window_accept_drops(TsrWindow *self);
/* The first asks about unsaved work, and the second does not. */
void tsr_window_open_document(TsrWindow *self, TsrDocument *document);
void tsr_window_show_document(TsrWindow *self, TsrDocument *document);
void tsr_window_paste(TsrWindow *self);

/* tsr-window-presenting.c */
void tsr_window_init_presenting(TsrWindow *self);
void tsr_window_set_presenting(TsrWindow *self, gboolean presenting);

/* tsr-window-predicting.c */
void tsr_window_init_predicting(TsrWindow *self);
void tsr_window_hand_out_quiz(TsrWindow *self);

/* tsr-window-lesson.c */
void tsr_window_init_lesson(TsrWindow *self);
void tsr_window_set_lesson(TsrWindow *self, TsrLesson *lesson);

/* Gives the scene that is showing the document as its tab has it. FALSE if that is past a limit. */
gboolean tsr_window_update_scene(TsrWindow *self);

/* The text that the lesson would have if the scene window, holding `scene`, were done. */
char *tsr_window_dup_lesson_with(TsrWindow *self, TsrScene *scene);

/* tsr-window-scenes.c. The index is that of the scene last gone to, or -1. */
int tsr_window_get_scene_index(TsrWindow *self);
void tsr_window_go_to_scene(TsrWindow *self, guint index, gboolean at_end);

/* NULL unless the page is still showing that scene. */
const TsrScene *tsr_window_get_scene(TsrWindow *self);

/* `scene` is NULL to leave the lesson. */
void tsr_window_set_scene(TsrWindow *self, TsrScene *scene);
void tsr_window_present_lesson(TsrWindow *self);

/* The clicker. Returns FALSE if the key is not for the lesson. */
gboolean tsr_window_click_through(TsrWindow *self, guint keyval, GdkModifierType state);
