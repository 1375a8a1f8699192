#include "tsr-page-rows.h"

/* All measures are in points. */
#define RULE_WIDTH 0.8
enum { GUTTER = 14, CAPTION_GAP = 3 };

/* A line of text with its baseline at the box's corner, a picture, or a rule. */
typedef struct {
    TsrRect box;
    TsrColour colour;
    PangoLayout *layout;
    int line;
    TsrFigure *figure;
} Mark;

typedef struct {
    GPtrArray *rows;
    PangoContext *context;
    double left; /* of the column that is being filled, which is narrower beside a figure */
    double width;
    double max_height;

    /* What has been begun and is not yet finished. */
    const TsrBlock *open; /* a figure or a column, or NULL */
    guint first;          /* the first row of that */
    TsrPageRow *pair;     /* a row that has only its left column, or NULL */
    const TsrBlock *cut_outs;
    guint group; /* the first row of a group, or 0 */
} Typesetter;

enum { PICTURE_EM = 8, LEADING = 2, FIGURE_GAP = 16, COLUMN_SPACING = 5 };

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
    [TSR_BLOCK_CAPTION] = {{10.5, .has_emphasis = TRUE}, 8, TSR_COLOUR_INK},
    [TSR_BLOCK_CODE] = {{9.5, .monospace = TRUE}, 8, TSR_COLOUR_INK},
    [TSR_BLOCK_REMARK] = {{9}, 5, TSR_COLOUR_FAINT_INK},
    [TSR_BLOCK_KEY] = {{8}, 4, TSR_COLOUR_INK},
    [TSR_BLOCK_SMALL_CODE] = {{8, .monospace = TRUE}, 5, TSR_COLOUR_INK},
    [TSR_BLOCK_GALLERY] = {{9}, 12, TSR_COLOUR_INK},
};

static void mark_clear(gpointer mark)
{
    g_clear_object(&((Mark *)mark)->layout);
}

static void row_free(gpointer row)
{
    g_array_unref(((TsrPageRow *)row)->marks);
    g_free(row);
}

static TsrPageRow *add_row(Typesetter *self, double space_before)
{
    TsrPageRow *row = g_new0(TsrPageRow, 1);

    row->left = self->left;
    row->space_before = space_before;
    row->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_array_set_clear_func(row->marks, mark_clear);
    g_ptr_array_add(self->rows, row);
    return row;
}

static void add_rule(TsrPageRow *row, TsrRect rect, TsrColour colour)
{
    g_array_append_vals(row->marks, &(Mark){rect, colour}, 1);
}

static PangoLayout *set_text(const Typesetter *self, TsrFont font, const char *text, double width)
{
    PangoLayout *layout = tsr_type_set(self->context, font, text);

    pango_layout_set_width(layout, pango_units_from_double(width));
    return layout;
}

/* Puts one line of `layout` at the top of `room`, and returns its height. */
static double add_line(TsrPageRow *row, PangoLayout *layout, int line, TsrRect room,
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

    g_array_append_val(row->marks, mark);
    row->height = MAX(row->height, room.y + height);
    return height;
}

static void add_wrapped(const Typesetter *self, TsrPageRow *row, TsrFont font, const char *text,
                        TsrRect room, gboolean centred)
{
    g_autoptr(PangoLayout) layout = set_text(self, font, text, room.width);

    for (int line = 0; line < pango_layout_get_line_count(layout); line++)
        room.y += add_line(row, layout, line, room, centred, TSR_COLOUR_INK);
}

