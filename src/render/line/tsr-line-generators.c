#include "tsr-line-skills.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "line/tsr-line-document.h"
#include "line/tsr-octants.h"

enum { MAX_STEPS = 12, LINE_STARTS = 8 };

/* A sheet goes through the slopes in an order of its own, so it repeats none until it has to. */
static int choose_rise(const TsrPuzzleOrder *order)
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

static TsrDocument *make_line(int octant, const TsrPuzzleOrder *order)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(order->seed);
    TsrPixel reach = tsr_octant_map(octant, (TsrPixel){(int)order->difficulty, choose_rise(order)});
    int x = MAX(-reach.x, 0) + g_rand_int_range(random, 1, LINE_STARTS + 1);
    int y = MAX(-reach.y, 0) + g_rand_int_range(random, 1, LINE_STARTS + 1);
    g_autofree char *text = g_strdup_printf("%d %d %d %d", x, y, x + reach.x, y + reach.y);

    return tsr_document_parse_text(TSR_TYPE_LINE_DOCUMENT, text, "", NULL);
}

static TsrDocument *make_gentle_line(const TsrPuzzleOrder *order)
{
    return make_line(0, order);
}

/* Every pupil gets the same octants, in the same order. */
static TsrDocument *make_any_line(const TsrPuzzleOrder *order)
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

const TsrGenerator TSR_LINE_GENERATORS[] = {
    {"line", "L", N_("Lines, Gentle Slopes"), N_("Steps"), 5, 8, MAX_STEPS, make_gentle_line,
     "bresenham", dup_slope},
    {"line-any", "D", N_("Lines, All Directions"), N_("Steps"), 5, 8, MAX_STEPS, make_any_line,
     "bresenham", dup_slope, TSR_N_OCTANTS},
    {NULL},
};
