/* New boards whose shortest solution has a given length. */
#pragma once

#include "run/tsr-job.h"
#include "tsr-board.h"

enum { TSR_GENERATOR_MAX_SLIDES = 30 };

/* The same arguments give the same board anywhere. Returns NULL only if `job` is cancelled. */
TsrBoard *tsr_track_generate(int slides, guint32 seed, TsrJob *job, GError **error);
