/*
 * It backtracks corner by corner, like the solver that can be watched, and is quicker in three
 * ways. Points are heights (tsr-heights.h), so nothing is multiplied. It fills the sharpest corner,
 * which costs nothing to find. And it gives up early on a region with too many edges, or with one
 * between two corners that no row of sides could cover.
 */
#include "tsr-quick-search.h"

#include "tsr-arrangement.h"
#include "tsr-heights.h"

enum {
    ROSE = TSR_POINTS_PER_ROSE,
    HALF_TURN = ROSE / 2,
    MAX_SILHOUETTE_EDGES = 32,
    TILE_POINTS = TSR_N_TILES * TSR_MAX_TILE_SIDES, /* points are those of tiles, then the rest */
    MAX_EDGES = MAX_SILHOUETTE_EDGES + TILE_POINTS,
    MAX_POINTS = TILE_POINTS + 2 * MAX_SILHOUETTE_EDGES,
};

typedef struct {
    guint8 from;
    guint8 to;
    guint8 direction;
} Edge;

typedef struct {
    int n_edges;
    Edge edges[MAX_EDGES];
} Region;

/* A pose at the origin, in direction 0. Laid in direction d, its heights move round by d. */
typedef struct {
    TsrPlacement tile;

    TsrHeights vertices[TSR_MAX_TILE_SIDES];
    TsrHeights top; /* the greatest of those in each direction */
} Stencil;

typedef struct {
    const TsrSilhouette *silhouette;
    TsrPose poses[TSR_N_POSES];
    Stencil stencils[TSR_N_POSES];
    guint32 within_angle[HALF_TURN]; /* sets of poses, with one bit for each */
    guint32 of_tiles[TSR_ALL_TILES + 1];
    int n_vertices[TSR_ALL_TILES + 1]; /* of each set of tiles */
    gint64 one;                        /* the lengths 1 and S */
    gint64 root;
    TsrHeights heights[MAX_POINTS];
    TsrPoint points[MAX_POINTS];
    struct {
        int pose;
        Edge edge;
    } path[TSR_N_TILES];
    int n_exact; /* so many tiles of the path are in `table`, and have their `points` */
    TsrArrangement table;
    GArray *solutions;
    guint n_laid;
} Search;

static int turn(int direction, int points)
{
    return direction + points - (direction + points >= ROSE ? ROSE : 0);
}

/* How far `point` lies along `direction`: its height above the line that is square to that. */
static gint64 along(const Search *search, int point, int direction)
{
    return search->heights[point].above[turn(direction, ROSE - ROSE / 4)];
}

/* Two heights fix a point. */
typedef struct {
    gint64 first;
    gint64 second;
} Place;

static Place place_of(const Search *search, int point)
{
    return (Place){search->heights[point].above[0], search->heights[point].above[1]};
}

/* As tsr_region_add_edge(). */
static void add_edge(const Search *search, Region *region, Edge edge)
{
    int d = edge.direction;
    gint64 line = search->heights[edge.from].above[d];

    for (int i = 0; i < region->n_edges; i++) {
        Edge old = region->edges[i];

        if (((search->heights[old.from].above[d] ^ line) |
             (search->heights[old.to].above[d] ^ line)) != 0)
            continue;

        /* What trading ends would leave, measured along the new edge. */
        gint64 first = along(search, old.to, d) - along(search, edge.from, d);
        gint64 second = along(search, edge.to, d) - along(search, old.from, d);
        if (old.direction == d ? first != 0 && second != 0
                               : along(search, old.from, d) <= along(search, edge.from, d) ||
                                     along(search, old.to, d) >= along(search, edge.to, d))
            continue;

        region->edges[i] = region->edges[--region->n_edges];
        if (first != 0)
            add_edge(search, region, (Edge){edge.from, old.to, first > 0 ? d : old.direction});
        if (second != 0)
            add_edge(search, region, (Edge){old.from, edge.to, second > 0 ? d : old.direction});
        return;
    }
    region->edges[region->n_edges++] = edge;
}

/* Sides are 1, 2 or S long. */
static gboolean can_be_covered(const Search *search, gint64 length)
{
    for (; length >= 0; length -= search->root)
        if (length % search->one == 0)
            return TRUE;
    return FALSE;
}

