/* Editing the words and the steps of one scene of a lesson. */
#pragma once

#include "classroom/tsr-cue.h"

#include <adwaita.h>

#define TSR_TYPE_CUE_WINDOW (tsr_cue_window_get_type())
G_DECLARE_FINAL_TYPE(TsrCueWindow, tsr_cue_window, TSR, CUE_WINDOW, AdwWindow)

/* Is given the parent and the edited scene, unless the window is cancelled. */
typedef void (*TsrCueFunc)(GtkWindow *parent, TsrCue *cue);

/*
 * `length` is that of the scene's run, or TSR_LAST_STEP if that is not known. If the run has
 * nothing to predict, `advice` says what would have; otherwise it is NULL.
 */
void tsr_cue_window_present(GtkWindow *parent, const char *title, const TsrCue *cue, guint length,
                            const char *advice, TsrCueFunc done);

/* The scene as it stands, or NULL if nothing has been typed. */
TsrCue *tsr_cue_window_dup_typed(TsrCueWindow *self);
