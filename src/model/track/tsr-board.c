#include "tsr-board.h"

#include "base/tsr-i18n.h"

enum {
    RIGHT = 1 << TSR_SIDE_RIGHT,
    DOWN = 1 << TSR_SIDE_DOWN,
    LEFT = 1 << TSR_SIDE_LEFT,
    UP = 1 << TSR_SIDE_UP,
};

static const struct {
    const char *token;
    const char *name;
    guint open_sides;
    gboolean movable;
} KINDS[TSR_N_PIECE_KINDS] = {
    [TSR_PIECE_NONE] = {"-", N_("No tile"), 0, FALSE},
    [TSR_PIECE_HORIZONTAL] = {"hz", N_("Horizontal straight"), LEFT | RIGHT, TRUE},
    [TSR_PIECE_VERTICAL] = {"vt", N_("Vertical straight"), UP | DOWN, TRUE},
    [TSR_PIECE_UPPER_LEFT] = {"ul", N_("Upper-left elbow"), UP | LEFT, TRUE},
    [TSR_PIECE_UPPER_RIGHT] = {"ur", N_("Upper-right elbow"), UP | RIGHT, TRUE},
    [TSR_PIECE_LOWER_RIGHT] = {"lr", N_("Lower-right elbow"), DOWN | RIGHT, TRUE},
    [TSR_PIECE_LOWER_LEFT] = {"ll", N_("Lower-left elbow"), DOWN | LEFT, TRUE},
    [TSR_PIECE_CROSSOVER] = {"cr", N_("Crossover"), LEFT | RIGHT | UP | DOWN, TRUE},
    [TSR_PIECE_RANDOM] = {"rn", N_("Random exit"), LEFT | RIGHT | UP | DOWN, TRUE},
    [TSR_PIECE_BLOCKER] = {"B", N_("Blocker"), 0, FALSE},
    [TSR_PIECE_START] = {"S", N_("Start"), LEFT | RIGHT, FALSE},
    [TSR_PIECE_GOAL] = {"G", N_("Goal"), LEFT | RIGHT, FALSE},
};

const char *tsr_piece_kind_get_token(TsrPieceKind kind)
{
    return KINDS[kind].token;
}

const char *tsr_piece_kind_get_name(TsrPieceKind kind)
{
    return _(KINDS[kind].name);
}

gboolean tsr_piece_kind_from_token(const char *word, gsize length, TsrPieceKind *kind)
{
    for (int i = 0; i < TSR_N_PIECE_KINDS; i++) {
        if (strlen(KINDS[i].token) == length &&
            g_ascii_strncasecmp(word, KINDS[i].token, length) == 0) {
            *kind = (TsrPieceKind)i;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean tsr_piece_kind_steer(TsrPieceKind kind, TsrSide *heading)
{
    guint open = KINDS[kind].open_sides;
    guint entry = 1U << tsr_side_opposite(*heading);

    if (kind == TSR_PIECE_RANDOM || (open & entry) == 0)
        return FALSE;
    if ((open & 1U << *heading) == 0)
        *heading = (TsrSide)g_bit_nth_lsf(open & ~entry, -1);
    return TRUE;
}

gboolean tsr_piece_is_open(TsrPiece piece, TsrSide side)
{
    return (KINDS[piece.kind].open_sides & 1U << side) != 0;
}

gboolean tsr_piece_is_movable(TsrPiece piece)
{
    return KINDS[piece.kind].movable && !piece.pinned;
}

gboolean tsr_piece_equal(TsrPiece a, TsrPiece b)
{
    return a.kind == b.kind && a.hidden == b.hidden && a.pinned == b.pinned;
}

const char *const TSR_PLAY_TOKENS[] = {"live", "puzzle", "deduce", NULL};

gboolean tsr_rules_have_stock(const TsrRules *rules)
{
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        if (rules->stock[kind] > 0)
            return TRUE;
    return FALSE;
}

static gsize size_of(int columns, int rows)
{
    return sizeof(TsrBoard) + (gsize)columns * (gsize)rows * sizeof(TsrPiece);
}

TsrBoard *tsr_board_new(int columns, int rows)
{
    TsrBoard *board = g_malloc0(size_of(columns, rows));
    board->columns = columns;
    board->rows = rows;
    return board;
}

TsrBoard *tsr_board_copy(const TsrBoard *board)
{
    return g_memdup2(board, size_of(board->columns, board->rows));
}

gboolean tsr_board_equal(const TsrBoard *a, const TsrBoard *b)
{
    if (a->columns != b->columns || a->rows != b->rows ||
        memcmp(&a->rules, &b->rules, sizeof a->rules) != 0)
        return FALSE;
    for (int i = 0; i < a->columns * a->rows; i++)
        if (!tsr_piece_equal(a->pieces[i], b->pieces[i]))
            return FALSE;
    return TRUE;
}

gboolean tsr_board_contains(const TsrBoard *board, TsrCell cell)
{
    return cell.column >= 0 && cell.column < board->columns && cell.row >= 0 &&
           cell.row < board->rows;
}

int tsr_board_index_of(const TsrBoard *board, TsrCell cell)
{
    return cell.row * board->columns + cell.column;
}

TsrCell tsr_board_cell_at(const TsrBoard *board, int index)
{
    return (TsrCell){index % board->columns, index / board->columns};
}

TsrPiece tsr_board_get(const TsrBoard *board, TsrCell cell)
{
    if (!tsr_board_contains(board, cell))
        return (TsrPiece){TSR_PIECE_NONE};
    return board->pieces[tsr_board_index_of(board, cell)];
}

void tsr_board_set(TsrBoard *board, TsrCell cell, TsrPiece piece)
{
    g_return_if_fail(tsr_board_contains(board, cell));
    board->pieces[tsr_board_index_of(board, cell)] = piece;
}

gboolean tsr_board_has_room(const TsrBoard *board, TsrCell cell)
{
    return tsr_board_contains(board, cell) && tsr_board_get(board, cell).kind == TSR_PIECE_NONE;
}

gboolean tsr_board_find(const TsrBoard *board, TsrPieceKind kind, TsrCell *cell)
{
    for (int i = 0; i < board->columns * board->rows; i++) {
        if (board->pieces[i].kind == kind) {
            *cell = tsr_board_cell_at(board, i);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean tsr_board_has(const TsrBoard *board, TsrPieceKind kind)
{
    TsrCell cell;
    return tsr_board_find(board, kind, &cell);
}

int tsr_board_count_hidden(const TsrBoard *board)
{
    int count = 0;

    for (int i = 0; i < board->columns * board->rows; i++)
        count += board->pieces[i].hidden ? 1 : 0;
    return count;
}

gboolean tsr_board_has_tiles(const TsrBoard *board)
{
    for (int i = 0; i < board->columns * board->rows; i++)
        if (KINDS[board->pieces[i].kind].movable)
            return TRUE;
    return tsr_rules_have_stock(&board->rules);
}

gboolean tsr_board_is_sandbox(const TsrBoard *board)
{
    return !tsr_board_has(board, TSR_PIECE_START) || !tsr_board_has(board, TSR_PIECE_GOAL);
}