/* Chooses the sharpest corner, then the shortest edge. Returns its angle, or 0 at a dead end. */
static int choose_corner(const Search *search, const Region *region, Edge *chosen)
{
    int angles[MAX_EDGES];
    Place ends[MAX_EDGES];
    gboolean ends_in_corner[MAX_EDGES];
    int sharpest = HALF_TURN;
    gint64 shortest = 0;

    for (int in = 0; in < region->n_edges; in++) {
        ends[in] = place_of(search, region->edges[in].to);
        ends_in_corner[in] = FALSE;
    }
    for (int out = 0; out < region->n_edges; out++) {
        Place start = place_of(search, region->edges[out].from);
        guint64 arriving = 0;

        angles[out] = HALF_TURN;
        for (int in = region->n_edges - 1; in >= 0; in--)
            arriving = 2 * arriving +
                       (((ends[in].first ^ start.first) | (ends[in].second ^ start.second)) == 0);
        for (; arriving != 0; arriving &= arriving - 1) {
            int in = __builtin_ctzll(arriving);
            int angle = turn(turn(region->edges[in].direction, HALF_TURN),
                             ROSE - region->edges[out].direction);
            angles[out] = MIN(angles[out], angle);
            ends_in_corner[in] |= angle < HALF_TURN;
        }
    }
    for (int i = 0; i < region->n_edges; i++) {
        Edge edge = region->edges[i];
        gint64 length =
            along(search, edge.to, edge.direction) - along(search, edge.from, edge.direction);

        if (angles[i] == HALF_TURN)
            continue;
        if (ends_in_corner[i] && !can_be_covered(search, length))
            return 0;
        if (angles[i] < sharpest || (angles[i] == sharpest && length < shortest)) {
            sharpest = angles[i];
            shortest = length;
            *chosen = edge;
        }
    }
    return sharpest;
}

/* An edge misses a tile just when, in some direction, all of it is as high as the tile's top. */
static gboolean fits(const Stencil *stencil, const TsrHeights *bottoms, int n_edges)
{
    for (int i = 0; i < n_edges; i++) {
        gint64 all_lower = -1;

#pragma GCC unroll 12
        for (int k = 0; k < ROSE; k++)
            all_lower &= bottoms[i].above[k] - stencil->top.above[k];
        if (all_lower < 0)
            return FALSE;
    }
    return TRUE;
}

/* The least heights of each edge as the stencils see them, from the corner at `base`. */
static void find_bottoms(const Search *search, const Region *region, Edge base, TsrHeights *bottoms)
{
    const gint64 *corner = search->heights[base.from].above;
    int seen[HALF_TURN];

    for (int k = 0; k < HALF_TURN; k++)
        seen[k] = turn(base.direction, k);
    for (int i = 0; i < region->n_edges; i++) {
        const gint64 *from = search->heights[region->edges[i].from].above;
        const gint64 *to = search->heights[region->edges[i].to].above;

#pragma GCC unroll 6
        for (int k = 0; k < HALF_TURN; k++) {
            int d = seen[k];

            bottoms[i].above[k] = MIN(from[d], to[d]) - corner[d];
            bottoms[i].above[k + HALF_TURN] = corner[d] - MAX(from[d], to[d]);
        }
    }
}

static void cut(Search *search, Region *region, int depth)
{
    const Stencil *stencil = &search->stencils[search->path[depth].pose];
    Edge base = search->path[depth].edge;
    int first = depth * TSR_MAX_TILE_SIDES;
    int n = stencil->tile.n_sides;

    for (int k = 0; k < HALF_TURN; k++) {
        int d = turn(base.direction, k);
        int opposite = turn(d, HALF_TURN);
        gint64 corner = search->heights[base.from].above[d];

#pragma GCC unroll 4
        for (int i = 0; i < TSR_MAX_TILE_SIDES; i++) {
            search->heights[first + i].above[d] = corner + stencil->vertices[i].above[k];
            search->heights[first + i].above[opposite] = -corner - stencil->vertices[i].above[k];
        }
    }
    for (int i = 0; i < n; i++)
        add_edge(search, region,
                 (Edge){first + (i + 1 < n ? i + 1 : 0), first + i,
                        turn(turn(base.direction, stencil->tile.directions[i]), HALF_TURN)});
}

static void record_solution(Search *search)
{
    for (; search->n_exact < TSR_N_TILES; search->n_exact++) {
        Edge base = search->path[search->n_exact].edge;
        TsrPlacement tile =
            tsr_pose_place(&search->poses[search->path[search->n_exact].pose],
                           search->points[base.from], base.direction, search->silhouette->units);

        memcpy(&search->points[(gsize)search->n_exact * TSR_MAX_TILE_SIDES], tile.vertices,
               sizeof tile.vertices);
        search->table.tiles[tile.tile] = tile;
    }
    g_array_append_val(search->solutions, search->table);
}

