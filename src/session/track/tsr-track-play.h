/* Play: a game on a copy of the design, which is kept in the document as its progress. */
#pragma once

#include "core/tsr-mode.h"
#include "track/tsr-track-game.h"

#define TSR_TYPE_TRACK_PLAY (tsr_track_play_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackPlay, tsr_track_play, TSR, TRACK_PLAY, TsrMode)

TsrTrackGame *tsr_track_play_get_game(TsrTrackPlay *self);

/* Takes up the document's game with that seed, and perhaps with the ball turned round. */
void tsr_track_play_resume(TsrTrackPlay *self, guint32 seed, gboolean reversed);

/* Makes the present way of play the one that the board opens in. The game goes on undisturbed. */
void tsr_track_play_keep_way(TsrTrackPlay *self);

/* Marks the game as helped if the answer to it has been shown. */
void tsr_track_play_check_fairness(TsrTrackPlay *self);

/* Whether there are pieces to put down: from a stock, or as guesses. `stock` is NULL for guesses.
 */
gboolean tsr_track_play_get_pieces(TsrTrackPlay *self, const int **stock);

/* The piece that a click puts down. */
TsrPieceKind tsr_track_play_get_piece(TsrTrackPlay *self);
void tsr_track_play_set_piece(TsrTrackPlay *self, TsrPieceKind kind);
void tsr_track_play_put(TsrTrackPlay *self, TsrCell cell, TsrPieceKind kind);
