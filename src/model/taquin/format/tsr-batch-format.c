#include "tsr-batch-format.h"

#include "base/tsr-i18n.h"
#include "tsr-statement.h"

/* A longer number may be a position. */
enum { MAX_INDEX_DIGITS = 6 };

static gboolean refuse_line(const TsrReader *reader, guint number, GError **error)
{
    return tsr_fail_at(error, reader->source, number,
                       _("each line of a batch is one position, perhaps after its number"));
}

/*
 * How many bytes of the line are its index. That is a first number which is marked off, as in "7."
 * or "7)", or which leaves a whole position after it.
 */
static gsize measure_index(const TsrLine *line)
{
    const char *number = tsr_words_skip_separators(line->layout);
    const char *end = number + strspn(number, G_CSET_DIGITS);
    const char *rest = tsr_words_skip_separators(end);

    if (end == number || end - number > MAX_INDEX_DIGITS)
        return 0;
    if (*end != '\0' && strchr(".):", *end) != NULL && !g_ascii_isdigit(end[1]))
        return (gsize)(end + 1 - line->layout);

    TsrLine position = {line->number, (char *)rest, (char *)rest};
    g_auto(GStrv) with_empty_cell = tsr_words_split_cells(line->text, line->n_words + 1);
    gboolean has_empty_cell =
        with_empty_cell != NULL && strchr(",;", line->text[strlen(line->text) - 1]) == NULL;
    guint n_cells = line->n_words + (has_empty_cell ? 1 : 0);

    if (rest == end || tsr_tile_list_get_side(n_cells) > 2)
        return 0;
    if (tsr_tile_list_get_side(n_cells - 1) > 2 || tsr_statement_claims(&position))
        return (gsize)(rest - line->layout);
    return 0;
}

static gboolean read_position(TsrTaquin *board, TsrReader *reader, const TsrLine *line,
                              GError **error)
{
    g_autoptr(GArray) rows = tsr_cell_rows_new();
    TsrLine position = *line;
    TsrTileList list;
    guint next = 0;

    position.layout += measure_index(line);
    tsr_cell_rows_add_line(rows, &position);
    if (rows->len == 0 || tsr_cell_rows_get(rows, 0)->label != TSR_LABEL_NONE ||
        (rows->len == 1 && tsr_tile_list_get_side(tsr_cell_rows_get(rows, 0)->n_cells) < 3 &&
         tsr_tile_list_get_side(tsr_cell_rows_get(rows, 0)->n_cells + 1) < 3))
        return refuse_line(reader, line->number, error);
    return tsr_tile_list_read(&list, reader, rows, &next, error) &&
           (next == rows->len || refuse_line(reader, line->number, error)) &&
           tsr_tile_list_to_board(&list, board, reader, line, error);
}

static gboolean read_goal(TsrStatement *statement, TsrReader *reader, GError **error)
{
    g_autoptr(GArray) rows = tsr_cell_rows_new();

    for (guint i = 0; i < reader->lines->len; i++)
        if (g_strcmp0(tsr_reader_get_line(reader, i)->key, "goal") == 0)
            tsr_cell_rows_add_line(rows, tsr_reader_get_line(reader, i));
    if (!tsr_statement_read(statement, reader, rows, error))
        return FALSE;
    tsr_statement_read_comments(statement, reader);
    return TRUE;
}

static gboolean read_boards(GArray *boards, TsrReader *reader, const TsrGoal *goal, GError **error)
{
    const TsrLine *first = NULL;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        TsrTaquin board = {0};

        if (g_strcmp0(line->key, "goal") == 0)
            continue;
        first = first != NULL ? first : line;
        if (!read_position(&board, reader, line, error))
            return FALSE;
        if (goal != NULL && !tsr_goal_apply(goal, &board))
            return tsr_reader_fail(reader, line, error,
                                   _("the goal must have the size of the start, which is %d by %d"),
                                   board.columns, board.rows);
        g_array_append_val(boards, board);
    }
    if (goal != NULL || first == NULL)
        return TRUE;
    g_set_error(error, TSR_ERROR, TSR_ERROR_NO_GOAL, _("%s:%u: the goal is not given"),
                reader->source, first->number);
    return FALSE;
}

GArray *tsr_batch_format_read(GBytes *bytes, const char *source, const TsrGoal *goal,
                              TsrWarnings *warnings, GError **error)
{
    static const TsrSyntax SYNTAX = {.is_data = tsr_statement_claims, .keeps_keys = TRUE};
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, source, &SYNTAX, error);
    g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(TsrTaquin));
    TsrStatement statement = {NULL};
    guint number = 0;

    if (reader == NULL)
        return NULL;

    /* A position that was passed over as a title would put every answer on the wrong line. */
    if (reader->warnings->len > 0) {
        tsr_error_get_problem(tsr_warnings_get(reader->warnings, 0), &number);
        refuse_line(reader, number, error);
        return NULL;
    }
    if (!read_goal(&statement, reader, error))
        return NULL;
    if (goal == NULL && statement.goal_line != NULL)
        goal = &statement.goal;
    if (!read_boards(boards, reader, goal, error))
        return NULL;
    while (reader->warnings->len > 0)
        g_ptr_array_add(warnings, g_ptr_array_steal_index(reader->warnings, 0));
    return g_steal_pointer(&boards);
}
