/* Running a program, and the figure of what it has printed by each step. */
#pragma once

#include "program/tsr-recording.h"
#include "tsr-run.h"

extern const TsrAlgorithm TSR_PROGRAM_ALGORITHMS[];

/* A blank grid with no steps, and the reason for that. */
TsrRun *tsr_program_run_new_idle(const char *why);

/* A program that has problems does not run, so it has no recording. */
TsrProgram *tsr_program_run_get_program(TsrRun *run);
TsrRecording *tsr_program_run_get_recording(TsrRun *run);
