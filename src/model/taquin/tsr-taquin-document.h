/* A taquin position, and the game played from it. */
#pragma once

#include "tsr-document.h"
#include "tsr-taquin-record.h"

#define TSR_TYPE_TAQUIN_DOCUMENT (tsr_taquin_document_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinDocument, tsr_taquin_document, TSR, TAQUIN_DOCUMENT, TsrDocument)

const TsrTaquinRecord *tsr_taquin_document_get_record(TsrTaquinDocument *self);

/*
 * The move that reads `key` after the first `n_keys` keys, dropping any that followed them.
 * NULL if the game was over by then, or the record full.
 */
TsrMove *tsr_taquin_document_move_press(TsrTaquinDocument *self, guint n_keys, guint8 key);

/* The move that forgets every key. NULL if there are none. */
TsrMove *tsr_taquin_document_move_restart(TsrTaquinDocument *self);
