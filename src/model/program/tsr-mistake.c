/*
 * A pixel is chosen after the one before it has been printed, and before its own printing begins.
 * The last test in that stretch is taken for the decision, leaving aside the branch that closes the
 * loop. That one is known by being the last of the whole run, and it is to blame if the line is too
 * long or too short.
 */
#include "tsr-mistake.h"

enum { NO_STEP = -1 };

/* The steps from `first` up to, but not including, `end`. */
typedef struct {
    int first;
    int end;
} Stretch;

static const TsrMoment *moment_at(const TsrRecording *run, int step)
{
    return tsr_recording_get_moment(run, (guint)step);
}

static const TsrPlace *place_at(const TsrRecording *run, int step)
{
    return tsr_program_get_place(run->program, moment_at(run, step)->place);
}

static int get_last_step(const TsrRecording *run)
{
    return (int)run->moments->len - 1;
}

/* The first step by which so many bytes have been printed, or else the last. */
static int find_printed(const TsrRecording *run, gsize n_bytes)
{
    int step = 0;

    while (step < get_last_step(run) && moment_at(run, step)->n_printed < n_bytes)
        step++;
    return step;
}

/* From the last right pixel to the printing of the next, less the routines that print them. */
static Stretch find_stretch(const TsrRecording *run)
{
    guint n_right = run->trial->judgement.n_right;
    gsize n_bytes = n_right > 0 ? g_array_index(run->trial->dot_ends, gsize, n_right - 1) : 0;
    gsize n_spaces = strspn(run->trial->output->str + n_bytes, " \t\r\n");
    Stretch stretch = {find_printed(run, n_bytes), find_printed(run, n_bytes + n_spaces + 1) - 1};
    guint depth = G_MAXUINT;

    for (int step = stretch.first; step <= stretch.end; step++)
        depth = MIN(depth, moment_at(run, step)->depth);
    while (stretch.first < stretch.end && moment_at(run, stretch.first)->depth > depth)
        stretch.first++;
    while (stretch.end > stretch.first && moment_at(run, stretch.end)->depth > depth)
        stretch.end--;
    return stretch;
}

/* The step that left the loop, or NO_STEP if the run has no branch or broke off. */
static int find_loop_exit(const TsrRecording *run)
{
    for (int step = get_last_step(run) - 1; step >= 0 && run->trial->fault == NULL; step--)
        if (place_at(run, step)->branch != TSR_BRANCH_NONE)
            return step;
    return NO_STEP;
}

/* A program that has no decision works its pixel out, on the line before the one that prints it. */
static int find_line_before(const TsrRecording *run, Stretch stretch)
{
    for (int step = stretch.end - 1; step >= stretch.first; step--)
        if (place_at(run, step)->line != place_at(run, stretch.end)->line)
            return step;
    return stretch.end;
}

static int find_decision(const TsrRecording *run)
{
    Stretch stretch = find_stretch(run);
    int loop_exit = find_loop_exit(run);
    const TsrPlace *loop = loop_exit != NO_STEP ? place_at(run, loop_exit) : NULL;

    if (run->trial->judgement.kind == TSR_OUTPUT_TOO_SHORT)
        return loop_exit >= stretch.first ? loop_exit : get_last_step(run);
    for (int step = stretch.end - 1; step >= stretch.first; step--) {
        const TsrPlace *place = place_at(run, step);
        gboolean is_decision = place != loop && place->branch == TSR_BRANCH_TEST;

        if (run->trial->judgement.kind == TSR_OUTPUT_TOO_LONG ? place == loop : is_decision)
            return step;
    }
    return find_line_before(run, stretch);
}

guint tsr_mistake_find_step(const TsrRecording *run)
{
    if (!run->has_line || run->trial->judgement.kind == TSR_OUTPUT_RIGHT)
        return (guint)get_last_step(run);
    if (tsr_language_is_native(run->program->language))
        return MIN(run->trial->judgement.n_right + 1, (guint)get_last_step(run));
    if (run->trial->judgement.kind == TSR_OUTPUT_NOT_HEX)
        return (guint)find_printed(run, run->trial->judgement.n_read);
    return (guint)find_decision(run);
}
