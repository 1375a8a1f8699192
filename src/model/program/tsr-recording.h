/*
 * One whole run of a program, kept so that any moment of it can be returned to.
 *
 * A short note of every step serves breakpoints. The machine itself is copied only now and then,
 * and a moment is reached by running on from the copy before it. When the copies outgrow their
 * share of memory, every second one is dropped. Once it is made, a recording never changes.
 *
 * A native program has no machine to look into, so each pixel that it prints is one step.
 */
#pragma once

#include "run/tsr-job.h"
#include "tsr-trial.h"

#define TSR_USUAL_INPUT "0 0 7 4"

/* How things stood before one step, or at the end. */
typedef struct {
    guint32 place;
    guint32 n_printed;
    guint32 depth;
} TsrMoment;

typedef struct {
    TsrProgram *program;
    char *input;
    TsrTrial *trial;
    GArray *moments;
    GPtrArray *checkpoints; /* of TsrMachine */
    gboolean has_line;      /* the input was a line, so that the output could be judged */
} TsrRecording;

/*
 * The program must be built, and have no problems. Input that is a line, in either of the task's
 * forms, is given in the form that the language expects. It fails as tsr_program_try_lines() does.
 */
TsrRecording *tsr_recording_new(TsrProgram *program, const char *input, TsrJob *job,
                                GError **error);
TsrRecording *tsr_recording_ref(TsrRecording *recording);
void tsr_recording_unref(TsrRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrRecording, tsr_recording_unref)

static inline const TsrMoment *tsr_recording_get_moment(const TsrRecording *recording, guint step)
{
    return &g_array_index(recording->moments, TsrMoment, step);
}

/* Brings `*machine`, which may be NULL at first, to that step. It may be replaced by another. */
void tsr_recording_seek(const TsrRecording *recording, TsrMachine **machine, guint step);

/* Returns how many pixels have been printed in full by that step. */
guint tsr_recording_count_dots(const TsrRecording *recording, guint step);

/* Returns the next step in `direction` (1 or -1) on one of `lines`, or else that end of the run. */
guint tsr_recording_find_breakpoint(const TsrRecording *recording, int step, int direction,
                                    GHashTable *lines);
/* Returns the next step in `direction` that is not inside a deeper call. */
guint tsr_recording_step_over(const TsrRecording *recording, guint step, int direction);

/* In translated sentences, the first thing that is wrong. */
char *tsr_recording_dup_report(const TsrRecording *recording);
