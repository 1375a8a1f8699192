/*
 * A figure to fill: its outlines minus its holes, checked, and scaled to whole numbers.
 *
 * It never changes once made, so the window and the solver's thread can share it.
 */
#pragma once

#include "tsr-region.h"
#include "tsr-ring.h"

typedef struct {
    GPtrArray *rings; /* of TsrRing */
    gint64 unit;      /* the common denominator: a length of 1, scaled */
    TsrRegion *region;
    TsrPoint *units; /* the unit vector of each direction; NULL if the area is wrong */
} TsrFigure;

TsrFigure *tsr_figure_read(const TsrReader *reader, GError **error);
TsrFigure *tsr_figure_ref(TsrFigure *figure);
void tsr_figure_unref(TsrFigure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrFigure, tsr_figure_unref)

/* Whether its area is that of the seven tiles. */
gboolean tsr_figure_has_right_area(const TsrFigure *figure);

/* The area in units of tile A. */
char *tsr_figure_dup_area(const TsrFigure *figure);

/* A scaled point in the notation of the file, with `separator` between x and y. */
char *tsr_figure_dup_point(const TsrFigure *figure, TsrPoint point, const char *separator);
