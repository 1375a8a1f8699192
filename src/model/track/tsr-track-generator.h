/* New boards whose shortest solution has a given length. */
#pragma once

#include "run/tsr-job.h"
#include "tsr-board.h"

enum { TSR_GENERATOR_MAX_SLIDES = 30 };

/*
 * The same slides and seed give the same board on any machine. It fails only if `job`, which may
 * be NULL, is cancelled.
 */
TsrBoard *tsr_track_generate(int slides, guint32 seed, TsrJob *job, GError **error);
