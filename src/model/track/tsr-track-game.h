/*
 * A board being played: Live, as a Puzzle, or to deduce its hidden pieces.
 *
 * The game has its own copy of the board and its own history, so playing never alters the design.
 * It emits "changed" for all but the ball's progress within one tile, and the passing of time.
 */
#pragma once

#include "document/tsr-history.h"
#include "tsr-ball.h"
#include "tsr-probe.h"
#include "tsr-tile-move.h"

#define TSR_TYPE_TRACK_GAME (tsr_track_game_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackGame, tsr_track_game, TSR, TRACK_GAME, GObject)

/* A Live game. */
TsrTrackGame *tsr_track_game_new(const TsrBoard *design, guint32 seed);

/* Begins again from `design`, with no history. */
void tsr_track_game_restart(TsrTrackGame *self, const TsrBoard *design, TsrPlay play, guint32 seed);

const TsrBoard *tsr_track_game_get_board(TsrTrackGame *self);
const TsrBall *tsr_track_game_get_ball(TsrTrackGame *self);
TsrHistory *tsr_track_game_get_history(TsrTrackGame *self);
TsrPlay tsr_track_game_get_play(TsrTrackGame *self);
guint tsr_track_game_get_moves(TsrTrackGame *self);
TsrTileMove tsr_track_game_get_move(TsrTrackGame *self, guint index);
guint32 tsr_track_game_get_seed(TsrTrackGame *self);

/* The ball. Setting a ball that has won rolling sends it from the Start again. */
gboolean tsr_track_game_is_rolling(TsrTrackGame *self);
void tsr_track_game_set_rolling(TsrTrackGame *self, gboolean rolling);
void tsr_track_game_reverse(TsrTrackGame *self);
/* Moves a rolling ball on by `distance` tile widths. */
void tsr_track_game_roll(TsrTrackGame *self, double distance);
void tsr_track_game_seek(TsrTrackGame *self, guint step);

/* Where there is no Goal, Live play is won by closing a loop while the ball rolls. */
gboolean tsr_track_game_has_closed_loop(TsrTrackGame *self);

/* The timer of Live play counts real time, from the first Go until the game is won. */
gboolean tsr_track_game_is_timing(TsrTrackGame *self);
guint tsr_track_game_get_milliseconds(TsrTrackGame *self);

/* A game that had a hint, or a Live one whose ball was stepped, has no score. */
void tsr_track_game_mark_helped(TsrTrackGame *self);
gboolean tsr_track_game_was_helped(TsrTrackGame *self);

/* Returns whether it is won without help. `score` is milliseconds, moves or balls, by TsrPlay. */
gboolean tsr_track_game_get_score(TsrTrackGame *self, guint *score);

/* Makes a move that is legal, as an undo step of its own unless it is part of a drag. */
void tsr_track_game_make(TsrTrackGame *self, TsrTileMove move);

/* Dragging. A whole drag undoes as one. A lifted tile leaves its cell only when it is dropped. */
gboolean tsr_track_game_can_grab(TsrTrackGame *self, TsrCell cell);
gboolean tsr_track_game_grab(TsrTrackGame *self, TsrCell cell);
/* Returns whether a tile is being dragged, and if so sets `cell`, unless that is NULL. */
gboolean tsr_track_game_get_held(TsrTrackGame *self, TsrCell *cell);
void tsr_track_game_drag(TsrTrackGame *self, TsrCell target);
void tsr_track_game_drop(TsrTrackGame *self);

/* Puts a tile from the stock in an empty cell or, in Deduce play, marks a hidden one as a guess. */
gboolean tsr_track_game_can_put(TsrTrackGame *self, TsrCell cell, TsrPieceKind kind);
gboolean tsr_track_game_put(TsrTrackGame *self, TsrCell cell, TsrPieceKind kind);

/* Deduce play. A probe is listed only once its result can be seen. */
gboolean tsr_track_game_send(TsrTrackGame *self, TsrPort port);
void tsr_track_game_add_probe(TsrTrackGame *self, TsrProbe probe); /* with no ball to watch */
const GArray *tsr_track_game_get_probes(TsrTrackGame *self);
void tsr_track_game_reveal(TsrTrackGame *self);
gboolean tsr_track_game_is_revealed(TsrTrackGame *self);
int tsr_track_game_count_right_guesses(TsrTrackGame *self);
