#include "tsr-taquin-session.h"

#include "base/tsr-i18n.h"
#include "core/tsr-examples.h"
#include "core/tsr-settings.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "taquin/tsr-taquin-figure.h"
#include "tsr-taquin-edit.h"
#include "tsr-taquin-search.h"
#include "tsr-taquin-start.h"

enum { SUGGESTED_SEEDS = 1000, USUAL_DEPTH = 10 };

struct _TsrTaquinSession {
    TsrSession parent_instance;
    TsrTaquinPlay *play;
    TsrTaquinEdit *edit;
    TsrMode *solve;
    TsrMode *search;
    guint n_loads;

    TsrTaquin shown;      /* the board that was last drawn */
    int sliding;          /* the slot of the tile that has just moved there */
    gboolean was_dragged; /* that tile was dragged into place, so it needs no glide */
    TsrTaquinFigure goal;
    char *goal_sentence;

    TsrTask *shuffling;
    TsrTaquinRequest shuffle;

    /* Properties */
    gboolean shows_goal;
    gboolean has_tables;
    int seed;
    gboolean exactly;
    int depth;
    int max_depth;
    char *depth_label;
};

G_DEFINE_FINAL_TYPE(TsrTaquinSession, tsr_taquin_session, TSR_TYPE_SESSION)

/* Showing */

/* Whatever the cause, be it a key, a step back or Undo, a board one move on is slid to. */
static void slide_tiles(TsrTaquinSession *self, TsrTaquinFigure *figure)
{
    TsrSession *session = TSR_SESSION(self);
    gboolean is_dragged = figure->shift.x != 0 || figure->shift.y != 0;

    if (!tsr_taquin_equal(&self->shown, &figure->board)) {
        gboolean slides =
            !self->was_dragged && tsr_taquin_is_one_slide(self->shown, &figure->board);

        self->sliding = slides ? self->shown.hole : TSR_TAQUIN_NO_SLOT;
        self->shown = figure->board;
        if (slides)
            tsr_session_start_glide(session);
    }
    self->was_dragged = is_dragged;
    figure->lag = is_dragged ? 0 : tsr_session_get_glide(session);
    if (!is_dragged)
        figure->moved = self->sliding;
}

static void show(TsrSession *session, TsrDisplay *display)
{
    TsrTaquinSession *self = TSR_TAQUIN_SESSION(session);
    const TsrTaquin *start = tsr_taquin_start_of(session);
    gpointer mode = tsr_session_get_mode(session);
    char *goal = tsr_taquin_dup_goal_sentence(start);
    guint max_depth = tsr_taquin_get_max_depth(start);
    g_autofree char *label =
        g_strdup_printf(_("Exact number of moves to solve (1 to %u)"), max_depth);

    if (display->figure->klass == self->goal.base.klass) {
        TsrTaquinFigure *figure = (TsrTaquinFigure *)display->figure;

        slide_tiles(self, figure);
        figure->legible = tsr_session_is_presenting(session) ||
                          tsr_session_is_from_lesson(session) ||
                          g_settings_get_boolean(tsr_settings_get(), "light-digits");
    }

    /* What the headline says is true of one goal only. A solver's verdict names it already. */
    if (strstr(display->note->str, goal) == NULL) {
        g_string_prepend(display->note, display->note->len > 0 ? " " : "");
        g_string_prepend(display->note, goal);
    }

    g_free(self->goal_sentence);
    self->goal_sentence = goal;

    /* Tiles in order need no picture, and the classic screen has none. */
    gboolean is_edited = mode == self->edit && tsr_taquin_edit_shows_goal(self->edit);
    self->goal.board = tsr_taquin_goal_of(start);
    tsr_store_int(self, &self->shows_goal,
                  (tsr_taquin_get_goal_kind(start) >= TSR_GOAL_SPIRAL ||
                   tsr_session_is_task(TSR_SESSION(self))) &&
                      mode != self->search && !is_edited);
    display->task = mode == self->play && !self->shows_goal ? goal : NULL;
    tsr_store_int(self, &self->has_tables, tsr_taquin_has_tables(start));
    tsr_store_int(self, &self->max_depth, (int)max_depth);
    tsr_store_int(self, &self->depth, CLAMP(self->depth, 1, self->max_depth));
    tsr_store_string(self, &self->depth_label, label);
    tsr_display_enable(display, "led-tiles",
                       tsr_taquin_document_get_photo(tsr_taquin_document_of(session)) != NULL);
}

const TsrFigure *tsr_taquin_session_get_goal(TsrTaquinSession *self)
{
    return &self->goal.base;
}

/* Shuffling, and the picture */

static void on_shuffled(TsrTaquinSession *self)
{
    const GError *error = tsr_task_get_error(self->shuffling);
    g_autofree char *news = g_strdup_printf(_("Shuffled with seed %u"), self->shuffle.seed);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    tsr_session_toast(TSR_SESSION(self), error == NULL ? news : error->message);
    if (error == NULL) {
        TsrTaquin board = *(const TsrTaquin *)tsr_task_get_result(self->shuffling);

        tsr_taquin_set_start(TSR_SESSION(self), &board, &self->shuffle);
    }
}

/* The seed then moves on, so that the next press gives another position. */
static void on_shuffle(TsrTaquinSession *self)
{
    self->shuffle = tsr_taquin_request(tsr_taquin_start_of(TSR_SESSION(self)), TSR_LIMITS_FULL);
    self->shuffle.seed = (guint32)self->seed;
    self->shuffle.depth = self->exactly ? (guint)self->depth : 0;
    tsr_store_int(self, &self->seed, self->seed + 1);
    tsr_task_start(self->shuffling, &TSR_TAQUIN_SHUFFLING, tsr_taquin_request_copy(&self->shuffle),
                   _("Shuffling…"));
}

