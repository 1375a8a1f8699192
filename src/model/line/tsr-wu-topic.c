/*
 * Wu's anti-aliased line. Instead of choosing between the two pixels that the line passes between,
 * it shades both, each by how near the line is to it.
 */
#include "tsr-topic.h"

#include "base/tsr-i18n.h"

#include <math.h>

enum { CODE_EACH, CODE_HEIGHT, CODE_FRACTION, CODE_NEAR, CODE_FAR };

typedef struct {
    TsrPixel near; /* on the side of the first end */
    TsrPixel far;
    double fraction; /* of the way from one to the other */
} Pair;

static Pair find_pair(const TsrSegment *segment, guint step)
{
    TsrBresenham walk = tsr_segment_walk(segment, 0);
    div_t rise = div((int)step * walk.minor, MAX(walk.major, 1));

    return (Pair){tsr_bresenham_locate(&walk, (int)step, rise.quot),
                  tsr_bresenham_locate(&walk, (int)step, rise.quot + 1),
                  (double)rise.rem / MAX(walk.major, 1)};
}

static void plot(const TsrSegment *segment, guint step, GArray *dots)
{
    for (guint i = 0; i <= step; i++) {
        Pair pair = find_pair(segment, i);

        if (pair.fraction > 0)
            tsr_dots_add(dots, pair.far, pair.fraction);
        tsr_dots_add(dots, pair.near, 1 - pair.fraction);
    }
}

static gboolean is_exact(const TsrSegment *segment, guint step)
{
    return find_pair(segment, step).fraction == 0;
}

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    Pair pair = find_pair(segment, position);
    int share = (int)lrint(100 * pair.fraction);
    g_autofree char *near = tsr_topic_write_pixel(pair.near);
    g_autofree char *far = tsr_topic_write_pixel(pair.far);
    g_autofree char *fraction = tsr_topic_write_signed(pair.fraction, 3);

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("for each step along the line:\n"
                            "  find the line’s true place\n"
                            "  f ← how far that is past a pixel\n"
                            "  shade one pixel by 1 − f\n"
                            "  shade the next by f"));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Fraction f"), "%s", fraction);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("First pixel"), "%s", near);
    tsr_step_add(step, TSR_VALUE_ANSWER, _("First’s ink, %"), "%d", 100 - share);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Second pixel"), "%s",
                 pair.fraction > 0 ? far : TSR_NO_VALUE);
    tsr_step_add(step, TSR_VALUE_ANSWER, _("Second’s ink, %"), "%d", share);

    if (pair.fraction == 0)
        tsr_step_explain(step, CODE_NEAR,
                         _("The line goes through the very middle of %s, which gets all the ink."),
                         near);
    else if (step->hide_answers)
        tsr_step_explain(
            step, CODE_FRACTION,
            _("The line is %s of the way from %s to %s. How should they share the ink?"), fraction,
            near, far);
    else
        tsr_step_explain(
            step, CODE_FAR,
            _("The line is %s of the way from %s to %s, so the second pixel gets that share of the ink. The first gets the rest."),
            fraction, near, far);
}

const TsrTopic TSR_WU_TOPIC = {N_("Wu’s Smooth Line"),
                               N_("Next Exact Hit"),
                               tsr_segment_count_steps,
                               is_exact,
                               describe,
                               plot};
