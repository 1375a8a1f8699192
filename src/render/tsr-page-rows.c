#include "tsr-typesetter.h"

enum { PICTURE_EM = 8, LEADING = 2, FIGURE_GAP = 16 };

/* A text of up to this many lines is never split between pages. */
enum { LONGEST_UNBROKEN = 12 };

static const struct {
    TsrFont font;
    double space_before;
    TsrColour colour;
} STYLES[] = {
    [TSR_BLOCK_TITLE] = {{20, .bold = TRUE}, 0, TSR_COLOUR_INK},
    [TSR_BLOCK_SUBTITLE] = {{10}, 0, TSR_COLOUR_FAINT_INK},
    [TSR_BLOCK_HEADING] = {{13, .bold = TRUE}, 16, TSR_COLOUR_INK},
    [TSR_BLOCK_PARAGRAPH] = {{10.5}, 8, TSR_COLOUR_INK},
    [TSR_BLOCK_CODE] = {{9.5, .monospace = TRUE}, 8, TSR_COLOUR_INK},
    [TSR_BLOCK_REMARK] = {{9}, 5, TSR_COLOUR_FAINT_INK},
    [TSR_BLOCK_SMALL_CODE] = {{8, .monospace = TRUE}, 5, TSR_COLOUR_INK},
    [TSR_BLOCK_GALLERY] = {{9}, 12, TSR_COLOUR_INK},
};

static void mark_clear(gpointer mark)
{
    g_clear_object(&((TsrMark *)mark)->layout);
}

static void page_row_free(gpointer page_row)
{
    g_array_unref(((TsrPageRow *)page_row)->marks);
    g_free(page_row);
}

TsrPageRow *tsr_typesetter_add_page_row(TsrTypesetter *typesetter, double space_before)
{
    TsrPageRow *page_row = g_new0(TsrPageRow, 1);

    page_row->left = typesetter->left;
    page_row->space_before = space_before;
    page_row->marks = g_array_new(FALSE, FALSE, sizeof(TsrMark));
    g_array_set_clear_func(page_row->marks, mark_clear);
    g_ptr_array_add(typesetter->page_rows, page_row);
    return page_row;
}

void tsr_page_row_add_rule(TsrPageRow *page_row, TsrRect rect, TsrColour colour)
{
    g_array_append_vals(page_row->marks, &(TsrMark){rect, colour}, 1);
}

static PangoLayout *set_text(const TsrTypesetter *typesetter, TsrFont font, const char *text,
                             double width)
{
    PangoLayout *layout = tsr_type_set(typesetter->context, font, text);

    pango_layout_set_width(layout, pango_units_from_double(width));
    return layout;
}

/* Puts one line of `layout` at the top of `room`, and returns its height. */
static double add_line(TsrPageRow *page_row, PangoLayout *layout, int line, TsrRect room,
                       gboolean centred, TsrColour colour)
{
    PangoRectangle extents;

    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, line), NULL, &extents);
    double slack = centred ? (room.width - pango_units_to_double(extents.width)) / 2 : 0;
    double height = pango_units_to_double(extents.height);
    TsrMark mark = {{room.x + slack, room.y - pango_units_to_double(extents.y)},
                    colour,
                    g_object_ref(layout),
                    line};

    g_array_append_val(page_row->marks, mark);
    page_row->height = MAX(page_row->height, room.y + height);
    return height;
}

void tsr_typesetter_add_wrapped(const TsrTypesetter *typesetter, TsrPageRow *page_row, TsrFont font,
                                const char *text, TsrRect room, gboolean centred)
{
    g_autoptr(PangoLayout) layout = set_text(typesetter, font, text, room.width);

    for (int line = 0; line < pango_layout_get_line_count(layout); line++)
        room.y += add_line(page_row, layout, line, room, centred, TSR_COLOUR_INK);
}

static void set_text_block(TsrTypesetter *typesetter, const TsrBlock *block)
{
    g_autoptr(PangoLayout) layout =
        set_text(typesetter, STYLES[block->kind].font, block->text, typesetter->width);
    int n_lines = pango_layout_get_line_count(layout);

    for (int line = 0; line < n_lines; line++) {
        TsrPageRow *page_row = tsr_typesetter_add_page_row(
            typesetter, line == 0 ? STYLES[block->kind].space_before : 0);

        add_line(page_row, layout, line, (TsrRect){0, 0, typesetter->width}, FALSE,
                 STYLES[block->kind].colour);
        page_row->height += LEADING;
        /* No heading ends a page, and no first or last line of a long text stands alone. */
        page_row->keep_with_next = block->kind == TSR_BLOCK_HEADING ||
                                   (line + 1 < n_lines && (n_lines <= LONGEST_UNBROKEN ||
                                                           line == 0 || line + 2 == n_lines));
    }
}

static double find_height(const TsrTypesetter *typesetter, const TsrBlock *block,
                          const TsrFigure *figure, double width)
{
    return MIN(MIN(block->max_height, typesetter->max_height),
               width / figure->klass->get_aspect(figure));
}

