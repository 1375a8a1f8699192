#include "tsr-taquin-format.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "taquin/tsr-photo.h"
#include "text/tsr-points.h"
#include "tsr-statement.h"

/* Enough for a start and a goal with a line for each tile, and brackets. */
enum { MAX_LINES = 4 * TSR_TAQUIN_MAX_SLOTS };

static const char *const KEYS[] = {"goal", "moves", TSR_PHOTO_KEY, NULL};

const TsrSyntax TSR_TAQUIN_SYNTAX = {
    .keys = KEYS, .values = TSR_GOAL_IDS, .is_data = tsr_statement_claims};

/* Whether the line is "moves:" or "picture:", which are not part of the statement. */
static gboolean has_own_key(const TsrLine *line)
{
    return g_strcmp0(line->key, "moves") == 0 || g_strcmp0(line->key, TSR_PHOTO_KEY) == 0;
}

static gboolean has_unknown_key(const TsrLine *line)
{
    return line->key != NULL && tsr_words_find(KEYS, line->key) < 0 && !tsr_statement_claims(line);
}

static guint count_statement_lines(const TsrReader *reader)
{
    guint n_lines = 0;

    for (guint i = 0; i < reader->lines->len; i++)
        n_lines += has_own_key(tsr_reader_get_line(reader, i)) ? 0 : 1;
    return n_lines;
}

/* A line that was copied from a numbered list begins with its number. */
static void drop_index(TsrCellRow *row)
{
    if (tsr_tile_list_get_side(row->n_cells - 1) <= TSR_TAQUIN_MIN_SIDE ||
        !g_ascii_isdigit(row->cells[0][0]))
        return;
    g_free(row->cells[0]);
    memmove(row->cells, row->cells + 1, row->n_cells-- * sizeof *row->cells);
}

/* Returns the rows of cells in the statement's first MAX_LINES lines. */
static GArray *list_rows(const TsrReader *reader)
{
    GArray *rows = tsr_cell_rows_new();
    guint n_lines = 0;

    for (guint i = 0; i < reader->lines->len && n_lines < MAX_LINES; i++) {
        if (has_own_key(tsr_reader_get_line(reader, i)))
            continue;
        tsr_cell_rows_add_line(rows, tsr_reader_get_line(reader, i));
        n_lines++;
    }
    if (rows->len == 1 && tsr_cell_rows_get(rows, 0)->n_cells > 0)
        drop_index(tsr_cell_rows_get(rows, 0));
    return rows;
}

static gboolean is_plainly_a_taquins(const TsrLine *line)
{
    return g_strcmp0(line->key, "moves") == 0 ||
           (g_strcmp0(line->key, "goal") == 0 && tsr_statement_claims(line));
}

/* Goes by the numbers: a ball track has two, the smallest taquin three, and a line four. */
gboolean tsr_taquin_format_recognise(const TsrReader *reader)
{
    g_autoptr(GArray) rows = list_rows(reader);
    guint n_rows = 0;
    guint n_cells = 0;
    guint n_numbers = 0;
    guint n_holes = 0;

    if (tsr_points_is_heading(tsr_reader_get_line(reader, 0)))
        return FALSE;
    for (guint i = 0; i < MIN(reader->lines->len, MAX_LINES); i++)
        if (is_plainly_a_taquins(tsr_reader_get_line(reader, i)))
            return TRUE;
    for (guint r = 0; r < rows->len; r++) {
        const TsrCellRow *row = tsr_cell_rows_get(rows, r);

        if (has_unknown_key(row->line) && n_rows < TSR_TAQUIN_MIN_SIDE)
            return FALSE;
        if (has_unknown_key(row->line))
            break;
        n_rows += row->n_cells > 0 ? 1 : 0;
        n_cells += row->n_cells;
        for (guint i = 0; i < row->n_cells; i++) {
            n_numbers += g_ascii_isdigit(row->cells[i][0]) ? 1 : 0;
            n_holes += tsr_cell_get_tile(row->cells[i]) == 0 ? 1 : 0;
        }
    }
    if (n_numbers <= 2 || n_numbers <= n_cells / 2 || 2 * n_holes >= n_cells)
        return FALSE;
    if (n_cells > 4)
        return n_rows > 1 || tsr_tile_list_get_side(n_cells) > 0 ||
               tsr_tile_list_get_side(n_cells + 1) > 0;

    /* Four numbers are the ends of a line, unless they are the tiles of a square, in rows. */
    g_autoptr(GPtrArray) warnings = tsr_warnings_new();
    TsrReader trial = {.source = reader->source, .warnings = warnings};
    return n_rows > 1 && strchr(tsr_cell_rows_get(rows, 0)->line->text, '(') == NULL &&
           tsr_statement_read(&(TsrStatement){NULL}, &trial, rows, NULL);
}

static void write_row(const TsrTaquin *board, int row, GString *text)
{
    for (int slot = row * board->columns; slot < (row + 1) * board->columns; slot++) {
        if (slot % board->columns > 0)
            g_string_append_c(text, ' ');
        if (slot == board->hole)
            g_string_append(text, " -");
        else
            g_string_append_printf(text, "%2d", board->tiles[slot]);
    }
}

/*
 * Version 0.1 wrote no goal when it was hole-first, so a file in its exact layout has that goal.
 * But a position near hole-last may have been misread then, and is given no goal.
 */
