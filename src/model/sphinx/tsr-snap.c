/*
 * A tile goes corner to corner if it can, or else side against side, or else on a fine grid. A
 * corner or a side where it fits beats all those where it does not.
 *
 * Corners are enough to reach every solution, on any lattice or none: the solver lays each tile
 * with a vertex in a corner of the free region, and that is a vertex of the silhouette or of
 * another tile. Floating point only chooses among the places. Each of them is exact.
 */
#include "tsr-snap.h"

enum { BY_CORNER, BY_SIDE, BY_GRID, N_KINDS };

typedef struct {
    const TsrSnapper *snapper;
    TsrLaid held;   /* at the origin */
    TsrSpot offset; /* from there to where it is wanted */
    TsrLaid *best;
    double cost;
} Choice;

static void consider(Choice *choice, TsrPoint by, int kind)
{
    const TsrSnapper *snapper = choice->snapper;
    TsrSpot moved = tsr_silhouette_locate(snapper->silhouette, by);
    double distance = hypot(moved.x - choice->offset.x, moved.y - choice->offset.y);
    double cost = kind + distance / 2;

    if (distance > (kind == BY_GRID ? 1 : TSR_SNAP_REACH) || cost >= choice->cost)
        return;

    TsrPlacement tile = tsr_placement_move(choice->held.placement, by);
    for (int i = 0; i < tile.n_sides; i++)
        if (!tsr_point_is_within_limit(tile.vertices[i]))
            return;
    if (kind == BY_GRID || tsr_table_blocks(snapper->table, &tile) ||
        (snapper->heeds_silhouette && !tsr_region_holds(snapper->silhouette->region, &tile)))
        cost += N_KINDS;
    if (cost < choice->cost) {
        *choice->best = (TsrLaid){choice->held.grip, tile};
        choice->cost = cost;
    }
}

/* Returns the vector of about `length` along `unit`, in whole steps of the finest grid. */
static TsrPoint count_steps(const TsrSilhouette *silhouette, TsrPoint unit, double length)
{
    return tsr_point_scale(tsr_point_divide(unit, silhouette->fineness),
                           (TsrSurd){llround(length * silhouette->fineness), 0});
}

static double measure_along(const TsrSilhouette *silhouette, TsrPoint vector, TsrSpot offset,
                            int direction)
{
    TsrSpot spot = tsr_silhouette_locate(silhouette, vector);
    TsrSpot unit = tsr_silhouette_locate(silhouette, silhouette->units[direction]);

    return (spot.x + offset.x) * unit.x + (spot.y + offset.y) * unit.y;
}

/* `edge` has free space on its left, as a side of the tile has the tile. */
static void try_edge(Choice *choice, const TsrEdge *edge)
{
    const TsrSilhouette *silhouette = choice->snapper->silhouette;
    const TsrPlacement *tile = &choice->held.placement;
    int d = edge->direction;

    for (int i = 0; i < tile->n_sides; i++) {
        TsrPoint by = tsr_point_subtract(edge->from, tile->vertices[i]);

        consider(choice, by, BY_CORNER);
        if (tile->directions[i] != d)
            continue;

        double start = measure_along(silhouette, tsr_point_subtract(tile->vertices[i], edge->from),
                                     choice->offset, d);
        double end = measure_along(silhouette,
                                   tsr_point_subtract(tsr_placement_get_next(tile, i), edge->from),
                                   choice->offset, d);
        if (end > 0 && start < measure_along(silhouette, tsr_point_subtract(edge->to, edge->from),
                                             (TsrSpot){0}, d))
            consider(choice,
                     tsr_point_add(by, count_steps(silhouette, silhouette->units[d], start)),
                     BY_SIDE);
    }
}

/* Where parts of the silhouette are turned by odd angles, a tile takes the turn of the nearest. */
static int find_rose(const TsrSilhouette *silhouette, TsrSpot centre)
{
    double min = G_MAXDOUBLE;
    int rose = 0;

    for (guint i = 0; i < silhouette->region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(silhouette->region, i);
        double distance =
            tsr_spot_distance_to_segment(centre, tsr_silhouette_locate(silhouette, edge->from),
                                         tsr_silhouette_locate(silhouette, edge->to));

        if (edge->direction != TSR_NO_DIRECTION && distance < min) {
            min = distance;
            rose = edge->direction / TSR_POINTS_PER_ROSE;
        }
    }
    return rose;
}

gboolean tsr_snap(const TsrSnapper *snapper, TsrGrip grip, TsrSpot centre, TsrLaid *laid)
{
    const TsrSilhouette *silhouette = snapper->silhouette;

    if (silhouette->n_directions == 0 ||
        MAX(fabs(centre.x), fabs(centre.y)) * (double)silhouette->unit > (double)TSR_SURD_LIMIT)
        return FALSE;
    grip.direction %= TSR_POINTS_PER_ROSE;
    grip.direction +=
        snapper->heeds_silhouette ? find_rose(silhouette, centre) * TSR_POINTS_PER_ROSE : 0;

    Choice choice = {snapper, .held = tsr_grip_lay(grip, silhouette, (TsrPoint){{0, 0}, {0, 0}}),
                     .best = laid, .cost = G_MAXDOUBLE};
    TsrSpot middle = tsr_silhouette_find_centre(silhouette, &choice.held.placement);
    choice.offset = (TsrSpot){centre.x - middle.x, centre.y - middle.y};

    for (guint i = 0; snapper->heeds_silhouette && i < silhouette->region->len; i++)
        try_edge(&choice, tsr_region_get_edge(silhouette->region, i));
    for (int other = 0; other < TSR_N_TILES; other++) {
        const TsrPlacement *tile = &snapper->table->tiles[other].placement;

        for (int i = 0;
             other != (int)grip.tile && tsr_table_has(snapper->table, other) && i < tile->n_sides;
             i++) {
            TsrEdge outside = tsr_edge_outside(tile, i);
            try_edge(&choice, &outside);
        }
    }
    consider(&choice,
             tsr_point_add(
                 count_steps(silhouette, (TsrPoint){.x = {silhouette->unit}}, choice.offset.x),
                 count_steps(silhouette, (TsrPoint){.y = {silhouette->unit}}, choice.offset.y)),
             BY_GRID);
    return choice.cost < G_MAXDOUBLE;
}

gboolean tsr_snap_nudge(const TsrSnapper *snapper, TsrTile tile, TsrSpot step, TsrLaid *laid)
{
    const TsrLaid *old = &snapper->table->tiles[tile];
    TsrSpot from = tsr_silhouette_find_centre(snapper->silhouette, &old->placement);
    double stride = hypot(step.x, step.y);

    for (int n = 1; n * stride < 1; n++) {
        if (!tsr_snap(snapper, old->grip, (TsrSpot){from.x + n * step.x, from.y + n * step.y},
                      laid))
            return FALSE;

        TsrSpot to = tsr_silhouette_find_centre(snapper->silhouette, &laid->placement);
        if ((to.x - from.x) * step.x + (to.y - from.y) * step.y > stride * stride / 8)
            break;
    }
    return TRUE;
}
