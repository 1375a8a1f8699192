/* A sheet broken into pages. All measures are in points, and include the margins. */
#pragma once

#include "tsr-sheet.h"

#include <cairo.h>

typedef struct {
    double width;
    double height;
    double unprintable; /* the widest of the edges that the printer cannot reach */
} TsrPaper;

#define TSR_PAPER_A4 ((TsrPaper){595.276, 841.89})
#define TSR_PAPER_LETTER ((TsrPaper){612, 792})

/* As a height, asks for a single page that is as long as it needs to be. */
#define TSR_ENDLESS_PAGE 0

typedef struct TsrPages TsrPages;

/* The sheet must outlive its pages. */
TsrPages *tsr_pages_new(const TsrSheet *sheet, TsrPaper paper);
void tsr_pages_free(TsrPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPages, tsr_pages_free)

guint tsr_pages_count(const TsrPages *pages);
double tsr_pages_get_height(const TsrPages *pages);
void tsr_pages_draw(const TsrPages *pages, guint page, cairo_t *cr);

/* The page on white, at `scale` pixels to the point. */
cairo_surface_t *tsr_pages_draw_image(const TsrPages *pages, guint page, double scale);
