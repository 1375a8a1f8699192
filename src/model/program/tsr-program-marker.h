/* Marks a pupil's line program by how many of a fixed set of lines it draws right. */
#pragma once

#include "assignment/tsr-exercise.h"

/* These are the parts of a TsrMarker. The answer is the program's text. */
TsrMark tsr_program_mark(TsrExercise *exercise, const char *answer, TsrJob *job);
char *tsr_program_dup_answer(const TsrExercise *exercise, TsrDocument *edited);
TsrDocument *tsr_program_dup_edited(const TsrExercise *exercise, const char *answer);

/* For a TsrSkill. A program that is right already would hand out the answer. */
const char *tsr_program_find_obstacle(TsrDocument *document);
