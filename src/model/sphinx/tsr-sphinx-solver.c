/*
 * Backtracking, one corner at a time.
 *
 * In any solution, each corner of the free region that is under 180 degrees holds a vertex of some
 * tile, with a side along the corner's first edge. So trying every pose of every unused tile in
 * just one corner misses nothing, and meets each solution exactly once. Any corner would do; the
 * one where the fewest poses fit keeps the tree small, and one where none fits ends the branch.
 *
 * Invariant: regions[depth] is exactly the part of the figure that the tiles laid so far leave
 * free.
 */
#include "tsr-sphinx-solver.h"

#include "tsr-i18n.h"

enum { ALL_TILES = (1 << TSR_N_TILES) - 1 };

typedef struct {
    TsrSphinxResult *result;
    TsrSphinxLog *log;
    TsrRegion *regions[TSR_N_TILES + 1];
    TsrArrangement table;
    guint unused; /* one bit for each tile */
    double progress;
    TsrJob *job;
    GError **error;
} Search;

/* A corner, and the verdict on each pose there. */
typedef struct {
    TsrCorner corner;
    int n_fitting;
    TsrFit fits[TSR_N_POSES];
} Choice;

static gboolean can_try(const Search *search, const TsrCorner *corner, int pose)
{
    TsrTile tile = search->log->poses[pose].tile;

    /* C and D are alike, so D waits for C: otherwise every solution would be found twice. */
    if (tile == TSR_TILE_D && (search->unused & 1U << TSR_TILE_C) != 0)
        return FALSE;
    return (search->unused & 1U << tile) != 0 && corner->edge.direction != TSR_NO_DIRECTION;
}

static TsrPlacement place(const Search *search, const TsrCorner *corner, int pose)
{
    return tsr_pose_place(&search->log->poses[pose], corner->edge.from, corner->edge.direction,
                          search->result->figure->units);
}

static Choice choose_corner(const Search *search, const TsrRegion *region)
{
    Choice best = {.n_fitting = TSR_N_POSES + 1};

    for (guint edge = 0; edge < region->len && best.n_fitting > 0; edge++) {
        Choice choice = {.n_fitting = 0};

        if (!tsr_region_find_corner(region, edge, &choice.corner))
            continue;
        for (int pose = 0; pose < TSR_N_POSES && choice.n_fitting < best.n_fitting; pose++) {
            if (can_try(search, &choice.corner, pose)) {
                TsrPlacement tile = place(search, &choice.corner, pose);
                choice.fits[pose] = tsr_region_test(region, &choice.corner, &tile);
                choice.n_fitting += choice.fits[pose] == TSR_FIT;
            }
        }
        if (choice.n_fitting < best.n_fitting)
            best = choice;
    }
    return best;
}

static void record_solution(Search *search, guint node)
{
    TsrSphinxSolution solution = {search->table, search->log->entries->len};

    g_array_append_val(search->result->solutions, solution);
    tsr_sphinx_log_add(search->log, node, TSR_SEARCH_SOLVED, 0, TSR_FIT);
}

/* `share` is this node's part of the whole search, for progress. FALSE means cancelled. */
static gboolean fill(Search *search, guint node, int depth, double share)
{
    if (depth == TSR_N_TILES) {
        record_solution(search, node);
        search->progress += share;
        return TRUE;
    }

    Choice choice = choose_corner(search, search->regions[depth]);
    tsr_sphinx_log_get_node(search->log, node)->corner = choice.corner;
    tsr_sphinx_log_get_node(search->log, node)->n_fitting = choice.n_fitting;
    tsr_sphinx_log_add(search->log, node, TSR_SEARCH_CORNER, 0, TSR_FIT);

    for (int pose = 0; pose < TSR_N_POSES; pose++) {
        if (!can_try(search, &choice.corner, pose))
            continue;
        tsr_sphinx_log_add(search->log, node, TSR_SEARCH_TRY, pose, choice.fits[pose]);
        if (choice.fits[pose] != TSR_FIT)
            continue;

        TsrPlacement tile = place(search, &choice.corner, pose);
        search->table.tiles[tile.tile] = tile;
        search->unused ^= 1U << tile.tile;
        tsr_region_cut(search->regions[depth], &tile, search->regions[depth + 1]);
        if (!fill(search, tsr_sphinx_log_add_node(search->log, node, pose), depth + 1,
                  share / choice.n_fitting))
            return FALSE;
        search->unused ^= 1U << tile.tile;
        tsr_sphinx_log_add(search->log, node, TSR_SEARCH_BACK, pose, TSR_FIT);
    }
    search->progress += choice.n_fitting == 0 ? share : 0;
    return tsr_job_report(search->job, search->progress, search->error);
}

