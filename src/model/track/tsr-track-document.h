/* The design of a ball-track board. A TsrTrackGame plays on a copy, and is saved as progress. */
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

/* What the designer tells the player. It is empty if there are none. */
const char *tsr_track_document_get_instructions(TsrTrackDocument *self);

/* Returns NULL if nothing changes. The move drops the par and the game, which may no longer fit. */
TsrMove *tsr_track_document_move_set_board(TsrTrackDocument *self, const TsrBoard *board);

/* These are NULL if nothing changes. They keep the par and the game. */
TsrMove *tsr_track_document_move_set_play(TsrTrackDocument *self, TsrPlay play);
TsrMove *tsr_track_document_move_set_instructions(TsrTrackDocument *self, const char *typed);
