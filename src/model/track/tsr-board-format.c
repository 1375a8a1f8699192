#include "tsr-board-format.h"

#include "base/tsr-i18n.h"

enum { HEADER_WORDS = 2, TOKEN_WIDTH = 2 };

static gboolean read_piece(const char *word, TsrPiece *piece)
{
    gsize length = strcspn(word, "?!");
    const char *suffixes = word + length;
    TsrPieceKind kind = TSR_PIECE_NONE;

    piece->hidden = strchr(suffixes, '?') != NULL;
    piece->pinned = strchr(suffixes, '!') != NULL;
    if (strlen(suffixes) != (piece->hidden ? 1U : 0U) + (piece->pinned ? 1U : 0U) ||
        !tsr_piece_kind_from_token(word, length, &kind))
        return FALSE;
    piece->kind = (guint8)kind;
    return kind != TSR_PIECE_NONE || *suffixes == '\0';
}

gboolean tsr_board_format_recognise(const TsrReader *reader)
{
    TsrPiece piece;

    /* Some row begins with a piece. A Sphinx figure has keys, and "S" may begin its lines too. */
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (line->key != NULL)
            return FALSE;
        if (reader->lines->len > 1 && read_piece(line->words[0], &piece))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_header(const TsrReader *reader, int *columns, int *rows, GError **error)
{
    if (reader->lines->len == 0)
        return tsr_fail_at(error, reader->source, 1, _("there is no board in this file"));

    const TsrLine *line = tsr_reader_get_line(reader, 0);
    if (line->n_words != HEADER_WORDS || !g_ascii_isdigit(line->words[0][0]))
        return tsr_reader_fail(reader, line, error,
                               _("a board begins with its size, COLUMNS ROWS, such as “6 4”"));
    if (!tsr_word_to_int(line->words[0], 1, TSR_BOARD_MAX_SIDE, columns) ||
        !tsr_word_to_int(line->words[1], 1, TSR_BOARD_MAX_SIDE, rows))
        return tsr_reader_fail(reader, line, error,
                               _("a board has 1 to %d columns and rows, not “%s”"),
                               TSR_BOARD_MAX_SIDE, line->text);
    return TRUE;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (int)(*(const TsrLine *const *)a)->number - (int)(*(const TsrLine *const *)b)->number;
}

/* Reads a spreadsheet's empty cells as empty, and its empty rows too if the board lacks rows. */
static void take_empty_cells(const TsrBoard *board, TsrReader *reader)
{
    guint header = tsr_reader_get_line(reader, 0)->number;
    guint last = tsr_reader_get_last_number(reader);
    guint first = 0;
    guint n_within = 0;

    for (guint i = 0; i < reader->empty_rows->len; i++) {
        guint number = ((TsrLine *)g_ptr_array_index(reader->empty_rows, i))->number;

        if (number < header)
            first++;
        else if (number > header && number < last)
            n_within++;
    }

    int lacking = board->rows + 1 - (int)reader->lines->len;
    if (lacking > 0 && (guint)lacking >= n_within &&
        first + (guint)lacking <= reader->empty_rows->len) {
        tsr_reader_warn(reader, (TsrLine *)g_ptr_array_index(reader->empty_rows, first),
                        _("this line of empty cells is read as a row of the board"));
        while (lacking-- > 0)
            g_ptr_array_add(reader->lines, g_ptr_array_steal_index(reader->empty_rows, first));
        g_ptr_array_sort(reader->lines, compare_lines);
    }
    for (guint i = 1; i < reader->lines->len; i++)
        tsr_line_fill_cells(g_ptr_array_index(reader->lines, i), (guint)board->columns);
}

/* Blames the header if the grid is a sound rectangle of another size, and otherwise a row. */
static gboolean check_size(const TsrBoard *board, const TsrReader *reader, GError **error)
{
    guint rows = reader->lines->len - 1;
    guint columns = rows > 0 ? tsr_reader_get_line(reader, 1)->n_words : 0;
    gboolean rectangular = TRUE;

    for (guint i = 1; i <= rows; i++)
        rectangular = rectangular && tsr_reader_get_line(reader, i)->n_words == columns;
    if (rectangular && (columns != (guint)board->columns || rows != (guint)board->rows))
        return tsr_reader_fail(
            reader, tsr_reader_get_line(reader, 0), error,
            _("the header says %d columns and %d rows, but the grid has %u and %u"), board->columns,
            board->rows, columns, rows);

    for (guint i = 1; i <= rows; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (i > (guint)board->rows)
            return tsr_reader_fail(reader, line, error,
                                   _("the grid should end after row %d; begin a comment with #"),
                                   board->rows);
        if (line->n_words != (guint)board->columns)
            return tsr_reader_fail(
                reader, line, error,
                _("the board is %d wide but this row is %u wide; write an empty cell as -"),
                board->columns, line->n_words);
    }
    return TRUE;
}

static gboolean refuse_piece(const TsrReader *reader, const TsrLine *line, int column,
                             GError **error)
{
    const char *word = line->words[column];
    const char *tokens[TSR_N_PIECE_KINDS + 1] = {NULL};
    g_autofree char *bare = g_strndup(word, strcspn(word, "?!"));

    for (int kind = 0; kind < TSR_N_PIECE_KINDS; kind++)
        tokens[kind] = tsr_piece_kind_get_token((TsrPieceKind)kind);
    if (tsr_words_find(tokens, bare) < 0 && tsr_words_suggest(tokens, bare) != NULL)
        return tsr_reader_fail(reader, line, error,
                               _("unknown piece “%s” in column %d; did you mean “%s”?"), word,
                               column + 1, tsr_words_suggest(tokens, bare));
    return tsr_reader_fail(
        reader, line, error,
        _("unknown piece “%s” in column %d; the pieces are hz vt ul ur lr ll cr rn B S G, and - for none"),
        word, column + 1);
}

static gboolean read_grid(TsrBoard *board, const TsrReader *reader, GError **error)
{
    guint start_line = 0;

    for (int i = 0; i < board->columns * board->rows; i++) {
        TsrCell cell = tsr_board_cell_at(board, i);
        const TsrLine *line = tsr_reader_get_line(reader, (guint)cell.row + 1);
        if (!read_piece(line->words[cell.column], &board->pieces[i]))
            return refuse_piece(reader, line, cell.column, error);
        if (board->pieces[i].kind != TSR_PIECE_START)
            continue;
        if (start_line > 0)
            return tsr_reader_fail(reader, line, error,
                                   _("this is a second Start; the first is on line %u"),
                                   start_line);
        start_line = line->number;
    }
    return TRUE;
}

TsrBoard *tsr_board_format_read(TsrReader *reader, GError **error)
{
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (line->key != NULL) {
            tsr_reader_fail(reader, line, error,
                            _("in a board, write this after the grid as “# %s”"), line->text);
            return NULL;
        }
    }

    int columns = 0;
    int rows = 0;
    if (!read_header(reader, &columns, &rows, error))
        return NULL;

    g_autoptr(TsrBoard) board = tsr_board_new(columns, rows);
    take_empty_cells(board, reader);
    if (!check_size(board, reader, error) || !read_grid(board, reader, error))
        return NULL;
    return g_steal_pointer(&board);
}

void tsr_board_format_write(const TsrBoard *board, GString *text)
{
    g_string_append_printf(text, "%d %d\n", board->columns, board->rows);
    for (int i = 0; i < board->columns * board->rows; i++) {
        TsrPiece piece = board->pieces[i];
        g_autofree char *token =
            g_strconcat(tsr_piece_kind_get_token(piece.kind), piece.hidden ? "?" : "",
                        piece.pinned ? "!" : "", NULL);

        if ((i + 1) % board->columns == 0)
            g_string_append_printf(text, "%s\n", token);
        else
            g_string_append_printf(text, "%-*s ", TOKEN_WIDTH, token);
    }
}
