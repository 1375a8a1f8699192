/* One moment of a solution or of a search, in terms that can be drawn. */
#pragma once

#include "track/tsr-route.h"
#include "tsr-track-answer.h"

typedef struct {
    TsrBoard *board;
    TsrBoard *plan;  /* the tiles that a plan wants, or NULL */
    GArray *arrows;  /* of TsrTileMove: the next move, or the trips that the plan's bound counts */
    TsrRoute *route; /* of the ball, once it is whole; else NULL */
    gboolean reversed;
    gboolean has_last;
    TsrTileMove last; /* the move that led here */
} TsrTrackDiagram;

/* The position after that many moves of the solution. */
TsrTrackDiagram *tsr_track_diagram_of_solution(const TsrTrackAnswer *answer, guint n_moves);

/* The position of an entry in the log, with its most hopeful plan. */
TsrTrackDiagram *tsr_track_diagram_of_try(const TsrTrackAnswer *answer, guint index);

void tsr_track_diagram_free(TsrTrackDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTrackDiagram, tsr_track_diagram_free)
