#include "tsr-pages.h"

#include "base/tsr-i18n.h"
#include "tsr-page-rows.h"

#include <math.h>

/* In points: how far the line round a picture may reach beyond its box. */
#define OVERHANG 0.6

/* A picture leaves this much of a page for the title above it. */
enum {
    WIDEST_MARGIN = 48,
    MARGINS_PER_WIDTH = 12,
    TITLE_ROOM = 90,
    FOOTER_EM = 8,
    FOOTER_DESCENT = 2,
    FOOTER_ROOM = 14,
    NUMBER_ROOM = 30
};

typedef struct {
    const TsrPageRow *row;
    guint page;
    double y;
} Placed;

struct TsrPages {
    PangoContext *context;
    GPtrArray *rows;
    GArray *placed;
    double width;
    double height;
    double margin; /* at the left and the right */
    double border; /* above the first line, and below the footer */
    guint count;
};

/* The height of a row and of those that must stay with it. */
static double measure_run(const GPtrArray *rows, guint first)
{
    double height = 0;

    for (guint i = first; i < rows->len; i++) {
        const TsrPageRow *row = g_ptr_array_index(rows, i);
        height += row->space_before + row->height;
        if (!row->keep_with_next)
            break;
    }
    return height;
}

static double place(TsrPages *pages, const TsrPageRow *row, double y)
{
    Placed placed = {row, pages->count - 1, y > 0 ? y + row->space_before : 0};

    g_array_append_val(pages->placed, placed);
    return placed.y + row->height;
}

TsrPages *tsr_pages_new(const TsrSheet *sheet, TsrPaper paper)
{
    double width = paper.width;
    double height = paper.height;
    TsrPages *pages = g_new0(TsrPages, 1);
    double edge = paper.unprintable + OVERHANG;
    double margin = MAX(MIN(WIDEST_MARGIN, width / MARGINS_PER_WIDTH), edge);
    double border = MAX(margin - FOOTER_ROOM / 2.0, edge);
    double room = height > TSR_ENDLESS_PAGE ? height - 2 * border - FOOTER_ROOM : G_MAXDOUBLE;
    double y = 0;

    *pages = (TsrPages){tsr_type_new_context(), .width = width, .margin = margin, .border = border,
                        .count = 1};
    pages->rows = tsr_page_rows_new(sheet, pages->context, width - 2 * margin,
                                    MAX(room - TITLE_ROOM, room / 2));
    pages->placed = g_array_new(FALSE, FALSE, sizeof(Placed));

    for (guint i = 0; i < pages->rows->len; i++) {
        const TsrPageRow *row = g_ptr_array_index(pages->rows, i);

        if (y > 0 && ((row->part != NULL && height > TSR_ENDLESS_PAGE) ||
                      y + measure_run(pages->rows, i) > room)) {
            pages->count++;
            y = row->heading != NULL ? place(pages, row->heading, 0) : 0;
        }
        y = place(pages, row, y);
    }
    pages->height = height > TSR_ENDLESS_PAGE ? height : y + 2 * border + FOOTER_ROOM;
    return pages;
}

void tsr_pages_free(TsrPages *pages)
{
    g_array_unref(pages->placed);
    g_ptr_array_unref(pages->rows);
    g_object_unref(pages->context);
    g_free(pages);
}

guint tsr_pages_count(const TsrPages *pages)
{
    return pages->count;
}

double tsr_pages_get_height(const TsrPages *pages)
{
    return pages->height;
}

static void show_at_foot(const TsrPages *pages, const char *text, gboolean at_right, cairo_t *cr)
{
    g_autoptr(PangoLayout) layout = tsr_type_set(pages->context, (TsrFont){FOOTER_EM}, text);
    double x = at_right ? pages->width - pages->margin - NUMBER_ROOM / 2.0 : pages->margin;

    pango_layout_set_width(layout,
                           pango_units_from_double(pages->width - 2 * pages->margin - NUMBER_ROOM));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    tsr_type_show(cr, pango_layout_get_line_readonly(layout, 0), x,
                  pages->height - pages->border - FOOTER_DESCENT,
                  tsr_palette_get_rgba(TSR_PALETTE_PRINT, TSR_COLOUR_FAINT_INK));
}

/* Each part counts its own pages. The number to give a printer is at the right, if it differs. */
static void draw_footer(const TsrPages *pages, guint page, cairo_t *cr)
{
    const Placed *start = &g_array_index(pages->placed, Placed, 0);
    guint end = pages->count;

    for (guint i = 0; i < pages->placed->len; i++) {
        const Placed *placed = &g_array_index(pages->placed, Placed, i);

        if (placed->row->part != NULL && placed->page <= page)
            start = placed;
        else if (placed->row->part != NULL)
            end = MIN(end, placed->page);
    }

    /* Translators: the foot of a printed page: its title, its number, and the number of pages. */
    g_autofree char *text = g_strdup_printf(_("%s · page %u of %u"), start->row->part,
                                            page - start->page + 1, end - start->page);
    g_autofree char *number = g_strdup_printf("%u", page + 1);

    if (end - start->page > 1)
        show_at_foot(pages, text, FALSE, cr);
    if (end - start->page < pages->count)
        show_at_foot(pages, number, TRUE, cr);
}

void tsr_pages_draw(const TsrPages *pages, guint page, cairo_t *cr)
{
    g_auto(TsrVectorCanvas) canvas = tsr_vector_canvas(cr, TSR_PALETTE_PRINT);

    for (guint i = 0; i < pages->placed->len; i++) {
        const Placed *placed = &g_array_index(pages->placed, Placed, i);

        if (placed->page != page)
            continue;
        cairo_save(cr);
        cairo_translate(cr, pages->margin + placed->row->left, pages->border + placed->y);
        tsr_page_row_draw(placed->row, &canvas);
        cairo_restore(cr);
    }
    draw_footer(pages, page, cr);
}

cairo_surface_t *tsr_pages_draw_image(const TsrPages *pages, guint page, double scale)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(pages->width * scale), (int)ceil(pages->height * scale));
    cairo_t *cr = cairo_create(surface);

    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    tsr_pages_draw(pages, page, cr);
    cairo_destroy(cr);
    return surface;
}
