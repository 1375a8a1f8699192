/* Writing the line program as a task. Its starts and its model answers are among the examples. */
#pragma once

#include "assignment/tsr-assignment.h"

extern const TsrSkill TSR_PROGRAM_SKILLS[];
extern const TsrGenerator TSR_PROGRAM_GENERATORS[];

/* Just that task, for a class that hands in programs with no assignment having been set. */
TsrAssignment *tsr_program_assignment_new(void);
