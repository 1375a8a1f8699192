/*
 * Records every way that a pupil can go through a trace, as a graph of steps, so that a web page
 * can follow them without knowing the algorithm.
 *
 * With feedback, a wrong number is corrected, so numbers never lead anywhere new. Without it, each
 * is given a placeholder, and the page shows the pupil's own number wherever that turns up. The
 * graph then says nothing of what is right.
 */
#pragma once

#include "assignment/tsr-assignment.h"

#include <json-glib/json-glib.h>

/* That of entry n is this plus n. No question has a number of its own so large. */
enum { TSR_FIRST_PLACEHOLDER = 900 };

typedef struct TsrDrillRecorder TsrDrillRecorder;

/* One recorder serves all the variants of a task, which share many steps. `room` is in bytes. */
TsrDrillRecorder *tsr_drill_recorder_new(TsrAssignmentOptions options, gsize room, TsrJob *job);
void tsr_drill_recorder_free(TsrDrillRecorder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrDrillRecorder, tsr_drill_recorder_free)

/* Returns the number of its first step; or -1 if it has too many, or the job is cancelled. */
int tsr_drill_recorder_add(TsrDrillRecorder *self, const TsrExercise *exercise);

gsize tsr_drill_recorder_get_size(const TsrDrillRecorder *self);

/* Sets "steps", "store" and "label". */
void tsr_drill_recorder_describe(const TsrDrillRecorder *self, JsonObject *task);
