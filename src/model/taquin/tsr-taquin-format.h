/* The files of the taquin: .taquin and lists of positions, which are text, and KEYS, which is
 * bytes. */
#pragma once

#include "tsr-reader.h"
#include "tsr-taquin-record.h"

#define TSR_KEYS_FILE_NAME "KEYS"

/* The word for each TsrTaquinGoal, and then NULL. */
extern const char *const TSR_TAQUIN_GOAL_IDS[];

gboolean tsr_taquin_format_recognise(const TsrReader *reader);
gboolean tsr_taquin_format_read(TsrTaquinRecord *record, TsrReader *reader, GError **error);
void tsr_taquin_format_write(const TsrTaquinRecord *record, GString *text);

/* A 3 by 3 or 4 by 4 position on each line. Returns an array of TsrTaquin. */
GArray *tsr_taquin_list_read(GBytes *bytes, const char *source, TsrTaquinGoal goal, GError **error);

gboolean tsr_keys_matches_name(const char *name);
gboolean tsr_keys_matches_content(GBytes *bytes);
gboolean tsr_keys_read(TsrTaquinRecord *record, GBytes *bytes, const char *source, GError **error);
GBytes *tsr_keys_write(const TsrTaquinRecord *record, GError **error);