static void set_text_block(Typesetter *self, const TsrBlock *block)
{
    g_autoptr(PangoLayout) layout =
        set_text(self, STYLES[block->kind].font, block->text, self->width);
    int n_lines = pango_layout_get_line_count(layout);

    for (int line = 0; line < n_lines; line++) {
        TsrPageRow *row = add_row(self, line == 0 ? STYLES[block->kind].space_before : 0);

        add_line(row, layout, line, (TsrRect){0, 0, self->width}, FALSE,
                 STYLES[block->kind].colour);
        row->height += LEADING;
        /* No heading ends a page, and no first or last line of a long text stands alone. */
        row->keep_with_next = block->kind == TSR_BLOCK_HEADING ||
                              (line + 1 < n_lines &&
                               (n_lines <= LONGEST_UNBROKEN || line == 0 || line + 2 == n_lines));
    }
}

static double find_height(const Typesetter *self, const TsrBlock *block, const TsrFigure *figure,
                          double width)
{
    return MIN(MIN(block->max_height, self->max_height), width / figure->klass->get_aspect(figure));
}

static void set_gallery(Typesetter *self, const TsrBlock *block)
{
    double cell = (self->width + GUTTER) / block->per_row - GUTTER;
    TsrPageRow *row = NULL;

    for (guint i = 0; i < block->items->len; i++) {
        const TsrPicture *picture = g_ptr_array_index(block->items, i);
        int column = (int)i % block->per_row;
        double height = find_height(self, block, picture->figure, cell);
        Mark mark = {{column * (cell + GUTTER), 0, cell, height}, .figure = picture->figure};

        if (column == 0 || row == NULL)
            row = add_row(self, STYLES[block->kind].space_before);
        g_array_append_val(row->marks, mark);
        row->height = MAX(row->height, height);
        if (picture->caption != NULL)
            add_wrapped(self, row, STYLES[block->kind].font, picture->caption,
                        (TsrRect){mark.box.x, height + CAPTION_GAP, cell}, TRUE);
    }
}

/* Sets the picture in a row of no height, and narrows the column. */
static void open_figure(Typesetter *self, const TsrBlock *block)
{
    const TsrPicture *picture = g_ptr_array_index(block->items, 0);
    TsrPageRow *row = add_row(self, FIGURE_GAP);
    double width = block->share * self->width;
    Mark mark = {{0, 0, width, find_height(self, block, picture->figure, width)},
                 .figure = picture->figure};

    g_array_append_val(row->marks, mark);
    self->left = width + GUTTER;
    self->width -= self->left;
}

/* Keeps the rows from `first` on one page, unless they would fill more than that share of it. */
static void keep_together(Typesetter *self, guint first, double share)
{
    TsrPageRow **rows = (TsrPageRow **)self->rows->pdata;
    double height = 0;

    for (guint i = first; i < self->rows->len; i++)
        height += rows[i]->space_before + rows[i]->height;
    for (guint i = first; height <= self->max_height * share && i + 1 < self->rows->len; i++)
        rows[i]->keep_with_next = TRUE;
}

/* What is level with the picture stays on its page, and what comes next clears it. */
static void close_figure(Typesetter *self)
{
    guint first = self->first;
    TsrPageRow *row = g_ptr_array_index(self->rows, first);
    double uncovered = g_array_index(row->marks, Mark, 0).box.height;

    for (guint i = first + 1; i < self->rows->len && uncovered > 0; i++) {
        row->keep_with_next = TRUE;
        row = g_ptr_array_index(self->rows, i);
        if (i == first + 1)
            row->space_before = 0;
        uncovered -= row->space_before + row->height;
    }
    row->height += MAX(uncovered, 0);
    keep_together(self, first, 2.0 / 3);
    row->keep_with_next &= row != g_ptr_array_index(self->rows, self->rows->len - 1);
    self->width += self->left;
    self->left = 0;
}

static void open_column(Typesetter *self)
{
    self->width = (self->width - GUTTER) / 2;
}

