#include "tsr-tile-list.h"

#include "base/tsr-i18n.h"

/* Some of the rows: those from `first` up to but not including `end`. */
typedef struct {
    GArray *rows;
    guint first;
    guint end;
} Span;

/* What the cells of a span come to. */
typedef struct {
    guint n_cells;
    guint widest;
    int highest;
    gboolean has_hole;
} Tally;

static TsrCellRow *row_at(Span span, guint index)
{
    return tsr_cell_rows_get(span.rows, index);
}

static Tally count_cells(Span span)
{
    Tally tally = {0};

    for (guint r = span.first; r < span.end; r++) {
        const TsrCellRow *row = row_at(span, r);

        tally.n_cells += row->n_cells;
        tally.widest = MAX(tally.widest, row->n_cells);
        for (guint i = 0; i < row->n_cells; i++) {
            int tile = tsr_cell_get_tile(row->cells[i]);

            tally.highest = MAX(tally.highest, tile);
            tally.has_hole |= tile == 0;
        }
    }
    return tally;
}

static gboolean has_tile(Span span, int tile)
{
    for (guint r = span.first; r < span.end; r++)
        for (guint i = 0; i < row_at(span, r)->n_cells; i++)
            if (tsr_cell_get_tile(row_at(span, r)->cells[i]) == tile)
                return TRUE;
    return FALSE;
}

int tsr_tile_list_get_side(guint n_cells)
{
    for (int side = TSR_TAQUIN_MIN_SIDE; side <= TSR_TAQUIN_MAX_SIDE; side++)
        if ((int)n_cells == side * side)
            return side;
    return 0;
}

static gboolean is_whole_positions(Tally tally)
{
    guint n_slots = (guint)tally.highest + (tally.has_hole ? 1 : 0);

    return n_slots > 0 && tally.n_cells % n_slots == 0;
}

/* Whether the first row is a size: it is too narrow, or the rest is complete without it. */
static gboolean begins_with_size(Span span)
{
    const TsrCellRow *row = row_at(span, span.first);
    Span rest = {span.rows, span.first + 1, span.end};
    int a = 0;
    int b = 0;

    if (rest.first == rest.end || row->n_cells > 2 ||
        !tsr_word_to_int(row->cells[0], 2, G_MAXINT16, &a) ||
        !tsr_word_to_int(row->cells[row->n_cells - 1], 2, G_MAXINT16, &b))
        return FALSE;

    guint width_below = row_at(rest, rest.first)->n_cells;
    Tally tally = count_cells(rest);

    if (width_below == row->n_cells)
        return (int)tally.n_cells % (a * b) == 0 && tally.highest <= a * b &&
               (a == b || !is_whole_positions(count_cells(span)));
    return width_below > row->n_cells + 1 || has_tile(rest, a);
}

/* One number may be the side, or count the tiles or the slots. Two may come in either order. */
static gboolean check_size(const TsrCellRow *size, const TsrTileList *list, const TsrReader *reader,
                           GError **error)
{
    int a = tsr_cell_get_tile(size->cells[0]);
    int b = tsr_cell_get_tile(size->cells[size->n_cells - 1]);
    gboolean is_count = size->n_cells == 1 && (a == list->n_slots || a == list->n_slots - 1);
    gboolean is_sides =
        a * b == list->n_slots && (list->columns == 0 || list->columns == a || list->columns == b);

    return is_count || is_sides ||
           tsr_reader_fail(reader, size->line, error,
                           _("“%s” is taken for the size, but the position below it has %d slots"),
                           size->line->text, list->n_slots);
}

static void insert_hole(TsrCellRow *row, int place)
{
    row->cells = g_renew(char *, row->cells, row->n_cells + 2);
    for (int i = (int)++row->n_cells; i > place; i--)
        row->cells[i] = row->cells[i - 1];
    row->cells[place] = g_strdup("-");
}

/* Adds the hole to a short row: at a spreadsheet's empty cell, or at a gap below `model`. */
static void fill_gap(TsrCellRow *row, const TsrCellRow *model, TsrReader *reader)
{
    GStrv cells = tsr_words_split_cells(row->text, row->n_cells + 1);

    if (cells != NULL) {
        g_strfreev(row->cells);
        row->cells = cells;
        row->n_cells++;
        return;
    }

    int gap = tsr_words_find_gap(row->text, model->text);
    if (gap == (int)row->n_cells)
        tsr_reader_warn(reader, row->line,
                        _("this row is one tile short, so the hole is taken to be at its end"));
    if (gap >= 0 && gap <= (int)row->n_cells)
        insert_hole(row, gap);
}

static void fill_gaps(Span span, TsrReader *reader)
{
    Tally tally = count_cells(span);
    guint model = span.first;

    if (tally.has_hole || tally.widest > TSR_TAQUIN_MAX_SLOTS)
        return;
    while (row_at(span, model)->n_cells < tally.widest)
        model++;
    for (guint r = span.first; r < span.end; r++) {
        TsrCellRow *row = row_at(span, r);
        gboolean is_short_list =
            tsr_tile_list_get_side(row->n_cells + 1) > 0 && (int)row->n_cells == tally.highest;

        if (row->n_cells + 1 == tally.widest || is_short_list)
            fill_gap(row, row_at(span, model), reader);
    }
}

