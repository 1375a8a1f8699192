/*
 * One open document in use: its modes, the run of the present one, and what they show.
 *
 * A view binds to these properties, and to those of the modes:
 *
 *   "mode", "algorithm"             ids, which can be written
 *   "headline", "note", "banner"    words; and "label" and "side-label", for the figures
 *   "has-side", "is-moving"         whether there is a side figure, and whether to call advance()
 *   "shows-tools"                   FALSE while presenting
 *   "is-task"                       whether it is at a pupil's desk
 *
 * Emits "changed" when the step or its figure may be different, and "job-started". It hands on what
 * is not its own business by "toast", "copied" and "save-as", each with a text, and by "offered",
 * with a document.
 */
#pragma once

#include "tsr-mode.h"
#include "tsr-tree-control.h"

#define TSR_TYPE_SESSION (tsr_session_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrSession, tsr_session, TSR, SESSION, GObject)

/* All are optional. Where a mode has a function of the same name, that is called first. */
struct _TsrSessionClass {
    GObjectClass parent_class;
    void (*load)(TsrSession *self);
    void (*edited)(TsrSession *self);
    void (*show)(TsrSession *self, TsrDisplay *display);
    void (*complete_request)(TsrSession *self, TsrSheetRequest *request);
    void (*complete_scene)(TsrSession *self, TsrScene *scene);

    const TsrAction *actions;

    /* A mode has been chosen. */
    void (*entered)(TsrSession *self);

    /* The scene's document is loaded and its algorithm chosen: take up its other options. */
    void (*follow_scene)(TsrSession *self, const TsrScene *scene);

    /* Its document has been loaded as a task of that skill. */
    void (*follow_task)(TsrSession *self, const TsrSkill *skill);

    /* Whatever on the screen can go into the document must do so now. */
    void (*prepare_save)(TsrSession *self);

    /* The document has been saved. Returns a remark on what was left out, or NULL. */
    const char *(*saved)(TsrSession *self);

    /* The text of what is selected, or NULL; and taking in such a part, or else FALSE. */
    char *(*copy_part)(TsrSession *self);
    gboolean (*paste_part)(TsrSession *self, TsrDocument *pasted);
};

/* It opens with the activity's first example. Its actions refer to it until it is disposed of. */
TsrSession *tsr_session_new(const TsrActivity *activity);

const TsrActivity *tsr_session_get_activity(TsrSession *self);
GActionGroup *tsr_session_get_actions(TsrSession *self);
TsrTreeControl *tsr_session_get_tree_control(TsrSession *self);
GPtrArray *tsr_session_get_modes(TsrSession *self);
TsrMode *tsr_session_get_mode(TsrSession *self);
TsrMode *tsr_session_find_mode(TsrSession *self, const char *id); /* or NULL */
void tsr_session_set_mode(TsrSession *self, gpointer mode);
void tsr_session_set_algorithm(TsrSession *self, const TsrAlgorithm *algorithm);

/* The document */

TsrDocument *tsr_session_get_document(TsrSession *self);
void tsr_session_set_document(TsrSession *self, TsrDocument *document);
TsrHistory *tsr_session_get_history(TsrSession *self, gboolean for_redo);

/* Whether the document's name is one that Tessera gave it, and not the user's own. */
gboolean tsr_session_has_stock_name(TsrSession *self);

void tsr_session_prepare_save(TsrSession *self);
const char *tsr_session_finish_save(TsrSession *self);

/* These act on a part of the document if the session has parts, and otherwise on all of it. */
void tsr_session_copy(TsrSession *self);
void tsr_session_paste(TsrSession *self, TsrDocument *pasted);

/* Makes a puzzle with the catalogue's generator, and then offers it. */
void tsr_session_generate(TsrSession *self, int difficulty, guint32 seed);

/* What to print, made of copies, which the caller must release. */
TsrSheetRequest tsr_session_make_request(TsrSession *self);

/* What is showing. A figure is valid until the session next changes. */

TsrRun *tsr_session_get_run(TsrSession *self);
TsrStepper *tsr_session_get_stepper(TsrSession *self);
TsrFigure *tsr_session_get_figure(TsrSession *self, gboolean side);
const char *tsr_session_get_headline(TsrSession *self);
const char *tsr_session_get_note(TsrSession *self);
const char *tsr_session_get_banner(TsrSession *self);
const char *tsr_session_get_task(TsrSession *self); /* or NULL */

