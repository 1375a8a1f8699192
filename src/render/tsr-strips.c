#include "tsr-setter.h"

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

static void strip_free(gpointer strip)
{
    g_array_unref(((TsrStrip *)strip)->marks);
    g_free(strip);
}

TsrStrip *tsr_setter_add_strip(TsrSetter *setter, double space_before)
{
    TsrStrip *strip = g_new0(TsrStrip, 1);

    strip->left = setter->left;
    strip->space_before = space_before;
    strip->marks = g_array_new(FALSE, FALSE, sizeof(TsrMark));
    g_array_set_clear_func(strip->marks, mark_clear);
    g_ptr_array_add(setter->strips, strip);
    return strip;
}

void tsr_strip_add_rule(TsrStrip *strip, TsrRect rect, TsrColour colour)
{
    g_array_append_vals(strip->marks, &(TsrMark){rect, colour}, 1);
}

static PangoLayout *set_text(const TsrSetter *setter, TsrFont font, const char *text, double width)
{
    PangoLayout *layout = tsr_type_set(setter->context, font, text);

    pango_layout_set_width(layout, pango_units_from_double(width));
    return layout;
}

/* Puts one line of `layout` at the top of `room`, and returns its height. */
static double add_line(TsrStrip *strip, PangoLayout *layout, int line, TsrRect room,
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

    g_array_append_val(strip->marks, mark);
    strip->height = MAX(strip->height, room.y + height);
    return height;
}

void tsr_setter_add_wrapped(const TsrSetter *setter, TsrStrip *strip, TsrFont font,
                            const char *text, TsrRect room, gboolean centred)
{
    g_autoptr(PangoLayout) layout = set_text(setter, font, text, room.width);

    for (int line = 0; line < pango_layout_get_line_count(layout); line++)
        room.y += add_line(strip, layout, line, room, centred, TSR_COLOUR_INK);
}

static void set_text_block(TsrSetter *setter, const TsrBlock *block)
{
    g_autoptr(PangoLayout) layout =
        set_text(setter, STYLES[block->kind].font, block->text, setter->width);
    int n_lines = pango_layout_get_line_count(layout);

    for (int line = 0; line < n_lines; line++) {
        TsrStrip *strip =
            tsr_setter_add_strip(setter, line == 0 ? STYLES[block->kind].space_before : 0);

        add_line(strip, layout, line, (TsrRect){0, 0, setter->width}, FALSE,
                 STYLES[block->kind].colour);
        strip->height += LEADING;
        /* No heading ends a page, and no first or last line of a long text stands alone. */
        strip->keep_with_next = block->kind == TSR_BLOCK_HEADING ||
                                (line + 1 < n_lines &&
                                 (n_lines <= LONGEST_UNBROKEN || line == 0 || line + 2 == n_lines));
    }
}

static double find_height(const TsrSetter *setter, const TsrBlock *block, const TsrScene *scene,
                          double width)
{
    return MIN(MIN(block->max_height, setter->max_height), width / scene->klass->get_aspect(scene));
}

static void set_gallery(TsrSetter *setter, const TsrBlock *block)
{
    double cell = (setter->width + TSR_GUTTER) / block->per_row - TSR_GUTTER;
    TsrStrip *strip = NULL;

    for (guint i = 0; i < block->items->len; i++) {
        const TsrPicture *picture = g_ptr_array_index(block->items, i);
        int column = (int)i % block->per_row;
        double height = find_height(setter, block, picture->scene, cell);
        TsrMark mark = {{column * (cell + TSR_GUTTER), 0, cell, height}, .scene = picture->scene};

        if (column == 0 || strip == NULL)
            strip = tsr_setter_add_strip(setter, STYLES[block->kind].space_before);
        g_array_append_val(strip->marks, mark);
        strip->height = MAX(strip->height, height);
        if (picture->caption != NULL)
            tsr_setter_add_wrapped(setter, strip, STYLES[block->kind].font, picture->caption,
                                   (TsrRect){mark.box.x, height + TSR_CAPTION_GAP, cell}, TRUE);
    }
}

