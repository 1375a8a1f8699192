/* What the files that make up the game share. */
#pragma once

#include "tsr-track-game.h"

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
        gboolean may_close_loop; /* the ball has been rolling on a route that is none */
        gboolean closed_loop;

        gboolean probing; /* the ball is on its way to the result of `probe` */
        TsrProbe probe;
        gboolean revealed;
    } round;
    GArray *moves; /* of TsrTileMove */
    GArray *probes;
};

/* tsr-track-game.c */
void tsr_track_game_emit_changed(TsrTrackGame *self);
void tsr_track_game_retrace(TsrTrackGame *self);
void tsr_track_game_recall_ball(TsrTrackGame *self);

/* tsr-track-game-deduction.c */
void tsr_track_game_guess(TsrTrackGame *self, TsrCell cell, TsrPieceKind kind);
void tsr_track_game_list_probe(TsrTrackGame *self);
void tsr_track_game_watch_probe(TsrTrackGame *self);
