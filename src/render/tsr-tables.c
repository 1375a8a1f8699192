/* Setting what is ruled: tables to read, and forms and blanks to fill in. */
#include "tsr-typesetter.h"

enum { TABLE_EM = 9, SPACE_BEFORE = 10, CELL_PADDING = 2 };

/* Room for handwriting. */
enum { BOX_HEIGHT = 18, WIDEST_BOX = 40, BLANK_EM = 10, BLANK_HEIGHT = 22 };

static double measure(const TsrTypesetter *typesetter, TsrFont font, const char *text)
{
    g_autoptr(PangoLayout) layout = tsr_type_set(typesetter->context, font, text);
    int width = 0;

    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

static double measure_column(const TsrTypesetter *typesetter, const TsrBlock *block, guint column)
{
    double width = 0;

    for (guint row = 0; row < block->items->len; row++)
        width = MAX(width, measure(typesetter, (TsrFont){TABLE_EM, .bold = row == 0},
                                   ((GStrv)g_ptr_array_index(block->items, row))[column]));
    return width + TSR_GUTTER;
}

/*
 * Each column gets what it needs and an equal share of what is left. If none is, the last wraps,
 * and if that is not enough the whole table shrinks, by the factor `scale`.
 */
static double *find_column_widths(const TsrTypesetter *typesetter, const TsrBlock *block,
                                  guint n_columns, double *scale)
{
    double *widths = g_new0(double, n_columns);
    double spare = typesetter->width;

    for (guint column = 0; column < n_columns; column++) {
        widths[column] = measure_column(typesetter, block, column);
        spare -= widths[column];
    }

    double *last = &widths[n_columns - 1];
    double given_up = CLAMP(-spare, 0, MAX(*last - typesetter->width / 4, 0));

    *last -= given_up;
    spare += given_up;
    *scale = typesetter->width / (typesetter->width - MIN(spare, 0));
    for (guint column = 0; column < n_columns; column++)
        widths[column] = widths[column] * *scale + MAX(spare, 0) / n_columns;
    return widths;
}

void tsr_typesetter_add_table(TsrTypesetter *typesetter, const TsrBlock *block)
{
    guint n_columns = g_strv_length(g_ptr_array_index(block->items, 0));
    double scale = 1;
    g_autofree double *widths = find_column_widths(typesetter, block, n_columns, &scale);
    const TsrPageRow *heading = NULL;

    for (guint row = 0; row < block->items->len; row++) {
        TsrPageRow *page_row = tsr_typesetter_add_page_row(typesetter, row == 0 ? SPACE_BEFORE : 0);
        TsrFont font = {TABLE_EM * scale, .bold = row == 0};
        GStrv cells = g_ptr_array_index(block->items, row);
        double x = 0;

        for (guint column = 0; column < n_columns; x += widths[column++])
            tsr_typesetter_add_wrapped(typesetter, page_row, font, cells[column],
                                       (TsrRect){x, CELL_PADDING, widths[column]}, FALSE);

        page_row->height += CELL_PADDING;
        tsr_page_row_add_rule(
            page_row,
            (TsrRect){0, page_row->height - TSR_RULE_WIDTH, typesetter->width, TSR_RULE_WIDTH},
            row == 0 ? TSR_COLOUR_INK : TSR_COLOUR_GRID);
        page_row->heading = heading;
        page_row->keep_with_next =
            row + 1 < block->items->len && (row <= 1 || row + 2 == block->items->len);
        heading = row == 0 ? page_row : heading;
    }
}

/* The first column holds labels, and the others are all alike. */
void tsr_typesetter_add_form(TsrTypesetter *typesetter, const TsrBlock *block)
{
    guint n_boxes = g_strv_length(g_ptr_array_index(block->items, 0)) - 1;
    double first = measure_column(typesetter, block, 0);
    double box = MIN((typesetter->width - first) / n_boxes, WIDEST_BOX);

    for (guint row = 0; row < block->items->len; row++) {
        TsrPageRow *page_row = tsr_typesetter_add_page_row(typesetter, row == 0 ? SPACE_BEFORE : 0);
        GStrv cells = g_ptr_array_index(block->items, row);

        for (guint column = 0; column <= n_boxes; column++) {
            TsrRect room = {first + (column - 1.0) * box, (BOX_HEIGHT - TABLE_EM) / 2.0 - 1, box};

            if (column == 0)
                room = (TsrRect){0, room.y, first};
            tsr_typesetter_add_wrapped(typesetter, page_row, (TsrFont){TABLE_EM, .bold = row == 0},
                                       cells[column], room, column > 0);
            tsr_page_row_add_rule(page_row,
                                  (TsrRect){room.x + room.width, 0, TSR_RULE_WIDTH, BOX_HEIGHT},
                                  TSR_COLOUR_FAINT_INK);
        }
        tsr_page_row_add_rule(page_row,
                              (TsrRect){0, BOX_HEIGHT, first + n_boxes * box, TSR_RULE_WIDTH},
                              TSR_COLOUR_FAINT_INK);
        page_row->height = BOX_HEIGHT;
        page_row->keep_with_next = row + 1 < block->items->len;
    }
}

void tsr_typesetter_add_blanks(TsrTypesetter *typesetter, const TsrBlock *block)
{
    g_auto(GStrv) labels = g_strsplit(block->text, "\t", -1);
    TsrPageRow *page_row = tsr_typesetter_add_page_row(typesetter, 0);
    double unit = (typesetter->width + TSR_GUTTER) / g_strv_length(labels);
    TsrFont font = {BLANK_EM};

    for (guint i = 0; labels[i] != NULL; i++) {
        TsrRect room = {i * unit, BLANK_HEIGHT - BLANK_EM, unit - TSR_GUTTER};
        double label = MIN(measure(typesetter, font, labels[i]) + CELL_PADDING, room.width);

        tsr_typesetter_add_wrapped(typesetter, page_row, font, labels[i], room, FALSE);
        tsr_page_row_add_rule(
            page_row, (TsrRect){room.x + label, BLANK_HEIGHT, room.width - label, TSR_RULE_WIDTH},
            TSR_COLOUR_FAINT_INK);
    }
}
