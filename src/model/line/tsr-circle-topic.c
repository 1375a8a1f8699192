/*
 * The midpoint circle. It walks one eighth, from (0, r) to the diagonal, and mirrors each pixel.
 *
 * Invariant: D = (x + 1)² + (y - ½)² - r² - ¼, which is whole. It is negative just when the
 * midpoint of the two candidates is inside the circle, and then the outer one is the nearer.
 */
#include "tsr-topic.h"

#include "base/tsr-i18n.h"

#include <math.h>

enum { CODE_WHILE = 2, CODE_TEST, CODE_OUTER, CODE_INNER = 6 };

typedef struct {
    TsrPixel at; /* from the centre */
    int decision;
} Arc;

int tsr_circle_get_radius(const TsrSegment *segment)
{
    return (int)lround(
        hypot(segment->ends[1].x - segment->ends[0].x, segment->ends[1].y - segment->ends[0].y));
}

/* What a step from `at` adds to D. */
static int get_increase(TsrPixel at, gboolean diagonal)
{
    return diagonal ? 2 * (at.x - at.y) + 5 : 2 * at.x + 3;
}

static gboolean advance(Arc *arc)
{
    gboolean diagonal = arc->decision >= 0;

    if (arc->at.x >= arc->at.y)
        return FALSE;
    arc->decision += get_increase(arc->at, diagonal);
    arc->at = tsr_pixel_add(arc->at, (TsrPixel){1, diagonal ? -1 : 0});
    return TRUE;
}

static Arc walk(const TsrSegment *segment, guint steps)
{
    int radius = tsr_circle_get_radius(segment);
    Arc arc = {{0, radius}, 1 - radius};

    while (steps > 0 && advance(&arc))
        steps--;
    return arc;
}

static guint count_steps(const TsrSegment *segment)
{
    return (guint)walk(segment, G_MAXUINT).at.x;
}

TsrPixel tsr_circle_get_octant_end(const TsrSegment *segment)
{
    return tsr_pixel_add(segment->ends[0], walk(segment, G_MAXUINT).at);
}

/* Adds the eight mirror images of each pixel. The one that the algorithm computed comes last. */
static void plot(const TsrSegment *segment, guint step, GArray *dots)
{
    enum { MIRROR_X = 1, MIRROR_Y = 2, SWAP = 4, N_IMAGES = 8 };
    Arc arc = walk(segment, 0);

    do {
        for (int image = N_IMAGES - 1; image >= 0; image--) {
            TsrPixel at = image & SWAP ? (TsrPixel){arc.at.y, arc.at.x} : arc.at;

            at = (TsrPixel){image & MIRROR_X ? -at.x : at.x, image & MIRROR_Y ? -at.y : at.y};
            tsr_dots_add(dots, tsr_pixel_add(segment->ends[0], at), 1);
        }
    } while (step-- > 0 && advance(&arc));
}

static gboolean turns_in(const TsrSegment *segment, guint step)
{
    return walk(segment, step).decision >= 0;
}

static gboolean decide(const TsrSegment *segment, guint step, TsrDecision *decision)
{
    Arc arc = walk(segment, step);
    TsrPixel outer = tsr_pixel_add(segment->ends[0], (TsrPixel){arc.at.x + 1, arc.at.y});

    *decision = (TsrDecision){{outer, {outer.x, outer.y - 1}},
                              arc.decision < 0 ? TSR_STRAIGHT : TSR_DIAGONAL,
                              .value = arc.decision};
    return arc.at.x < arc.at.y;
}

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    Arc arc = walk(segment, position);
    gboolean finished = arc.at.x >= arc.at.y;
    g_autofree char *at = tsr_topic_write_pixel(arc.at);
    g_autofree char *outer = tsr_topic_write_pixel((TsrPixel){arc.at.x + 1, arc.at.y});
    g_autofree char *inner = tsr_topic_write_pixel((TsrPixel){arc.at.x + 1, arc.at.y - 1});
    int last = walk(segment, MAX(position, 1) - 1).decision;

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("x ← 0; y ← r; D ← 1 − r\n"
                            "plot the 8 mirror images\n"
                            "while x < y:\n"
                            "  if D < 0:\n"
                            "    D ← D + 2·x + 3\n"
                            "  else:\n"
                            "    D ← D + 2·(x − y) + 5\n"
                            "    y ← y − 1\n"
                            "  x ← x + 1\n"
                            "  plot the 8 mirror images"));
    tsr_step_add(step, TSR_VALUE_ASIDE, _("Radius r"), "%d", tsr_circle_get_radius(segment));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("(x, y) from the centre"), "%s", at);

    if (finished)
        tsr_step_explain(
            step, CODE_WHILE,
            _("x has caught up with y, so one eighth is drawn, and its mirror images are the rest."));
    else if (step->hide_answers)
        tsr_topic_ask_pixel(step, CODE_TEST, position > 0 ? &last : NULL, outer, inner);
    else if (arc.decision < 0)
        tsr_step_explain(
            step, CODE_OUTER,
            _("D is negative, so the midpoint of %s and %s is inside the circle: take the outer one."),
            outer, inner);
    else
        tsr_step_explain(
            step, CODE_INNER,
            _("D is not negative, so the midpoint of %s and %s is outside the circle: take the inner one."),
            outer, inner);
}