/* Moves the marks of the column's rows into one row, which it shares with its neighbour. */
static void close_column(Typesetter *self)
{
    guint end = self->rows->len;
    gboolean is_right = self->pair != NULL;
    TsrPageRow *pair = is_right ? self->pair : add_row(self, FIGURE_GAP);
    double y = 0;

    for (guint i = self->first; i < end; i++) {
        const TsrPageRow *row = g_ptr_array_index(self->rows, i);

        y += i > self->first ? MIN(row->space_before, COLUMN_SPACING) : 0;
        for (guint m = 0; m < row->marks->len; m++) {
            Mark mark = g_array_index(row->marks, Mark, m);

            g_array_index(row->marks, Mark, m).layout = NULL;
            mark.box.x += is_right ? self->width + GUTTER : 0;
            mark.box.y += y;
            g_array_append_val(pair->marks, mark);
        }
        y += row->height;
    }
    g_ptr_array_remove_range(self->rows, self->first, end - self->first);
    pair->height = MAX(pair->height, y);
    self->pair = is_right ? NULL : pair;
    self->width = 2 * self->width + GUTTER;
}

static void set_cut_outs(Typesetter *self, const TsrBlock *block)
{
    const TsrPicture *picture = g_ptr_array_index(block->items, 0);
    TsrPageRow *row = add_row(self, FIGURE_GAP);
    Mark mark = {{0, 0, self->width, block->max_height}, .figure = picture->figure};

    g_array_append_val(row->marks, mark);
    row->height = block->max_height;
    row->fills_page = TRUE;
}

/* Tables to read, and forms and blanks to fill in */

enum { TABLE_EM = 9, SPACE_BEFORE = 10, CELL_PADDING = 2 };

/* Room for handwriting. */
enum { BOX_HEIGHT = 18, WIDEST_BOX = 40, BLANK_EM = 10, BLANK_HEIGHT = 22 };

