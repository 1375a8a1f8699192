/*
 * A board being played: tiles slide while the ball rolls.
 *
 * The game has its own copy of the board and its own history, so playing never alters the design.
 * It emits "changed" for all but the ball's progress within one tile.
 */
#pragma once

#include "tsr-ball.h"
#include "tsr-history.h"

#define TSR_TYPE_TRACK_GAME (tsr_track_game_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackGame, tsr_track_game, TSR, TRACK_GAME, GObject)

TsrTrackGame *tsr_track_game_new(const TsrBoard *design, guint32 seed);

/* Begins again from `design`, with no history. */
void tsr_track_game_restart(TsrTrackGame *self, const TsrBoard *design, guint32 seed);

const TsrBoard *tsr_track_game_get_board(TsrTrackGame *self);
const TsrBall *tsr_track_game_get_ball(TsrTrackGame *self);
TsrHistory *tsr_track_game_get_history(TsrTrackGame *self);
guint tsr_track_game_get_moves(TsrTrackGame *self);
guint32 tsr_track_game_get_seed(TsrTrackGame *self);

/* The ball. Setting a ball that has won rolling sends it from the Start again. */
gboolean tsr_track_game_is_rolling(TsrTrackGame *self);
void tsr_track_game_set_rolling(TsrTrackGame *self, gboolean rolling);
void tsr_track_game_reverse(TsrTrackGame *self);
void tsr_track_game_roll(TsrTrackGame *self, double distance);
void tsr_track_game_seek(TsrTrackGame *self, guint step);

/* Dragging. A whole drag undoes as one. */
gboolean tsr_track_game_can_grab(TsrTrackGame *self, TsrCell cell);
gboolean tsr_track_game_grab(TsrTrackGame *self, TsrCell cell);
gboolean tsr_track_game_get_held(TsrTrackGame *self, TsrCell *cell);
void tsr_track_game_drag(TsrTrackGame *self, TsrCell target);
void tsr_track_game_drop(TsrTrackGame *self);
