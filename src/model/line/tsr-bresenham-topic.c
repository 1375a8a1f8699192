/* Bresenham's line, step by step. */
#include "tsr-topic.h"

#include "base/tsr-i18n.h"

enum { CODE_FIRST = 1, CODE_TEST = 3, CODE_DIAGONAL, CODE_STRAIGHT = 7, CODE_PLOT = 9 };

static char *write_advance(char axis, int step)
{
    return g_strdup_printf("%c ← %c %s 1", axis, axis, step > 0 ? "+" : "−");
}

static const char *name_major(const TsrBresenham *walk)
{
    return walk->straight.x != 0 ? "dx" : "dy";
}

static const char *name_minor(const TsrBresenham *walk)
{
    return walk->straight.x != 0 ? "dy" : "dx";
}

/* The algorithm as a textbook would give it for this line's octant and tie rule. */
static char *write_code(const TsrBresenham *walk)
{
    gboolean wide = walk->straight.x != 0;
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
                           name_minor(walk), name_major(walk),
                           walk->ties == TSR_TIES_DIAGONAL ? "≥" : ">", wide ? x : y, wide ? y : x);
}

static gboolean decide(const TsrSegment *segment, guint step, TsrDecision *decision)
{
    TsrBresenham walk = tsr_segment_walk(segment, step);

    *decision = (TsrDecision){
        {tsr_pixel_add(walk.pixel, walk.straight), tsr_pixel_add(walk.pixel, walk.diagonal)},
        tsr_bresenham_goes_diagonal(&walk) ? TSR_DIAGONAL : TSR_STRAIGHT,
        tsr_bresenham_is_tie(&walk),
        walk.decision};
    return walk.remaining > 0;
}

static void explain_decision(const TsrSegment *segment, guint position, TsrStep *step)
{
    TsrDecision decision;
    int last = tsr_segment_walk(segment, MAX(position, 1) - 1).decision;

    decide(segment, position, &decision);

    g_autofree char *straight = tsr_topic_write_pixel(decision.candidates[TSR_STRAIGHT]);
    g_autofree char *diagonal = tsr_topic_write_pixel(decision.candidates[TSR_DIAGONAL]);

    if (step->hide_answers)
        tsr_topic_ask_pixel(step, CODE_TEST, position > 0 ? &last : NULL, straight, diagonal);
    else if (decision.tie && decision.chosen == TSR_DIAGONAL)
        tsr_step_explain(
            step, CODE_DIAGONAL,
            _("A tie: the line passes exactly between %s and %s, and this rule steps diagonally."),
            straight, diagonal);
    else if (decision.tie)
        tsr_step_explain(
            step, CODE_STRAIGHT,
            _("A tie: the line passes exactly between %s and %s, and this rule steps straight on."),
            straight, diagonal);
    else if (decision.chosen == TSR_DIAGONAL)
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

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    TsrBresenham walk = tsr_segment_walk(segment, position);
    g_autofree char *pixel = tsr_topic_write_pixel(walk.pixel);

    step->code = write_code(&walk);
    tsr_step_add(step, TSR_VALUE_ASIDE, "dx, dy", "%d, %d", tsr_segment_measure(segment).x,
                 tsr_segment_measure(segment).y);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Pixel"), "%s", pixel);
    tsr_step_add(step, TSR_VALUE_TEXT, _("Hex"), "%02X%02X", walk.pixel.x, walk.pixel.y);

    if (walk.remaining > 0)
        explain_decision(segment, position, step);
    else if (walk.major > 0)
        tsr_step_explain(step, CODE_PLOT, _("The line has reached %s, its other end."), pixel);
    else
        tsr_step_explain(step, CODE_FIRST, _("Both ends are %s, so that pixel is the whole line."),
                         pixel);
}

/* Questions */

/* Its sides are those of the picture. */
static char *dup_pixel_reason(const TsrSegment *segment, guint step)
{
    TsrDecision decision;

    decide(segment, step, &decision);

    TsrPixel nearer = decision.candidates[decision.chosen];
    TsrPixel other = decision.candidates[1 - decision.chosen];
    g_autofree char *pixel = tsr_topic_write_pixel(nearer);

    if (decision.tie)
        return g_strdup_printf(
            _("A tie: the line passes through the midpoint. This rule takes %s."), pixel);
    if (nearer.x != other.x)
        return g_strdup_printf(nearer.x < other.x
                                   ? _("The line passes left of the midpoint, so %s is nearer.")
                                   : _("The line passes right of the midpoint, so %s is nearer."),
                               pixel);
    return g_strdup_printf(nearer.y - other.y == tsr_segment_get_down(segment)
                               ? _("The line passes below the midpoint, so %s is nearer.")
                               : _("The line passes above the midpoint, so %s is nearer."),
                           pixel);
}

