/* A sheet set to a given width: a column of strips, none of which may be split between pages. */
#pragma once

#include "tsr-sheet.h"
#include "tsr-type.h"
#include "tsr-vector-canvas.h"

typedef struct TsrStrip TsrStrip;
struct TsrStrip {
    const char *part; /* the name of the part that it begins, on a new page; or NULL */
    double left;
    double space_before; /* dropped at the top of a page */
    double height;
    gboolean keep_with_next;
    const TsrStrip *heading; /* of a table, to repeat above this row at the top of a page */
    GArray *marks;
};

/* Returns an array of TsrStrip, which point into `sheet`. No picture is higher than `max_height`.
 */
GPtrArray *tsr_strips_new(const TsrSheet *sheet, PangoContext *context, double width,
                          double max_height);

/* Draws the strip with its top left corner at the origin. */
void tsr_strip_draw(const TsrStrip *strip, TsrVectorCanvas *canvas);
