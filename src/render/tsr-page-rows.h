/* A sheet set to a given width: a column of rows, none of which may be split between pages. */
#pragma once

#include "tsr-sheet.h"
#include "tsr-type.h"
#include "tsr-vector-canvas.h"

typedef struct TsrPageRow TsrPageRow;
struct TsrPageRow {
    gboolean begins_page;
    const char *part;    /* the name of the part that it begins, or NULL */
    gboolean fills_page; /* it is one picture, which takes whatever height is left */
    double left;
    double space_before; /* dropped at the top of a page */
    double height;
    gboolean keep_with_next;
    const TsrPageRow *heading; /* of a table, to repeat above this row at the top of a page */
    GArray *marks;
};

/* Returns an array of TsrPageRow, which point into `sheet`. `max_height` limits pictures. */
GPtrArray *tsr_page_rows_new(const TsrSheet *sheet, PangoContext *context, double width,
                             double max_height);

/* Draws the row with its top left corner at the origin. `height` is for one that fills its page. */
void tsr_page_row_draw(const TsrPageRow *row, double height, TsrVectorCanvas *canvas);
