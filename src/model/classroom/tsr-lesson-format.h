/* The text of a lesson. docs/file-formats.md describes it. */
#pragma once

#include "tsr-cue.h"

/* These leave room for the lesson's own comments within the limits of any file. */
enum { TSR_LESSON_MOST_SCENES = 200, TSR_LESSON_MOST_LINES = 100000, TSR_LESSON_MOST_MIB = 3 };

extern const TsrSyntax TSR_LESSON_SYNTAX;

/* `cues` is an array of TsrCue. */
gboolean tsr_cues_read(GPtrArray *cues, TsrReader *reader, GError **error);
void tsr_cues_write(const GPtrArray *cues, GString *text);

/* Whether they are within the limits. The error names no place. */
gboolean tsr_cues_check_size(const GPtrArray *cues, GError **error);
