/* Setting and showing text, in the same way on every surface. */
#pragma once

#include "tsr-canvas.h"

#include <pango/pangocairo.h>

typedef struct {
    double size; /* the height of an em, in drawing units */
    gboolean bold;
    gboolean monospace;
    gboolean has_emphasis; /* the text is a teacher's, with the marks of tsr-emphasis.h */
} TsrFont;

/* A context whose measures do not depend on any device. */
PangoContext *tsr_type_new_context(void);

/* `text` is plain text, never markup. */
PangoLayout *tsr_type_set(PangoContext *context, TsrFont font, const char *text);

/* Draws one line of a layout with the left end of its baseline at (x, y). */
void tsr_type_show(cairo_t *cr, PangoLayoutLine *line, double x, double y, TsrRgba colour);

/* One bold line, which can be shown at any size. It lasts until this thread's next call. */
PangoLayout *tsr_type_get_label(const char *text);

/* Returns its baseline, which has no height. */
TsrRect tsr_type_place_label(PangoLayout *label, TsrXY at, TsrAnchor anchor, double size);
void tsr_type_show_label(cairo_t *cr, PangoLayout *label, TsrXY at, TsrAnchor anchor, double size,
                         TsrRgba colour);

/*
 * Cairo's SVG holds only the outlines of letters. After this call, text shown on `cr` is not
 * drawn but added to `elements` as SVG text, which can be searched, copied and edited.
 */
void tsr_type_divert_to_svg(cairo_t *cr, GString *elements);

/* Adds a line as SVG text. `paint` is the attribute that colours it. */
void tsr_type_append_svg(GString *svg, PangoLayoutLine *line, TsrXY at, double scale,
                         const char *paint);

/* To two decimals, in any locale. An attribute begins with a space. */
void tsr_type_append_svg_number(GString *svg, double value);
void tsr_type_append_svg_attribute(GString *svg, const char *name, double value);
