/*
 * The one mode of a program. A moment after each change the program is run to its end on another
 * thread, and debugging is moving about in that recording. A native program is not run at all until
 * the user has pressed Run or Check It, or presents it.
 *
 * Emits "revealed" with a line that the editor should scroll to.
 */
#pragma once

#include "core/tsr-session.h"
#include "program/tsr-program-check.h"
#include "program/tsr-recording.h"

#define TSR_TYPE_DEBUGGER (tsr_debugger_get_type())
G_DECLARE_FINAL_TYPE(TsrDebugger, tsr_debugger, TSR, DEBUGGER, TsrMode)

/* Runs the program on `input` without waiting. */
void tsr_debugger_run(TsrDebugger *self, const char *input);

/* What Check It holds the program to. */
void tsr_debugger_set_rules(TsrDebugger *self, TsrProgramRules rules);

/* Makes `text` the program. The letters of one word undo together, but never across a save. */
void tsr_debugger_type(TsrDebugger *self, const char *text);

/* Whether a program may have that many bytes. If not, the user is told. */
gboolean tsr_debugger_allows_size(TsrDebugger *self, gsize n_bytes);

/* Takes over a set of lines, which count from 1. */
void tsr_debugger_take_breakpoints(TsrDebugger *self, GHashTable *lines);

/* The lines that have a mistake, or where the run stops at a fault, as an array of guint. */
GArray *tsr_debugger_dup_problem_lines(TsrDebugger *self);

/* The statement that is to be run next. NULL if the run is not of the present text. */
const TsrPlace *tsr_debugger_get_place(TsrDebugger *self);
