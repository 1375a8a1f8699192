#include "tsr-octants.h"

#include "base/tsr-i18n.h"
#include "tsr-topic.h"

enum { CODE_MIRROR_X, CODE_MIRROR_Y, CODE_SWAP, CODE_DRAW, CODE_PLOT };

static const struct {
    TsrPixel signs;
    gboolean swaps;
    const char *formula;
} OCTANTS[TSR_N_OCTANTS] = {
    {{1, 1}, FALSE, "(u, v)"},   {{1, 1}, TRUE, "(v, u)"},      {{-1, 1}, TRUE, "(−v, u)"},
    {{-1, 1}, FALSE, "(−u, v)"}, {{-1, -1}, FALSE, "(−u, −v)"}, {{-1, -1}, TRUE, "(−v, −u)"},
    {{1, -1}, TRUE, "(v, −u)"},  {{1, -1}, FALSE, "(u, −v)"},
};

int tsr_segment_get_octant(const TsrSegment *segment)
{
    TsrBresenham walk = tsr_segment_walk(segment, 0);
    int octant = 0;

    while (!tsr_pixel_equal(OCTANTS[octant].signs, walk.diagonal) ||
           OCTANTS[octant].swaps != (walk.straight.x == 0))
        octant++;
    return octant;
}

TsrSegment tsr_segment_to_first_octant(const TsrSegment *segment)
{
    TsrBresenham walk = tsr_segment_walk(segment, 0);
    return (TsrSegment){{{0, 0}, {walk.major, walk.minor}}, segment->ties, segment->y_up};
}

TsrPixel tsr_octant_map(int octant, TsrPixel offset)
{
    TsrPixel swapped = OCTANTS[octant].swaps ? (TsrPixel){offset.y, offset.x} : offset;
    return (TsrPixel){OCTANTS[octant].signs.x * swapped.x, OCTANTS[octant].signs.y * swapped.y};
}

const char *tsr_octant_get_formula(int octant)
{
    return OCTANTS[octant].formula;
}

static const char *yes_or_no(gboolean yes)
{
    return yes ? _("yes") : _("no");
}

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    int octant = tsr_segment_get_octant(segment);
    TsrSegment first = tsr_segment_to_first_octant(segment);
    TsrPixel offset = tsr_segment_walk(&first, position).pixel;
    g_autofree char *plain = tsr_topic_write_pixel(offset);
    g_autofree char *mapped = tsr_topic_write_pixel(tsr_octant_map(octant, offset));
    g_autofree char *pixel =
        tsr_topic_write_pixel(tsr_pixel_add(segment->ends[0], tsr_octant_map(octant, offset)));

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup_printf(_("if x gets smaller: mirror x\n"
                                   "if y gets smaller: mirror y\n"
                                   "if it is steep: swap x and y\n"
                                   "for each (u, v) of that line:\n"
                                   "  plot start + %s"),
                                 OCTANTS[octant].formula);
    tsr_step_add(step, TSR_VALUE_ASIDE, _("Octant"), "%d", octant + 1);
    tsr_step_add(step, TSR_VALUE_ASIDE, _("x is mirrored"), "%s",
                 yes_or_no(OCTANTS[octant].signs.x < 0));
    tsr_step_add(step, TSR_VALUE_ASIDE, _("y is mirrored"), "%s",
                 yes_or_no(OCTANTS[octant].signs.y < 0));
    tsr_step_add(step, TSR_VALUE_ASIDE, _("x and y are swapped"), "%s",
                 yes_or_no(OCTANTS[octant].swaps));
    tsr_step_add(step, TSR_VALUE_PLAIN, "(u, v)", "%s", plain);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("From the start"), "%s", mapped);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Pixel"), "%s", pixel);

    if (position == 0)
        tsr_step_explain(
            step, CODE_DRAW,
            _("The wheel sorts all directions into eight slices, called octants. The algorithm for octant 1 works for them all. Click a slice to move the line there."));
    else
        tsr_step_explain(
            step, CODE_PLOT,
            _("In octant 1 the line reaches %s. In its own octant that is %s from the start, which is pixel %s."),
            plain, mapped, pixel);
}

const TsrTopic TSR_OCTANTS_TOPIC = {N_("The Eight Octants"), N_("Next Tie"),
                                    tsr_segment_count_steps, tsr_topic_is_tie, describe};
