/* Where a debugger should stop in a run that goes wrong. */
#pragma once

#include "tsr-recording.h"

/*
 * Returns the step that is about to decide on the first wrong, missing or extra pixel. For output
 * that is not hex, it is the step just after that was printed. A native program stops just
 * after the pixel. Otherwise it is the last step.
 */
guint tsr_mistake_find_step(const TsrRecording *run);
