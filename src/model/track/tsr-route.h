/*
 * Where the ball goes on a board that stands still.
 *
 * A visit is one crossing of one tile. Each visit decides the next, so a route is found by
 * following them until the ball is at a Goal, cannot go on, or is about to repeat itself.
 */
#pragma once

#include "tsr-board.h"

typedef struct {
    TsrCell cell;
    TsrSide from; /* the sides by which the ball enters and leaves */
    TsrSide to;
    guint32 seed;  /* together these fix what random pieces will do, */
    guint32 draws; /* so that a route can be traced again from any visit */
} TsrVisit;

typedef enum {
    TSR_ROUTE_NO_BALL, /* the route is empty, as when no tile has a passage */
    TSR_ROUTE_GOAL,
    TSR_ROUTE_LOOP,
    /* The ways of being stuck, named for what lies beyond the last tile. */
    TSR_ROUTE_EDGE,
    TSR_ROUTE_GAP,
    TSR_ROUTE_HELD,
    TSR_ROUTE_CLOSED,
} TsrRouteEnd;

typedef struct {
    GArray *visits;
    TsrRouteEnd end;
    TsrVisit repeated; /* if it ends in a loop, the visit that would come next */
    gboolean random;   /* it passes through a random piece */
} TsrRoute;

/* Where the ball begins. Returns FALSE if no tile has a passage. */
gboolean tsr_visit_first(const TsrBoard *board, guint32 seed, TsrVisit *visit);

/* A ball that comes to `cell` by that side. Returns FALSE if it cannot get in. */
gboolean tsr_visit_entering(const TsrBoard *board, TsrCell cell, TsrSide side, guint32 seed,
                            TsrVisit *visit);

/* Moves `visit` on to the next tile, or says in `obstacle` why the ball cannot enter it. */
gboolean tsr_visit_advance(const TsrBoard *board, TsrVisit *visit, TsrRouteEnd *obstacle);

TsrVisit tsr_visit_reversed(TsrVisit visit);
gboolean tsr_visit_is_straight(TsrVisit visit);
gboolean tsr_visit_equal(TsrVisit a, TsrVisit b);

/* The length of the passage, in tile widths. */
double tsr_visit_get_length(TsrVisit visit);

TsrRoute *tsr_route_new_empty(void);

/* `past_middle` says that the ball is already leaving the first tile, so cannot win there. */
TsrRoute *tsr_route_trace(const TsrBoard *board, TsrVisit first, gboolean past_middle);
TsrRoute *tsr_route_trace_from_start(const TsrBoard *board, guint32 seed, gboolean reverse);

/* Traces from the Start, in reverse if only that way is sure to reach a Goal. */
TsrRoute *tsr_route_trace_best(const TsrBoard *board, guint32 seed, gboolean *reversed);

void tsr_route_free(TsrRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrRoute, tsr_route_free)

TsrVisit tsr_route_get_visit(const TsrRoute *route, guint index);

/* Whether it reaches a Goal without passing through a random piece. */
gboolean tsr_route_is_sure(const TsrRoute *route);

/* Whether a ball sent from the Start, one way or the other, is sure to reach a Goal. */
gboolean tsr_board_is_solved(const TsrBoard *board);

/* A translated sentence on how the route ends. */
char *tsr_route_dup_verdict(const TsrRoute *route);
