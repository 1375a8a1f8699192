#include "tsr-track-game.h"

#include "base/tsr-macros.h"
#include "tsr-slide.h"

struct _TsrTrackGame {
    GObject parent_instance;
    TsrBoard *board;
    TsrHistory *history;
    TsrBall ball;

    /* The rest is cleared by a restart. */
    struct TsrRound {
        TsrPlay play;
        guint32 seed;
        gboolean rolling;
        gboolean holding;
        TsrCell held;
        TsrCell aim; /* of a lifted tile */

        gint64 started; /* by the monotonic clock; 0 for not yet */
        gint64 finished;
        gboolean helped;
        gboolean may_close_loop; /* the ball has been rolling on a route that is no loop */
        gboolean closed_loop;

        gboolean probing; /* the ball is on its way to the result of `probe` */
        TsrProbe probe;
        gboolean revealed;
    } round;
    GArray *moves; /* of TsrTileMove */
    GArray *probes;
};

G_DEFINE_FINAL_TYPE(TsrTrackGame, tsr_track_game, G_TYPE_OBJECT)

static guint changed_signal;

static void list_probe(TsrTrackGame *self)
{
    if (self->round.probing)
        g_array_append_val(self->probes, self->round.probe);
    self->round.probing = FALSE;
}

static void watch_probe(TsrTrackGame *self)
{
    const TsrBall *ball = &self->ball;

    if (self->round.probing && (tsr_ball_is_stuck(ball) || tsr_ball_has_won(ball) ||
                                !tsr_board_get(self->board, tsr_ball_get_visit(ball).cell).hidden))
        list_probe(self);
}

static void watch_loop(TsrTrackGame *self)
{
    struct TsrRound *round = &self->round;
    gboolean loops = self->ball.route->end == TSR_ROUTE_LOOP && !self->ball.route->random;

    round->closed_loop =
        loops && (round->closed_loop || (round->may_close_loop && round->rolling &&
                                         !tsr_board_has(self->board, TSR_PIECE_GOAL)));
    round->may_close_loop = round->rolling && !loops;
}

static void emit_changed(TsrTrackGame *self)
{
    watch_loop(self);
    watch_probe(self);
    if (tsr_track_game_is_timing(self) &&
        (tsr_ball_has_won(&self->ball) || self->round.closed_loop))
        self->round.finished = g_get_monotonic_time();
    g_signal_emit(self, changed_signal, 0);
}

static void retrace(TsrTrackGame *self)
{
    tsr_ball_retrace(&self->ball, self->board);
    emit_changed(self);
}

static void recall_ball(TsrTrackGame *self)
{
    self->round.rolling = FALSE;
    if (self->round.play == TSR_PLAY_DEDUCE && !tsr_board_has(self->board, TSR_PIECE_START))
        tsr_ball_remove(&self->ball);
    else
        tsr_ball_restart(&self->ball, self->board, self->round.seed);
}

static void tsr_track_game_finalize(GObject *object)
{
    TsrTrackGame *self = TSR_TRACK_GAME(object);

    g_free(self->board);
    g_object_unref(self->history);
    g_array_unref(self->moves);
    g_array_unref(self->probes);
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
    self->moves = g_array_new(FALSE, FALSE, sizeof(TsrTileMove));
    self->probes = g_array_new(FALSE, FALSE, sizeof(TsrProbe));
    g_signal_connect_object(self->history, "changed", G_CALLBACK(retrace), self, G_CONNECT_SWAPPED);
}

TsrTrackGame *tsr_track_game_new(const TsrBoard *design, guint32 seed)
{
    TsrTrackGame *self = g_object_new(TSR_TYPE_TRACK_GAME, NULL);
    tsr_track_game_restart(self, design, TSR_PLAY_LIVE, seed);
    return self;
}

