#include "tsr-game-format.h"

#include "base/tsr-i18n.h"

#define HELPED "helped"
#define REVEALED "revealed"

char *tsr_game_format_dup(TsrTrackGame *game)
{
    const TsrBoard *board = tsr_track_game_get_board(game);
    const GArray *probes = tsr_track_game_get_probes(game);
    TsrPlay play = tsr_track_game_get_play(game);
    g_autoptr(GString) lines = g_string_new(NULL);

    for (guint i = 0; i < tsr_track_game_get_moves(game); i++) {
        g_autofree char *move = tsr_tile_move_dup_text(tsr_track_game_get_move(game, i));

        g_string_append_printf(lines, "# move: %s\n", move);
    }
    for (guint i = 0; i < probes->len; i++) {
        TsrProbe probe = g_array_index(probes, TsrProbe, i);

        g_string_append_printf(lines, "# probe: %d %d %s %u\n", probe.in.cell.column + 1,
                               probe.in.cell.row + 1, TSR_SIDE_IDS[probe.in.side], probe.seed);
    }
    for (int i = 0; play == TSR_PLAY_DEDUCE && i < board->columns * board->rows; i++) {
        TsrCell cell = tsr_board_cell_at(board, i);

        if (board->pieces[i].guess != TSR_PIECE_NONE)
            g_string_append_printf(lines, "# guess: %s to %d %d\n",
                                   tsr_piece_kind_get_token(board->pieces[i].guess),
                                   cell.column + 1, cell.row + 1);
    }
    if (lines->len == 0)
        return g_strdup("");

    /* A Live game that is taken up again has lost its time, so it counts as helped in any case. */
    gboolean helped = play != TSR_PLAY_LIVE && tsr_track_game_was_helped(game);
    return g_strdup_printf("# game: %s%s%s\n%s", TSR_PLAY_TOKENS[play], helped ? " " HELPED : "",
                           tsr_track_game_is_revealed(game) ? " " REVEALED : "", lines->str);
}

/* Each of these readers is given as many words as it looks at. */

static gboolean read_cell(GStrv words, TsrCell *cell)
{
    if (!tsr_word_to_int(words[0], 1, TSR_BOARD_MAX_SIDE, &cell->column) ||
        !tsr_word_to_int(words[1], 1, TSR_BOARD_MAX_SIDE, &cell->row))
        return FALSE;
    *cell = (TsrCell){cell->column - 1, cell->row - 1};
    return TRUE;
}

static gboolean read_destination(GStrv words, TsrCell *cell)
{
    return g_ascii_strcasecmp(words[0], "to") == 0 && read_cell(words + 1, cell);
}

/* Such as "2 1 up". */
static gboolean read_port(GStrv words, TsrPort *port)
{
    int side = tsr_words_find(TSR_SIDE_IDS, words[2]);

    port->side = (TsrSide)MAX(side, 0);
    return side >= 0 && read_cell(words, &port->cell);
}

gboolean tsr_game_format_read_move(GStrv words, const TsrBoard *board, TsrTileMove *move)
{
    enum { SLIDE_WORDS = 3, STOCK_WORDS, LIFT_WORDS };
    guint n_words = g_strv_length(words);
    TsrPieceKind kind = TSR_PIECE_NONE;
    TsrPort from;
    TsrCell to;

    if (n_words == SLIDE_WORDS && read_port(words, &from))
        *move = tsr_tile_move(board, from.cell, tsr_cell_beside(from.cell, from.side));
    else if (n_words == LIFT_WORDS && read_cell(words, &from.cell) &&
             read_destination(words + 2, &to))
        *move = tsr_tile_move(board, from.cell, to);
    else if (n_words == STOCK_WORDS &&
             tsr_piece_kind_from_token(words[0], strlen(words[0]), &kind) &&
             read_destination(words + 1, &to))
        *move = tsr_tile_move_from_stock(kind, to);
    else
        return FALSE;
    return TRUE;
}

