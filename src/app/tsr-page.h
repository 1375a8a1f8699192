/*
 * One tab: a document, a stepper on it, a canvas, and the tab's own few controls.
 *
 * Everything else (files, undo, timeline, inspector, printing) is the window's, and works on any
 * page. A template sets "view", "controls" and perhaps "status". Emits "changed" when anything that
 * the window shows of the page may have changed, "job-started" with a job and a label for it, and
 * "document-offered" with a document that it would like opened.
 */
#pragma once

#include "document/tsr-activity.h"
#include "tsr-figure-view.h"
#include "tsr-sheets.h"
#include "tsr-status-bar.h"

#define TSR_TYPE_PAGE (tsr_page_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrPage, tsr_page, TSR, PAGE, AdwBin)

struct _TsrPageClass {
    AdwBinClass parent_class;

    /* There is a new document: make a stepper and a figure for it. */
    void (*load)(TsrPage *self);

    /* Optional: the document has been edited. */
    void (*edited)(TsrPage *self);

    /* The stepper or Hide Answers has changed: bring the figure and the controls up to date. */
    void (*refresh)(TsrPage *self);
    void (*reset)(TsrPage *self);

    /* Optional: the history that Undo, or else Redo, acts on, if not the document's. */
    TsrHistory *(*get_history)(TsrPage *self, gboolean for_redo);

    /* Optional: it is about to be saved, so whatever on screen can go into the document must. */
    void (*prepare_save)(TsrPage *self);

    /* Optional: the document has been saved. Returns a remark on what was left out, or NULL. */
    const char *(*saved)(TsrPage *self);

    /* Optional: adds what is on screen but not in the document. `attempt` is then the caller's. */
    void (*complete_request)(TsrPage *self, TsrSheetRequest *request);

    /* Optional: the text of what is selected, or NULL; and taking in such a part, or else FALSE. */
    char *(*copy_part)(TsrPage *self);
    gboolean (*paste_part)(TsrPage *self, TsrDocument *pasted);

    /* Sets a scene's algorithm, and whatever else differs from the document and the timeline. */
    void (*complete_scene)(TsrPage *self, TsrScene *scene);

    /* Just after `load`: turns to the scene's algorithm. */
    void (*follow_scene)(TsrPage *self, const TsrScene *scene);

    /* Untranslated: where in the tab there is something to predict. */
    const char *predict_advice;
};

TsrDocument *tsr_page_get_document(TsrPage *self);
void tsr_page_set_document(TsrPage *self, TsrDocument *document);
gboolean tsr_page_get_hide_answers(TsrPage *self);
void tsr_page_set_hide_answers(TsrPage *self, gboolean hide_answers);

/* Whether the inspector and the timeline must not tell how the run ends. */
gboolean tsr_page_hides_outcome(TsrPage *self);

TsrStepper *tsr_page_get_stepper(TsrPage *self);
TsrHistory *tsr_page_get_history(TsrPage *self, gboolean for_redo);
TsrFigureView *tsr_page_get_view(TsrPage *self);
GtkWidget *tsr_page_get_controls(TsrPage *self);

/* The page's own actions. The window offers them under the activity's id, as in "track.go". */
GActionMap *tsr_page_get_actions(TsrPage *self);

void tsr_page_reset(TsrPage *self);
void tsr_page_prepare_save(TsrPage *self);

/* Returns a remark on what the save left out, or NULL. */
const char *tsr_page_take_note_of_save(TsrPage *self);

/* These act on a part of the document if the page has parts, and otherwise on all of it. */
void tsr_page_copy(TsrPage *self);
void tsr_page_paste(TsrPage *self, TsrDocument *pasted);

/* Passes on any warnings about the text that `document` was read from. */
void tsr_page_report_warnings(TsrPage *self, TsrDocument *document);

/* What to print, made of copies, which the caller must release. */
TsrSheetRequest tsr_page_make_request(TsrPage *self);

/* tsr-page-classroom.c */

/* What is showing, as a figure for a lesson; and the reverse. */
TsrScene *tsr_page_make_scene(TsrPage *self);
void tsr_page_show_scene(TsrPage *self, const TsrScene *scene);
gboolean tsr_page_is_from_lesson(TsrPage *self);

/* While a solver is still making the run, these are about the step that is to be shown. */
gboolean tsr_page_is_waiting(TsrPage *self);
guint tsr_page_get_step(TsrPage *self);
void tsr_page_seek(TsrPage *self, guint step);

/* Says that an inquiry has begun (1) or ended (-1). */
void tsr_page_count_inquiry(TsrPage *self, int change);

/* NULL stops the predicting. */
void tsr_page_set_quiz(TsrPage *self, TsrQuiz *quiz);
TsrQuiz *tsr_page_get_quiz(TsrPage *self);

/* Presenting hides the widgets whose style class is "status-bar" or "offstage". */
void tsr_page_set_presenting(TsrPage *self, gboolean presenting);
gboolean tsr_page_is_presenting(TsrPage *self);

/* NULL if it has none. */
TsrStatusBar *tsr_page_get_status(TsrPage *self);

/* For subclasses. */
void tsr_page_take_stepper(TsrPage *self, gpointer stepper);
void tsr_page_refresh(TsrPage *self);

/* Has `tick` called ten times a second while the page shows, until this is given NULL. */
void tsr_page_keep_ticking(TsrPage *self, GSourceFunc tick);

/* Whether the document's name is one that Tessera gave it, and not the user's own. */
gboolean tsr_page_has_stock_name(TsrPage *self);

void tsr_page_keep_outcome_secret(TsrPage *self, gboolean secret);

/* Lifts Hide Answers for this puzzle alone, until Reset or the next one. */
void tsr_page_reveal(TsrPage *self);

/* Takes that back. FALSE if it made no difference. */
gboolean tsr_page_conceal(TsrPage *self);

void tsr_page_enable_action(TsrPage *self, const char *name, gboolean enabled);
void tsr_page_set_action_state(TsrPage *self, const char *name, GVariant *state);
void tsr_page_offer_document(TsrPage *self, TsrDocument *document);
void tsr_page_show_job(TsrPage *self, TsrJob *job, const char *label);
void tsr_page_show_toast(TsrPage *self, const char *text);
