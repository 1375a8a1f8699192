/* Best scores, kept in the settings. A lower score is a better one. */
#pragma once

#include <glib.h>

/* A key for one way of playing one puzzle, given as text. It does not depend on any file. */
char *tsr_records_dup_key(const char *contest, const char *puzzle);

gboolean tsr_records_get(const char *key, guint *best);

/* Keeps the score if it is the best so far. */
void tsr_records_offer(const char *key, guint score);

/* Once its solution has been shown, a puzzle sets no record until Tessera is started again. */
void tsr_records_mark_shown(const char *key);
gboolean tsr_records_was_shown(const char *key);
