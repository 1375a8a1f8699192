/* Writing the line program as a task. Its starts and its model answers are among the examples. */
#pragma once

#include "assignment/tsr-generator.h"

extern const TsrSkill TSR_PROGRAM_SKILLS[];
extern const TsrGenerator TSR_PROGRAM_GENERATORS[];
