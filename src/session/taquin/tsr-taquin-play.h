/* Play: keys and clicks become the recorded game, with hints and a review of each move. */
#pragma once

#include "core/tsr-mode.h"
#include "taquin/tsr-taquin-stepper.h"

#define TSR_TYPE_TAQUIN_PLAY (tsr_taquin_play_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinPlay, tsr_taquin_play, TSR, TAQUIN_PLAY, TsrMode)

/* It keeps its place while another mode has the timeline. */
TsrTaquinStepper *tsr_taquin_play_get_game(TsrTaquinPlay *self);

/*
 * The solvers take up the game where it stands, or at its start if it stands at the goal. This
 * makes
 * `*subject`, which may be NULL, a document of that position, and returns whether that is a change.
 */
gboolean tsr_taquin_play_follow_subject(TsrTaquinPlay *self, TsrDocument **subject);
