/* Moving the tiles of a game. */
#include "tsr-track-game-private.h"

#include "tsr-slide.h"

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
        tsr_track_game_recall_ball(self);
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
    tsr_track_game_retrace(self);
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
        tsr_track_game_recall_ball(self);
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
        tsr_track_game_guess(self, cell, kind);
    else
        tsr_track_game_make(self, tsr_tile_move_from_stock(kind, cell));
    return TRUE;
}
