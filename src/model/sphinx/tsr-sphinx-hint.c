#include "tsr-sphinx-hint.h"

/* Returns where `solution` puts `tile`. With `swapped`, C and D trade places. */
static TsrPlacement find_place(const TsrArrangement *solution, int tile, gboolean swapped)
{
    TsrPlacement place =
        solution->tiles[swapped ? tsr_tile_get_twin((TsrTile)tile) : (TsrTile)tile];

    place.tile = (TsrTile)tile;
    return place;
}

static guint find_wrong(const TsrArrangement *solution, gboolean swapped, const TsrTable *table)
{
    guint wrong = 0;

    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        TsrPlacement place = find_place(solution, tile, swapped);

        if (tsr_table_has(table, tile) &&
            !tsr_placement_equal(&table->tiles[tile].placement, &place))
            wrong |= 1U << tile;
    }
    return wrong;
}

/* Whether a vertex of the silhouette or of a tile that is down is there for `place` to snap to. */
static gboolean is_anchored(const TsrSilhouette *silhouette, const TsrTable *table,
                            const TsrPlacement *place)
{
    for (const TsrPoint *at = place->vertices; at < place->vertices + place->n_sides; at++) {
        for (guint i = 0; i < silhouette->region->len; i++)
            if (tsr_point_equal(*at, tsr_region_get_edge(silhouette->region, i)->from))
                return TRUE;
        for (int tile = 0; tile < TSR_N_TILES; tile++)
            for (int i = 0; tsr_table_has(table, tile) && i < table->tiles[tile].placement.n_sides;
                 i++)
                if (tsr_point_equal(*at, table->tiles[tile].placement.vertices[i]))
                    return TRUE;
    }
    return FALSE;
}

/* The advice follows the solution that is nearest to the table. Large tiles are named first. */
TsrSphinxHint tsr_sphinx_hint(const TsrSolutionCount *counted, const TsrTable *table)
{
    TsrSphinxHint hint = {.take_back = TSR_NO_TILE};
    const TsrArrangement *nearest = NULL;
    gboolean swapped = FALSE;
    guint wrong = 0;

    for (guint i = 0; i < counted->solutions->len; i++) {
        const TsrArrangement *solution = tsr_solution_count_get_solution(counted, i);
        guint ways[] = {find_wrong(solution, FALSE, table), find_wrong(solution, TRUE, table)};
        gboolean better_swapped = __builtin_popcount(ways[1]) < __builtin_popcount(ways[0]);
        guint misplaced = better_swapped ? ways[1] : ways[0];
        guint n_wrong = (guint)__builtin_popcount(misplaced);

        hint.n_left += n_wrong == 0 ? 1 : 0;
        if (nearest == NULL || n_wrong < hint.n_wrong) {
            nearest = solution;
            swapped = better_swapped;
            wrong = misplaced;
            hint.n_wrong = n_wrong;
        }
    }
    for (int tile = 0; nearest != NULL && tile < TSR_N_TILES; tile++) {
        TsrPlacement place = find_place(nearest, tile, swapped);

        if ((wrong & 1U << tile) != 0)
            hint.take_back = tile;
        if (wrong == 0 && !tsr_table_has(table, tile) &&
            is_anchored(counted->silhouette, table, &place))
            hint.next = place;
    }
    return hint;
}