/* Whether there are as many cells as the highest tile of `of_all` calls for. */
static gboolean is_full(Tally tally, Tally of_all)
{
    return (gint64)tally.n_cells == (gint64)of_all.highest + (of_all.has_hole ? 1 : 0);
}

/* Where the first position ends, if the span holds more than one. A list may have its own size. */
static guint find_end(Span span)
{
    Tally all = count_cells(span);
    Tally top = count_cells((Span){span.rows, span.first, span.first + 1});
    Tally so_far = {0};

    if (top.n_cells > TSR_TAQUIN_MAX_SIDE && is_full(top, top))
        return span.first + 1;
    for (guint r = span.first; r < span.end; r++) {
        so_far.n_cells += row_at(span, r)->n_cells;
        if (is_full(so_far, all))
            return r + 1;
    }
    return span.end;
}

static gboolean read_shape(TsrTileList *list, Span span, const TsrReader *reader, GError **error)
{
    const TsrCellRow *top = row_at(span, span.first);
    Tally tally = count_cells(span);

    list->n_slots = (int)tally.n_cells;
    list->columns = span.end - span.first == 1 || tally.widest == 1 ? 0 : (int)top->n_cells;
    if (list->n_slots == 1)
        return tsr_reader_fail(reader, top->line, error, _("“%s” is not a position"),
                               top->cells[0]);
    if (list->columns == 0)
        return list->n_slots <= TSR_TAQUIN_MAX_SLOTS ||
               tsr_reader_fail(reader, top->line, error, _("the limit is %d slots"),
                               TSR_TAQUIN_MAX_SLOTS);
    if (list->columns < TSR_TAQUIN_MIN_SIDE || list->columns > TSR_TAQUIN_MAX_SIDE)
        return tsr_reader_fail(reader, top->line, error,
                               _("a row needs %d to %d tiles, but this one has %u"),
                               TSR_TAQUIN_MIN_SIDE, TSR_TAQUIN_MAX_SIDE, top->n_cells);
    for (guint r = span.first; r < span.end; r++) {
        const TsrCellRow *row = row_at(span, r);

        if (row->n_cells != top->n_cells)
            return tsr_reader_fail(
                reader, row->line, error,
                _("the first row is %d wide but this one is %u wide; write the hole as 0 or -"),
                list->columns, row->n_cells);
        if (r - span.first == TSR_TAQUIN_MAX_SIDE)
            return tsr_reader_fail(reader, row->line, error, _("the limit is %d rows"),
                                   TSR_TAQUIN_MAX_SIDE);
    }
    return TRUE;
}

static gboolean read_tiles(TsrTileList *list, Span span, const TsrReader *reader, GError **error)
{
    gboolean has_hole = count_cells(span).has_hole;
    gsize n_read = 0;

    for (guint r = span.first; r < span.end; r++) {
        const TsrCellRow *row = row_at(span, r);

        for (GStrv cell = row->cells; *cell != NULL; cell++) {
            int tile = tsr_cell_get_tile(*cell);

            if (tile == list->n_slots && !has_hole)
                tile = 0;
            if (tile == TSR_CELL_NOT_A_TILE || tile >= list->n_slots)
                return tsr_reader_fail(
                    reader, row->line, error,
                    _("“%s” is not a tile: this board has 1 to %d, and 0 or - for the hole"), *cell,
                    list->n_slots - 1);
            if (memchr(list->tiles, tile, n_read) != NULL)
                return tile == 0 ? tsr_reader_fail(reader, row->line, error,
                                                   _("“%s” is a second hole"), *cell)
                                 : tsr_reader_fail(reader, row->line, error,
                                                   _("tile %d appears twice"), tile);
            list->tiles[n_read++] = (guint8)tile;
        }
    }
    return TRUE;
}

gboolean tsr_tile_list_read(TsrTileList *list, TsrReader *reader, GArray *rows, guint *next,
                            GError **error)
{
    Span span = {rows, *next, *next};

    while (span.end < rows->len && row_at(span, span.end)->label == TSR_LABEL_NONE)
        span.end++;

    const TsrCellRow *size = begins_with_size(span) ? row_at(span, span.first++) : NULL;
    fill_gaps(span, reader);
    *next = span.end = find_end(span);
    return read_shape(list, span, reader, error) &&
           (size == NULL || check_size(size, list, reader, error)) &&
           read_tiles(list, span, reader, error);
}

gboolean tsr_tile_list_to_board(const TsrTileList *list, TsrTaquin *board, const TsrReader *reader,
                                const TsrLine *line, GError **error)
{
    int columns = list->columns != 0 ? list->columns : tsr_tile_list_get_side((guint)list->n_slots);

    if (columns == 0)
        return tsr_reader_fail(
            reader, line, error,
            _("a list must fill a square, but this one has %d slots; write it in rows"),
            list->n_slots);
    *board = (TsrTaquin){columns, list->n_slots / columns};
    tsr_taquin_set_tiles(board, list->tiles);
    return TRUE;
}
