#include "tsr-track-game.h"

#include "tsr-macros.h"
#include "tsr-slide.h"

struct _TsrTrackGame {
    GObject parent_instance;
    TsrBoard *board;
    TsrHistory *history;
    guint moves;
    TsrBall ball;
    guint32 seed;
    gboolean rolling;
    gboolean holding;
    TsrCell held;
};

G_DEFINE_FINAL_TYPE(TsrTrackGame, tsr_track_game, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(TsrTrackGame *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_board_changed(TsrTrackGame *self)
{
    tsr_ball_retrace(&self->ball, self->board);
    emit_changed(self);
}

static void tsr_track_game_finalize(GObject *object)
{
    TsrTrackGame *self = TSR_TRACK_GAME(object);

    g_free(self->board);
    g_object_unref(self->history);
    tsr_ball_clear(&self->ball);
    G_OBJECT_CLASS(tsr_track_game_parent_class)->finalize(object);
}

static void tsr_track_game_class_init(TsrTrackGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_track_game_finalize;
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_track_game_init(TsrTrackGame *self)
{
    self->history = tsr_history_new(self);
    g_signal_connect_object(self->history, "changed", G_CALLBACK(on_board_changed), self,
                            G_CONNECT_SWAPPED);
}

TsrTrackGame *tsr_track_game_new(const TsrBoard *design, guint32 seed)
{
    TsrTrackGame *self = g_object_new(TSR_TYPE_TRACK_GAME, NULL);
    tsr_track_game_restart(self, design, seed);
    return self;
}

void tsr_track_game_restart(TsrTrackGame *self, const TsrBoard *design, guint32 seed)
{
    g_free(self->board);
    self->board = tsr_board_copy(design);
    self->moves = 0;
    self->seed = seed;
    self->rolling = FALSE;
    self->holding = FALSE;
    tsr_ball_restart(&self->ball, self->board, seed);
    tsr_history_clear(self->history);
}

const TsrBoard *tsr_track_game_get_board(TsrTrackGame *self)
{
    return self->board;
}

const TsrBall *tsr_track_game_get_ball(TsrTrackGame *self)
{
    return &self->ball;
}

TsrHistory *tsr_track_game_get_history(TsrTrackGame *self)
{
    return self->history;
}

guint tsr_track_game_get_moves(TsrTrackGame *self)
{
    return self->moves;
}

guint32 tsr_track_game_get_seed(TsrTrackGame *self)
{
    return self->seed;
}

/* The ball */

gboolean tsr_track_game_is_rolling(TsrTrackGame *self)
{
    return self->rolling;
}

void tsr_track_game_set_rolling(TsrTrackGame *self, gboolean rolling)
{
    if (rolling == self->rolling || !tsr_ball_exists(&self->ball))
        return;
    if (rolling && tsr_ball_has_won(&self->ball)) {
        tsr_track_game_drop(self); /* with no Start, the ball might begin in the held tile */
        tsr_ball_restart(&self->ball, self->board, ++self->seed);
    }
    self->rolling = rolling;
    emit_changed(self);
}

void tsr_track_game_reverse(TsrTrackGame *self)
{
    tsr_ball_reverse(&self->ball, self->board);
    emit_changed(self);
}

void tsr_track_game_roll(TsrTrackGame *self, double distance)
{
    if (!self->rolling)
        return;

    TsrVisit before = tsr_ball_get_visit(&self->ball);
    self->rolling = tsr_ball_roll(&self->ball, self->board, distance);
    if (!self->rolling || !tsr_visit_equal(before, tsr_ball_get_visit(&self->ball)))
        emit_changed(self);
}

void tsr_track_game_seek(TsrTrackGame *self, guint step)
{
    self->rolling = FALSE;
    tsr_ball_set_step(&self->ball, step);
    emit_changed(self);
}

/* The tiles */

typedef struct {
    TsrMove base;
    TsrCell from;
    TsrCell to;
    guint moves;
} Slide;

static void slide_swap(TsrMove *base, gpointer subject)
{
    Slide *slide = (Slide *)base;
    TsrTrackGame *self = subject;

    tsr_board_set(self->board, slide->to, tsr_board_get(self->board, slide->from));
    tsr_board_set(self->board, slide->from, (TsrPiece){TSR_PIECE_NONE});
    self->held = slide->to;

    /* Only undo and redo can take the tile from under the ball. */
    if (tsr_ball_is_in(&self->ball, slide->from)) {
        self->rolling = FALSE;
        tsr_ball_restart(&self->ball, self->board, self->seed);
    }
    TSR_SWAP(TsrCell, slide->from, slide->to);
    TSR_SWAP(guint, slide->moves, self->moves);
}

static void set_holding(TsrTrackGame *self, gboolean holding)
{
    self->holding = holding;
    self->board->pieces[tsr_board_index_of(self->board, self->held)].held = holding;
    on_board_changed(self);
}

gboolean tsr_track_game_can_grab(TsrTrackGame *self, TsrCell cell)
{
    return !self->holding && tsr_piece_is_movable(tsr_board_get(self->board, cell)) &&
           !tsr_ball_is_in(&self->ball, cell);
}

gboolean tsr_track_game_grab(TsrTrackGame *self, TsrCell cell)
{
    if (!tsr_track_game_can_grab(self, cell))
        return FALSE;
    self->held = cell;
    tsr_history_begin_group(self->history);
    set_holding(self, TRUE);
    return TRUE;
}

gboolean tsr_track_game_get_held(TsrTrackGame *self, TsrCell *cell)
{
    if (self->holding && cell != NULL)
        *cell = self->held;
    return self->holding;
}

void tsr_track_game_drag(TsrTrackGame *self, TsrCell target)
{
    if (!self->holding)
        return;

    g_autoptr(GArray) way = tsr_slide_find_way(self->board, self->held, target);
    for (guint i = 0; i < way->len; i++) {
        Slide slide = {
            {slide_swap, NULL}, self->held, g_array_index(way, TsrCell, i), self->moves + 1};
        tsr_history_apply(self->history, g_memdup2(&slide, sizeof slide));
    }
}

void tsr_track_game_drop(TsrTrackGame *self)
{
    if (!self->holding)
        return;
    tsr_history_end_group(self->history);
    set_holding(self, FALSE);
}
