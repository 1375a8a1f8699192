/* The design of a ball-track board. Playing it works on a copy: see TsrTrackGame. That
 * game is the document's progress. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-rules-format.h"

#define TSR_TYPE_TRACK_DOCUMENT (tsr_track_document_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackDocument, tsr_track_document, TSR, TRACK_DOCUMENT, TsrDocument)

/* `par` may be TSR_NO_PAR. */
TsrDocument *tsr_track_document_new(const TsrBoard *board, int par);

/* Valid until the document next changes. */
const TsrBoard *tsr_track_document_get_board(TsrTrackDocument *self);

/* The fewest moves, as the file states them. */
int tsr_track_document_get_par(TsrTrackDocument *self);

/* NULL if it would change nothing. It drops the stated par and the game, which may not fit the new
 * board. */
TsrMove *tsr_track_document_move_set_board(TsrTrackDocument *self, const TsrBoard *board);

/* What can be stepped through on a board, and the names that lessons use, ending in NULL. */
enum {
    TSR_TRACK_ALGORITHM_BALL,
    TSR_TRACK_ALGORITHM_REVERSED,
    TSR_TRACK_ALGORITHM_SOLUTION,
    TSR_TRACK_ALGORITHM_SEARCH
};
extern const char *const TSR_TRACK_ALGORITHM_IDS[];
