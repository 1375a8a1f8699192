/* The Ball Track tab: what its modes share, which is the palette of pieces and the clipboard. */
#pragma once

#include "core/tsr-level-session.h"
#include "track/tsr-board.h"

#define TSR_TYPE_TRACK_SESSION (tsr_track_session_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackSession, tsr_track_session, TSR, TRACK_SESSION, TsrLevelSession)

/* What the palette offers, and how many are left. Both are NULL if it offers every piece. */
void tsr_track_session_get_stock(TsrTrackSession *self, const int **stock, const int **left);

/* The design's own stock. */
const TsrRules *tsr_track_session_get_rules(TsrTrackSession *self);
void tsr_track_session_set_stock(TsrTrackSession *self, TsrPieceKind kind, int count);

/* A piece is being dragged from the palette. `at` is NULL while it is off the board's view. */
void tsr_track_session_carry(TsrTrackSession *self, TsrPieceKind kind, const TsrXY *at,
                             gboolean is_dropped);