/* Sets the picture in a strip of no height, and narrows the column. */
static void open_figure(TsrSetter *setter, const TsrBlock *block)
{
    const TsrPicture *picture = g_ptr_array_index(block->items, 0);
    TsrStrip *strip = tsr_setter_add_strip(setter, FIGURE_GAP);
    double width = block->share * setter->width;
    TsrMark mark = {{0, 0, width, find_height(setter, block, picture->scene, width)},
                    .scene = picture->scene};

    g_array_append_val(strip->marks, mark);
    setter->left = width + TSR_GUTTER;
    setter->width -= setter->left;
}

/* What is level with the picture stays on its page, and what comes next clears it. */
static void close_figure(TsrSetter *setter, guint first)
{
    TsrStrip *strip = g_ptr_array_index(setter->strips, first);
    double uncovered = g_array_index(strip->marks, TsrMark, 0).box.height;

    for (guint i = first + 1; i < setter->strips->len && uncovered > 0; i++) {
        strip->keep_with_next = TRUE;
        strip = g_ptr_array_index(setter->strips, i);
        if (i == first + 1)
            strip->space_before = 0;
        uncovered -= strip->space_before + strip->height;
    }
    strip->height += MAX(uncovered, 0);
    strip->keep_with_next &= strip != g_ptr_array_index(setter->strips, setter->strips->len - 1);
    setter->width += setter->left;
    setter->left = 0;
}

static void set_block(TsrSetter *setter, const TsrBlock *block)
{
    switch (block->kind) {
    case TSR_BLOCK_GALLERY:
        set_gallery(setter, block);
        break;
    case TSR_BLOCK_TABLE:
        tsr_setter_add_table(setter, block);
        break;
    case TSR_BLOCK_FORM:
        tsr_setter_add_form(setter, block);
        break;
    case TSR_BLOCK_BLANKS:
        tsr_setter_add_blanks(setter, block);
        break;
    case TSR_BLOCK_FIGURE:
        open_figure(setter, block);
        break;
    case TSR_BLOCK_PART:
        tsr_setter_add_strip(setter, 0)->part = block->text;
        break;
    default:
        set_text_block(setter, block);
    }
}

GPtrArray *tsr_strips_new(const TsrSheet *sheet, PangoContext *context, double width,
                          double max_height)
{
    TsrSetter setter = {g_ptr_array_new_with_free_func(strip_free), context, 0, width, max_height};
    guint figure = 0;

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = g_ptr_array_index(sheet->blocks, i);

        if (setter.left > 0 && (block->kind == TSR_BLOCK_FIGURE || block->kind == TSR_BLOCK_PART))
            close_figure(&setter, figure);
        if (block->kind == TSR_BLOCK_FIGURE)
            figure = setter.strips->len;
        set_block(&setter, block);
    }
    if (setter.left > 0)
        close_figure(&setter, figure);
    return setter.strips;
}

static void draw_picture(TsrScene *scene, TsrRect box, TsrVectorCanvas *canvas)
{
    TsrRect bleed = tsr_rect_inset(box, -TSR_CAPTION_GAP);
    TsrRect area = scene->klass->get_frame != NULL ? scene->klass->get_frame(scene)
                                                   : (TsrRect){0, 0, box.width, box.height};
    double scale = tsr_rect_scale_into(area, box);

    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, bleed.x, bleed.y, bleed.width, bleed.height);
    cairo_clip(canvas->cr);
    cairo_translate(canvas->cr, tsr_rect_centre(box).x, tsr_rect_centre(box).y);
    cairo_scale(canvas->cr, scale, scale);
    cairo_translate(canvas->cr, -tsr_rect_centre(area).x, -tsr_rect_centre(area).y);
    tsr_scene_fit(scene, area, PICTURE_EM / scale);
    tsr_scene_paint(scene, &canvas->base);
    tsr_scene_annotate(scene, &canvas->base);
    cairo_restore(canvas->cr);
}

void tsr_strip_draw(const TsrStrip *strip, TsrVectorCanvas *canvas)
{

    for (guint i = 0; i < strip->marks->len; i++) {
        const TsrMark *mark = &g_array_index(strip->marks, TsrMark, i);

        if (mark->layout != NULL)
            tsr_type_show(canvas->cr, pango_layout_get_line_readonly(mark->layout, mark->line),
                          mark->box.x, mark->box.y,
                          tsr_palette_get_rgba(TSR_PALETTE_PRINT, mark->colour));
        else if (mark->scene != NULL)
            draw_picture(mark->scene, mark->box, canvas);
        else
            tsr_canvas_rectangle(&canvas->base, mark->box, mark->colour);
    }
}
