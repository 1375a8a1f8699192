#include "tsr-strips.h"

#include "tsr-vector-canvas.h"

/* In points. */
#define RULE_WIDTH 0.4
enum { PICTURE_EM = 8, GUTTER = 14, CAPTION_GAP = 3, CELL_PADDING = 2, LEADING = 2 };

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
    [TSR_BLOCK_GALLERY] = {{9}, 12, TSR_COLOUR_INK},
    [TSR_BLOCK_TABLE] = {{9}, 10, TSR_COLOUR_INK},
};

/* One thing on a strip: a line of text with its baseline at the box's corner, a picture, or a rule.
 */
typedef struct {
    TsrRect box;
    TsrColour colour;
    PangoLayout *layout;
    int line;
    TsrScene *scene;
} Mark;

typedef struct {
    GPtrArray *strips;
    PangoContext *context;
    double width;
    double max_height;
} Setter;

static void mark_clear(gpointer mark)
{
    g_clear_object(&((Mark *)mark)->layout);
}

static void strip_free(gpointer strip)
{
    g_array_unref(((TsrStrip *)strip)->marks);
    g_free(strip);
}

static TsrStrip *add_strip(Setter *setter, double space_before)
{
    TsrStrip *strip = g_new0(TsrStrip, 1);

    strip->space_before = space_before;
    strip->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_array_set_clear_func(strip->marks, mark_clear);
    g_ptr_array_add(setter->strips, strip);
    return strip;
}

static PangoLayout *set_text(const Setter *setter, TsrFont font, const char *text, double width)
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
    Mark mark = {{room.x + slack, room.y - pango_units_to_double(extents.y)},
                 colour,
                 g_object_ref(layout),
                 line};

    g_array_append_val(strip->marks, mark);
    strip->height = MAX(strip->height, room.y + height);
    return height;
}

static void add_wrapped(const Setter *setter, TsrStrip *strip, TsrFont font, const char *text,
                        TsrRect room, gboolean centred)
{
    g_autoptr(PangoLayout) layout = set_text(setter, font, text, room.width);

    for (int line = 0; line < pango_layout_get_line_count(layout); line++)
        room.y += add_line(strip, layout, line, room, centred, TSR_COLOUR_INK);
}

static void set_text_block(Setter *setter, const TsrBlock *block)
{
    g_autoptr(PangoLayout) layout =
        set_text(setter, STYLES[block->kind].font, block->text, setter->width);
    int n_lines = pango_layout_get_line_count(layout);

    for (int line = 0; line < n_lines; line++) {
        TsrStrip *strip = add_strip(setter, line == 0 ? STYLES[block->kind].space_before : 0);

        add_line(strip, layout, line, (TsrRect){0, 0, setter->width}, FALSE,
                 STYLES[block->kind].colour);
        strip->height += LEADING;
        /* No heading ends a page, and no first or last line of a long text stands alone. */
        strip->keep_with_next = block->kind == TSR_BLOCK_HEADING ||
                                (line + 1 < n_lines &&
                                 (n_lines <= LONGEST_UNBROKEN || line == 0 || line + 2 == n_lines));
    }
}

static void set_gallery(Setter *setter, const TsrBlock *block)
{
    double cell = (setter->width + GUTTER) / block->per_row - GUTTER;
    TsrStrip *strip = NULL;

    for (guint i = 0; i < block->items->len; i++) {
        const TsrPicture *picture = g_ptr_array_index(block->items, i);
        int column = (int)i % block->per_row;
        double aspect = picture->scene->klass->get_aspect(picture->scene);
        double height = MIN(MIN(block->max_height, setter->max_height), cell / aspect);
        Mark mark = {{column * (cell + GUTTER), 0, cell, height}, .scene = picture->scene};

        if (column == 0 || strip == NULL)
            strip = add_strip(setter, STYLES[block->kind].space_before);
        g_array_append_val(strip->marks, mark);
        strip->height = MAX(strip->height, height);
        if (picture->caption != NULL)
            add_wrapped(setter, strip, STYLES[block->kind].font, picture->caption,
                        (TsrRect){mark.box.x, height + CAPTION_GAP, cell}, TRUE);
    }
}

/*
 * Each column gets what it needs and an equal share of what is left. If none is, the last wraps,
 * and if that is not enough the whole table shrinks, by the factor `scale`.
 */