void tsr_track_game_restart(TsrTrackGame *self, const TsrBoard *design, TsrPlay play, guint32 seed)
{
    g_free(self->board);
    self->board = tsr_board_copy(design);
    self->round = (struct TsrRound){play, seed};
    g_array_set_size(self->moves, 0);
    g_array_set_size(self->probes, 0);
    recall_ball(self);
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

TsrPlay tsr_track_game_get_play(TsrTrackGame *self)
{
    return self->round.play;
}

guint tsr_track_game_get_moves(TsrTrackGame *self)
{
    return self->moves->len;
}

TsrTileMove tsr_track_game_get_move(TsrTrackGame *self, guint index)
{
    return g_array_index(self->moves, TsrTileMove, index);
}

guint32 tsr_track_game_get_seed(TsrTrackGame *self)
{
    return self->round.seed;
}

/* The ball */

gboolean tsr_track_game_is_rolling(TsrTrackGame *self)
{
    return self->round.rolling;
}

void tsr_track_game_set_rolling(TsrTrackGame *self, gboolean rolling)
{
    if (rolling == self->round.rolling || !tsr_ball_exists(&self->ball))
        return;
    if (rolling && tsr_ball_has_won(&self->ball)) {
        tsr_track_game_drop(self); /* with no Start, the ball might begin in the held tile */
        self->round.seed++;
        recall_ball(self);
    }
    if (self->round.play == TSR_PLAY_LIVE && self->round.started == 0)
        self->round.started = g_get_monotonic_time();
    self->round.rolling = rolling && tsr_ball_exists(&self->ball);
    emit_changed(self);
}

void tsr_track_game_reverse(TsrTrackGame *self)
{
    list_probe(self);
    tsr_ball_reverse(&self->ball, self->board);
    emit_changed(self);
}

void tsr_track_game_roll(TsrTrackGame *self, double distance)
{
    if (!self->round.rolling)
        return;

    TsrVisit before = tsr_ball_get_visit(&self->ball);
    self->round.rolling = tsr_ball_roll(&self->ball, self->board, distance);
    if (!self->round.rolling || !tsr_visit_equal(before, tsr_ball_get_visit(&self->ball)))
        emit_changed(self);
}

void tsr_track_game_seek(TsrTrackGame *self, guint step)
{
    self->round.helped |= self->round.play == TSR_PLAY_LIVE && self->round.finished == 0;
    self->round.rolling = FALSE;
    tsr_ball_set_step(&self->ball, step);
    emit_changed(self);
}

/* Winning */

gboolean tsr_track_game_has_closed_loop(TsrTrackGame *self)
{
    return self->round.closed_loop;
}

gboolean tsr_track_game_is_timing(TsrTrackGame *self)
{
    return self->round.started != 0 && self->round.finished == 0;
}

guint tsr_track_game_get_milliseconds(TsrTrackGame *self)
{
    gint64 end = tsr_track_game_is_timing(self) ? g_get_monotonic_time() : self->round.finished;
    return (guint)((end - self->round.started) / G_TIME_SPAN_MILLISECOND);
}

void tsr_track_game_mark_helped(TsrTrackGame *self)
{
    self->round.helped = TRUE;
}

gboolean tsr_track_game_was_helped(TsrTrackGame *self)
{
    return self->round.helped;
}

gboolean tsr_track_game_get_score(TsrTrackGame *self, guint *score)
{
    if (self->round.helped)
        return FALSE;
    if (self->round.play == TSR_PLAY_LIVE) {
        *score = tsr_track_game_get_milliseconds(self);
        return self->round.finished != 0;
    }
    if (self->round.play == TSR_PLAY_DEDUCE) {
        *score = self->probes->len;
        return self->round.revealed &&
               tsr_track_game_count_right_guesses(self) == tsr_board_count_hidden(self->board);
    }
    *score = self->moves->len;
    return tsr_ball_has_won(&self->ball) && tsr_board_is_solved(self->board);
}

/* Moving tiles */

typedef struct {
    TsrMove base;
    TsrTileMove move;
    gboolean made;
} Shift;

static void shift_swap(TsrMove *base, gpointer subject)
{
    Shift *shift = (Shift *)base;
    TsrTrackGame *self = subject;
    TsrCell left = shift->made ? shift->move.to : shift->move.from;

    if (shift->made) {
        tsr_tile_move_take_back(shift->move, self->board);
        g_array_set_size(self->moves, self->moves->len - 1);
    } else {
        tsr_tile_move_make(shift->move, self->board);
        g_array_append_val(self->moves, shift->move);
    }
    shift->made = !shift->made;
    self->round.held = shift->move.to;

    /* In Live play, only undo and redo can take the tile from under the ball. */
    if (self->round.play == TSR_PLAY_PUZZLE || !tsr_ball_exists(&self->ball) ||
        tsr_ball_is_in(&self->ball, left))
        recall_ball(self);
}

void tsr_track_game_make(TsrTrackGame *self, TsrTileMove move)
{
    Shift shift = {{shift_swap, NULL}, move};
    tsr_history_apply(self->history, g_memdup2(&shift, sizeof shift));
}

static void set_holding(TsrTrackGame *self, gboolean holding)
{
    self->round.holding = holding;
    self->board->pieces[tsr_board_index_of(self->board, self->round.held)].held = holding;
    retrace(self);
}

/* In a Puzzle the ball is never in the way, since it goes back to the Start. */
gboolean tsr_track_game_can_grab(TsrTrackGame *self, TsrCell cell)
{
    if (self->round.holding || self->round.play == TSR_PLAY_DEDUCE ||
        !tsr_piece_is_movable(tsr_board_get(self->board, cell)))
        return FALSE;
    return !tsr_ball_is_in(&self->ball, cell) ||
           (self->round.play == TSR_PLAY_PUZZLE && tsr_board_has(self->board, TSR_PIECE_START));
}

gboolean tsr_track_game_grab(TsrTrackGame *self, TsrCell cell)
{
    if (!tsr_track_game_can_grab(self, cell))
        return FALSE;
    if (tsr_ball_is_in(&self->ball, cell))
        recall_ball(self);
    self->round.held = self->round.aim = cell;
    tsr_history_begin_group(self->history);
    set_holding(self, TRUE);
    return TRUE;
}

gboolean tsr_track_game_get_held(TsrTrackGame *self, TsrCell *cell)
{
    if (self->round.holding && cell != NULL)
        *cell = self->round.held;
    return self->round.holding;
}

void tsr_track_game_drag(TsrTrackGame *self, TsrCell target)
{
    self->round.aim = target;
    if (!self->round.holding || self->board->rules.lift)
        return;

    g_autoptr(GArray) way = tsr_slide_find_way(self->board, self->round.held, target);
    for (guint i = 0; i < way->len; i++)
        tsr_track_game_make(
            self, tsr_tile_move(self->board, self->round.held, g_array_index(way, TsrCell, i)));
}

void tsr_track_game_drop(TsrTrackGame *self)
{
    if (!self->round.holding)
        return;
    if (self->board->rules.lift && tsr_board_has_room(self->board, self->round.aim))
        tsr_track_game_make(self, tsr_tile_move(self->board, self->round.held, self->round.aim));
    tsr_history_end_group(self->history);
    set_holding(self, FALSE);
}

typedef struct {
    TsrMove base;
    int index;
    guint8 kind;
} Guess;

static void guess_swap(TsrMove *move, gpointer subject)
{
    Guess *guess = (Guess *)move;
    TSR_SWAP(guint8, guess->kind, TSR_TRACK_GAME(subject)->board->pieces[guess->index].guess);
}

static void make_guess(TsrTrackGame *self, TsrCell cell, TsrPieceKind kind)
{
    Guess guess = {{guess_swap, NULL}, tsr_board_index_of(self->board, cell), kind};

    if (tsr_board_get(self->board, cell).guess != kind)
        tsr_history_apply(self->history, g_memdup2(&guess, sizeof guess));
}

gboolean tsr_track_game_can_put(TsrTrackGame *self, TsrCell cell, TsrPieceKind kind)
{
    if (self->round.play == TSR_PLAY_DEDUCE)
        return !self->round.revealed && tsr_board_get(self->board, cell).hidden;
    return !self->round.holding && tsr_board_has_room(self->board, cell) &&
           (int)kind < TSR_N_TILE_KINDS && self->board->rules.stock[kind] > 0;
}

gboolean tsr_track_game_put(TsrTrackGame *self, TsrCell cell, TsrPieceKind kind)
{
    if (!tsr_track_game_can_put(self, cell, kind))
        return FALSE;
    if (self->round.play == TSR_PLAY_DEDUCE)
        make_guess(self, cell, kind);
    else
        tsr_track_game_make(self, tsr_tile_move_from_stock(kind, cell));
    return TRUE;
}

/* Deduce play */

gboolean tsr_track_game_send(TsrTrackGame *self, TsrPort port)
{
    if (self->round.play != TSR_PLAY_DEDUCE || !tsr_port_exists(self->board, port))
        return FALSE;

    list_probe(self);
    self->round.probing = TRUE;
    self->round.probe = tsr_probe(self->board, port, ++self->round.seed);
    self->round.rolling =
        tsr_ball_enter(&self->ball, self->board, port.cell, port.side, self->round.seed);
    if (!self->round.rolling) {
        recall_ball(self);
        list_probe(self);
    }
    emit_changed(self);
    return TRUE;
}

void tsr_track_game_add_probe(TsrTrackGame *self, TsrProbe probe)
{
    g_array_append_val(self->probes, probe);
    emit_changed(self);
}

const GArray *tsr_track_game_get_probes(TsrTrackGame *self)
{
    return self->probes;
}

/* The guesses are final, so there is nothing left to undo. */
void tsr_track_game_reveal(TsrTrackGame *self)
{
    self->round.revealed = TRUE;
    tsr_history_clear(self->history);
}

gboolean tsr_track_game_is_revealed(TsrTrackGame *self)
{
    return self->round.revealed;
}

int tsr_track_game_count_right_guesses(TsrTrackGame *self)
{
    const TsrPiece *pieces = self->board->pieces;
    int count = 0;

    for (int i = 0; i < self->board->columns * self->board->rows; i++)
        if (pieces[i].hidden && pieces[i].guess == pieces[i].kind)
            count++;
    return count;
}
