#include "tsr-track-document.h"

#include "tsr-board-format.h"
#include "tsr-macros.h"

struct _TsrTrackDocument {
    TsrDocument parent_instance;
    TsrBoard *board;
};

G_DEFINE_FINAL_TYPE(TsrTrackDocument, tsr_track_document, TSR_TYPE_DOCUMENT)

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    TsrTrackDocument *self = TSR_TRACK_DOCUMENT(document);

    self->board = tsr_board_format_read(reader, error);
    return self->board != NULL;
}

static void write_text(TsrDocument *document, GString *text)
{
    tsr_board_format_write(TSR_TRACK_DOCUMENT(document)->board, text);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(TsrBoard *, TSR_TRACK_DOCUMENT(document)->board, TSR_TRACK_DOCUMENT(other)->board);
}

static void tsr_track_document_finalize(GObject *object)
{
    g_free(TSR_TRACK_DOCUMENT(object)->board);
    G_OBJECT_CLASS(tsr_track_document_parent_class)->finalize(object);
}

static void tsr_track_document_class_init(TsrTrackDocumentClass *klass)
{
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_track_document_finalize;
    document_class->suffix = ".board";
    document_class->syntax.notes_style = TSR_NOTES_COMMENTED;
    document_class->recognise = tsr_board_format_recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->exchange = exchange;
}

static void tsr_track_document_init(TsrTrackDocument *self)
{
}

const TsrBoard *tsr_track_document_get_board(TsrTrackDocument *self)
{
    return self->board;
}

/* New pieces for one cell or two. */
typedef struct {
    TsrMove base;
    int n_cells;
    struct {
        TsrCell cell;
        TsrPiece piece;
    } cells[2];
} NewPieces;

static void new_pieces_swap(TsrMove *base, gpointer subject)
{
    NewPieces *move = (NewPieces *)base;
    TsrBoard *board = TSR_TRACK_DOCUMENT(subject)->board;

    for (int i = 0; i < move->n_cells; i++)
        TSR_SWAP(TsrPiece, move->cells[i].piece,
                 board->pieces[tsr_board_index_of(board, move->cells[i].cell)]);
}

TsrMove *tsr_track_document_move_place(TsrTrackDocument *self, TsrCell cell, TsrPiece piece)
{
    if (piece.kind == TSR_PIECE_NONE)
        piece = (TsrPiece){TSR_PIECE_NONE}; /* an empty cell is neither hidden nor pinned */
    if (!tsr_board_contains(self->board, cell) ||
        tsr_piece_equal(tsr_board_get(self->board, cell), piece))
        return NULL;

    NewPieces move = {{new_pieces_swap, NULL}, 1, {{cell, piece}}};
    if (piece.kind == TSR_PIECE_START &&
        tsr_board_find(self->board, TSR_PIECE_START, &move.cells[1].cell) &&
        !tsr_cell_equal(move.cells[1].cell, cell))
        move.n_cells = 2;
    return g_memdup2(&move, sizeof move);
}

TsrMove *tsr_track_document_move_swap(TsrTrackDocument *self, TsrCell a, TsrCell b)
{
    TsrPiece in_a = tsr_board_get(self->board, a);
    TsrPiece in_b = tsr_board_get(self->board, b);

    if (!tsr_board_contains(self->board, a) || !tsr_board_contains(self->board, b) ||
        tsr_piece_equal(in_a, in_b))
        return NULL;

    NewPieces move = {{new_pieces_swap, NULL}, 2, {{a, in_b}, {b, in_a}}};
    return g_memdup2(&move, sizeof move);
}

typedef struct {
    TsrMove base;
    TsrBoard *board;
} NewBoard;

static void new_board_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(TsrBoard *, ((NewBoard *)move)->board, TSR_TRACK_DOCUMENT(subject)->board);
}

static void new_board_clear(TsrMove *move)
{
    g_free(((NewBoard *)move)->board);
}

TsrMove *tsr_track_document_move_set_board(TsrTrackDocument *self, const TsrBoard *board)
{
    if (tsr_board_equal(board, self->board))
        return NULL;

    NewBoard move = {{new_board_swap, new_board_clear}, tsr_board_copy(board)};
    return g_memdup2(&move, sizeof move);
}
