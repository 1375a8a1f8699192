/*
 * A plan is a route that the tiles at hand could form: the kind of tile that each of its free
 * slots must hold. Its bound is a number of moves that are certainly needed to carry it out.
 *
 * Every gap in the route needs a tile of its own, which must travel there, and a tile that lies in
 * the route's way must move at least once. The cheapest way to match tiles to gaps is found for
 * each kind apart. A move shifts one tile by one step, so it changes the bound by 1 at most.
 */
#pragma once

#include "search/tsr-hungarian.h"
#include "tsr-position.h"

/* For each kind, the set of slots that need it. The set for no kind has all those slots. */
typedef guint64 TsrPlan;

static inline gsize tsr_plan_count_words(const TsrBoardGraph *graph)
{
    return (gsize)TSR_N_TILE_KINDS * (gsize)graph->n_words;
}

/* Adds a slot to the plan, or takes it out again. */
void tsr_plan_flip(TsrPlan *plan, const TsrBoardGraph *graph, int slot, int kind);

/* What `slot` needs: TSR_PIECE_NONE if it is not in the plan. */
TsrPieceKind tsr_plan_get_kind(const TsrPlan *plan, const TsrBoardGraph *graph, int slot);

/* Whether the move puts a tile where the plan wants one of its kind. */
gboolean tsr_plan_is_served_by(const TsrPlan *plan, const TsrBoardGraph *graph, TsrSlotMove move);

/* A part of a bound depends on just these three sets, and a search meets the same ones often. */
typedef struct {
    guint64 route;
    guint64 wanted;
    guint64 present;
    int bound;
} TsrKnownBound;

/* Works out bounds in one position, as that changes. */
typedef struct {
    const TsrPosition *position;
    TsrHungarian assignment;
    int *gaps;
    int *loose;      /* the tiles that are not yet where the plan wants one of their kind */
    int *in_the_way; /* for each of those, 1 if it must move anyway */
    int n_loose;
    int n_stock;
    TsrKnownBound *known; /* the latest for each hash, if sets are one word and there is no stock */
} TsrMatcher;

TsrMatcher tsr_matcher(const TsrPosition *position);
void tsr_matcher_clear(TsrMatcher *matcher);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrMatcher, tsr_matcher_clear)

/*
 * Returns the part of the bound that is due to one kind, or TSR_FAR if its tiles cannot reach their
 * gaps. Once the budget has stopped, the result may be too high.
 */
int tsr_matcher_bound(TsrMatcher *matcher, const TsrPlan *plan, int kind);

/* Adds to `trips` a TsrTileMove for each tile of that kind that is matched to a gap. */
void tsr_matcher_list_trips(TsrMatcher *matcher, const TsrPlan *plan, int kind, GArray *trips);
