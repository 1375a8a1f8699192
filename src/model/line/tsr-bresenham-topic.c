/* Bresenham's line, step by step. */
#include "tsr-topic.h"

#include "base/tsr-i18n.h"

enum { CODE_FIRST = 1, CODE_TEST = 3, CODE_DIAGONAL, CODE_STRAIGHT = 7, CODE_PLOT = 9 };

static char *write_advance(char axis, int step)
{
    return g_strdup_printf("%c ← %c %s 1", axis, axis, step > 0 ? "+" : "−");
}

/* The algorithm as a textbook would give it for this line's octant and tie rule. */
static char *write_code(const TsrBresenham *walk)
{
    gboolean wide = walk->straight.x != 0;
    const char *major = wide ? "dx" : "dy";
    const char *minor = wide ? "dy" : "dx";
    g_autofree char *x = write_advance('x', walk->diagonal.x);
    g_autofree char *y = write_advance('y', walk->diagonal.y);

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    return g_strdup_printf(_("D ← 2·%1$s − %2$s\n"
                             "plot (x, y)\n"
                             "repeat %2$s times\n"
                             "  if D %3$s 0:\n"
                             "    %4$s; %5$s\n"
                             "    D ← D + 2·%1$s − 2·%2$s\n"
                             "  else:\n"
                             "    %4$s\n"
                             "    D ← D + 2·%1$s\n"
                             "  plot (x, y)"),
                           minor, major, walk->ties == TSR_TIES_DIAGONAL ? "≥" : ">", wide ? x : y,
                           wide ? y : x);
}

static void explain_decision(TsrStep *step, const TsrBresenham *walk, const char *decision)
{
    g_autofree char *straight = tsr_topic_write_pixel(tsr_pixel_add(walk->pixel, walk->straight));
    g_autofree char *diagonal = tsr_topic_write_pixel(tsr_pixel_add(walk->pixel, walk->diagonal));
    gboolean tie = tsr_bresenham_is_tie(walk);

    if (step->hide_answers)
        tsr_step_explain(step, CODE_TEST, _("D is %s: is the next pixel %s or %s?"), decision,
                         straight, diagonal);
    else if (tie && tsr_bresenham_goes_diagonal(walk))
        tsr_step_explain(
            step, CODE_DIAGONAL,
            _("A tie: the line passes exactly between %s and %s, and this rule steps diagonally."),
            straight, diagonal);
    else if (tie)
        tsr_step_explain(
            step, CODE_STRAIGHT,
            _("A tie: the line passes exactly between %s and %s, and this rule steps straight on."),
            straight, diagonal);
    else if (tsr_bresenham_goes_diagonal(walk))
        tsr_step_explain(
            step, CODE_DIAGONAL,
            _("D is positive, so the line passes nearer to %s than to %s: step diagonally."),
            diagonal, straight);
    else
        tsr_step_explain(
            step, CODE_STRAIGHT,
            _("D is negative, so the line passes nearer to %s than to %s: step straight on."),
            straight, diagonal);
}

static const char *name_choice(const TsrBresenham *walk)
{
    if (walk->remaining == 0)
        return TSR_NO_VALUE;
    if (tsr_bresenham_goes_diagonal(walk))
        return tsr_bresenham_is_tie(walk) ? _("diagonal (a tie)") : _("diagonal");
    return tsr_bresenham_is_tie(walk) ? _("straight (a tie)") : _("straight");
}

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    TsrBresenham walk = tsr_segment_walk(segment, position);
    g_autofree char *pixel = tsr_topic_write_pixel(walk.pixel);
    g_autofree char *decision = tsr_topic_write_signed(walk.decision, 0);

    step->code = write_code(&walk);
    tsr_step_add(step, TSR_VALUE_ASIDE, "dx, dy", "%d, %d",
                 ABS(segment->ends[1].x - segment->ends[0].x),
                 ABS(segment->ends[1].y - segment->ends[0].y));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Pixel"), "%s", pixel);
    tsr_step_add(step, TSR_VALUE_TEXT, _("Hex"), "%02X%02X", walk.pixel.x, walk.pixel.y);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Decision value D"), "%s",
                 walk.remaining > 0 ? decision : TSR_NO_VALUE);
    tsr_step_add(step, TSR_VALUE_ANSWER, _("Next step"), "%s", name_choice(&walk));

    if (walk.remaining > 0)
        explain_decision(step, &walk, decision);
    else if (walk.major > 0)
        tsr_step_explain(step, CODE_PLOT, _("The line has reached %s, its other end."), pixel);
    else
        tsr_step_explain(step, CODE_FIRST, _("Both ends are %s, so that pixel is the whole line."),
                         pixel);
}

static gboolean find_candidates(const TsrSegment *segment, guint step, TsrCandidates *candidates)
{
    TsrBresenham walk = tsr_segment_walk(segment, step);

    *candidates = (TsrCandidates){
        {tsr_pixel_add(walk.pixel, walk.straight), tsr_pixel_add(walk.pixel, walk.diagonal)},
        tsr_bresenham_goes_diagonal(&walk),
        tsr_bresenham_is_tie(&walk)};
    return walk.remaining > 0;
}

const TsrTopic TSR_BRESENHAM_TOPIC = {
    N_("Bresenham’s Line"), N_("Next Tie"), tsr_segment_count_steps,
    tsr_topic_is_tie,       describe,       NULL,
    find_candidates};
