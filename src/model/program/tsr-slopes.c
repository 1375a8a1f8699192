#include "tsr-slopes.h"

#include "base/tsr-bits.h"
#include "line/tsr-octants.h"

/* Returns 0 a quarter of the time, the most a quarter of the time, and otherwise any in between. */
static int choose_start(guint64 chance, int side, int reach)
{
    enum { KINDS = 4 };
    int room = side - 1 - ABS(reach);
    int low = chance % KINDS == 0   ? 0
              : chance % KINDS == 1 ? room
                                    : (int)(chance / KINDS % (guint)(room + 1));

    return reach < 0 ? low - reach : low;
}

TsrSegment tsr_slope_place(guint index, guint attempt, gboolean all_octants)
{
    guint64 chance = tsr_bits_scatter(tsr_bits_scatter(index + attempt * TSR_N_SLOPES) >> 29);
    int octant =
        all_octants ? (int)((index < TSR_N_SHORT_SLOPES ? attempt : index) % TSR_N_OCTANTS) : 0;
    TsrPixel slope = {0, (int)index};

    for (; slope.y > MIN(slope.x, TSR_FIELD_HEIGHT - 1); slope.x++)
        slope.y -= MIN(slope.x, TSR_FIELD_HEIGHT - 1) + 1;

    /* A line that is too long to be steep goes in the shallow octant beside that one. */
    TsrPixel reach = tsr_octant_map(octant, slope);
    if (ABS(reach.y) >= TSR_FIELD_HEIGHT)
        reach = tsr_octant_map(octant ^ 1, slope);

    TsrPixel start = {choose_start(chance >> 48, TSR_FIELD_WIDTH, reach.x),
                      choose_start(chance >> 32 & G_MAXUINT16, TSR_FIELD_HEIGHT, reach.y)};
    return (TsrSegment){{start, tsr_pixel_add(start, reach)}};
}

GArray *tsr_slopes_list_samples(gboolean all_octants)
{
    enum { N_STARTS = 6, N_LONG = 30 };
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(TsrSegment));

    for (guint index = 0; index < TSR_N_SHORT_SLOPES; index++)
        for (guint attempt = 0; attempt < (all_octants ? TSR_N_OCTANTS : N_STARTS); attempt++) {
            TsrSegment line = tsr_slope_place(index, attempt, all_octants);
            g_array_append_val(lines, line);
        }
    for (guint i = 1; i <= N_LONG; i++) {
        TsrSegment line = tsr_slope_place(i * (TSR_N_SLOPES - 1) / N_LONG, 0, all_octants);
        g_array_append_val(lines, line);
    }
    return lines;
}