static void fill(Search *search, const Region *region, int depth, guint unused)
{
    TsrHeights bottoms[MAX_EDGES];
    Edge base = {0};

    /* Every edge begins at a vertex of some tile that is still to come. */
    if (region->n_edges > search->n_vertices[unused])
        return;

    guint32 poses =
        search->within_angle[choose_corner(search, region, &base)] & search->of_tiles[unused];

    if (poses != 0)
        find_bottoms(search, region, base, bottoms);
    for (; poses != 0; poses &= poses - 1) {
        int pose = __builtin_ctz(poses);
        const Stencil *stencil = &search->stencils[pose];

        if (!fits(stencil, bottoms, region->n_edges))
            continue;
        search->n_laid++;
        search->path[depth].pose = pose;
        search->path[depth].edge = base;
        search->n_exact = MIN(search->n_exact, depth);
        if (depth + 1 == TSR_N_TILES) {
            record_solution(search);
        } else {
            Region rest = *region;

            cut(search, &rest, depth);
            fill(search, &rest, depth + 1, unused ^ 1U << stencil->tile.tile);
        }
    }
}

static gboolean make_stencil(Search *search, const TsrAxes *axes, int pose)
{
    Stencil *stencil = &search->stencils[pose];

    stencil->tile =
        tsr_pose_place(&search->poses[pose], (TsrPoint){0}, 0, search->silhouette->units);
    for (int angle = 0; angle < HALF_TURN; angle++)
        if (tsr_pose_get_angle(&search->poses[pose]) <= angle * TSR_DEGREES_PER_POINT)
            search->within_angle[angle] |= 1U << pose;
    for (guint unused = 0; unused <= TSR_ALL_TILES; unused++)
        search->of_tiles[unused] |= (guint32)tsr_tile_is_next(stencil->tile.tile, unused) << pose;
    for (int i = 0; i < stencil->tile.n_sides; i++) {
        if (!tsr_heights_measure(axes, stencil->tile.vertices[i], &stencil->vertices[i]))
            return FALSE;
        for (int k = 0; k < ROSE; k++)
            stencil->top.above[k] = MAX(stencil->top.above[k], stencil->vertices[i].above[k]);
    }
    return TRUE;
}

static gboolean prepare(Search *search, Region *region)
{
    const TsrSilhouette *silhouette = search->silhouette;
    TsrAxes axes = tsr_axes_of_rose(silhouette->units);
    gboolean small =
        tsr_heights_measure(&axes, silhouette->units[0], &search->heights[0]) &&
        tsr_heights_measure(&axes, tsr_point_scale(silhouette->units[0], (TsrSurd){0, 1}),
                            &search->heights[1]);

    search->one = along(search, 0, 0);
    search->root = along(search, 1, 0);
    tsr_poses_list(search->poses);
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        for (int others = 0; others < 1 << tile; others++)
            search->n_vertices[1 << tile | others] =
                search->n_vertices[others] + (tile >= TSR_TILE_E ? 4 : 3);
    for (int pose = 0; small && pose < TSR_N_POSES; pose++)
        small = make_stencil(search, &axes, pose);

    for (guint i = 0; small && i < silhouette->region->len; i++) {
        const TsrEdge *edge = tsr_region_get_edge(silhouette->region, i);
        guint from = TILE_POINTS + 2 * i;

        search->points[from] = edge->from;
        search->points[from + 1] = edge->to;
        region->edges[region->n_edges++] = (Edge){from, from + 1, edge->direction};
        small = edge->direction != TSR_NO_DIRECTION &&
                tsr_heights_measure(&axes, edge->from, &search->heights[from]) &&
                tsr_heights_measure(&axes, edge->to, &search->heights[from + 1]);
    }
    return small;
}

gboolean tsr_quick_search(const TsrSilhouette *silhouette, GArray *solutions, guint *n_laid)
{
    g_autofree Search *search = g_new0(Search, 1);
    Region region = {0};

    search->silhouette = silhouette;
    search->solutions = solutions;
    if (silhouette->n_directions != ROSE || silhouette->region->len > MAX_SILHOUETTE_EDGES ||
        !prepare(search, &region))
        return FALSE;
    fill(search, &region, 0, TSR_ALL_TILES);
    *n_laid = search->n_laid;
    return TRUE;
}
