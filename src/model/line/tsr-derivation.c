/* Here x is whichever axis is the longer, and y the other. */
#include "tsr-derivation.h"

#include "base/tsr-i18n.h"
#include "tsr-topic.h"

#include <math.h>

typedef struct {
    TsrDerivation now;
    TsrBresenham walk;
    gboolean steep;
    TsrPixel unit; /* the signs of the line's direction */
    int x;
    int y;
    double k;
    double b;
} Walker;

static TsrPixel orient(const Walker *walker, TsrPixel pixel)
{
    return walker->steep ? (TsrPixel){pixel.y, pixel.x} : pixel;
}

static int round_y(Walker *walker, double y)
{
    double along = walker->unit.y * y;

    walker->now.costs.roundings++;
    return walker->unit.y *
           (int)(walker->walk.ties == TSR_TIES_DIAGONAL ? floor(along + 0.5) : ceil(along - 0.5));
}

static void step_by_formula(Walker *walker)
{
    walker->now.value = walker->k * walker->x + walker->b;
    walker->now.costs.products++;
    walker->now.costs.sums++;
    walker->y = round_y(walker, walker->now.value);
}

static void step_by_adding(Walker *walker)
{
    walker->now.value += walker->unit.x > 0 ? walker->k : -walker->k;
    walker->now.costs.sums++;
    walker->y = round_y(walker, walker->now.value);
}

static void step_by_error(Walker *walker)
{
    double *error = &walker->now.value;

    *error += fabs(walker->k);
    walker->now.costs.sums += 2;
    if (walker->walk.ties == TSR_TIES_DIAGONAL ? *error >= 0.5 : *error > 0.5) {
        *error -= 1;
        walker->y += walker->unit.y;
        walker->now.costs.sums++;
        walker->now.costs.integers++;
    }
}

static void step_by_integers(Walker *walker)
{
    walker->now.costs.integers += tsr_bresenham_goes_diagonal(&walker->walk) ? 3 : 2;
    tsr_bresenham_step(&walker->walk);
    walker->y = orient(walker, walker->walk.pixel).y;
    walker->now.value = walker->walk.decision;
}

/* The costs of setting up: dx and dy for all, and then k and b, k alone, or the terms of D. */
static Walker set_up(const TsrSegment *segment, TsrWay way)
{
    static const TsrCosts COSTS[TSR_N_WAYS] = {
        {2, 1, 0, 2}, {1, 0, 0, 2}, {1, 0, 0, 2}, {0, 0, 0, 5}};
    Walker walker = {{segment->ends[0], .costs = COSTS[way]}, tsr_segment_walk(segment, 0)};

    walker.steep = walker.walk.straight.x == 0;
    walker.unit = orient(&walker, walker.walk.diagonal);
    walker.x = orient(&walker, segment->ends[0]).x;
    walker.y = orient(&walker, segment->ends[0]).y;
    walker.k =
        (double)(walker.unit.x * walker.unit.y * walker.walk.minor) / MAX(walker.walk.major, 1);
    walker.b = walker.y - walker.k * walker.x;
    if (way == TSR_WAY_INTEGER)
        walker.now.value = walker.walk.decision;
    else if (way != TSR_WAY_ERROR)
        walker.now.value = walker.y;
    return walker;
}

TsrDerivation tsr_derive(const TsrSegment *segment, TsrWay way, guint steps, GArray *dots)
{
    static void (*const STEPS[TSR_N_WAYS])(Walker *) = {step_by_formula, step_by_adding,
                                                        step_by_error, step_by_integers};
    Walker walker = set_up(segment, way);

    for (guint step = 0;; step++) {
        if (dots != NULL)
            tsr_dots_add(dots, walker.now.pixel, 1);
        if (step == MIN(steps, (guint)walker.walk.major))
            return walker.now;
        walker.x += walker.unit.x;
        walker.now.costs.integers++;
        STEPS[way](&walker);
        walker.now.pixel = orient(&walker, (TsrPixel){walker.x, walker.y});
    }
}

const char *tsr_way_get_name(TsrWay way)
{
    static const char *const NAMES[TSR_N_WAYS] = {N_("Formula"), N_("DDA"), N_("Fractional error"),
                                                  N_("Bresenham")};
    return _(NAMES[way]);
}

