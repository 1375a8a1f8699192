/* Setting what is ruled: tables to read, and forms and blanks to fill in. */
#include "tsr-setter.h"

enum { TABLE_EM = 9, SPACE_BEFORE = 10, CELL_PADDING = 2 };

/* Room for handwriting. */
enum { BOX_HEIGHT = 18, WIDEST_BOX = 40, BLANK_EM = 10, BLANK_HEIGHT = 22 };

static double measure(const TsrSetter *setter, TsrFont font, const char *text)
{
    g_autoptr(PangoLayout) layout = tsr_type_set(setter->context, font, text);
    int width = 0;

    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

static double measure_column(const TsrSetter *setter, const TsrBlock *block, guint column)
{
    double width = 0;

    for (guint row = 0; row < block->items->len; row++)
        width = MAX(width, measure(setter, (TsrFont){TABLE_EM, .bold = row == 0},
                                   ((GStrv)g_ptr_array_index(block->items, row))[column]));
    return width + TSR_GUTTER;
}

/*
 * Each column gets what it needs and an equal share of what is left. If none is, the last wraps,
 * and if that is not enough the whole table shrinks, by the factor `scale`.
 */
static double *find_column_widths(const TsrSetter *setter, const TsrBlock *block, guint n_columns,
                                  double *scale)
{
    double *widths = g_new0(double, n_columns);
    double spare = setter->width;

    for (guint column = 0; column < n_columns; column++) {
        widths[column] = measure_column(setter, block, column);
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

void tsr_setter_add_table(TsrSetter *setter, const TsrBlock *block)
{
    guint n_columns = g_strv_length(g_ptr_array_index(block->items, 0));
    double scale = 1;
    g_autofree double *widths = find_column_widths(setter, block, n_columns, &scale);
    const TsrStrip *heading = NULL;

    for (guint row = 0; row < block->items->len; row++) {
        TsrStrip *strip = tsr_setter_add_strip(setter, row == 0 ? SPACE_BEFORE : 0);
        TsrFont font = {TABLE_EM * scale, .bold = row == 0};
        GStrv cells = g_ptr_array_index(block->items, row);
        double x = 0;

        for (guint column = 0; column < n_columns; x += widths[column++])
            tsr_setter_add_wrapped(setter, strip, font, cells[column],
                                   (TsrRect){x, CELL_PADDING, widths[column]}, FALSE);

        strip->height += CELL_PADDING;
        tsr_strip_add_rule(
            strip, (TsrRect){0, strip->height - TSR_RULE_WIDTH, setter->width, TSR_RULE_WIDTH},
            row == 0 ? TSR_COLOUR_INK : TSR_COLOUR_GRID);
        strip->heading = heading;
        strip->keep_with_next =
            row + 1 < block->items->len && (row <= 1 || row + 2 == block->items->len);
        heading = row == 0 ? strip : heading;
    }
}

/* The first column holds labels, and the others are all alike. */
void tsr_setter_add_form(TsrSetter *setter, const TsrBlock *block)
{
    guint n_boxes = g_strv_length(g_ptr_array_index(block->items, 0)) - 1;
    double first = measure_column(setter, block, 0);
    double box = MIN((setter->width - first) / n_boxes, WIDEST_BOX);

    for (guint row = 0; row < block->items->len; row++) {
        TsrStrip *strip = tsr_setter_add_strip(setter, row == 0 ? SPACE_BEFORE : 0);
        GStrv cells = g_ptr_array_index(block->items, row);

        for (guint column = 0; column <= n_boxes; column++) {
            TsrRect room = {first + (column - 1.0) * box, (BOX_HEIGHT - TABLE_EM) / 2.0 - 1, box};

            if (column == 0)
                room = (TsrRect){0, room.y, first};
            tsr_setter_add_wrapped(setter, strip, (TsrFont){TABLE_EM, .bold = row == 0},
                                   cells[column], room, column > 0);
            tsr_strip_add_rule(strip, (TsrRect){room.x + room.width, 0, TSR_RULE_WIDTH, BOX_HEIGHT},
                               TSR_COLOUR_FAINT_INK);
        }
        tsr_strip_add_rule(strip, (TsrRect){0, BOX_HEIGHT, first + n_boxes * box, TSR_RULE_WIDTH},
                           TSR_COLOUR_FAINT_INK);
        strip->height = BOX_HEIGHT;
        strip->keep_with_next = row + 1 < block->items->len;
    }
}

void tsr_setter_add_blanks(TsrSetter *setter, const TsrBlock *block)
{
    g_auto(GStrv) labels = g_strsplit(block->text, "\t", -1);
    TsrStrip *strip = tsr_setter_add_strip(setter, 0);
    double unit = (setter->width + TSR_GUTTER) / g_strv_length(labels);
    TsrFont font = {BLANK_EM};

    for (guint i = 0; labels[i] != NULL; i++) {
        TsrRect room = {i * unit, BLANK_HEIGHT - BLANK_EM, unit - TSR_GUTTER};
        double label = MIN(measure(setter, font, labels[i]) + CELL_PADDING, room.width);

        tsr_setter_add_wrapped(setter, strip, font, labels[i], room, FALSE);
        tsr_strip_add_rule(
            strip, (TsrRect){room.x + label, BLANK_HEIGHT, room.width - label, TSR_RULE_WIDTH},
            TSR_COLOUR_FAINT_INK);
    }
}
