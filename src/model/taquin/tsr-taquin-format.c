#include "tsr-taquin-format.h"

#include "tsr-i18n.h"

const char *const TSR_TAQUIN_GOAL_IDS[] = {"hole-first", "hole-last", NULL};

static gboolean is_hole(const char *word)
{
    return strspn(word, "-") == strlen(word);
}

/* A square board may be one line, as books list them. Returns its side, or 0 if this is none. */
static int side_of_list(const TsrLine *line)
{
    for (int side = 3; side <= TSR_TAQUIN_MAX_SIDE; side++)
        if ((int)line->n_words == side * side)
            return side;
    return 0;
}

static gboolean is_list(const TsrReader *reader, const TsrLine *line)
{
    for (guint i = 0; i < reader->lines->len; i++)
        if (tsr_reader_get_line(reader, i) != line && tsr_reader_get_line(reader, i)->key == NULL)
            return FALSE;
    return side_of_list(line) > 0;
}

gboolean tsr_taquin_format_recognise(const TsrReader *reader)
{
    guint rows = 0;
    guint numbers = 0;
    guint words = 0;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (g_strcmp0(line->key, "goal") == 0 || g_strcmp0(line->key, "moves") == 0)
            return TRUE;
        if (line->key != NULL)
            return FALSE;
        rows++;
        words += line->n_words;
        for (guint w = 0; w < line->n_words; w++)
            if (g_ascii_isdigit(line->words[w][0]))
                numbers++;
    }
    /* A board has two numbers, its header; the smallest taquin has three. */
    return (rows >= TSR_TAQUIN_MIN_SIDE ||
            (rows == 1 && side_of_list(tsr_reader_get_line(reader, 0)) > 0)) &&
           numbers > 2 && numbers > words / 2;
}

static gboolean has_hole(const TsrLine *line)
{
    for (guint i = 0; i < line->n_words; i++)
        if (is_hole(line->words[i]) || tsr_word_to_int(line->words[i], 0, 0, &(int){0}))
            return TRUE;
    return FALSE;
}

static void insert_hole(TsrLine *line, int place)
{
    line->words = g_renew(char *, line->words, line->n_words + 2);
    for (int i = (int)++line->n_words; i > place; i--)
        line->words[i] = line->words[i - 1];
    line->words[place] = g_strdup("-");
}

/*
 * If no hole is written, it may be an empty cell or a gap among numbers that stand in columns. A
 * gap at the end of a row cannot be seen, and might be one whose spaces have been lost.
 */
static void find_hole_in_gap(TsrReader *reader)
{
    TsrLine *shortest = NULL;
    const TsrLine *longest = NULL;

    for (guint i = 0; i < reader->lines->len; i++) {
        TsrLine *line = g_ptr_array_index(reader->lines, i);

        if (line->key != NULL)
            continue;
        if (has_hole(line))
            return;
        shortest = shortest == NULL || line->n_words < shortest->n_words ? line : shortest;
        longest = longest == NULL || line->n_words >= longest->n_words ? line : longest;
    }
    if (shortest == NULL || (shortest != longest && shortest->n_words + 1 != longest->n_words) ||
        longest->n_words > TSR_TAQUIN_MAX_SLOTS ||
        tsr_line_fill_cells(shortest, shortest->n_words + 1) || shortest == longest)
        return;

    int gap = tsr_words_find_gap(shortest->layout, longest->layout);
    if (gap == (int)shortest->n_words)
        tsr_reader_doubt(reader, shortest,
                         _("this row is one tile short, so the hole is taken to be at its end"));
    if (gap >= 0 && gap <= (int)shortest->n_words)
        insert_hole(shortest, gap);
}

/* Finds the size of the board, and its goal. */
static gboolean read_shape(TsrTaquin *board, TsrReader *reader, GError **error)
{
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        int goal = 0;

        if (line->key == NULL && board->rows == 0 && is_list(reader, line)) {
            board->columns = board->rows = side_of_list(line);
        } else if (line->key == NULL) {
            if (board->rows == 0)
                board->columns = (int)line->n_words;
            if (board->columns < TSR_TAQUIN_MIN_SIDE || board->columns > TSR_TAQUIN_MAX_SIDE)
                return tsr_reader_fail(reader, line, error,
                                       _("a row needs %d to %d tiles, but this one has %u"),
                                       TSR_TAQUIN_MIN_SIDE, TSR_TAQUIN_MAX_SIDE, line->n_words);
            if ((int)line->n_words != board->columns)
                return tsr_reader_fail(
                    reader, line, error,
                    _("the first row is %d wide but this one is %u wide; write the hole as 0 or -"),
                    board->columns, line->n_words);
            if (++board->rows > TSR_TAQUIN_MAX_SIDE)
                return tsr_reader_fail(reader, line, error, _("the limit is %d rows"),
                                       TSR_TAQUIN_MAX_SIDE);
        } else if (g_str_equal(line->key, "goal")) {
            if (!tsr_reader_choose(reader, line, TSR_TAQUIN_GOAL_IDS, &goal, error))
                return FALSE;
            tsr_reader_doubt_repeat(reader, line);
            board->goal = (TsrTaquinGoal)goal;
        } else if (!g_str_equal(line->key, "moves")) {
            return tsr_reader_fail_key(reader, line,
                                       _("a taquin has “name:”, “goal:” and “moves:”"), error);
        }
    }
    if (board->rows < TSR_TAQUIN_MIN_SIDE)
        return tsr_fail_at(error, reader->source, tsr_reader_get_last_number(reader),
                           _("a taquin needs at least %d rows of numbers"), TSR_TAQUIN_MIN_SIDE);
    return TRUE;
}