/* These are as in TsrDisplay. */
gboolean tsr_session_has_timeline(TsrSession *self);
gboolean tsr_session_plays_itself(TsrSession *self);

/* Emits "changed", for what changes the picture from outside, as panning and ink do. */
void tsr_session_redraw(TsrSession *self);

/* Only the session that is in sight is active. The others neither start work nor animate. */
void tsr_session_set_active(TsrSession *self, gboolean active);
gboolean tsr_session_is_active(TsrSession *self);

/* Whether the present mode is waiting for a task. */
gboolean tsr_session_is_working(TsrSession *self);

void tsr_session_set_presenting(TsrSession *self, gboolean presenting);
gboolean tsr_session_is_presenting(TsrSession *self);

/* At a pupil's desk, answers are hidden, and best scores are neither shown nor kept. */
void tsr_session_set_as_task(TsrSession *self, gboolean allows_hints);
gboolean tsr_session_is_task(TsrSession *self);

/*
 * Input. A key has no modifier but Shift, and the result says whether it was used. While
 * presenting, keys can only answer a question.
 */

gboolean tsr_session_press_key(TsrSession *self, gunichar key, gboolean shift);
gboolean tsr_session_is_on_choice(TsrSession *self, TsrXY at);
gboolean tsr_session_can_grab(TsrSession *self, gboolean side, TsrXY at);
void tsr_session_press(TsrSession *self, gboolean side, TsrXY at, gboolean secondary);
void tsr_session_drag(TsrSession *self, TsrXY at);
void tsr_session_release(TsrSession *self);
void tsr_session_reset(TsrSession *self);

/* Zooms in or out by that many steps; 0 goes back to the figure's own size. */
void tsr_session_zoom(TsrSession *self, int steps);

/* Zooms a tree in until its boards are legible, and keeps the present node in sight. */
void tsr_session_follow_node(TsrSession *self);

/* Lets time pass, at each frame while it "is-moving". Without `glides`, things jump into place. */
void tsr_session_advance(TsrSession *self, double seconds, gboolean glides);

/* Answers are hidden while a question waits, and else under Hide Answers unless revealed. */

void tsr_session_set_hide_answers(TsrSession *self, gboolean hide_answers);
gboolean tsr_session_hides_answers(TsrSession *self);

/* Lifts Hide Answers until Reset or the next puzzle, or takes that back. FALSE if it is no change.
 */
gboolean tsr_session_set_revealed(TsrSession *self, gboolean revealed);

/* NULL unless the class is predicting, or has been asked a teacher's own question. */
void tsr_session_set_quiz(TsrSession *self, TsrQuiz *quiz);
TsrQuiz *tsr_session_get_quiz(TsrSession *self);

/* Lessons */

TsrScene *tsr_session_make_scene(TsrSession *self);
void tsr_session_show_scene(TsrSession *self, const TsrScene *scene);
gboolean tsr_session_is_from_lesson(TsrSession *self);

/* While a solver is still making a scene's run, these are about the step that is to be shown. */
gboolean tsr_session_awaits_run(TsrSession *self);
guint tsr_session_get_step(TsrSession *self);
void tsr_session_seek(TsrSession *self, guint step);

/* For subclasses and modes */

void tsr_session_class_install_properties(gpointer klass, const TsrProperty *table);

/* The first that is added is the one that it opens in. The session owns them. */
gpointer tsr_session_add_mode(gpointer self, GType type);

/* A task that is no one mode's. `finished` takes the session and the task. */
TsrTask *tsr_session_new_task(gpointer self, GCallback finished);

/* Applies a move to the document. */
void tsr_session_apply(TsrSession *self, TsrMove *move);

void tsr_session_toast(TsrSession *self, const char *text);
void tsr_session_ask_to_save_as(TsrSession *self, const char *name);
void tsr_session_offer(TsrSession *self, TsrDocument *document);

/* A glide takes a moment. How much of its way is left, from 1 to 0, slows towards the end. */
void tsr_session_start_glide(TsrSession *self);
double tsr_session_get_glide(TsrSession *self);
