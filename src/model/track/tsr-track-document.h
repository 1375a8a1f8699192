/* The design of a ball-track board. Playing it works on a copy: see TsrTrackGame. */
#pragma once

#include "tsr-board.h"
#include "tsr-document.h"

#define TSR_TYPE_TRACK_DOCUMENT (tsr_track_document_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackDocument, tsr_track_document, TSR, TRACK_DOCUMENT, TsrDocument)

/* Valid until the document next changes. */
const TsrBoard *tsr_track_document_get_board(TsrTrackDocument *self);

/* The moves of the editor. Each is NULL if it would change nothing. */

/* There is at most one Start, so placing one takes the old one away. */
TsrMove *tsr_track_document_move_place(TsrTrackDocument *self, TsrCell cell, TsrPiece piece);
TsrMove *tsr_track_document_move_swap(TsrTrackDocument *self, TsrCell a, TsrCell b);
TsrMove *tsr_track_document_move_set_board(TsrTrackDocument *self, const TsrBoard *board);