/* Adds a line's tiles to the `n_read` that the board has. */
static gboolean read_tiles(TsrTaquin *board, int *n_read, const TsrReader *reader,
                           const TsrLine *line, GError **error)
{
    int highest = tsr_taquin_count_slots(board) - 1;

    for (guint w = 0; w < line->n_words; w++) {
        const char *word = line->words[w];
        int tile = 0;

        if (!is_hole(word) && !tsr_word_to_int(word, 0, highest, &tile))
            return tsr_reader_fail(
                reader, line, error,
                _("“%s” is not a tile: this board has 1 to %d, and 0 or - for the hole"), word,
                highest);
        if (memchr(board->tiles, tile, (gsize)*n_read) != NULL)
            return tile == 0
                       ? tsr_reader_fail(reader, line, error, _("this is a second hole"))
                       : tsr_reader_fail(reader, line, error, _("tile %d appears twice"), tile);
        if (tile == 0)
            board->hole = *n_read;
        board->tiles[(*n_read)++] = (guint8)tile;
    }
    return TRUE;
}

static gboolean read_moves(TsrTaquinRecord *record, TsrReader *reader, const TsrLine *line,
                           GError **error)
{
    g_autofree char *keys = g_strjoinv("", line->words);
    TsrSide direction = TSR_SIDE_RIGHT;

    for (const char *key = keys; *key != '\0'; key++) {
        if (!tsr_taquin_slide_for_key((guint8)*key, &direction))
            return tsr_reader_fail(reader, line, error,
                                   _("“%.*s” is not a move: the moves are 2, 4, 6 and 8"),
                                   (int)(g_utf8_next_char(key) - key), key);
        if (record->end.state == TSR_GAME_WON)
            return tsr_reader_fail(reader, line, error,
                                   _("move %u wins the game, but more moves follow it"),
                                   record->end.moves);
        if (tsr_taquin_slot_for_key(&record->end.board, (guint8)*key) == TSR_TAQUIN_NO_SLOT)
            tsr_reader_doubt(reader, line,
                             _("key %c slides no tile after move %u, and is left out"), *key,
                             record->end.moves);
        else if (!tsr_taquin_record_append(record, (guint8)*key))
            return tsr_reader_fail(reader, line, error, _("the limit is %d keys"),
                                   TSR_TAQUIN_MAX_KEYS);
    }
    return TRUE;
}

gboolean tsr_taquin_format_read(TsrTaquinRecord *record, TsrReader *reader, GError **error)
{
    TsrTaquin start = {0};
    int n_read = 0;

    find_hole_in_gap(reader);
    if (!read_shape(&start, reader, error))
        return FALSE;
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (line->key == NULL && !read_tiles(&start, &n_read, reader, line, error))
            return FALSE;
    }

    tsr_taquin_record_init(record, &start);
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (g_strcmp0(line->key, "moves") == 0 && !read_moves(record, reader, line, error))
            return FALSE;
    }
    return TRUE;
}

void tsr_taquin_format_write(const TsrTaquinRecord *record, GString *text)
{
    const TsrTaquin *start = tsr_taquin_record_get_start(record);
    g_autofree char *moves = tsr_taquin_record_dup_moves(record);

    if (start->goal != TSR_GOAL_HOLE_FIRST)
        g_string_append_printf(text, "goal: %s\n", TSR_TAQUIN_GOAL_IDS[start->goal]);
    for (int slot = 0; slot < start->columns * start->rows; slot++) {
        if (slot == start->hole)
            g_string_append(text, " -");
        else
            g_string_append_printf(text, "%2d", start->tiles[slot]);
        g_string_append_c(text, (slot + 1) % start->columns == 0 ? '\n' : ' ');
    }
    if (*moves != '\0')
        g_string_append_printf(text, "moves: %s\n", moves);
}

/* Lists */

static GArray *refuse_batch(const char *source, guint line, GError **error)
{
    tsr_fail_at(error, source, line, _("each line of a batch is one position, as 9 or 16 numbers"));
    return NULL;
}

GArray *tsr_taquin_list_read(GBytes *bytes, const char *source, TsrTaquinGoal goal, GError **error)
{
    static const TsrSyntax SYNTAX = {.keeps_keys = TRUE};
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, source, &SYNTAX, error);
    g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(TsrTaquin));

    /* A position that was passed over would put every answer on the wrong line. */
    if (reader != NULL && reader->doubt != NULL) {
        guint line = 0;
        tsr_error_get_problem(reader->doubt, &line);
        return refuse_batch(source, line, error);
    }
    for (guint i = 0; reader != NULL && i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        TsrTaquin board = {side_of_list(line), side_of_list(line), .goal = goal};
        int n_read = 0;

        if (line->key != NULL || board.columns == 0 || board.columns > 4)
            return refuse_batch(source, line->number, error);
        if (!read_tiles(&board, &n_read, reader, line, error))
            return NULL;
        g_array_append_val(boards, board);
    }
    return reader != NULL ? g_steal_pointer(&boards) : NULL;
}