void tsr_taquin_session_set_photo(TsrTaquinSession *self, TsrPhoto *photo)
{
    tsr_session_apply(TSR_SESSION(self), tsr_taquin_document_move_set_photo(
                                             tsr_taquin_document_of(TSR_SESSION(self)), photo));
}

static void on_led_tiles(TsrTaquinSession *self)
{
    tsr_taquin_session_set_photo(self, NULL);
}

/* The session */

static void edited(TsrSession *session)
{
    tsr_task_clear(TSR_TAQUIN_SESSION(session)->shuffling);
}

/* A game opens in Play. A bare position opens in whatever mode the teacher was using. */
static void load(TsrSession *session)
{
    TSR_TAQUIN_SESSION(session)->n_loads++;
    edited(session);
    if (tsr_taquin_document_get_record(tsr_taquin_document_of(session))->end.moves > 0)
        tsr_session_set_mode(session, TSR_TAQUIN_SESSION(session)->play);
}

/*
 * The classic start, which the tab opens with, is far too hard to watch a search of. So while the
 * user has not touched that, Search opens on a small puzzle.
 */
static void entered(TsrSession *session)
{
    TsrTaquinSession *self = TSR_TAQUIN_SESSION(session);
    TsrDocument *document = tsr_session_get_document(session);

    if (tsr_session_get_mode(session) != self->search || self->n_loads > 1 ||
        tsr_document_get_modified(document) || tsr_document_get_file(document) != NULL ||
        tsr_history_can_redo(tsr_document_get_history(document)))
        return;

    g_autoptr(TsrDocument) small = tsr_examples_load("taquin/small-search.taquin");
    tsr_session_set_document(session, small);
}

static void follow_scene(TsrSession *session, const TsrScene *scene)
{
    TsrTaquinPlay *play = TSR_TAQUIN_SESSION(session)->play;

    g_object_set(play, "review", FALSE, NULL);
    tsr_stepper_seek(TSR_STEPPER(tsr_taquin_play_get_game(play)), 0);
}

static const char *saved(TsrSession *session)
{
    return g_action_group_get_action_enabled(tsr_session_get_actions(session), "keep")
               ? _("without the solution: Keep Solution adds it")
               : NULL;
}

/* A mere position is a new start for the open document, which keeps its name and picture. */
static gboolean paste_part(TsrSession *session, TsrDocument *pasted)
{
    TsrTaquinDocument *taquin = TSR_TAQUIN_DOCUMENT(pasted);

    if (tsr_document_get_name(pasted) != NULL || tsr_taquin_document_get_photo(taquin) != NULL ||
        tsr_taquin_document_get_record(taquin)->keys->len > 0)
        return FALSE;
    tsr_taquin_set_start(session, tsr_taquin_document_get_start(taquin), NULL);
    return TRUE;
}

static void tsr_taquin_session_finalize(GObject *object)
{
    g_free(TSR_TAQUIN_SESSION(object)->goal_sentence);
    G_OBJECT_CLASS(tsr_taquin_session_parent_class)->finalize(object);
}

static void tsr_taquin_session_class_init(TsrTaquinSessionClass *klass)
{
    static const TsrAction ACTIONS[] = {
        {"shuffle", G_CALLBACK(on_shuffle)}, {"led-tiles", G_CALLBACK(on_led_tiles)}, {NULL}};
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrTaquinSession, shows_goal, BOOLEAN),
        TSR_READABLE(TsrTaquinSession, has_tables, BOOLEAN),
        TSR_WRITABLE(TsrTaquinSession, seed, INT, NULL),
        TSR_WRITABLE(TsrTaquinSession, exactly, BOOLEAN, NULL),
        TSR_WRITABLE(TsrTaquinSession, depth, INT, NULL),
        TSR_READABLE(TsrTaquinSession, max_depth, INT),
        TSR_READABLE(TsrTaquinSession, depth_label, STRING),
        {NULL},
    };
    TsrSessionClass *session_class = TSR_SESSION_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_session_finalize;
    tsr_session_class_install_properties(klass, PROPERTIES);
    session_class->actions = ACTIONS;
    session_class->load = load;
    session_class->edited = edited;
    session_class->entered = entered;
    session_class->show = show;
    session_class->follow_scene = follow_scene;
    session_class->saved = saved;
    session_class->paste_part = paste_part;
}

static void tsr_taquin_session_init(TsrTaquinSession *self)
{
    self->play = tsr_session_add_mode(self, TSR_TYPE_TAQUIN_PLAY);
    self->edit = tsr_session_add_mode(self, TSR_TYPE_TAQUIN_EDIT);
    self->solve = tsr_session_add_mode(self, TSR_TYPE_TAQUIN_SOLVE);
    self->search = tsr_session_add_mode(self, TSR_TYPE_TAQUIN_SEARCH);
    tsr_taquin_solve_set_play(TSR_TAQUIN_SOLVE(self->solve), self->play);
    tsr_taquin_solve_set_play(TSR_TAQUIN_SOLVE(self->search), self->play);

    self->shown = tsr_taquin_classic();
    self->sliding = TSR_TAQUIN_NO_SLOT;
    self->goal = tsr_taquin_figure(&self->shown);
    self->shuffling = tsr_session_new_task(self, G_CALLBACK(on_shuffled));
    self->seed = g_random_int_range(1, SUGGESTED_SEEDS);
    self->depth = USUAL_DEPTH;
}
