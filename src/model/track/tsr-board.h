/* A ball-track board: a grid of pieces, each with passages between some of its sides. */
#pragma once

#include "base/tsr-side.h"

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

/* The kinds that can move are called tiles. An array by kind of tile has a place for none too. */
enum { TSR_FIRST_TILE_KIND = TSR_PIECE_HORIZONTAL, TSR_N_TILE_KINDS = TSR_PIECE_RANDOM + 1 };

typedef struct {
    guint8 kind; /* a TsrPieceKind */
    bool hidden;
    bool pinned;
    /* These two are never saved. */
    bool held;    /* being dragged */
    guint8 guess; /* the kind that a player takes a hidden piece for */
} TsrPiece;

const char *tsr_piece_kind_get_token(TsrPieceKind kind);
const char *tsr_piece_kind_get_name(TsrPieceKind kind);

/* Finds the kind that the first `length` bytes of `word` are the token of, in either case. */
gboolean tsr_piece_kind_from_token(const char *word, gsize length, TsrPieceKind *kind);

/* Turns `heading` as the piece turns a ball. Returns FALSE if the piece is closed or random. */
gboolean tsr_piece_kind_steer(TsrPieceKind kind, TsrSide *heading);

gboolean tsr_piece_is_open(TsrPiece piece, TsrSide side);
gboolean tsr_piece_is_movable(TsrPiece piece);
gboolean tsr_piece_equal(TsrPiece a, TsrPiece b);

typedef enum { TSR_PLAY_LIVE, TSR_PLAY_PUZZLE, TSR_PLAY_DEDUCE } TsrPlay;

/* The words for TsrPlay in files and actions, ending in NULL. */
extern const char *const TSR_PLAY_TOKENS[];

/* An endless stock is simply more than a board can hold. */
enum { TSR_STOCK_MAX = 99, TSR_STOCK_ENDLESS = TSR_BOARD_MAX_SIDE * TSR_BOARD_MAX_SIDE };

typedef struct {
    TsrPlay play;                /* how the board is meant to be played */
    gboolean lift;               /* a tile may go to any empty cell in one move */
    int stock[TSR_N_TILE_KINDS]; /* the tiles that a player may add */
} TsrRules;

gboolean tsr_rules_have_stock(const TsrRules *rules);

typedef struct {
    int columns;
    int rows;
    TsrRules rules;
    TsrPiece pieces[]; /* in reading order */
} TsrBoard;

TsrBoard *tsr_board_new(int columns, int rows);
TsrBoard *tsr_board_copy(const TsrBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrBoard, g_free)

gboolean tsr_board_equal(const TsrBoard *a, const TsrBoard *b);
gboolean tsr_board_contains(const TsrBoard *board, TsrCell cell);
int tsr_board_index_of(const TsrBoard *board, TsrCell cell);
TsrCell tsr_board_cell_at(const TsrBoard *board, int index);

/* Returns a piece of kind TSR_PIECE_NONE for a cell that is off the board. */
TsrPiece tsr_board_get(const TsrBoard *board, TsrCell cell);
void tsr_board_set(TsrBoard *board, TsrCell cell, TsrPiece piece);

/* Whether a tile could be put in `cell`: it is on the board and empty. */
gboolean tsr_board_has_room(const TsrBoard *board, TsrCell cell);

/* Finds the first piece of that kind, in reading order. */
gboolean tsr_board_find(const TsrBoard *board, TsrPieceKind kind, TsrCell *cell);
gboolean tsr_board_has(const TsrBoard *board, TsrPieceKind kind);
int tsr_board_count_hidden(const TsrBoard *board);

/* Whether there is any tile to play with, pinned or not, on the board or in the stock. */
gboolean tsr_board_has_tiles(const TsrBoard *board);

/* Whether it lacks a Start or a Goal. */
gboolean tsr_board_is_sandbox(const TsrBoard *board);
