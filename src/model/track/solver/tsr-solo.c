#include "tsr-solo.h"

#include "tsr-bits.h"

enum { MOST_HOLES = 6, MOST_POSITIONS = 400000, VISITS_PER_TRY = 8, NEVER = G_MAXUINT8 };

/* A slide, and the set of holes that it leaves. */
typedef struct {
    guint set;
    guint8 from;
    guint8 to;
} Slide;

/* Tiles that can take each other's place, and for each set of holes the slots where they can be. */
typedef struct {
    guint64 tiles;
    guint64 *slots;
} Team;

struct TsrSolo {
    const TsrSite *site;
    guint choose[TSR_WORD_BITS + 1][MOST_HOLES + 1]; /* Pascal's triangle, which numbers the sets */
    guint n_sets;
    guint64 *sets;
    GArray *slides;
    guint *first_slide;           /* of each set */
    guint8 *hauls[TSR_WORD_BITS]; /* by set and slot, the moves that bring the tile to this slot */
    GArray *teams;
    TsrAssignment assignment;
};

double tsr_solo_estimate(const TsrSite *site)
{
    double positions = site->n_free;

    if (site->n_free >= TSR_WORD_BITS || site->holes > MOST_HOLES || site->board->rules.lift ||
        site->has_stock)
        return G_MAXDOUBLE;
    for (int i = 0; i < site->holes; i++)
        positions *= (double)(site->n_free - i) / (i + 1);
    return positions <= MOST_POSITIONS ? positions * site->n_free / VISITS_PER_TRY : G_MAXDOUBLE;
}

/* The positions */

/* Its place among all the sets of its size, in numerical order. The first holes are set 0. */
static guint number_set(const TsrSolo *solo, guint64 holes)
{
    guint number = 0;

    for (int count = 1; holes != 0; holes &= holes - 1)
        number += solo->choose[__builtin_ctzll(holes)][count++];
    return number;
}

static void list_sets(TsrSolo *solo, guint64 holes, int first_slot, int more)
{
    if (more == 0)
        solo->sets[number_set(solo, holes)] = holes;
    for (int slot = first_slot; more > 0 && slot < solo->site->n_free; slot++)
        list_sets(solo, holes | tsr_bit(slot), slot + 1, more - 1);
}

static void list_slides(TsrSolo *solo, guint64 holes)
{
    for (guint64 rest = holes; rest != 0; rest &= rest - 1) {
        int to = __builtin_ctzll(rest);

        for (int side = 0; side < TSR_N_SIDES; side++) {
            int from = solo->site->beside[to][side];

            if (tsr_site_is_free(solo->site, from) && !tsr_bits_has(&holes, from)) {
                Slide slide = {number_set(solo, holes ^ tsr_bit(from) ^ tsr_bit(to)), (guint8)from,
                               (guint8)to};
                g_array_append_val(solo->slides, slide);
            }
        }
    }
}

/*
 * Breadth first from the tile in `slot`, with any of the first `n_sets` sets of holes. Slides can
 * be taken back, so these are also the moves that lead there.
 */
static guint8 *measure(const TsrSolo *solo, int slot, guint n_sets)
{
    guint width = (guint)solo->site->n_free;
    gsize size = (gsize)solo->n_sets * width;
    guint8 *moves = memset(g_malloc(size), NEVER, size);
    g_autofree Slide *queue = g_new(Slide, size);
    gsize queued = 0;

    for (guint set = 0; set < n_sets; set++) {
        if (!tsr_bits_has(&solo->sets[set], slot)) {
            moves[set * width + (guint)slot] = 0;
            queue[queued++] = (Slide){set, .to = (guint8)slot};
        }
    }
    for (gsize next = 0; next < queued; next++) {
        Slide here = queue[next];
        guint8 further = (guint8)MIN(moves[here.set * width + here.to] + 1, NEVER - 1);

        for (guint i = solo->first_slide[here.set]; i < solo->first_slide[here.set + 1]; i++) {
            Slide slide = g_array_index(solo->slides, Slide, i);

            slide.to = slide.from == here.to ? slide.to : here.to;
            if (moves[slide.set * width + slide.to] == NEVER) {
                moves[slide.set * width + slide.to] = further;
                queue[queued++] = slide;
            }
        }
    }
    tsr_meter_spend(solo->site->meter, queued);
    return moves;
}

static guint64 add_team(TsrSolo *solo, int tile)
{
    g_autofree guint8 *moves = measure(solo, tile, 1);
    Team team = {0, g_new0(guint64, solo->n_sets)};
    const guint8 *next = moves;

    tsr_meter_claim(solo->site->meter, solo->n_sets * sizeof(guint64));
    for (guint set = 0; set < solo->n_sets; set++)
        for (int slot = 0; slot < solo->site->n_free; slot++)
            team.slots[set] |= *next++ != NEVER ? tsr_bit(slot) : 0;
    team.tiles = team.slots[0];
    g_array_append_val(solo->teams, team);
    return team.tiles;
}

