/* Moving the ends of the line with the pointer and the keys. */
#include "tsr-line-page-private.h"

#include "line/tsr-line-document.h"
#include "line/tsr-octants.h"
#include "tsr-keys.h"

#include <math.h>

/* How near to an end a press on the grid must be, in cells. */
#define REACH 1.2

TsrSegment tsr_line_page_get_segment(gpointer page)
{
    return *tsr_line_document_get_segment(TSR_LINE_DOCUMENT(tsr_page_get_document(page)));
}

void tsr_line_page_move_to(gpointer page, TsrSegment segment)
{
    TsrDocument *document = tsr_page_get_document(page);
    tsr_document_apply(document, tsr_line_document_move_to(TSR_LINE_DOCUMENT(document), segment));
}

/* Dragging an end, on the grid or on the overview */

static double distance_to_end(gpointer page, int end, TsrXY at)
{
    TsrPixel pixel = tsr_line_page_get_segment(page).ends[end];
    return hypot(pixel.x + 0.5 - at.x, pixel.y + 0.5 - at.y);
}

static int find_nearer_end(gpointer page, TsrXY at)
{
    return distance_to_end(page, 0, at) < distance_to_end(page, 1, at) ? 0 : 1;
}

static gboolean is_on_end(gpointer page, TsrXY at)
{
    return distance_to_end(page, find_nearer_end(page, at), at) <= REACH;
}

static void on_drag(gpointer page, TsrXY at)
{
    TsrSegment segment = tsr_line_page_get_segment(page);

    if (TSR_LINE_PAGE(page)->dragged == TSR_NO_END)
        return;
    segment.ends[TSR_LINE_PAGE(page)->dragged] = (TsrPixel){(int)floor(at.x), (int)floor(at.y)};
    tsr_line_page_move_to(page, segment);
}

static void on_overview_press(gpointer page, TsrXY at, gboolean secondary)
{
    if (secondary)
        return;
    TSR_LINE_PAGE(page)->dragged = find_nearer_end(page, at);
    tsr_history_begin_group(tsr_document_get_history(tsr_page_get_document(page)));
    on_drag(page, at);
}

static void on_grid_press(gpointer page, TsrXY at, gboolean secondary)
{
    if (secondary || !is_on_end(page, at))
        return;
    TSR_LINE_PAGE(page)->grid_still = TRUE;
    on_overview_press(page, at, FALSE);
}

static void on_release(gpointer page)
{
    TsrLinePage *self = page;

    if (self->dragged == TSR_NO_END)
        return;
    self->dragged = TSR_NO_END;
    self->grid_still = FALSE;
    tsr_history_end_group(tsr_document_get_history(tsr_page_get_document(page)));
}

/* The arrows move the second end, or with Shift the first. */
static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    TsrSegment segment = tsr_line_page_get_segment(page);
    TsrPixel *end = &segment.ends[shift ? 0 : 1];
    TsrSide side = TSR_SIDE_RIGHT;

    if (!tsr_keys_get_arrow(keyval, &side))
        return GDK_EVENT_PROPAGATE;
    *end = tsr_pixel_add(*end, (TsrPixel){tsr_side_dx(side), tsr_side_dy(side)});
    tsr_line_page_move_to(page, segment);
    return GDK_EVENT_STOP;
}

/* The wheel */

static gboolean is_on_wheel(gpointer page, TsrXY at)
{
    return tsr_comparison_figure_find_octant(&TSR_LINE_PAGE(page)->comparison, at) >= 0;
}

/* The line turns about its first end, and then slides as far as it must to stay on the field. */
static void on_wheel_press(gpointer page, TsrXY at, gboolean secondary)
{
    TsrSegment segment = tsr_line_page_get_segment(page);
    TsrPixel *start = &segment.ends[0];

    if (!is_on_wheel(page, at))
        return;

    TsrPixel reach =
        tsr_octant_map(tsr_comparison_figure_find_octant(&TSR_LINE_PAGE(page)->comparison, at),
                       tsr_segment_to_first_octant(&segment).ends[1]);
    start->x = CLAMP(start->x + reach.x, 0, TSR_FIELD_WIDTH - 1) - reach.x;
    start->y = CLAMP(start->y + reach.y, 0, TSR_FIELD_HEIGHT - 1) - reach.y;
    segment.ends[1] = tsr_pixel_add(*start, reach);
    tsr_line_page_move_to(page, segment);
}

const TsrFigureInput TSR_LINE_GRID_INPUT = {on_key, is_on_end, on_grid_press, on_drag, on_release};
const TsrFigureInput TSR_LINE_OVERVIEW_INPUT = {NULL, NULL, on_overview_press, on_drag, on_release};
const TsrFigureInput TSR_LINE_COMPARISON_INPUT = {on_key, is_on_wheel, on_wheel_press};
