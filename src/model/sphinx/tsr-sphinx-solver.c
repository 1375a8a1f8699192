/*
 * Backtracking, one corner at a time.
 *
 * In any solution, each corner of the free region that is under 180 degrees holds a vertex of some
 * tile, with a side along the corner's first edge. So trying every pose of every unused tile in
 * just one corner misses nothing, and meets each solution exactly once. Any corner would do; the
 * one where the fewest poses fit keeps the tree small, and one where none fits ends the branch.
 *
 * Invariant: regions[depth] is the part of the silhouette that the tiles laid so far leave free.
 */
#include "tsr-sphinx-solver.h"

#include "base/tsr-i18n.h"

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
    return tsr_tile_is_next(search->log->poses[pose].tile, search->unused) &&
           corner->edge.direction != TSR_NO_DIRECTION;
}

static TsrPlacement place(const Search *search, const TsrCorner *corner, int pose)
{
    return tsr_pose_place(&search->log->poses[pose], corner->edge.from, corner->edge.direction,
                          search->result->silhouette->units);
}

/* Stops once `enough` poses fit. */
static void judge_poses(const Search *search, const TsrRegion *region, Choice *choice, int enough)
{
    for (int pose = 0; pose < TSR_N_POSES && choice->n_fitting < enough; pose++) {
        if (can_try(search, &choice->corner, pose)) {
            TsrPlacement tile = place(search, &choice->corner, pose);
            choice->fits[pose] = tsr_region_test(region, &choice->corner, &tile);
            choice->n_fitting += choice->fits[pose] == TSR_FIT;
        }
    }
}

static Choice choose_tightest(const Search *search, const TsrRegion *region)
{
    Choice best = {.n_fitting = TSR_N_POSES + 1};

    for (guint edge = 0; edge < region->len && best.n_fitting > 0; edge++) {
        Choice choice = {.n_fitting = 0};

        if (!tsr_region_find_corner(region, edge, &choice.corner))
            continue;
        judge_poses(search, region, &choice, best.n_fitting);
        if (choice.n_fitting < best.n_fitting)
            best = choice;
    }
    return best;
}

static Choice choose_lowest(const Search *search, const TsrRegion *region)
{
    Choice choice = {.n_fitting = 0};
    gboolean found = FALSE;

    for (guint edge = 0; edge < region->len; edge++) {
        TsrCorner corner;

        if (tsr_region_find_corner(region, edge, &corner) &&
            (!found || tsr_point_compare(corner.edge.from, choice.corner.edge.from) < 0)) {
            choice.corner = corner;
            found = TRUE;
        }
    }
    judge_poses(search, region, &choice, TSR_N_POSES);
    return choice;
}

static void record_solution(Search *search, guint node)
{
    g_array_append_val(search->result->solutions, search->table);
    g_array_append_val(search->result->entries, search->log->entries->len);
    tsr_sphinx_log_add(search->log, node, TSR_ACT_SOLVED, 0, TSR_FIT);
}

/* `share` is this node's part of the whole search, for progress. FALSE means cancelled. */
static gboolean fill(Search *search, guint node, int depth, double share)
{
    if (depth == TSR_N_TILES) {
        record_solution(search, node);
        search->progress += share;
        return TRUE;
    }

    Choice choice = search->result->rule == TSR_CORNER_TIGHTEST
                        ? choose_tightest(search, search->regions[depth])
                        : choose_lowest(search, search->regions[depth]);
    tsr_sphinx_log_get_node(search->log, node)->corner = choice.corner;
    tsr_sphinx_log_get_node(search->log, node)->n_fitting = choice.n_fitting;
    tsr_sphinx_log_add(search->log, node, TSR_ACT_CORNER, 0, TSR_FIT);

    for (int pose = 0; pose < TSR_N_POSES; pose++) {
        if (!can_try(search, &choice.corner, pose))
            continue;
        tsr_sphinx_log_add(search->log, node, TSR_ACT_TRY, pose, choice.fits[pose]);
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
        tsr_sphinx_log_add(search->log, node, TSR_ACT_BACK, pose, TSR_FIT);
    }
    search->progress += choice.n_fitting == 0 ? share : 0;
    return tsr_job_report(search->job, search->progress, search->error);
}