static double *find_column_widths(const Setter *setter, const TsrBlock *block, guint n_columns,
                                  double *scale)
{
    double *widths = g_new0(double, n_columns);
    double spare = setter->width;

    for (guint column = 0; column < n_columns; column++) {
        for (guint row = 0; row < block->items->len; row++) {
            TsrFont font = {STYLES[block->kind].font.size, .bold = row == 0};
            g_autoptr(PangoLayout) layout = tsr_type_set(
                setter->context, font, ((GStrv)g_ptr_array_index(block->items, row))[column]);
            int width = 0;

            pango_layout_get_size(layout, &width, NULL);
            widths[column] = MAX(widths[column], pango_units_to_double(width) + GUTTER);
        }
        spare -= widths[column];
    }

    double *last = &widths[n_columns - 1];
    double given_up = CLAMP(-spare, 0, MAX(*last - setter->width / 4, 0));

    *last -= given_up;
    spare += given_up;
    *scale = setter->width / (setter->width - MIN(spare, 0));
    for (guint column = 0; column < n_columns; column++)
        widths[column] = widths[column] * *scale + MAX(spare, 0) / n_columns;
    return widths;
}

static void set_table(Setter *setter, const TsrBlock *block)
{
    guint n_columns = g_strv_length(g_ptr_array_index(block->items, 0));
    double scale = 1;
    g_autofree double *widths = find_column_widths(setter, block, n_columns, &scale);
    const TsrStrip *heading = NULL;

    for (guint row = 0; row < block->items->len; row++) {
        TsrStrip *strip = add_strip(setter, row == 0 ? STYLES[block->kind].space_before : 0);
        TsrFont font = {STYLES[block->kind].font.size * scale, .bold = row == 0};
        GStrv cells = g_ptr_array_index(block->items, row);
        double x = 0;

        for (guint column = 0; column < n_columns; x += widths[column++])
            add_wrapped(setter, strip, font, cells[column],
                        (TsrRect){x, CELL_PADDING, widths[column]}, FALSE);

        strip->height += CELL_PADDING;
        Mark rule = {{0, strip->height - RULE_WIDTH, setter->width, RULE_WIDTH},
                     row == 0 ? TSR_COLOUR_INK : TSR_COLOUR_GRID};
        g_array_append_val(strip->marks, rule);
        strip->heading = heading;
        strip->keep_with_next =
            row + 1 < block->items->len && (row <= 1 || row + 2 == block->items->len);
        heading = row == 0 ? strip : heading;
    }
}

GPtrArray *tsr_strips_new(const TsrSheet *sheet, PangoContext *context, double width,
                          double max_height)
{
    Setter setter = {g_ptr_array_new_with_free_func(strip_free), context, width, max_height};

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = g_ptr_array_index(sheet->blocks, i);

        if (block->kind == TSR_BLOCK_GALLERY)
            set_gallery(&setter, block);
        else if (block->kind == TSR_BLOCK_TABLE)
            set_table(&setter, block);
        else
            set_text_block(&setter, block);
    }
    return setter.strips;
}

static void draw_picture(TsrScene *scene, TsrRect box, TsrVectorCanvas *canvas)
{
    TsrRect bleed = tsr_rect_inset(box, -CAPTION_GAP);
    TsrRect area = scene->klass->get_frame != NULL ? scene->klass->get_frame(scene)
                                                   : (TsrRect){0, 0, box.width, box.height};
    double scale = tsr_rect_scale_into(area, box);

    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, bleed.x, bleed.y, bleed.width, bleed.height);
    cairo_clip(canvas->cr);
    cairo_translate(canvas->cr, tsr_rect_centre(box).x, tsr_rect_centre(box).y);
    cairo_scale(canvas->cr, scale, scale);
    cairo_translate(canvas->cr, -tsr_rect_centre(area).x, -tsr_rect_centre(area).y);
    scene->em = PICTURE_EM / scale;
    if (scene->klass->fit != NULL)
        scene->klass->fit(scene, area);
    tsr_scene_paint(scene, &canvas->base);
    tsr_scene_annotate(scene, &canvas->base);
    cairo_restore(canvas->cr);
}

void tsr_strip_draw(const TsrStrip *strip, cairo_t *cr)
{
    g_auto(TsrVectorCanvas) canvas = tsr_vector_canvas(cr, TSR_PALETTE_PRINT);

    for (guint i = 0; i < strip->marks->len; i++) {
        const Mark *mark = &g_array_index(strip->marks, Mark, i);

        if (mark->layout != NULL)
            tsr_type_show(cr, pango_layout_get_line_readonly(mark->layout, mark->line), mark->box.x,
                          mark->box.y, tsr_palette_get_rgba(TSR_PALETTE_PRINT, mark->colour));
        else if (mark->scene != NULL)
            draw_picture(mark->scene, mark->box, &canvas);
        else
            tsr_canvas_rectangle(&canvas.base, mark->box, mark->colour);
    }
}
