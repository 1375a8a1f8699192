/* Sheets that have been handed out are made again from their codes, so none of these may change. */
#include "tsr-exercise.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "line/tsr-line-document.h"
#include "line/tsr-octants.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-generator.h"
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "taquin/tsr-taquin-document.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-generator.h"

enum { MAX_STEPS = 12, LINE_STARTS = 8 };

/* Its game is a shortest solution. One thread and no time limit make that the same everywhere. */
static TsrDocument *make_taquin(int side, const TsrExerciseOrder *order, TsrJob *job,
                                GError **error)
{
    if (g_datalist_get_data(order->tools, "tables") == NULL)
        g_datalist_set_data_full(order->tools, "tables", tsr_pattern_db_store_new(0, 1),
                                 (GDestroyNotify)tsr_pattern_db_store_unref);

    TsrPatternDbStore *store = g_datalist_get_data(order->tools, "tables");
    TsrTaquinSolver solver = {store, tsr_budget_start((TsrLimits){0}, job), 1};
    TsrTaquin board = tsr_taquin_solved(side, side, TSR_GOAL_HOLE_LAST);

    tsr_taquin_shuffle_to_depth(&solver, &board, order->difficulty, order->seed);
    g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &board);
    if (!tsr_job_report(job, 1, error))
        return NULL;

    TsrDocument *document = tsr_taquin_document_new(&board);
    tsr_document_apply(document, tsr_taquin_document_move_play(TSR_TAQUIN_DOCUMENT(document), 0,
                                                               answer->keys->str));
    return document;
}

static TsrDocument *make_eight(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    return make_taquin(3, order, job, error);
}

static TsrDocument *make_fifteen(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    return make_taquin(4, order, job, error);
}

static TsrDocument *make_track(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    g_autoptr(TsrBoard) board = tsr_track_generate((int)order->difficulty, order->seed, job, error);
    return board != NULL ? tsr_track_document_new(board, (int)order->difficulty) : NULL;
}

/* A sheet goes through the slopes in an order of its own, so it repeats none until it has to. */
static int choose_rise(const TsrExerciseOrder *order)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(order->sheet_seed);
    int n = (int)order->difficulty - 1;
    int rises[MAX_STEPS] = {0};

    for (int i = 0; i < n; i++) {
        int other = g_rand_int_range(random, 0, i + 1);

        rises[i] = i + 1;
        TSR_SWAP(int, rises[i], rises[other]);
    }
    return rises[(int)order->place % n];
}

static TsrDocument *make_line(int octant, const TsrExerciseOrder *order)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(order->seed);
    TsrPixel reach = tsr_octant_map(octant, (TsrPixel){(int)order->difficulty, choose_rise(order)});
    int x = MAX(-reach.x, 0) + g_rand_int_range(random, 1, LINE_STARTS + 1);
    int y = MAX(-reach.y, 0) + g_rand_int_range(random, 1, LINE_STARTS + 1);
    g_autofree char *text = g_strdup_printf("%d %d %d %d", x, y, x + reach.x, y + reach.y);

    return tsr_document_parse_text(TSR_TYPE_LINE_DOCUMENT, text, "", NULL);
}

static TsrDocument *make_gentle_line(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    return make_line(0, order);
}

/* Every pupil gets the same octants, in the same order. */
static TsrDocument *make_any_line(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    static const int OCTANTS[] = {7, 1, 3, 5, 4, 6, 2, 0};
    return make_line(OCTANTS[order->place % G_N_ELEMENTS(OCTANTS)], order);
}

static char *dup_slope(TsrDocument *document)
{
    return g_strdup_printf(
        "%d ",
        tsr_segment_walk(tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document)), 0).minor);
}

static gboolean fits_on_paper(const TsrSilhouette *silhouette)
{
    for (guint i = 0; i < silhouette->region->len; i++) {
        for (guint j = 0; j < i; j++) {
            TsrSpot a =
                tsr_silhouette_locate(silhouette, tsr_region_get_edge(silhouette->region, i)->from);
            TsrSpot b =
                tsr_silhouette_locate(silhouette, tsr_region_get_edge(silhouette->region, j)->from);

            if (fabs(a.x - b.x) > TSR_EXERCISE_SILHOUETTE_WIDTH ||
                fabs(a.y - b.y) > TSR_EXERCISE_SILHOUETTE_HEIGHT)
                return FALSE;
        }
    }
    return TRUE;
}

static TsrDocument *make_silhouette(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    for (guint32 seed = order->seed;; seed++) {
        g_autoptr(TsrSilhouette) silhouette =
            tsr_sphinx_generate((TsrGrade)order->difficulty, seed);

        if (fits_on_paper(silhouette))
            return tsr_sphinx_document_new(silhouette);
    }
}

const TsrExerciseKind TSR_EXERCISE_KINDS[] = {
    {"taquin", "T", N_("Taquin, 3 by 3"), N_("Moves"), 3, 8, 20, make_eight},
    {"taquin-4x4", "F", N_("Taquin, 4 by 4"), N_("Moves"), 3, 8, 20, make_fifteen},
    {"track", "B", N_("Ball Track"), N_("Slides"), 1, 4, 12, make_track},
    {"line", "L", N_("Lines, Gentle Slopes"), N_("Steps"), 5, 8, MAX_STEPS, make_gentle_line,
     dup_slope},
    {"line-any", "D", N_("Lines, All Directions"), N_("Steps"), 5, 8, MAX_STEPS, make_any_line,
     dup_slope},
    {"sphinx", "S", N_("Sphinx"), N_("Stars"), TSR_GRADE_EASY, TSR_GRADE_EASY, TSR_GRADE_HARD,
     make_silhouette},
    {NULL},
};
