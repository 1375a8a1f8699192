/*
 * The session that shows a trace as a pupil does it, and any answer when it is replayed. It belongs
 * to no tab, and has one mode, "replay".
 *
 * That mode has the properties "typed", "wants-number" and "is-paused", and the
 * actions "key" (which takes a character), "go-on", "take-back" and "hint". It emits "entered" when
 * the drill's entries have changed.
 */
#pragma once

#include "assignment/tsr-drill.h"
#include "core/tsr-session.h"

#define TSR_TYPE_REPLAY_MODE (tsr_replay_mode_get_type())
G_DECLARE_FINAL_TYPE(TsrReplayMode, tsr_replay_mode, TSR, REPLAY_MODE, TsrMode)

typedef enum {
    TSR_REPLAY_WATCHED,  /* on the timeline, with a verdict on each entry */
    TSR_REPLAY_ANSWERED, /* a pupil adds to a drill's entries, and hears nothing of them */
    TSR_REPLAY_COACHED,  /* the same, but each is judged at once, and a wrong one is corrected */
} TsrReplayWay;

TsrSession *tsr_replay_session_new(void);

/* The session must be in front, since that takes away any quiz that it had. */
void tsr_replay_session_show(TsrSession *session, TsrRun *run, TsrReplayWay way);
