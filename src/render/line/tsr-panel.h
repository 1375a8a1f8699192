/* A small grid with a heading, several of which are shown side by side. */
#pragma once

#include "line/tsr-segment.h"
#include "tsr-figure.h"

typedef struct {
    TsrRect rect;
    TsrSegment segment;
    GArray *dots;   /* of TsrDot */
    GArray *ringed; /* of TsrDot: those to be pointed out */
    TsrPixel focus; /* if the whole line does not fit, the grid keeps this in sight */
    char *title;
    char *aside;    /* at the other end of the heading; may be NULL */
    char *notes[2]; /* below the grid; may be NULL */
} TsrPanel;

/* It has no pixels yet. */
TsrPanel tsr_panel(TsrRect rect, const TsrSegment *segment);
void tsr_panel_clear(gpointer data);

void tsr_panel_paint(const TsrPanel *panel, const TsrFigure *figure, TsrCanvas *canvas);
void tsr_panel_annotate(const TsrPanel *panel, const TsrFigure *figure, TsrCanvas *canvas);
