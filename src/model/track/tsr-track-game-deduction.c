/* Deduce play: probes, guesses and revealing. */
#include "tsr-track-game-private.h"

#include "base/tsr-macros.h"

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

void tsr_track_game_guess(TsrTrackGame *self, TsrCell cell, TsrPieceKind kind)
{
    Guess guess = {{guess_swap, NULL}, tsr_board_index_of(self->board, cell), kind};

    if (tsr_board_get(self->board, cell).guess != kind)
        tsr_history_apply(self->history, g_memdup2(&guess, sizeof guess));
}

void tsr_track_game_list_probe(TsrTrackGame *self)
{
    if (self->round.probing)
        g_array_append_val(self->probes, self->round.probe);
    self->round.probing = FALSE;
}

void tsr_track_game_watch_probe(TsrTrackGame *self)
{
    const TsrBall *ball = &self->ball;

    if (self->round.probing && (tsr_ball_is_stuck(ball) || tsr_ball_has_won(ball) ||
                                !tsr_board_get(self->board, tsr_ball_get_visit(ball).cell).hidden))
        tsr_track_game_list_probe(self);
}

gboolean tsr_track_game_send(TsrTrackGame *self, TsrPort port)
{
    if (self->round.play != TSR_PLAY_DEDUCE || !tsr_port_exists(self->board, port))
        return FALSE;

    tsr_track_game_list_probe(self);
    self->round.probing = TRUE;
    self->round.probe = tsr_probe(self->board, port, ++self->round.seed);
    self->round.rolling =
        tsr_ball_enter(&self->ball, self->board, port.cell, port.side, self->round.seed);
    if (!self->round.rolling) {
        tsr_track_game_recall_ball(self);
        tsr_track_game_list_probe(self);
    }
    tsr_track_game_emit_changed(self);
    return TRUE;
}

void tsr_track_game_add_probe(TsrTrackGame *self, TsrProbe probe)
{
    g_array_append_val(self->probes, probe);
    tsr_track_game_emit_changed(self);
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
        count += pieces[i].hidden && pieces[i].guess == pieces[i].kind;
    return count;
}
