/*
 * The midpoint circle. It walks one eighth, from straight below the centre, and mirrors each pixel.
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

static gboolean advance(Arc *arc)
{
    if (arc->at.x >= arc->at.y)
        return FALSE;
    if (arc->decision < 0) {
        arc->decision += 2 * arc->at.x + 3;
    } else {
        arc->decision += 2 * (arc->at.x - arc->at.y) + 5;
        arc->at.y--;
    }
    arc->at.x++;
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

static gboolean find_candidates(const TsrSegment *segment, guint step, TsrCandidates *candidates)
{
    Arc arc = walk(segment, step);
    TsrPixel outer = tsr_pixel_add(segment->ends[0], (TsrPixel){arc.at.x + 1, arc.at.y});

    *candidates = (TsrCandidates){{outer, {outer.x, outer.y - 1}}, arc.decision >= 0};
    return arc.at.x < arc.at.y;
}

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    Arc arc = walk(segment, position);
    gboolean finished = arc.at.x >= arc.at.y;
    g_autofree char *at = tsr_topic_write_pixel(arc.at);
    g_autofree char *outer = tsr_topic_write_pixel((TsrPixel){arc.at.x + 1, arc.at.y});
    g_autofree char *inner = tsr_topic_write_pixel((TsrPixel){arc.at.x + 1, arc.at.y - 1});
    g_autofree char *decision = tsr_topic_write_signed(arc.decision, 0);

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
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Decision value D"), "%s",
                 finished ? TSR_NO_VALUE : decision);
    const char *choice = arc.decision < 0 ? _("straight") : _("diagonal");
    tsr_step_add(step, TSR_VALUE_ANSWER, _("Next step"), "%s", finished ? TSR_NO_VALUE : choice);

    if (finished)
        tsr_step_explain(
            step, CODE_WHILE,
            _("x has caught up with y, so one eighth is drawn, and its mirror images are the rest."));
    else if (step->hide_answers)
        tsr_step_explain(step, CODE_TEST, _("D is %s: is the next pixel %s or %s?"), decision,
                         outer, inner);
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

const TsrTopic TSR_CIRCLE_TOPIC = {
    N_("Midpoint Circle"), N_("Next Inward Step"), count_steps, turns_in, describe, plot,
    find_candidates};
