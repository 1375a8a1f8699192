/* The game itself: its ball, its timer and its score. */
#include "tsr-track-game-private.h"

#include "base/tsr-macros.h"

G_DEFINE_FINAL_TYPE(TsrTrackGame, tsr_track_game, G_TYPE_OBJECT)

static guint changed_signal;

static void watch_loop(TsrTrackGame *self)
{
    struct TsrRound *round = &self->round;
    gboolean loops = self->ball.route->end == TSR_ROUTE_LOOP && !self->ball.route->random;

    round->closed_loop =
        loops && (round->closed_loop || (round->may_close_loop && round->rolling &&
                                         !tsr_board_has(self->board, TSR_PIECE_GOAL)));
    round->may_close_loop = round->rolling && !loops;
}

void tsr_track_game_emit_changed(TsrTrackGame *self)
{
    watch_loop(self);
    tsr_track_game_watch_probe(self);
    if (tsr_track_game_is_timing(self) &&
        (tsr_ball_has_won(&self->ball) || self->round.closed_loop))
        self->round.finished = g_get_monotonic_time();
    g_signal_emit(self, changed_signal, 0);
}

void tsr_track_game_retrace(TsrTrackGame *self)
{
    tsr_ball_retrace(&self->ball, self->board);
    tsr_track_game_emit_changed(self);
}

void tsr_track_game_recall_ball(TsrTrackGame *self)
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
    g_signal_connect_object(self->history, "changed", G_CALLBACK(tsr_track_game_retrace), self,
                            G_CONNECT_SWAPPED);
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
    tsr_track_game_recall_ball(self);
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
        tsr_track_game_recall_ball(self);
    }
    if (self->round.play == TSR_PLAY_LIVE && self->round.started == 0)
        self->round.started = g_get_monotonic_time();
    self->round.rolling = rolling && tsr_ball_exists(&self->ball);
    tsr_track_game_emit_changed(self);
}

void tsr_track_game_reverse(TsrTrackGame *self)
{
    tsr_track_game_list_probe(self);
    tsr_ball_reverse(&self->ball, self->board);
    tsr_track_game_emit_changed(self);
}

void tsr_track_game_roll(TsrTrackGame *self, double distance)
{
    if (!self->round.rolling)
        return;

    TsrVisit before = tsr_ball_get_visit(&self->ball);
    self->round.rolling = tsr_ball_roll(&self->ball, self->board, distance);
    if (!self->round.rolling || !tsr_visit_equal(before, tsr_ball_get_visit(&self->ball)))
        tsr_track_game_emit_changed(self);
}

void tsr_track_game_seek(TsrTrackGame *self, guint step)
{
    self->round.helped |= self->round.play == TSR_PLAY_LIVE && self->round.finished == 0;
    self->round.rolling = FALSE;
    tsr_ball_set_step(&self->ball, step);
    tsr_track_game_emit_changed(self);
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
