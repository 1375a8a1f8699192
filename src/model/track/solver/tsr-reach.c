#include "tsr-reach.h"

#include "tsr-bits.h"
#include "tsr-sweep.h"

enum { FOLLOWED = TSR_PIECE_HORIZONTAL, OTHERS = TSR_PIECE_VERTICAL, MOST_POSITIONS = 200000 };

/* Here every set of slots is one word. */
typedef struct {
    guint64 tile;
    guint64 holes;
    int leader;
} Sighting;

struct TsrReach {
    const TsrSite *site;
    GArray *sightings;
    /* Tiles that can take each other's place see the same positions, so one stands for them all. */
    int leaders[TSR_WORD_BITS];
    TsrAssignment assignment;

    /* For the plan that is being looked at. */
    const TsrPlan *plan;
    int slots[TSR_WORD_BITS];
    guint64 places[TSR_WORD_BITS]; /* where each leader can be while no hole is on the route */
};

double tsr_reach_estimate(const TsrSite *site)
{
    double positions = site->n_free;

    if (site->n_free > TSR_WORD_BITS || site->board->rules.lift || site->has_stock)
        return G_MAXDOUBLE;
    for (int i = 0; i < site->holes; i++)
        positions *= (double)(site->n_free - i) / (i + 1);
    return positions <= MOST_POSITIONS ? positions : G_MAXDOUBLE;
}

static void follow(TsrReach *reach, int leader)
{
    TsrSite blurred = *reach->site;
    g_autofree guint8 *kinds = g_memdup2(blurred.kinds, (gsize)blurred.n_slots);

    for (int slot = blurred.holes; slot < blurred.n_free; slot++)
        kinds[slot] = slot == leader ? FOLLOWED : OTHERS;
    blurred.kinds = kinds;

    g_auto(TsrSweep) sweep = tsr_sweep(&blurred);
    guint64 first_holes = *tsr_position_get_layout(&sweep.position, TSR_PIECE_NONE);
    while (tsr_sweep_next(&sweep)) {
        Sighting sighting = {*tsr_position_get_layout(&sweep.position, FOLLOWED),
                             *tsr_position_get_layout(&sweep.position, TSR_PIECE_NONE), leader};

        g_array_append_val(reach->sightings, sighting);
        if (sighting.holes == first_holes)
            reach->leaders[__builtin_ctzll(sighting.tile)] = leader;
    }
}

TsrReach *tsr_reach_new(const TsrSite *site)
{
    TsrReach *reach = g_new0(TsrReach, 1);

    reach->site = site;
    reach->sightings = g_array_new(FALSE, FALSE, sizeof(Sighting));
    reach->assignment = tsr_assignment(site->n_free);
    for (int slot = site->holes; slot < site->n_free; slot++)
        if (reach->leaders[slot] == 0) /* which is a hole's slot */
            follow(reach, slot);
    return reach;
}

void tsr_reach_free(TsrReach *reach)
{
    g_array_unref(reach->sightings);
    tsr_assignment_clear(&reach->assignment);
    g_free(reach);
}

/* The rows are the plan's slots and the columns the tiles. A tile that will not do costs 1. */
static void get_costs(gconstpointer problem, int row, int *costs)
{
    const TsrReach *reach = problem;
    const TsrSite *site = reach->site;
    TsrPieceKind kind = tsr_plan_get_kind(reach->plan, site, reach->slots[row]);

    for (int tile = site->holes; tile < site->n_free; tile++)
        costs[tile - site->holes] =
            site->kinds[tile] != kind ||
            !tsr_bits_has(&reach->places[reach->leaders[tile]], reach->slots[row]);
}

gboolean tsr_reach_allows(TsrReach *reach, const TsrPlan *plan)
{
    const TsrSite *site = reach->site;
    int n_slots = tsr_bits_list(plan, &(guint64){0}, 1, reach->slots);

    reach->plan = plan;
    memset(reach->places, 0, sizeof reach->places);
    for (guint i = 0; i < reach->sightings->len; i++) {
        const Sighting *sighting = &g_array_index(reach->sightings, Sighting, i);
        reach->places[sighting->leader] |= (sighting->holes & *plan) == 0 ? sighting->tile : 0;
    }
    return !tsr_meter_spend(site->meter, reach->sightings->len) ||
           tsr_assignment_solve(&reach->assignment, n_slots, site->n_free - site->holes, get_costs,
                                reach) == 0;
}
