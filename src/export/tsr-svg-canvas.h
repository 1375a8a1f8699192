/* The canvas that writes SVG, one element for each thing that is drawn. */
#pragma once

#include "tsr-canvas.h"

/* As a palette: a colour is the class "f" or "s" and its number, for a style sheet to fill in. */
#define TSR_PALETTE_OF_PAGE TSR_N_PALETTES

/* The attributes that all the elements inherit. */
#define TSR_SVG_STYLE                                                                              \
    "font-family='DejaVu Sans,Verdana,sans-serif' font-weight='bold' text-anchor='middle' "        \
    "fill-rule='evenodd' stroke-linecap='round' stroke-linejoin='round'"

typedef struct {
    TsrCanvas base;
    TsrPalette palette;
    GPtrArray *elements; /* in order; it may be emptied between pictures */
    GString *images;     /* what those refer to, for <defs>, each only once */
    GHashTable *image_ids;
} TsrSvgCanvas;

TsrSvgCanvas *tsr_svg_canvas_new(TsrPalette palette);
void tsr_svg_canvas_free(TsrSvgCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSvgCanvas, tsr_svg_canvas_free)
