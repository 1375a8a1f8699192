/* The .taquin file: a statement of the start and the goal, the moves so far, and a picture. */
#pragma once

#include "taquin/tsr-goal.h"
#include "taquin/tsr-taquin-record.h"
#include "text/tsr-reader.h"

#define TSR_TAQUIN_SUFFIX ".taquin"

extern const TsrSyntax TSR_TAQUIN_SYNTAX;

gboolean tsr_taquin_format_recognise(const TsrReader *reader);

/*
 * Reads all but the picture. If the text does not give the goal, `goalless_line` is set to the line
 * of the start, and the record has a goal that no game can reach. Otherwise it is set to 0.
 */
gboolean tsr_taquin_format_read(TsrTaquinRecord *record, guint *goalless_line, TsrReader *reader,
                                GError **error);
void tsr_taquin_format_write(const TsrTaquinRecord *record, gboolean with_goal, GString *text);