typedef enum { LINE_IS_PROSE, LINE_IS_PLAYED, LINE_IS_NOT_ALLOWED } Outcome;

static Outcome play_line(TsrTrackGame *game, const TsrLine *line)
{
    const TsrBoard *board = tsr_track_game_get_board(game);
    gboolean deducing = tsr_track_game_get_play(game) == TSR_PLAY_DEDUCE;
    TsrTileMove move;
    TsrPort port;
    guint64 seed = 0;

    if (g_str_equal(line->key, "move") && tsr_game_format_read_move(line->words, board, &move)) {
        if (deducing || !tsr_tile_move_is_legal(move, board))
            return LINE_IS_NOT_ALLOWED;
        tsr_track_game_make(game, move);
    } else if (g_str_equal(line->key, "guess") &&
               tsr_game_format_read_move(line->words, board, &move)) {
        if (!deducing || move.type != TSR_TILE_FROM_STOCK ||
            !tsr_track_game_put(game, move.to, move.kind))
            return LINE_IS_NOT_ALLOWED;
    } else if (g_str_equal(line->key, "probe") && line->n_words == 4 &&
               read_port(line->words, &port) &&
               g_ascii_string_to_unsigned(line->words[3], 10, 0, G_MAXUINT32, &seed, NULL)) {
        if (!deducing || !tsr_port_exists(board, port))
            return LINE_IS_NOT_ALLOWED;
        tsr_track_game_add_probe(game, tsr_probe(board, port, (guint32)seed));
    } else {
        return LINE_IS_PROSE;
    }
    return LINE_IS_PLAYED;
}

static gboolean is_header(const TsrLine *line)
{
    if (!g_str_equal(line->key, "game") || tsr_words_find(TSR_PLAY_TOKENS, line->words[0]) < 0)
        return FALSE;
    for (guint i = 1; i < line->n_words; i++)
        if (!g_str_equal(line->words[i], HELPED) && !g_str_equal(line->words[i], REVEALED))
            return FALSE;
    return TRUE;
}

gboolean tsr_game_format_read(TsrTrackGame *game, const TsrBoard *design, guint32 seed,
                              TsrReader *reader)
{
    const TsrLine *header = NULL;
    gboolean has_steps = FALSE;

    for (guint i = 0; i < reader->comments->len; i++) {
        const TsrLine *line = g_ptr_array_index(reader->comments, i);

        if (line->key == NULL)
            continue;
        if (header == NULL && is_header(line)) {
            header = line;
            tsr_track_game_restart(game, design,
                                   (TsrPlay)tsr_words_find(TSR_PLAY_TOKENS, line->words[0]), seed);
        }

        Outcome outcome = header != NULL ? play_line(game, line) : LINE_IS_PROSE;
        if (outcome == LINE_IS_NOT_ALLOWED)
            tsr_reader_warn(reader, line,
                            _("the board does not allow this, so it is left out of the game"));
        if (outcome != LINE_IS_PROSE)
            tsr_reader_take_comment(reader, line);
        has_steps |= outcome != LINE_IS_PROSE;
    }
    if (!has_steps)
        return FALSE;

    const char *const *flags = (const char *const *)header->words;
    tsr_reader_take_comment(reader, header);
    if (g_strv_contains(flags, HELPED) || tsr_track_game_get_play(game) == TSR_PLAY_LIVE)
        tsr_track_game_mark_helped(game);
    if (g_strv_contains(flags, REVEALED))
        tsr_track_game_reveal(game);
    return TRUE;
}

gboolean tsr_game_format_resume(TsrTrackGame *game, const TsrBoard *design, guint32 seed,
                                const char *lines)
{
    static const TsrSyntax SYNTAX = {0};
    g_autoptr(GBytes) bytes = g_bytes_new(lines, strlen(lines));
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, "", &SYNTAX, NULL);

    return reader != NULL && tsr_game_format_read(game, design, seed, reader);
}
