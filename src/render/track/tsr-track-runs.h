/* The algorithms of the ball track, and the figure of each of their steps. */
#pragma once

#include "track/solver/tsr-track-diagram.h"
#include "track/tsr-track-game.h"
#include "tsr-run.h"

extern const TsrAlgorithm TSR_TRACK_ALGORITHMS[];

/* The ball of a game, which the run follows as it is played. */
TsrRun *tsr_track_run_new_for_game(TsrTrackGame *game);

/* The solution, or with `searching` the search, that led to `answer`. That is NULL until found. */
TsrRun *tsr_track_run_new_for_answer(const TsrBoard *board, TsrTrackAnswer *answer,
                                     gboolean searching);

/* Each is NULL unless the run is of the solver. The diagram is the one that was last drawn. */
TsrTrackAnswer *tsr_track_run_get_answer(TsrRun *run);
const TsrTrackDiagram *tsr_track_run_get_diagram(TsrRun *run);
