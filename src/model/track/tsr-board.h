/* A ball-track board: a grid of pieces, each with passages between some of its sides. */
#pragma once

#include "tsr-side.h"

#include <stdbool.h>

enum { TSR_BOARD_MAX_SIDE = 128 };

typedef enum {
    TSR_PIECE_NONE,
    TSR_PIECE_HORIZONTAL,
    TSR_PIECE_VERTICAL,
    TSR_PIECE_UPPER_LEFT, /* an elbow curves round the corner that it is named for */
    TSR_PIECE_UPPER_RIGHT,
    TSR_PIECE_LOWER_RIGHT,
    TSR_PIECE_LOWER_LEFT,
    TSR_PIECE_CROSSOVER,
    TSR_PIECE_RANDOM,
    TSR_PIECE_BLOCKER,
    TSR_PIECE_START,
    TSR_PIECE_GOAL,
    TSR_N_PIECE_KINDS,
} TsrPieceKind;

typedef struct {
    guint8 kind; /* a TsrPieceKind */
    bool hidden;
    bool pinned;
    bool held; /* being dragged, which only happens in play and is never saved */
} TsrPiece;

const char *tsr_piece_kind_get_token(TsrPieceKind kind);
const char *tsr_piece_kind_get_name(TsrPieceKind kind);

gboolean tsr_piece_is_open(TsrPiece piece, TsrSide side);
gboolean tsr_piece_is_movable(TsrPiece piece);
gboolean tsr_piece_equal(TsrPiece a, TsrPiece b);

typedef struct {
    int columns;
    int rows;
    TsrPiece pieces[]; /* in reading order */
} TsrBoard;

TsrBoard *tsr_board_new(int columns, int rows);
TsrBoard *tsr_board_copy(const TsrBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrBoard, g_free)

/* A copy that is cut or padded at the right and the bottom. */
TsrBoard *tsr_board_copy_resized(const TsrBoard *board, int columns, int rows);

gboolean tsr_board_equal(const TsrBoard *a, const TsrBoard *b);
gboolean tsr_board_contains(const TsrBoard *board, TsrCell cell);
int tsr_board_index_of(const TsrBoard *board, TsrCell cell);
TsrCell tsr_board_cell_at(const TsrBoard *board, int index);

/* Off the board there is no piece. */
TsrPiece tsr_board_get(const TsrBoard *board, TsrCell cell);
void tsr_board_set(TsrBoard *board, TsrCell cell, TsrPiece piece);

/* Whether a tile could be put in `cell`: it is on the board and empty. */
gboolean tsr_board_has_room(const TsrBoard *board, TsrCell cell);

/* Finds the first piece of that kind, in reading order. */
gboolean tsr_board_find(const TsrBoard *board, TsrPieceKind kind, TsrCell *cell);
