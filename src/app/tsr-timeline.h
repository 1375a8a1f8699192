/* The one timeline: plays, steps and scrubs whichever stepper it is given. */
#pragma once

#include "run/tsr-quiz.h"

#include <adwaita.h>

#define TSR_TYPE_TIMELINE (tsr_timeline_get_type())
G_DECLARE_FINAL_TYPE(TsrTimeline, tsr_timeline, TSR, TIMELINE, AdwBin)

/* With `hide_answers`, it does not say how long the run is. */
void tsr_timeline_set_stepper(TsrTimeline *self, TsrStepper *stepper, gboolean hide_answers);
void tsr_timeline_pause(TsrTimeline *self);

/* Whether the step that is being taken just now is one of a run at top speed. */
gboolean tsr_timeline_is_racing(TsrTimeline *self);

/* Playing stops at each of its questions. */
void tsr_timeline_set_quiz(TsrTimeline *self, TsrQuiz *quiz);

/* Page Up, Page Down, Home, End and Ctrl+Space. Returns whether the key was one of them. */
gboolean tsr_timeline_handle_key(TsrTimeline *self, guint keyval, GdkModifierType state);