static double measure(const Typesetter *self, TsrFont font, const char *text)
{
    g_autoptr(PangoLayout) layout = tsr_type_set(self->context, font, text);
    int width = 0;

    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

static double measure_column(const Typesetter *self, const TsrBlock *block, guint column)
{
    double width = 0;

    for (guint i = 0; i < block->items->len; i++)
        width = MAX(width, measure(self, (TsrFont){TABLE_EM, .bold = i == 0},
                                   ((GStrv)g_ptr_array_index(block->items, i))[column]));
    return MAX(width, block->is_to_fill_in ? BOX_HEIGHT : 0) + GUTTER;
}

/*
 * Each column gets what it needs and an equal share of what is left. If none is, the last wraps,
 * and if that is not enough the whole table shrinks, by the factor `scale`.
 */
static double *find_column_widths(const Typesetter *self, const TsrBlock *block, guint n_columns,
                                  double *scale)
{
    double *widths = g_new0(double, n_columns);
    double spare = self->width;

    for (guint column = 0; column < n_columns; column++) {
        widths[column] = measure_column(self, block, column);
        spare -= widths[column];
    }

    double *last = &widths[n_columns - 1];
    double given_up = CLAMP(-spare, 0, MAX(*last - self->width / 4, 0));

    *last -= given_up;
    spare += given_up;
    *scale = self->width / (self->width - MIN(spare, 0));
    if (block->is_to_fill_in) { /* what is written in the last column is longest */
        *last += MAX(spare, 0);
        spare = 0;
    }
    for (guint column = 0; column < n_columns; column++)
        widths[column] = widths[column] * *scale + MAX(spare, 0) / n_columns;
    return widths;
}

static void rule_for_writing(TsrPageRow *row, const double *widths, guint n_columns,
                             double min_height)
{
    double x = 0;

    row->height = MAX(row->height, min_height);
    for (guint column = 0; column + 1 < n_columns; column++) {
        x += widths[column];
        add_rule(row, (TsrRect){x - 2 * CELL_PADDING, 0, RULE_WIDTH, row->height}, TSR_COLOUR_GRID);
    }
}

static void set_table(Typesetter *self, const TsrBlock *block)
{
    guint n_columns = g_strv_length(g_ptr_array_index(block->items, 0));
    double scale = 1;
    g_autofree double *widths = find_column_widths(self, block, n_columns, &scale);
    const TsrPageRow *heading = NULL;

    for (guint i = 0; i < block->items->len; i++) {
        TsrPageRow *row = add_row(self, i == 0 ? SPACE_BEFORE : 0);
        TsrFont font = {TABLE_EM * scale, .bold = i == 0};
        GStrv cells = g_ptr_array_index(block->items, i);
        double x = 0;

        for (guint column = 0; column < n_columns; x += widths[column++])
            add_wrapped(self, row, font, cells[column], (TsrRect){x, CELL_PADDING, widths[column]},
                        FALSE);

        row->height += CELL_PADDING;
        if (block->is_to_fill_in)
            rule_for_writing(row, widths, n_columns, i == 0 ? 0 : BLANK_HEIGHT);
        add_rule(row, (TsrRect){0, row->height - RULE_WIDTH, self->width, RULE_WIDTH},
                 i == 0 ? TSR_COLOUR_INK : TSR_COLOUR_GRID);
        row->heading = heading;
        row->keep_with_next = i + 1 < block->items->len && (i <= 1 || i + 2 == block->items->len);
        heading = i == 0 ? row : heading;
    }
}

/* The first column holds labels, and the others are all alike. */
static void set_form(Typesetter *self, const TsrBlock *block)
{
    guint n_boxes = g_strv_length(g_ptr_array_index(block->items, 0)) - 1;
    double first = measure_column(self, block, 0);
    double box = MIN((self->width - first) / n_boxes, WIDEST_BOX);

    for (guint i = 0; i < block->items->len; i++) {
        TsrPageRow *row = add_row(self, i == 0 ? SPACE_BEFORE : 0);
        GStrv cells = g_ptr_array_index(block->items, i);

        for (guint column = 0; column <= n_boxes; column++) {
            TsrRect room = {first + (column - 1.0) * box, (BOX_HEIGHT - TABLE_EM) / 2.0 - 1, box};

            if (column == 0)
                room = (TsrRect){0, room.y, first};
            add_wrapped(self, row, (TsrFont){TABLE_EM, .bold = i == 0}, cells[column], room,
                        column > 0);
            add_rule(row, (TsrRect){room.x + room.width, 0, RULE_WIDTH, BOX_HEIGHT},
                     TSR_COLOUR_FAINT_INK);
        }
        add_rule(row, (TsrRect){0, BOX_HEIGHT, first + n_boxes * box, RULE_WIDTH},
                 TSR_COLOUR_FAINT_INK);
        row->height = BOX_HEIGHT;
        row->keep_with_next = i + 1 < block->items->len;
    }
}

static void set_blanks(Typesetter *self, const TsrBlock *block)
{
    g_auto(GStrv) labels = g_strsplit(block->text, "\t", -1);
    TsrPageRow *row = add_row(self, 0);
    double unit = (self->width + GUTTER) / g_strv_length(labels);
    TsrFont font = {BLANK_EM};

    for (guint i = 0; labels[i] != NULL; i++) {
        TsrRect room = {i * unit, BLANK_HEIGHT - BLANK_EM, unit - GUTTER};
        double label = MIN(measure(self, font, labels[i]) + CELL_PADDING, room.width);

        add_wrapped(self, row, font, labels[i], room, FALSE);
        add_rule(row, (TsrRect){room.x + label, BLANK_HEIGHT, room.width - label, RULE_WIDTH},
                 TSR_COLOUR_FAINT_INK);
    }
}

static void close_block(Typesetter *self)
{
    if (self->open != NULL && self->open->kind == TSR_BLOCK_FIGURE)
        close_figure(self);
    else if (self->open != NULL)
        close_column(self);
    self->open = NULL;
}

static void open_block(Typesetter *self, const TsrBlock *block)
{
    close_block(self);
    self->open = block;
    self->first = self->rows->len;
    if (block->kind == TSR_BLOCK_FIGURE)
        open_figure(self, block);
    else
        open_column(self);
}

static void close_group(Typesetter *self)
{
    close_block(self);
    if (self->group > 0)
        keep_together(self, self->group, 0.8);
    self->group = 0;
}

static void set_rule(Typesetter *self)
{
    TsrPageRow *row = add_row(self, FIGURE_GAP);

    add_rule(row, (TsrRect){0, 0, self->width, RULE_WIDTH}, TSR_COLOUR_INK);
    row->height = RULE_WIDTH;
    row->keep_with_next = TRUE;
}

static void finish_page(Typesetter *self)
{
    close_group(self);
    if (self->cut_outs != NULL)
        set_cut_outs(self, self->cut_outs);
    self->cut_outs = NULL;
    self->pair = NULL;
}

static void begin_page(Typesetter *self, const char *part)
{
    finish_page(self);

    TsrPageRow *row = add_row(self, 0);
    row->begins_page = TRUE;
    row->part = part;
}

static void set_block(Typesetter *self, const TsrBlock *block)
{
    switch (block->kind) {
    case TSR_BLOCK_GALLERY:
        set_gallery(self, block);
        break;
    case TSR_BLOCK_TABLE:
        set_table(self, block);
        break;
    case TSR_BLOCK_FORM:
        set_form(self, block);
        break;
    case TSR_BLOCK_BLANKS:
        set_blanks(self, block);
        break;
    case TSR_BLOCK_FIGURE:
    case TSR_BLOCK_COLUMN:
        open_block(self, block);
        break;
    case TSR_BLOCK_CLEAR:
    case TSR_BLOCK_RULE:
        close_block(self);
        self->pair = NULL;
        if (block->kind == TSR_BLOCK_RULE)
            set_rule(self);
        break;
    case TSR_BLOCK_GROUP:
        close_group(self);
        self->group = self->rows->len;
        break;
    case TSR_BLOCK_CUT_OUTS:
        self->cut_outs = block;
        break;
    case TSR_BLOCK_PAGE_BREAK:
    case TSR_BLOCK_PART:
        begin_page(self, block->text);
        break;
    default:
        set_text_block(self, block);
    }
}

GPtrArray *tsr_page_rows_new(const TsrSheet *sheet, PangoContext *context, double width,
                             double max_height)
{
    Typesetter self = {g_ptr_array_new_with_free_func(row_free), context, 0, width, max_height};

    for (guint i = 0; i < sheet->blocks->len; i++)
        set_block(&self, g_ptr_array_index(sheet->blocks, i));
    finish_page(&self);
    return self.rows;
}

static void draw_picture(TsrFigure *figure, TsrRect box, TsrVectorCanvas *canvas)
{
    TsrRect bleed = tsr_rect_inset(box, -CAPTION_GAP);
    TsrRect area = figure->klass->get_frame != NULL ? figure->klass->get_frame(figure)
                                                    : (TsrRect){0, 0, box.width, box.height};
    double scale = tsr_rect_scale_into(area, box);
    double thinnest = canvas->thinnest;

    canvas->thinnest /= scale;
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
    canvas->thinnest = thinnest;
}

void tsr_page_row_draw(const TsrPageRow *row, double height, TsrVectorCanvas *canvas)
{
    for (guint i = 0; i < row->marks->len; i++) {
        const Mark *mark = &g_array_index(row->marks, Mark, i);

        if (mark->layout != NULL)
            tsr_type_show(canvas->cr, pango_layout_get_line_readonly(mark->layout, mark->line),
                          mark->box.x, mark->box.y,
                          tsr_palette_get_rgba(TSR_PALETTE_PRINT, mark->colour));
        else if (row->fills_page)
            draw_picture(mark->figure, (TsrRect){0, 0, mark->box.width, height}, canvas);
        else if (mark->figure != NULL)
            draw_picture(mark->figure, mark->box, canvas);
        else
            tsr_canvas_rectangle(&canvas->base, mark->box, mark->colour);
    }
}
