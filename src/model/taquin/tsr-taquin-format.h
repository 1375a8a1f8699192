/* The two files of the taquin: .taquin, which is text, and KEYS, which is bytes. */
#pragma once

#include "tsr-reader.h"
#include "tsr-taquin-record.h"

#define TSR_KEYS_FILE_NAME "KEYS"

gboolean tsr_taquin_format_recognise(const TsrReader *reader);
gboolean tsr_taquin_format_read(TsrTaquinRecord *record, const TsrReader *reader, GError **error);
void tsr_taquin_format_write(const TsrTaquinRecord *record, GString *text);

gboolean tsr_keys_matches_name(const char *name);
gboolean tsr_keys_matches_content(GBytes *bytes);
gboolean tsr_keys_read(TsrTaquinRecord *record, GBytes *bytes, const char *source, GError **error);
GBytes *tsr_keys_write(const TsrTaquinRecord *record, GError **error);
