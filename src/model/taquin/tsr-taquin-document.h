/* A taquin position, and the game played from it. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-goal.h"
#include "tsr-photo.h"
#include "tsr-taquin-record.h"

#define TSR_TYPE_TAQUIN_DOCUMENT (tsr_taquin_document_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinDocument, tsr_taquin_document, TSR, TAQUIN_DOCUMENT, TsrDocument)

TsrDocument *tsr_taquin_document_new(const TsrTaquin *start);

const TsrTaquinRecord *tsr_taquin_document_get_record(TsrTaquinDocument *self);
const TsrTaquin *tsr_taquin_document_get_start(TsrTaquinDocument *self);

/* NULL if the tiles have only their numbers. */
TsrPhoto *tsr_taquin_document_get_photo(TsrTaquinDocument *self);
TsrMove *tsr_taquin_document_move_set_photo(TsrTaquinDocument *self, TsrPhoto *photo);

/*
 * Returns the line of the start if the text gave no goal, and otherwise 0. Such a document must be
 * given a goal before it is used: see tsr_find_goalless().
 */
guint tsr_taquin_document_get_goalless_line(TsrTaquinDocument *self);

/* Gives a goal to a document that was read without one. This is not an edit to undo. */
gboolean tsr_taquin_document_give_goal(TsrTaquinDocument *self, const TsrGoal *goal,
                                       GError **error);

/* The move that begins a new game from `start`. NULL if that is the start already. */
TsrMove *tsr_taquin_document_move_set_start(TsrTaquinDocument *self, const TsrTaquin *start);

/*
 * The move that reads `key` after the first `n_keys` keys, dropping any that followed them.
 * NULL if the game was over by then, or the record full.
 */
TsrMove *tsr_taquin_document_move_press(TsrTaquinDocument *self, guint n_keys, guint8 key);

/* The same for a whole solution, which also replaces a quitting key. NULL if `keys` is empty. */
TsrMove *tsr_taquin_document_move_play(TsrTaquinDocument *self, guint n_keys, const char *keys);

/* The move that forgets every key. NULL if there are none. */
TsrMove *tsr_taquin_document_move_restart(TsrTaquinDocument *self);
