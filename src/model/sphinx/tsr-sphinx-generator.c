/*
 * Tiles are glued on one by one, each in the snuggest of a few random ways, and the outline is kept
 * if it is one simple ring of the grade wanted. More ways make a rounder silhouette, which hides
 * its tiles better. Nothing is decided in floating point.
 */
#include "tsr-sphinx-generator.h"

#include "base/tsr-macros.h"
#include "tsr-region-check.h"
#include "tsr-table.h"

enum { UNIT = 2 };

typedef struct {
    GRand *random;
    TsrPoint units[TSR_POINTS_PER_ROSE];
    TsrTable table;
    TsrRegion *covered;
} Builder;

static int roll(const Builder *builder, int n)
{
    return g_rand_int_range(builder->random, 0, n);
}

/* Lays the tile outside an edge of what is covered, level with one of its ends. */
static TsrPlacement propose(const Builder *builder, TsrTile tile)
{
    int first = roll(builder, tsr_tile_get_pose(tile, 0, FALSE).n_sides);
    TsrPose pose = tsr_tile_get_pose(tile, first, roll(builder, 2));

    if (builder->covered->len == 0)
        return tsr_pose_place(&pose, (TsrPoint){0}, 0, builder->units);

    const TsrEdge *edge =
        tsr_region_get_edge(builder->covered, (guint)roll(builder, (int)builder->covered->len));
    TsrPlacement placement = tsr_pose_place(
        &pose, edge->to, tsr_direction_turn(edge->direction, TSR_POINTS_PER_ROSE / 2),
        builder->units);
    return roll(builder, 2) == 0
               ? placement
               : tsr_placement_move(placement,
                                    tsr_point_subtract(edge->from, placement.vertices[1]));
}

static void glue(Builder *builder, TsrTile tile, int n_ways)
{
    TsrLaid best = {{tile}};
    guint fewest_edges = G_MAXUINT;

    while (n_ways > 0) {
        TsrPlacement placement = propose(builder, tile);

        if (tsr_table_blocks(&builder->table, &placement))
            continue;

        g_autoptr(TsrRegion) covered = g_array_copy(builder->covered);
        tsr_region_add_tile(covered, &placement);
        if (covered->len < fewest_edges) {
            fewest_edges = covered->len;
            best.placement = placement;
        }
        n_ways--;
    }
    tsr_table_put(&builder->table, &best);
    tsr_region_add_tile(builder->covered, &best.placement);
}

static gboolean touches_itself(const TsrRegion *region)
{
    for (guint i = 0; i < region->len; i++) {
        TsrPoint from = tsr_region_get_edge(region, i)->from;

        for (guint j = 0; j < region->len; j++) {
            const TsrEdge *other = tsr_region_get_edge(region, j);

            if (j != i && (tsr_point_equal(from, other->from) ||
                           tsr_edge_holds_half(other, tsr_point_add(from, from))))
                return TRUE;
        }
    }
    return FALSE;
}

static TsrSilhouette *try_once(Builder *builder, TsrGrade grade)
{
    static const int N_WAYS[] = {[TSR_GRADE_EASY] = 6, 16, 40};
    TsrTile order[TSR_N_TILES];

    for (int i = 0; i < TSR_N_TILES; i++) {
        int other = roll(builder, i + 1);

        order[i] = (TsrTile)i;
        TSR_SWAP(TsrTile, order[i], order[other]);
    }
    builder->table.down = 0;
    g_array_set_size(builder->covered, 0);
    for (int i = 0; i < TSR_N_TILES; i++)
        glue(builder, order[i], N_WAYS[grade]);

    g_autoptr(TsrRings) rings = tsr_rings_from_region(builder->covered, UNIT);
    if (rings->len > 1 || touches_itself(builder->covered))
        return NULL;

    g_autoptr(TsrSilhouette) silhouette =
        tsr_silhouette_new(g_steal_pointer(&rings), "", NULL, NULL);
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette);
    return tsr_solution_count_get_grade(counted) == grade ? g_steal_pointer(&silhouette) : NULL;
}

TsrSilhouette *tsr_sphinx_generate(TsrGrade grade, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed_array((const guint32[]){seed, grade}, 2);
    g_autoptr(TsrRegion) covered = tsr_region_new();
    Builder builder = {random, .covered = covered};
    TsrSilhouette *silhouette = NULL;

    for (int point = 0; point < TSR_POINTS_PER_ROSE; point++)
        tsr_exact_point_scale(tsr_compass_get_upright(point), UNIT, &builder.units[point]);
    while (silhouette == NULL)
        silhouette = try_once(&builder, grade);
    return silhouette;
}
