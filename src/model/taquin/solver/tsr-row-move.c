#include "tsr-row-move.h"

enum {
    BLOCK_BYTES = TSR_PATTERN_BLOCK / CHAR_BIT,
    MAX_BLOCKS = TSR_MAX_ROW_BYTES / BLOCK_BYTES,
    BYTE_VALUES = 256,
};

/* One rearrangement of a block, as the bits that each value of each of its bytes turns into. */
typedef guint32 Shuffle[BLOCK_BYTES][BYTE_VALUES];

/* In bytes from the start of a row. */
typedef struct {
    guint16 from;
    guint16 to;
} Copy;

typedef struct {
    Copy copy;
    guint32 shuffle;
} ShuffledCopy;

/* Each copy moves a chunk. What it spills past its own blocks, later ones put right. */
typedef struct {
    Copy copies[MAX_BLOCKS];
    ShuffledCopy shuffled[MAX_BLOCKS];
    guint n_copies;
    guint n_shuffled;
} RowMove;

struct TsrRowMoves {
    RowMove moves[TSR_PATTERN_MAX_TILES][TSR_PATTERN_MAX_TILES];
    Shuffle shuffles[TSR_PATTERN_BLOCK]; /* each numbered by what it makes of bit 0 */
};

static void learn_shuffle(Shuffle shuffle, const guint16 *orders, guint n_orders)
{
    for (guint bit = 0; bit < MIN(n_orders, TSR_PATTERN_BLOCK); bit++)
        for (guint value = 0; value < BYTE_VALUES; value++)
            shuffle[bit / CHAR_BIT][value] |= (value >> bit % CHAR_BIT & 1)
                                              << orders[bit] % TSR_PATTERN_BLOCK;
}

static gboolean is_carried_by(Copy copy, Copy earlier)
{
    return copy.to - earlier.to == copy.from - earlier.from &&
           copy.to + BLOCK_BYTES <= earlier.to + TSR_CHUNK;
}

/* What becomes of the first order of a block settles what becomes of the rest. */
static void learn_move(TsrRowMoves *moves, const TsrPatternIndex *index, guint from, guint to)
{
    const guint16 *forward = tsr_pattern_reorders(index, from, to);
    const guint16 *backward = tsr_pattern_reorders(index, to, from);
    RowMove *move = &moves->moves[from][to];

    for (guint first = 0; first < index->n_orders; first += TSR_PATTERN_BLOCK) {
        guint source = backward[first] - backward[first] % TSR_PATTERN_BLOCK;
        guint shuffle = forward[source] % TSR_PATTERN_BLOCK;
        Copy copy = {(guint16)(source / CHAR_BIT), (guint16)(first / CHAR_BIT)};

        if (shuffle != 0) {
            move->shuffled[move->n_shuffled++] = (ShuffledCopy){copy, shuffle};
            if (moves->shuffles[shuffle][0][1] == 0)
                learn_shuffle(moves->shuffles[shuffle], forward + source, index->n_orders);
        } else if (move->n_copies == 0 || !is_carried_by(copy, move->copies[move->n_copies - 1])) {
            move->copies[move->n_copies++] = copy;
        }
    }
}

TsrRowMoves *tsr_row_moves_new(const TsrPatternIndex *index, int columns)
{
    TsrRowMoves *moves = g_new0(TsrRowMoves, 1);

    for (int from = 0; from < index->n_tiles; from++)
        for (int to = 0; to < index->n_tiles; to++)
            if (from != to && ABS(from - to) < columns)
                learn_move(moves, index, (guint)from, (guint)to);
    return moves;
}

void tsr_row_moves_apply(const TsrRowMoves *moves, guint from, guint to,
                         const guint8 *restrict source, guint8 *restrict result)
{
    const RowMove *move = &moves->moves[from][to];

#pragma GCC unroll 4
    for (const Copy *copy = move->copies; copy < move->copies + move->n_copies; copy++)
        memcpy(result + copy->to, source + copy->from, TSR_CHUNK);
#pragma GCC unroll 2
    for (const ShuffledCopy *block = move->shuffled; block < move->shuffled + move->n_shuffled;
         block++) {
        const Shuffle *shuffle = &moves->shuffles[block->shuffle];
        const guint8 *bytes = source + block->copy.from;
        guint32 bits = (*shuffle)[0][bytes[0]] | (*shuffle)[1][bytes[1]] | (*shuffle)[2][bytes[2]];
        guint8 *out = result + block->copy.to;

        out[0] = (guint8)bits;
        out[1] = (guint8)(bits >> CHAR_BIT);
        out[2] = (guint8)(bits >> 2 * CHAR_BIT);
    }
}