static void set_gallery(TsrTypesetter *typesetter, const TsrBlock *block)
{
    double cell = (typesetter->width + TSR_GUTTER) / block->per_row - TSR_GUTTER;
    TsrPageRow *page_row = NULL;

    for (guint i = 0; i < block->items->len; i++) {
        const TsrPicture *picture = g_ptr_array_index(block->items, i);
        int column = (int)i % block->per_row;
        double height = find_height(typesetter, block, picture->figure, cell);
        TsrMark mark = {{column * (cell + TSR_GUTTER), 0, cell, height}, .figure = picture->figure};

        if (column == 0 || page_row == NULL)
            page_row = tsr_typesetter_add_page_row(typesetter, STYLES[block->kind].space_before);
        g_array_append_val(page_row->marks, mark);
        page_row->height = MAX(page_row->height, height);
        if (picture->caption != NULL)
            tsr_typesetter_add_wrapped(typesetter, page_row, STYLES[block->kind].font,
                                       picture->caption,
                                       (TsrRect){mark.box.x, height + TSR_CAPTION_GAP, cell}, TRUE);
    }
}

/* Sets the picture in a row of no height, and narrows the column. */
static void open_figure(TsrTypesetter *typesetter, const TsrBlock *block)
{
    const TsrPicture *picture = g_ptr_array_index(block->items, 0);
    TsrPageRow *page_row = tsr_typesetter_add_page_row(typesetter, FIGURE_GAP);
    double width = block->share * typesetter->width;
    TsrMark mark = {{0, 0, width, find_height(typesetter, block, picture->figure, width)},
                    .figure = picture->figure};

    g_array_append_val(page_row->marks, mark);
    typesetter->left = width + TSR_GUTTER;
    typesetter->width -= typesetter->left;
}

/* What is level with the picture stays on its page, and what comes next clears it. */
static void close_figure(TsrTypesetter *typesetter, guint first)
{
    TsrPageRow *page_row = g_ptr_array_index(typesetter->page_rows, first);
    double uncovered = g_array_index(page_row->marks, TsrMark, 0).box.height;

    for (guint i = first + 1; i < typesetter->page_rows->len && uncovered > 0; i++) {
        page_row->keep_with_next = TRUE;
        page_row = g_ptr_array_index(typesetter->page_rows, i);
        if (i == first + 1)
            page_row->space_before = 0;
        uncovered -= page_row->space_before + page_row->height;
    }
    page_row->height += MAX(uncovered, 0);
    page_row->keep_with_next &=
        page_row != g_ptr_array_index(typesetter->page_rows, typesetter->page_rows->len - 1);
    typesetter->width += typesetter->left;
    typesetter->left = 0;
}

static void set_block(TsrTypesetter *typesetter, const TsrBlock *block)
{
    switch (block->kind) {
    case TSR_BLOCK_GALLERY:
        set_gallery(typesetter, block);
        break;
    case TSR_BLOCK_TABLE:
        tsr_typesetter_add_table(typesetter, block);
        break;
    case TSR_BLOCK_FORM:
        tsr_typesetter_add_form(typesetter, block);
        break;
    case TSR_BLOCK_BLANKS:
        tsr_typesetter_add_blanks(typesetter, block);
        break;
    case TSR_BLOCK_FIGURE:
        open_figure(typesetter, block);
        break;
    case TSR_BLOCK_PART:
        tsr_typesetter_add_page_row(typesetter, 0)->part = block->text;
        break;
    default:
        set_text_block(typesetter, block);
    }
}

GPtrArray *tsr_page_rows_new(const TsrSheet *sheet, PangoContext *context, double width,
                             double max_height)
{
    TsrTypesetter typesetter = {g_ptr_array_new_with_free_func(page_row_free), context, 0, width,
                                max_height};
    guint figure = 0;

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = g_ptr_array_index(sheet->blocks, i);

        if (typesetter.left > 0 &&
            (block->kind == TSR_BLOCK_FIGURE || block->kind == TSR_BLOCK_PART))
            close_figure(&typesetter, figure);
        if (block->kind == TSR_BLOCK_FIGURE)
            figure = typesetter.page_rows->len;
        set_block(&typesetter, block);
    }
    if (typesetter.left > 0)
        close_figure(&typesetter, figure);
    return typesetter.page_rows;
}

static void draw_picture(TsrFigure *figure, TsrRect box, TsrVectorCanvas *canvas)
{
    TsrRect bleed = tsr_rect_inset(box, -TSR_CAPTION_GAP);
    TsrRect area = figure->klass->get_frame != NULL ? figure->klass->get_frame(figure)
                                                    : (TsrRect){0, 0, box.width, box.height};
    double scale = tsr_rect_scale_into(area, box);

    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, bleed.x, bleed.y, bleed.width, bleed.height);
    cairo_clip(canvas->cr);
    cairo_translate(canvas->cr, tsr_rect_centre(box).x, tsr_rect_centre(box).y);
    cairo_scale(canvas->cr, scale, scale);
    cairo_translate(canvas->cr, -tsr_rect_centre(area).x, -tsr_rect_centre(area).y);
    tsr_figure_fit(figure, area, PICTURE_EM / scale);
    tsr_figure_paint(figure, &canvas->base);
    tsr_figure_annotate(figure, &canvas->base);
    cairo_restore(canvas->cr);
}

void tsr_page_row_draw(const TsrPageRow *page_row, TsrVectorCanvas *canvas)
{

    for (guint i = 0; i < page_row->marks->len; i++) {
        const TsrMark *mark = &g_array_index(page_row->marks, TsrMark, i);

        if (mark->layout != NULL)
            tsr_type_show(canvas->cr, pango_layout_get_line_readonly(mark->layout, mark->line),
                          mark->box.x, mark->box.y,
                          tsr_palette_get_rgba(TSR_PALETTE_PRINT, mark->colour));
        else if (mark->figure != NULL)
            draw_picture(mark->figure, mark->box, canvas);
        else
            tsr_canvas_rectangle(&canvas->base, mark->box, mark->colour);
    }
}