TsrSolo *tsr_solo_new(const TsrSite *site)
{
    TsrSolo *solo = g_new0(TsrSolo, 1);
    guint64 in_teams = 0;

    solo->site = site;
    for (int n = 0; n <= site->n_free; n++)
        for (int k = 0; k <= site->holes; k++)
            solo->choose[n][k] = k == 0   ? 1
                                 : n == 0 ? 0
                                          : solo->choose[n - 1][k - 1] + solo->choose[n - 1][k];
    solo->n_sets = solo->choose[site->n_free][site->holes];
    solo->sets = g_new0(guint64, solo->n_sets);
    list_sets(solo, 0, 0, site->holes);

    solo->slides = g_array_new(FALSE, FALSE, sizeof(Slide));
    solo->first_slide = g_new0(guint, solo->n_sets + 1);
    for (guint set = 0; set < solo->n_sets; set++) {
        list_slides(solo, solo->sets[set]);
        solo->first_slide[set + 1] = solo->slides->len;
    }
    tsr_meter_claim(site->meter, solo->slides->len * sizeof(Slide));

    solo->teams = g_array_new(FALSE, FALSE, sizeof(Team));
    for (int tile = site->holes; tile < site->n_free; tile++)
        if (!tsr_bits_has(&in_teams, tile))
            in_teams |= add_team(solo, tile);
    solo->assignment = tsr_assignment(site->n_free);
    return solo;
}

void tsr_solo_free(TsrSolo *solo)
{
    for (int slot = 0; slot < TSR_WORD_BITS; slot++)
        g_free(solo->hauls[slot]);
    for (guint i = 0; i < solo->teams->len; i++)
        g_free(g_array_index(solo->teams, Team, i).slots);
    g_array_unref(solo->teams);
    g_array_unref(solo->slides);
    g_free(solo->first_slide);
    g_free(solo->sets);
    tsr_assignment_clear(&solo->assignment);
    g_free(solo);
}

/* The two questions */

static gboolean can_haul(TsrSolo *solo, guint set, guint64 tiles, int gap, int moves)
{
    gsize width = (gsize)solo->site->n_free;

    if (solo->hauls[gap] == NULL) {
        tsr_meter_claim(solo->site->meter, solo->n_sets * width);
        solo->hauls[gap] = measure(solo, gap, solo->n_sets);
    }
    for (; tiles != 0; tiles &= tiles - 1)
        if (solo->hauls[gap][set * width + (gsize)__builtin_ctzll(tiles)] <= moves)
            return TRUE;
    return FALSE;
}

gboolean tsr_solo_can_fill(TsrSolo *solo, const TsrPosition *position, const TsrPlan *plan,
                           int moves)
{
    guint set = number_set(solo, position->layouts[TSR_PIECE_NONE]);

    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        for (guint64 gaps = plan[kind] & ~position->layouts[kind]; gaps != 0; gaps &= gaps - 1)
            if (!can_haul(solo, set, position->layouts[kind], __builtin_ctzll(gaps), moves))
                return FALSE;
    return TRUE;
}

/* An assignment of tiles, the columns, to the plan's slots. A tile that will not do costs 1. */
typedef struct {
    const TsrSite *site;
    int slots[TSR_WORD_BITS];
    guint64 places[TSR_WORD_BITS]; /* the slots of the plan that each tile can serve */
} Posting;

static gboolean get_costs(gconstpointer problem, int row, int *costs)
{
    const Posting *posting = problem;

    for (int tile = 0; tile < posting->site->n_free; tile++)
        costs[tile] = !tsr_bits_has(&posting->places[tile], posting->slots[row]);
    return TRUE;
}

gboolean tsr_solo_can_reach(TsrSolo *solo, const TsrPlan *plan)
{
    Posting posting = {solo->site};
    guint64 route = plan[TSR_PIECE_NONE];
    int n_slots = tsr_bits_list(&route, &(guint64){0}, 1, posting.slots);

    for (guint i = 0; i < solo->teams->len; i++) {
        const Team *team = &g_array_index(solo->teams, Team, i);
        guint64 places = 0;

        for (guint set = 0; set < solo->n_sets; set++)
            places |= (solo->sets[set] & route) == 0 ? team->slots[set] : 0;
        for (int tile = 0; tile < solo->site->n_free; tile++)
            if (tsr_bits_has(&team->tiles, tile))
                posting.places[tile] = places & plan[solo->site->kinds[tile]];
        tsr_meter_spend(solo->site->meter, solo->n_sets);
    }
    return tsr_assignment_solve(&solo->assignment, n_slots, solo->site->n_free, get_costs,
                                &posting) == 0;
}