char *tsr_way_dup_rule(TsrWay way, const TsrSegment *segment)
{
    Walker walker = set_up(segment, way);
    char x = walker.steep ? 'y' : 'x';
    char y = walker.steep ? 'x' : 'y';
    gboolean diagonal = segment->ties == TSR_TIES_DIAGONAL;

    if (way == TSR_WAY_FORMULA)
        return g_strdup_printf("%c = k·%c + b", y, x);
    if (way == TSR_WAY_DDA)
        return g_strdup_printf("%c ← %c %s k", y, y, walker.unit.x > 0 ? "+" : "−");
    if (way == TSR_WAY_ERROR)
        return g_strdup_printf("e ← e + %s; e %s ½?", walker.k < 0 ? "|k|" : "k",
                               diagonal ? "≥" : ">");
    return g_strdup_printf("D ← D + 2·d%c; D %s 0?", y, diagonal ? "≥" : ">");
}

static char *dup_value(TsrWay way, const TsrSegment *segment, double value)
{
    g_autofree char *number = tsr_topic_write_signed(value, way == TSR_WAY_INTEGER ? 0 : 3);
    char y = set_up(segment, way).steep ? 'x' : 'y';
    const char letters[TSR_N_WAYS] = {y, y, 'e', 'D'};

    return g_strdup_printf("%c = %s", letters[way], number);
}

static gboolean do_ways_differ(const TsrSegment *segment, guint step)
{
    for (int way = 0; way < TSR_WAY_INTEGER; way++)
        if (!tsr_pixel_equal(tsr_derive(segment, (TsrWay)way, step, NULL).pixel,
                             tsr_segment_walk(segment, step).pixel))
            return TRUE;
    return FALSE;
}

static gboolean follows_tie(const TsrSegment *segment, guint step)
{
    return step > 0 && tsr_topic_is_tie(segment, step - 1);
}

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    static const char *const COST_NAMES[] = {N_("Floats in 1"), N_("Floats in 2"),
                                             N_("Floats in 3"), N_("Integers in 4")};
    g_autofree char *pixel = tsr_topic_write_pixel(tsr_segment_walk(segment, position).pixel);
    g_autofree char *k = tsr_topic_write_signed(set_up(segment, TSR_WAY_FORMULA).k, 3);
    g_autofree char *b = tsr_topic_write_signed(set_up(segment, TSR_WAY_FORMULA).b, 3);

    /* Translators: how each way follows from the one before. */
    step->code = g_strdup(_("1 multiply, add and round\n"
                            "2 add k instead of multiplying\n"
                            "3 keep just the fraction, e;\n"
                            "  a diagonal step takes off 1\n"
                            "4 D = 2·dx·(e + k − ½) is whole;\n"
                            "  a diagonal step takes off 2·dx"));
    tsr_step_add(step, TSR_VALUE_ASIDE, _("Slope k"), "%s", k);
    tsr_step_add(step, TSR_VALUE_ASIDE, _("Intercept b"), "%s", b);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Pixel"), "%s", pixel);
    for (int way = 0; way < TSR_N_WAYS; way++) {
        TsrDerivation now = tsr_derive(segment, (TsrWay)way, position, NULL);
        g_autofree char *value = dup_value((TsrWay)way, segment, now.value);

        g_autofree char *own = tsr_topic_write_pixel(now.pixel);

        tsr_step_add(step, TSR_VALUE_PLAIN, tsr_way_get_name((TsrWay)way),
                     g_str_equal(own, pixel) ? "%s" : "%s → %s", value, own);
        tsr_step_add(step, TSR_VALUE_TRACE, _(COST_NAMES[way]), "%u",
                     way == TSR_WAY_INTEGER
                         ? now.costs.integers
                         : now.costs.products + now.costs.sums + now.costs.roundings);
    }

    if (position == 0)
        tsr_step_explain(
            step, TSR_NO_CODE_LINE,
            _("All four start at %s. The first three have already had to divide, to find the slope k."),
            pixel);
    else if (do_ways_differ(segment, position))
        tsr_step_explain(
            step, TSR_NO_CODE_LINE,
            _("That step was a tie. A computer stores decimals with tiny errors, and here they led to the other pixel. Only way 4, with whole numbers, always keeps to the rule."));
    else if (follows_tie(segment, position))
        tsr_step_explain(
            step, TSR_NO_CODE_LINE,
            _("That step was a tie: e came to just ½, and D was 0. All four settle it the same way, at %s."),
            pixel);
    else
        tsr_step_explain(
            step, TSR_NO_CODE_LINE,
            _("All four reach %s. Way 2 needs no multiplying, way 3 needs no rounding, and way 4 needs only whole numbers."),
            pixel);
}

const TsrTopic TSR_DERIVATION_TOPIC = {N_("Four Ways to One Line"), N_("Next Tie"),
                                       tsr_segment_count_steps, follows_tie, describe};
