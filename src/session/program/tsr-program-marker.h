/* Marks a pupil's line program. The answer is its text, and the skill's rules are TsrProgramRules.
 */
#pragma once

#include "assignment/tsr-exercise.h"
#include "program/tsr-program-check.h"
#include "program/tsr-program-document.h"

extern const TsrMarker TSR_PROGRAM_MARKER;

/* For a TsrSkill. A program that is right already would hand out the answer. */
const char *tsr_program_find_obstacle(const TsrSkill *skill, TsrDocument *document);

/* A thorough check of a program that is no answer to a task, so its starter is the shipped one. */
TsrCheckOrder *tsr_program_order_check(TsrProgramDocument *document, TsrProgramRules rules);