TsrSphinxResult *tsr_sphinx_solve(TsrSilhouette *silhouette, TsrCornerRule rule, TsrJob *job,
                                  GError **error)
{
    g_autoptr(TsrSphinxResult) result = g_atomic_rc_box_new0(TsrSphinxResult);
    Search search = {result, &result->log, .unused = TSR_ALL_TILES, .job = job, .error = error};

    result->silhouette = tsr_silhouette_ref(silhouette);
    result->rule = rule;
    result->solutions = g_array_new(FALSE, FALSE, sizeof(TsrArrangement));
    result->entries = g_array_new(FALSE, FALSE, sizeof(guint));
    tsr_sphinx_log_init(&result->log);
    for (int depth = 0; depth <= TSR_N_TILES; depth++)
        search.regions[depth] = depth == 0 ? g_array_ref(silhouette->region) : tsr_region_new();

    /* With the right area, seven tiles that fit inside the silhouette must fill it. */
    tsr_sphinx_log_add(&result->log, TSR_SPHINX_ROOT, TSR_ACT_BEGIN, 0, TSR_FIT);
    gboolean finished =
        !tsr_silhouette_has_right_area(silhouette) || fill(&search, TSR_SPHINX_ROOT, 0, 1);
    tsr_sphinx_log_add(&result->log, TSR_SPHINX_ROOT, TSR_ACT_END, 0, TSR_FIT);

    for (int depth = 0; depth <= TSR_N_TILES; depth++)
        g_array_unref(search.regions[depth]);
    result->distinct = tsr_arrangements_list_distinct(result->solutions);
    return finished ? g_steal_pointer(&result) : NULL;
}

static void result_clear(gpointer data)
{
    TsrSphinxResult *result = data;

    tsr_silhouette_unref(result->silhouette);
    g_array_unref(result->solutions);
    g_array_unref(result->entries);
    g_array_unref(result->distinct);
    tsr_sphinx_log_clear(&result->log);
}

TsrSphinxResult *tsr_sphinx_result_ref(TsrSphinxResult *result)
{
    return g_atomic_rc_box_acquire(result);
}

void tsr_sphinx_result_unref(TsrSphinxResult *result)
{
    g_atomic_rc_box_release_full(result, result_clear);
}

const TsrArrangement *tsr_sphinx_result_get_solution(const TsrSphinxResult *result, guint index)
{
    return &g_array_index(result->solutions, TsrArrangement, index);
}

guint tsr_sphinx_result_get_entry(const TsrSphinxResult *result, guint index)
{
    return g_array_index(result->entries, guint, index);
}

guint tsr_sphinx_result_count_listed(const TsrSphinxResult *result, gboolean only_distinct)
{
    return only_distinct ? result->distinct->len : result->solutions->len;
}

guint tsr_sphinx_result_get_listed(const TsrSphinxResult *result, gboolean only_distinct,
                                   guint place)
{
    return only_distinct ? g_array_index(result->distinct, guint, place) : place;
}

guint tsr_sphinx_result_count_laid(const TsrSphinxResult *result)
{
    return result->log.nodes->len - 1;
}

guint tsr_sphinx_result_count_until(const TsrSphinxResult *result, guint entry)
{
    guint count = 0;

    while (count < result->solutions->len && tsr_sphinx_result_get_entry(result, count) <= entry)
        count++;
    return count;
}

char *tsr_sphinx_result_dup_verdict(const TsrSphinxResult *result)
{
    guint total = result->solutions->len;
    guint laid = tsr_sphinx_result_count_laid(result);

    if (total > 0)
        return g_strdup_printf(
            ngettext("There is %u solution (%u if turned or mirrored copies count as one).",
                     "There are %u solutions (%u if turned or mirrored copies count as one).",
                     total),
            total, result->distinct->len);
    if (!tsr_silhouette_has_right_area(result->silhouette)) {
        g_autofree char *area = tsr_silhouette_dup_area(result->silhouette);
        return g_strdup_printf(
            _("No solution: the figure’s area is %s times that of tile A, but the tiles add up to %d."),
            area, TSR_TILES_AREA);
    }
    if (laid == 0)
        return g_strdup(
            _("No solution: the area is right, but there is a corner that no tile fits."));
    return g_strdup_printf(
        ngettext(
            "No solution: the area is right, but the search ran out of choices after laying %u tile.",
            "No solution: the area is right, but the search ran out of choices after laying %u tiles.",
            laid),
        laid);
}
