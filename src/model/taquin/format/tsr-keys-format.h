/* KEYS recordings of the classic game: one byte for each key. */
#pragma once

#include "taquin/tsr-taquin-record.h"

#define TSR_KEYS_FILE_NAME "KEYS"

gboolean tsr_keys_matches_name(const char *name);
gboolean tsr_keys_matches_content(GBytes *bytes);
gboolean tsr_keys_read(TsrTaquinRecord *record, GBytes *bytes, const char *source, GError **error);
/* Fails unless the game began from the classic start, since KEYS holds no position. */
GBytes *tsr_keys_write(const TsrTaquinRecord *record, GError **error);
