/* Plays, steps and scrubs the run of a session. Playing stops at each question of the quiz. */
#pragma once

#include "core/tsr-session.h"

#define TSR_TYPE_TIMELINE (tsr_timeline_get_type())
G_DECLARE_FINAL_TYPE(TsrTimeline, tsr_timeline, TSR, TIMELINE, GObject)

TsrTimeline *tsr_timeline_new(TsrQuiz *quiz);
void tsr_timeline_add_actions(TsrTimeline *self, GActionMap *map);
void tsr_timeline_follow(TsrTimeline *self, TsrSession *session);

/* Keeps to that scene's steps and its size of step. NULL frees it. */
void tsr_timeline_set_scene(TsrTimeline *self, TsrScene *scene);

/* One click, forward (1) or back (-1). A question that is stepped past is answered first. */
void tsr_timeline_step(TsrTimeline *self, int direction);
gboolean tsr_timeline_can_step(TsrTimeline *self, int direction);

/* Ends a teacher's own question, and with it the hiding of answers. */
void tsr_timeline_put_question_away(TsrTimeline *self);
void tsr_timeline_pause(TsrTimeline *self);

/* Whether the step that is being taken just now is one of a run at top speed. */
gboolean tsr_timeline_is_racing(TsrTimeline *self);
