/* Compares a line with its reverse. They differ at every tie, and only there. */
#include "tsr-topic.h"

#include "base/tsr-i18n.h"

enum { CODE_FORWARD, CODE_BACKWARD, CODE_SAME, CODE_TIE };

/* Returns the pixel of the reversed line that corresponds to that step of the forward one. */
static TsrPixel find_counterpart(const TsrSegment *segment, guint step)
{
    TsrSegment reverse = tsr_segment_reverse(segment);
    return tsr_segment_walk(&reverse, tsr_segment_count_steps(segment) - step).pixel;
}

static gboolean differs(const TsrSegment *segment, guint step)
{
    return !tsr_pixel_equal(tsr_segment_walk(segment, step).pixel, find_counterpart(segment, step));
}

static void describe(const TsrSegment *segment, guint position, TsrStep *step)
{
    g_autofree char *forward = tsr_topic_write_pixel(tsr_segment_walk(segment, position).pixel);
    g_autofree char *backward = tsr_topic_write_pixel(find_counterpart(segment, position));
    guint n_ties = tsr_segment_count_ties(segment);

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("draw from the first end\n"
                            "draw from the second end\n"
                            "if one pixel is nearer: both agree\n"
                            "if it is a tie: they differ"));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Forward"), "%s", forward);
    tsr_step_add(step, TSR_VALUE_ANSWER, _("Backward"), "%s", backward);
    tsr_step_add(step, TSR_VALUE_ANSWER | TSR_VALUE_ASIDE, _("Pixels that differ"), "%u", n_ties);

    if (step->hide_answers)
        tsr_step_explain(
            step, CODE_BACKWARD,
            _("Going forward, the line takes %s. Does it take the same pixel coming back?"),
            forward);
    else if (differs(segment, position))
        tsr_step_explain(
            step, CODE_TIE,
            _("A tie: two pixels are equally near. Both lines follow the same rule, but from opposite ends, so one takes %s and the other %s."),
            forward, backward);
    else if (n_ties == 0)
        tsr_step_explain(
            step, CODE_SAME,
            _("Both take %s. This line has no tie, so it is the same both ways. To see a tie, try a line that goes 10 across and 1 down."),
            forward);
    else
        tsr_step_explain(step, CODE_SAME,
                         _("%s is the nearest pixel, from whichever end the line comes."), forward);
}

const TsrTopic TSR_REVERSE_TOPIC = {N_("The Line and Its Reverse"), N_("Next Difference"),
                                    tsr_segment_count_steps, differs, describe};
