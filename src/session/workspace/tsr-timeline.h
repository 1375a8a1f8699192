/* Plays, steps and scrubs whichever run it is given. Playing stops at each question of the quiz. */
#pragma once

#include "run/tsr-quiz.h"
#include "tsr-run.h"

#define TSR_TYPE_TIMELINE (tsr_timeline_get_type())
G_DECLARE_FINAL_TYPE(TsrTimeline, tsr_timeline, TSR, TIMELINE, GObject)

TsrTimeline *tsr_timeline_new(TsrQuiz *quiz);
void tsr_timeline_add_actions(TsrTimeline *self, GActionMap *map);
void tsr_timeline_follow(TsrTimeline *self, TsrRun *run);
void tsr_timeline_pause(TsrTimeline *self);

/* Whether the step that is being taken just now is one of a run at top speed. */
gboolean tsr_timeline_is_racing(TsrTimeline *self);
