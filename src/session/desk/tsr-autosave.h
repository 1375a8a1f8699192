/*
 * Where a pupil's work waits from one day to the next: an .answers file in the user's state folder,
 * found only by the assignment and the name together.
 */
#pragma once

#include "assignment/tsr-answers.h"

/* Changing a title or a puzzle gives another file, but changing the instructions does not. */
GFile *tsr_autosave_find(TsrAssignment *assignment, const char *pupil);

/* Reads any .answers file. */
TsrAnswers *tsr_autosave_read(GFile *file, GError **error);

/* Makes the autosave's folder if need be, which only the user can enter. */
gboolean tsr_autosave_write(GFile *autosave, const TsrAnswers *answers, GError **error);
