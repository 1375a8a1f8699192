/* The text of a lesson. docs/file-formats.md describes it. */
#pragma once

#include "tsr-scene.h"

/* These leave room for the lesson's own comments within the limits of any file. */
enum { TSR_LESSON_MAX_SCENES = 200, TSR_LESSON_MAX_LINES = 100000, TSR_LESSON_MAX_MIB = 3 };

extern const TsrSyntax TSR_LESSON_SYNTAX;

/* `scenes` is an array of TsrScene. */
gboolean tsr_scenes_read(GPtrArray *scenes, TsrReader *reader, GError **error);
void tsr_scenes_write(const GPtrArray *scenes, GString *text);

/* Whether they are within the limits. The error names no place. */
gboolean tsr_scenes_check_size(const GPtrArray *scenes, GError **error);
