#include "tsr-rulers.h"

#include <math.h>

/* In ems. */
#define DIGIT_WIDTH 0.7
#define LINE_HEIGHT 1.2
#define GAP 0.6

static double measure_number(int number, double em)
{
    return (DIGIT_WIDTH * floor(log10(number) + 1) + GAP) * em;
}

TsrXY tsr_rulers_measure(int rows, double em)
{
    return (TsrXY){measure_number(rows, em), LINE_HEIGHT * em};
}

int tsr_rulers_find_stride(double cell, double room)
{
    static const int STRIDES[] = {1, 2, 5, 10, 20, 50};
    gsize i = 0;

    while (i + 1 < G_N_ELEMENTS(STRIDES) && STRIDES[i] * cell < room)
        i++;
    return STRIDES[i];
}

void tsr_rulers_draw(TsrCanvas *canvas, const TsrViewport *viewport, TsrRect shown, int columns,
                     int rows, double em)
{
    TsrXY room = tsr_rulers_measure(rows, em);
    TsrXY far = tsr_rect_far_corner(shown);
    int across = tsr_rulers_find_stride(viewport->scale, measure_number(columns, em));
    int down = tsr_rulers_find_stride(viewport->scale, LINE_HEIGHT * em);

    for (int n = 1; n <= MAX(columns, rows); n++) {
        TsrXY middle = tsr_rect_centre(tsr_viewport_get_square(viewport, n - 1, n - 1));

        if (n <= columns && n % across == 0 && middle.x > shown.x && middle.x < far.x)
            tsr_canvas_printf(canvas, (TsrXY){middle.x, shown.y - room.y / 2}, TSR_ANCHOR_INK, em,
                              TSR_COLOUR_FAINT_INK, "%d", n);
        if (n <= rows && n % down == 0 && middle.y > shown.y && middle.y < far.y)
            tsr_canvas_printf(canvas, (TsrXY){shown.x - room.x / 2, middle.y}, TSR_ANCHOR_INK, em,
                              TSR_COLOUR_FAINT_INK, "%d", n);
    }
}