/*
 * Each symmetry of the figure turns a solution into another, and never into itself, since tile E
 * has none. So the solutions fall into classes of equal size, and one class gives that size.
 */
static guint count_distinct(const TsrSphinxResult *result)
{
    guint symmetries = 1;

    for (guint i = 1; i < result->solutions->len; i++)
        if (tsr_arrangement_is_congruent(&tsr_sphinx_result_get_solution(result, 0)->arrangement,
                                         &tsr_sphinx_result_get_solution(result, i)->arrangement))
            symmetries++;
    return result->solutions->len / symmetries;
}

TsrSphinxResult *tsr_sphinx_solve(TsrFigure *figure, TsrJob *job, GError **error)
{
    g_autoptr(TsrSphinxResult) result = g_new0(TsrSphinxResult, 1);
    Search search = {result, &result->log, .unused = ALL_TILES, .job = job, .error = error};

    result->figure = tsr_figure_ref(figure);
    result->solutions = g_array_new(FALSE, FALSE, sizeof(TsrSphinxSolution));
    tsr_sphinx_log_init(&result->log);
    for (int depth = 0; depth <= TSR_N_TILES; depth++)
        search.regions[depth] = depth == 0 ? g_array_ref(figure->region) : tsr_region_new();

    /* With the right area, seven tiles that fit inside the figure must fill it. */
    tsr_sphinx_log_add(&result->log, TSR_SEARCH_ROOT, TSR_SEARCH_BEGIN, 0, TSR_FIT);
    gboolean finished = !tsr_figure_has_right_area(figure) || fill(&search, TSR_SEARCH_ROOT, 0, 1);
    tsr_sphinx_log_add(&result->log, TSR_SEARCH_ROOT, TSR_SEARCH_END, 0, TSR_FIT);

    for (int depth = 0; depth <= TSR_N_TILES; depth++)
        g_array_unref(search.regions[depth]);
    result->distinct = count_distinct(result);
    return finished ? g_steal_pointer(&result) : NULL;
}

void tsr_sphinx_result_free(TsrSphinxResult *result)
{
    tsr_figure_unref(result->figure);
    g_array_unref(result->solutions);
    tsr_sphinx_log_clear(&result->log);
    g_free(result);
}

const TsrSphinxSolution *tsr_sphinx_result_get_solution(const TsrSphinxResult *result, guint index)
{
    return &g_array_index(result->solutions, TsrSphinxSolution, index);
}

guint tsr_sphinx_result_count_until(const TsrSphinxResult *result, guint entry)
{
    guint count = 0;

    while (count < result->solutions->len &&
           tsr_sphinx_result_get_solution(result, count)->entry <= entry)
        count++;
    return count;
}

char *tsr_sphinx_result_dup_verdict(const TsrSphinxResult *result)
{
    guint total = result->solutions->len;
    guint laid = result->log.nodes->len - 1;

    if (total > 0)
        return g_strdup_printf(
            ngettext("There is %u solution (%u up to the figure’s symmetries).",
                     "There are %u solutions (%u up to the figure’s symmetries).", total),
            total, result->distinct);
    if (!tsr_figure_has_right_area(result->figure)) {
        g_autofree char *area = tsr_figure_dup_area(result->figure);
        return g_strdup_printf(
            _("No solution: the figure’s area is %s times that of tile A, but the tiles add up to %d."),
            area, TSR_TILES_AREA);
    }
    if (laid == 0)
        return g_strdup(_(
            "No solution: the area is right, but the search was exhausted at once, as no tile fits one of the corners."));
    return g_strdup_printf(
        ngettext(
            "No solution: the area is right, but the search was exhausted after laying %u tile.",
            "No solution: the area is right, but the search was exhausted after laying %u tiles.",
            laid),
        laid);
}
