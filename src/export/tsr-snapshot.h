/* The picture alone, as it is on a screen but without its empty margins. */
#pragma once

#include "tsr-screen.h"

/* These fit the figure to the screen. */
cairo_surface_t *tsr_snapshot_draw(const TsrScreen *screen, TsrFigure *figure);
GBytes *tsr_snapshot_dup_png(const TsrScreen *screen, TsrFigure *figure, GError **error);
GBytes *tsr_snapshot_dup_svg(const TsrScreen *screen, TsrFigure *figure, GError **error);

typedef GBytes *TsrSnapshotFunc(const TsrScreen *screen, TsrFigure *figure, GError **error);
