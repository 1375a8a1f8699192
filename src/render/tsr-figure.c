#include "tsr-figure.h"

#include "tsr-choices.h"

#include <math.h>

enum { HAIRLINES_PER_EM = 14, BUTTON_ROOM_EMS = 6 };

TsrFigure tsr_figure(const TsrFigureClass *klass)
{
    return (TsrFigure){klass, TSR_COLOUR_BACKGROUND, TSR_VIEWPORT_INIT, FALSE, 1};
}

void tsr_figure_fit(TsrFigure *figure, TsrRect area, double em)
{
    figure->em = em;
    figure->bounds = area;
    if (figure->quiz != NULL && figure->klass->has_buttons)
        area.width -= MIN(ceil(BUTTON_ROOM_EMS * em), area.width / 2);
    if (figure->klass->fit != NULL)
        figure->klass->fit(figure, area);
}

TsrCell tsr_figure_get_place(const TsrFigure *figure, guint choice)
{
    return tsr_quiz_get_question(figure->quiz)->choices[choice].place;
}

double tsr_figure_get_hairline(const TsrFigure *figure)
{
    return figure->em / HAIRLINES_PER_EM;
}

void tsr_figure_paint(const TsrFigure *figure, TsrCanvas *canvas)
{
    if (figure->klass->paint != NULL)
        figure->klass->paint(figure, canvas);
}

void tsr_figure_annotate(const TsrFigure *figure, TsrCanvas *canvas)
{
    if (figure->klass->annotate != NULL)
        figure->klass->annotate(figure, canvas);
    tsr_choices_annotate(figure, canvas);
}

void tsr_figure_say(GString *words, const char *format, ...)
{
    va_list arguments;

    g_string_append(words, words->len > 0 ? " " : "");
    va_start(arguments, format);
    g_string_append_vprintf(words, format, arguments);
    va_end(arguments);
}