static gboolean was_saved_hole_first(const TsrReader *reader, const GArray *rows, TsrTaquin start)
{
    if (!tsr_name_has_suffix(reader->source, TSR_TAQUIN_SUFFIX) || (int)rows->len != start.rows)
        return FALSE;
    for (int row = 0; row < start.rows; row++) {
        g_autoptr(GString) written = g_string_new(NULL);

        write_row(&start, row, written);
        if (!g_str_equal(written->str, tsr_cell_rows_get(rows, (guint)row)->line->layout))
            return FALSE;
    }

    int n_tiles = tsr_taquin_count_slots(&start) - 1;
    tsr_goal_apply(&(TsrGoal){TSR_GOAL_HOLE_LAST}, &start);
    return 2 * (n_tiles - tsr_taquin_count_misplaced(&start)) <= n_tiles;
}

/* The start with two tiles swapped has the other parity. */
static void set_unreachable_goal(TsrTaquin *start)
{
    TsrTaquin swapped = *start;

    tsr_taquin_swap(&swapped, tsr_taquin_find(start, 1), tsr_taquin_find(start, 2));
    tsr_taquin_set_goal(start, swapped.tiles);
}

static gboolean read_start(TsrTaquin *start, guint *goalless_line, TsrReader *reader,
                           GError **error)
{
    g_autoptr(GArray) rows = list_rows(reader);
    TsrStatement statement = {NULL};

    for (guint i = 0; i < MIN(reader->lines->len, MAX_LINES); i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (has_unknown_key(line))
            return tsr_reader_fail_key(
                reader, line, _("a taquin has “name:”, “start:”, “goal:” and “moves:”"), error);
    }
    if (!tsr_statement_read(&statement, reader, rows, error))
        return FALSE;
    if (count_statement_lines(reader) > MAX_LINES)
        return tsr_fail_at(error, reader->source, tsr_reader_get_last_number(reader),
                           _("the limit is %d lines"), MAX_LINES);
    if (!tsr_statement_follow_labels_in_comments(&statement, reader, error))
        return FALSE;
    if (statement.start_line == NULL)
        return tsr_fail_at(error, reader->source, tsr_reader_get_last_number(reader),
                           _("the start is missing: a taquin needs at least %d rows of numbers"),
                           TSR_TAQUIN_MIN_SIDE);
    if (!tsr_tile_list_to_board(&statement.start, start, reader, statement.start_line, error))
        return FALSE;

    reader->is_foreign =
        statement.goal_line == NULL || g_strcmp0(statement.goal_line->key, "goal") != 0;
    tsr_statement_read_comments(&statement, reader);
    *goalless_line = 0;
    if (statement.goal_line != NULL)
        return tsr_goal_apply(&statement.goal, start) ||
               tsr_reader_fail(reader, statement.goal_line, error,
                               _("the goal must have the size of the start, which is %d by %d"),
                               start->columns, start->rows);
    if (was_saved_hole_first(reader, rows, *start))
        return tsr_goal_apply(&(TsrGoal){TSR_GOAL_HOLE_FIRST}, start);
    *goalless_line = statement.start_line->number;
    set_unreachable_goal(start);
    return TRUE;
}

static gboolean read_moves(TsrTaquinRecord *record, TsrReader *reader, const TsrLine *line,
                           GError **error)
{
    g_autofree char *keys = g_strjoinv("", line->words);
    TsrSide direction = TSR_SIDE_RIGHT;
    guint n_blocked = 0;
    guint first_blocked = 0;

    for (const char *key = keys; *key != '\0'; key++) {
        if (!tsr_taquin_slide_for_key((guint8)*key, &direction))
            return tsr_reader_fail(reader, line, error,
                                   _("“%.*s” is not a move: the moves are 2, 4, 6 and 8"),
                                   (int)(g_utf8_next_char(key) - key), key);
        if (record->end.state == TSR_GAME_WON)
            return tsr_reader_fail(reader, line, error,
                                   _("move %u wins the game, but more moves follow it"),
                                   record->end.moves);
        if (tsr_taquin_slot_for_key(&record->end.board, (guint8)*key) == TSR_TAQUIN_NO_SLOT) {
            first_blocked = n_blocked == 0 ? record->end.moves : first_blocked;
            n_blocked++;
        } else if (!tsr_taquin_record_append(record, (guint8)*key)) {
            return tsr_reader_fail(reader, line, error, _("the limit is %d keys"),
                                   TSR_TAQUIN_MAX_KEYS);
        }
    }
    if (n_blocked > 0)
        tsr_reader_warn(
            reader, line,
            ngettext("%u key slides no tile, and is left out; it comes after move %u",
                     "%u keys slide no tile, and are left out; the first comes after move %u",
                     n_blocked),
            n_blocked, first_blocked);
    return TRUE;
}

gboolean tsr_taquin_format_read(TsrTaquinRecord *record, guint *goalless_line, TsrReader *reader,
                                GError **error)
{
    TsrTaquin start = {0};

    if (!read_start(&start, goalless_line, reader, error))
        return FALSE;
    tsr_taquin_record_init(record, &start);
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (g_strcmp0(line->key, "moves") == 0 && !read_moves(record, reader, line, error))
            return FALSE;
    }
    return TRUE;
}

void tsr_taquin_format_write(const TsrTaquinRecord *record, gboolean with_goal, GString *text)
{
    const TsrTaquin *start = tsr_taquin_record_get_start(record);
    g_autofree char *goal = tsr_taquin_dup_goal_id(start);
    g_autofree char *moves = tsr_taquin_record_dup_moves(record);

    if (with_goal)
        g_string_append_printf(text, "goal: %s\n", goal);
    for (int row = 0; row < start->rows; row++) {
        write_row(start, row, text);
        g_string_append_c(text, '\n');
    }
    if (*moves != '\0')
        g_string_append_printf(text, "moves: %s\n", moves);
}