static const char *explain_sign(int value)
{
    if (value == 0)
        return _("That is a tie.");
    return value < 0 ? _("That is negative, so the next step is straight.")
                     : _("That is positive, so the next step is diagonal.");
}

/* For a class, the reason goes on to what D decides. */
static void add_sign(TsrQuestion *question)
{
    g_autofree char *sum = question->reason;

    question->reason = g_strjoin(" ", sum, explain_sign(question->number), NULL);
}

void tsr_bresenham_ask_first_value(const TsrSegment *segment, TsrQuestion *question)
{
    TsrBresenham walk = tsr_segment_walk(segment, 0);
    const TsrSlip slips[] = {
        {walk.minor - walk.major, _("You left out the 2.")},
        {2 * walk.major - walk.minor, _("You swapped dx and dy.")},
        {2 * walk.minor - 2 * walk.major, _("You doubled both dx and dy.")},
        {-walk.decision, _("You subtracted the wrong way round.")},
    };
    g_autofree char *sum = tsr_topic_write_sum(2 * walk.minor, -walk.major);

    question->prompt =
        g_strdup_printf(_("Here dx = %d and dy = %d. What is the first D?"),
                        tsr_segment_measure(segment).x, tsr_segment_measure(segment).y);
    question->reason =
        g_strdup_printf(_("D starts at 2·%s − %s: %s."), name_minor(&walk), name_major(&walk), sum);
    tsr_question_offer_numbers(question, walk.decision, slips, G_N_ELEMENTS(slips), G_MININT);
}

void tsr_bresenham_ask_next_value(const TsrSegment *segment, int last, gboolean was_diagonal,
                                  TsrQuestion *question)
{
    TsrBresenham walk = tsr_segment_walk(segment, 0);
    int added = 2 * (walk.minor - (was_diagonal ? walk.major : 0));
    const TsrSlip slips[] = {
        {last + 2 * walk.minor, _("You used the rule for a straight step.")},
        {last + 2 * (walk.minor - walk.major), _("You used the rule for a diagonal step.")},
        {last + added / 2, _("You left out the doubling.")},
        {added, _("That is only what is added to the last D.")},
        {last - added, _("You subtracted where the rule adds.")},
    };
    g_autofree char *before = tsr_topic_write_signed(last, 0);
    g_autofree char *sum = tsr_topic_write_sum(last, added);

    question->prompt = g_strdup_printf(
        was_diagonal
            ? _("The last D was %s, and it chose a diagonal step. With dx = %d and dy = %d, what is the new D?")
            : _("The last D was %s, and it chose a straight step. With dx = %d and dy = %d, what is the new D?"),
        before, tsr_segment_measure(segment).x, tsr_segment_measure(segment).y);
    if (was_diagonal)
        question->reason = g_strdup_printf(_("After a diagonal step, add 2·%s − 2·%s: %s."),
                                           name_minor(&walk), name_major(&walk), sum);
    else
        question->reason =
            g_strdup_printf(_("After a straight step, add 2·%s: %s."), name_minor(&walk), sum);
    tsr_question_offer_numbers(question, last + added, slips, G_N_ELEMENTS(slips), G_MININT);
}

static void ask_first_value(const TsrSegment *segment, TsrQuestion *question)
{
    tsr_bresenham_ask_first_value(segment, question);
    add_sign(question);
}

static void ask_next_value(const TsrSegment *segment, guint step, TsrQuestion *question)
{
    TsrBresenham last = tsr_segment_walk(segment, step - 1);

    tsr_bresenham_ask_next_value(segment, last.decision, tsr_bresenham_goes_diagonal(&last),
                                 question);
    add_sign(question);
}

static const TsrDecider DECIDER = {decide, dup_pixel_reason, ask_first_value, ask_next_value};

const TsrTopic TSR_BRESENHAM_TOPIC = {
    N_("Bresenham’s Line"), N_("Next Tie"), tsr_segment_count_steps,
    tsr_topic_is_tie,       describe,       .decider = &DECIDER};
