/* The picture in words, for a screen reader. */
#include "tsr-line-figure.h"

#include "base/tsr-i18n.h"

void tsr_line_figure_describe(const TsrFigure *base, GString *words)
{
    const TsrLineFigure *figure = (const TsrLineFigure *)base;
    const TsrPixel *ends = figure->segment.ends;
    guint n_walked = figure->blank ? 0 : figure->step + 1;
    guint n_drawn = figure->dots != NULL ? MIN(figure->n_dots, figure->dots->len) : n_walked;

    if (figure->guide == TSR_GUIDE_LINE)
        tsr_say(words, _("A line from (%d, %d) to (%d, %d)."), ends[0].x, ends[0].y, ends[1].x,
                ends[1].y);
    else if (figure->guide == TSR_GUIDE_CIRCLE)
        tsr_say(words, _("A circle round (%d, %d), through (%d, %d)."), ends[0].x, ends[0].y,
                ends[1].x, ends[1].y);
    if (figure->grid.y_up)
        tsr_say(words, "%s", _("The y axis points up."));
    if (n_drawn > 0) {
        TsrPixel last = figure->dots != NULL
                            ? g_array_index(figure->dots, TsrDot, n_drawn - 1).pixel
                            : tsr_segment_walk(&figure->segment, figure->step).pixel;
        tsr_say(words, _("Pixels drawn: %u, the last at (%d, %d)."), n_drawn, last.x, last.y);
    }
}
