/* A sheet broken into pages. All measures are in points, and include the margins. */
#pragma once

#include "tsr-sheet.h"

#include <cairo.h>

#define TSR_A4_WIDTH 595.276
#define TSR_A4_HEIGHT 841.89

/* As a height, asks for a single page that is as long as it needs to be. */
#define TSR_ENDLESS_PAGE 0

typedef struct TsrPages TsrPages;

/* The sheet must outlive its pages. */
TsrPages *tsr_pages_new(const TsrSheet *sheet, double width, double height);
void tsr_pages_free(TsrPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPages, tsr_pages_free)

guint tsr_pages_count(const TsrPages *pages);
double tsr_pages_get_height(const TsrPages *pages);
void tsr_pages_draw(const TsrPages *pages, guint page, cairo_t *cr);
