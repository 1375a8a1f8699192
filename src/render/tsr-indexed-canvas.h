/* The canvas that fills a 320 by 200 buffer of colour numbers, as a VGA screen had. */
#pragma once

#include "tsr-canvas.h"

#include <pango/pangocairo.h>

enum { TSR_BUFFER_WIDTH = 320, TSR_BUFFER_HEIGHT = 200 };

typedef struct {
    TsrCanvas base;
    guint8 pixels[TSR_BUFFER_HEIGHT][TSR_BUFFER_WIDTH];
} TsrIndexedCanvas;

TsrIndexedCanvas *tsr_indexed_canvas_new(void);
void tsr_indexed_canvas_free(TsrIndexedCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrIndexedCanvas, tsr_indexed_canvas_free)

void tsr_indexed_canvas_clear(TsrIndexedCanvas *canvas, TsrColour colour);

/* The buffer in true colour, pixel for pixel. */
cairo_surface_t *tsr_indexed_canvas_to_image(const TsrIndexedCanvas *canvas, TsrPalette palette);
