#include "tsr-pages.h"

#include "base/tsr-i18n.h"
#include "tsr-page-rows.h"

#include <math.h>

/* In points: how far the line round a picture may reach beyond its box. */
#define OVERHANG 0.8

/* In points: a copier may lose a line that is thinner. */
#define THINNEST_LINE 0.8

/* Rather than fill less than this share of a last page, rows shrink, a step at a time. */
#define LEAST_SHARE 0.3
#define SHRINK_STEP 0.02
enum { MAX_SHRINK_STEPS = 10, SLIGHT_SHRINK_STEPS = 5 };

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
    double y; /* these two are before shrinking */
    double height;
    double scale;
} Placed;

struct TsrPages {
    PangoContext *context;
    GPtrArray *rows;
    GArray *placed;
    double width;
    double height;
    double margin; /* at the left and the right */
    double border; /* above the first line, and below the footer */
    double room;   /* for rows, from the first line to the footer */
    guint count;
};

/* The rows from one page break up to the next, which all shrink alike. */
typedef struct {
    guint first;
    guint end;
    double scale;
} Section;

static const TsrPageRow *row_at(const TsrPages *pages, guint index)
{
    return g_ptr_array_index(pages->rows, index);
}

static gboolean is_endless(const TsrPages *pages)
{
    return pages->height <= TSR_ENDLESS_PAGE;
}

/* The height of a row and of those that must stay with it. Half a page will do for cut-outs. */
static double measure_run(const TsrPages *pages, guint first, guint end)
{
    double height = 0;

    for (guint i = first; i < end; i++) {
        const TsrPageRow *row = row_at(pages, i);

        height +=
            row->space_before + (row->fills_page ? MIN(row->height, pages->room / 2) : row->height);
        if (!row->keep_with_next)
            break;
    }
    return height;
}

static double place(TsrPages *pages, const TsrPageRow *row, double y, double scale)
{
    Placed placed = {row, pages->count - 1, y > 0 ? y + row->space_before : 0, row->height, scale};

    if (row->fills_page && !is_endless(pages))
        placed.height = pages->room / scale - placed.y;
    g_array_append_val(pages->placed, placed);
    return placed.y + placed.height;
}

/* Adds pages for the section, and returns how far down the last of them it reaches. */
static double place_section(TsrPages *pages, Section section)
{
    double y = 0;

    pages->count++;
    for (guint i = section.first; i < section.end; i++) {
        const TsrPageRow *row = row_at(pages, i);

        if (y > 0 && (y + measure_run(pages, i, section.end)) * section.scale > pages->room) {
            pages->count++;
            y = row->heading != NULL ? place(pages, row->heading, 0, section.scale) : 0;
        }
        y = place(pages, row, y, section.scale);
    }
    return y * section.scale;
}

/* Places the section only to count its pages, and takes it away again. */
static guint try_section(TsrPages *pages, Section section, double *reach)
{
    guint n_placed = pages->placed->len;
    guint before = pages->count;

    *reach = place_section(pages, section);

    guint needed = pages->count - before;
    g_array_set_size(pages->placed, n_placed);
    pages->count = before;
    return needed;
}

/* Returns 1, or else the largest scale that saves a page: any page if that takes very little. */
static double choose_scale(TsrPages *pages, Section section)
{
    double reach = 0;
    guint needed = try_section(pages, section, &reach);
    int max_steps = reach < LEAST_SHARE * pages->room ? MAX_SHRINK_STEPS : SLIGHT_SHRINK_STEPS;

    for (int step = 1; needed > 1 && step <= max_steps; step++) {
        section.scale = 1 - step * SHRINK_STEP;
        if (try_section(pages, section, &reach) < needed)
            return section.scale;
    }
    return 1;
}

static Section find_section(const TsrPages *pages, guint first)
{
    Section section = {first, first + 1, 1};

    while (section.end < pages->rows->len &&
           (is_endless(pages) || !row_at(pages, section.end)->begins_page))
        section.end++;
    return section;
}

TsrPages *tsr_pages_new(const TsrSheet *sheet, TsrPaper paper)
{
    TsrPages *pages = g_new0(TsrPages, 1);
    double edge = paper.unprintable + OVERHANG;
    double margin = MAX(MIN(WIDEST_MARGIN, paper.width / MARGINS_PER_WIDTH), edge);
    double border = MAX(margin - FOOTER_ROOM / 2.0, edge);
    double reach = 0;

    *pages = (TsrPages){tsr_type_new_context(), .width = paper.width, .height = paper.height,
                        .margin = margin, .border = border};
    pages->room = is_endless(pages) ? G_MAXDOUBLE : paper.height - 2 * border - FOOTER_ROOM;
    pages->rows = tsr_page_rows_new(sheet, pages->context, paper.width - 2 * margin,
                                    MAX(pages->room - TITLE_ROOM, pages->room / 2));
    pages->placed = g_array_new(FALSE, FALSE, sizeof(Placed));

    for (Section section = {0}; section.end < pages->rows->len;) {
        section = find_section(pages, section.end);
        section.scale = sheet->is_to_scale ? 1 : choose_scale(pages, section);
        reach = place_section(pages, section);
    }
    if (is_endless(pages))
        pages->height = reach + 2 * border + FOOTER_ROOM;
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
    TsrVectorCanvas canvas = tsr_vector_canvas(cr, TSR_PALETTE_PRINT);

    for (guint i = 0; i < pages->placed->len; i++) {
        const Placed *placed = &g_array_index(pages->placed, Placed, i);

        if (placed->page != page)
            continue;
        cairo_save(cr);
        cairo_translate(cr, pages->margin, pages->border);
        cairo_scale(cr, placed->scale, placed->scale);
        cairo_translate(cr, placed->row->left, placed->y);
        canvas.thinnest = THINNEST_LINE / placed->scale;
        tsr_page_row_draw(placed->row, placed->height, &canvas);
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