/* Questions */

static char *dup_pixel_reason(const TsrSegment *segment, guint step)
{
    g_autofree char *next = tsr_topic_write_pixel(walk(segment, step + 1).at);

    return g_strdup_printf(
        turns_in(segment, step)
            ? _("The midpoint is outside the circle, so take the inner pixel, %s.")
            : _("The midpoint is inside the circle, so take the outer pixel, %s."),
        next);
}

static const char *explain_sign(int value)
{
    return value < 0 ? _("That is negative, so the midpoint is inside.")
                     : _("That is not negative, so the midpoint is outside.");
}

static void ask_first_value(const TsrSegment *segment, TsrQuestion *question)
{
    int radius = tsr_circle_get_radius(segment);
    const TsrSlip slips[] = {
        {radius - 1, _("You subtracted the wrong way round.")},
        {-radius, _("You left out the 1.")},
        {1 - 2 * radius, _("You used the diameter.")},
    };
    g_autofree char *sum = tsr_topic_write_sum(1, -radius);

    question->prompt = g_strdup_printf(_("The radius r is %d. What is the first D?"), radius);
    question->reason =
        g_strdup_printf(_("D starts at 1 − r: %s. %s"), sum, explain_sign(1 - radius));
    tsr_question_offer_numbers(question, 1 - radius, slips, G_N_ELEMENTS(slips), G_MININT);
}

static void ask_next_value(const TsrSegment *segment, guint step, TsrQuestion *question)
{
    Arc last = walk(segment, step - 1);
    Arc now = walk(segment, step);
    gboolean was_diagonal = turns_in(segment, step - 1);
    int added = now.decision - last.decision;
    const TsrSlip slips[] = {
        {last.decision + get_increase(last.at, FALSE), _("You used the rule for a straight step.")},
        {last.decision + get_increase(last.at, TRUE), _("You used the rule for a diagonal step.")},
        {last.decision + get_increase(now.at, was_diagonal),
         _("You used x and y from after the step.")},
        {added, _("That is only what is added to the last D.")},
    };
    g_autofree char *from = tsr_topic_write_pixel(last.at);
    g_autofree char *before = tsr_topic_write_signed(last.decision, 0);
    g_autofree char *sum = tsr_topic_write_sum(last.decision, added);

    question->prompt = g_strdup_printf(
        was_diagonal
            ? _("The last D was %s, and it chose a diagonal step from %s. What is the new D?")
            : _("The last D was %s, and it chose a straight step from %s. What is the new D?"),
        before, from);
    question->reason =
        g_strdup_printf(was_diagonal ? _("After a diagonal step, add 2·(x − y) + 5: %s. %s")
                                     : _("After a straight step, add 2·x + 3: %s. %s"),
                        sum, explain_sign(now.decision));
    tsr_question_offer_numbers(question, now.decision, slips, G_N_ELEMENTS(slips), G_MININT);
}

static const TsrDecider DECIDER = {decide, dup_pixel_reason, ask_first_value, ask_next_value};

const TsrTopic TSR_CIRCLE_TOPIC = {
    N_("Midpoint Circle"), N_("Next Inward Step"), count_steps, turns_in, describe, plot, &DECIDER};
