#include "tsr-board-graph.h"

#include "base/tsr-bits.h"

static void make_free(TsrBoardGraph *graph, int *slots, TsrCell cell)
{
    int *slot = &slots[tsr_board_index_of(graph->board, cell)];

    if (*slot == TSR_NO_SLOT) {
        graph->cells[graph->n_free] = cell;
        *slot = graph->n_free++;
    }
}

/* Lists the empty cells, and then the tiles that an empty cell can get to. */
static void add_free_cells(TsrBoardGraph *graph, int *slots)
{
    const TsrBoard *board = graph->board;

    for (int i = 0; i < graph->n_slots; i++) {
        slots[i] = TSR_NO_SLOT;
        if (board->pieces[i].kind == TSR_PIECE_NONE)
            make_free(graph, slots, tsr_board_cell_at(board, i));
    }
    graph->holes = graph->n_free;

    for (int i = 0; board->rules.lift && graph->holes > 0 && i < graph->n_slots; i++)
        if (tsr_piece_is_movable(board->pieces[i]))
            make_free(graph, slots, tsr_board_cell_at(board, i));

    for (int slot = 0; slot < graph->n_free; slot++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            TsrCell cell = tsr_cell_beside(graph->cells[slot], (TsrSide)side);

            if (tsr_piece_is_movable(tsr_board_get(board, cell)))
                make_free(graph, slots, cell);
        }
    }
}

static void describe_slot(TsrBoardGraph *graph, int slot, const int *slots)
{
    graph->kinds[slot] = tsr_board_get(graph->board, graph->cells[slot]).kind;
    if (graph->kinds[slot] == TSR_PIECE_START)
        graph->start = slot;
    if (slot < graph->n_free)
        graph->tiles[graph->kinds[slot]]++;
    for (int side = 0; side < TSR_N_SIDES; side++) {
        TsrCell cell = tsr_cell_beside(graph->cells[slot], (TsrSide)side);
        graph->beside[slot][side] = tsr_board_contains(graph->board, cell)
                                        ? slots[tsr_board_index_of(graph->board, cell)]
                                        : TSR_NO_SLOT;
    }
}

TsrBoardGraph *tsr_board_graph_new(const TsrBoard *board, TsrBudget *budget)
{
    TsrBoardGraph *graph = g_new0(TsrBoardGraph, 1);
    int n = board->columns * board->rows;
    g_autofree int *slots = g_new0(int, n); /* for each cell, in reading order */

    *graph = (TsrBoardGraph){board, budget, n, .has_stock = tsr_rules_have_stock(&board->rules)};
    graph->cells = g_new0(TsrCell, n);
    graph->beside = g_malloc_n((gsize)n, sizeof *graph->beside);
    graph->kinds = g_new(guint8, n);
    graph->distances = g_new0(guint16 *, n);
    graph->queue = g_new(int, n);
    add_free_cells(graph, slots);
    graph->n_words = tsr_bits_count_words(graph->n_free);

    for (int i = 0, next = graph->n_free; i < n; i++) {
        if (slots[i] == TSR_NO_SLOT) {
            graph->cells[next] = tsr_board_cell_at(board, i);
            slots[i] = next++;
        }
    }
    for (int slot = 0; slot < n; slot++)
        describe_slot(graph, slot, slots);
    return graph;
}

void tsr_board_graph_free(TsrBoardGraph *graph)
{
    for (int slot = 0; slot < graph->n_free; slot++)
        g_free(graph->distances[slot]);
    g_free(graph->distances);
    g_free(graph->cells);
    g_free(graph->beside);
    g_free(graph->kinds);
    g_free(graph->queue);
    g_free(graph);
}

void tsr_board_graph_spread(const TsrBoardGraph *graph, guint16 *distances)
{
    int queued = 0;

    for (int slot = 0; slot < graph->n_free; slot++)
        if (distances[slot] == 0)
            graph->queue[queued++] = slot;
    if (graph->board->rules.lift) {
        for (int slot = 0; slot < graph->n_free && queued > 0; slot++)
            distances[slot] = MIN(distances[slot], 1);
        return;
    }

    for (int next = 0; next < queued; next++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            int slot = graph->beside[graph->queue[next]][side];

            if (tsr_board_graph_is_free(graph, slot) && distances[slot] == TSR_FAR) {
                distances[slot] = distances[graph->queue[next]] + 1;
                graph->queue[queued++] = slot;
            }
        }
    }
}

const guint16 *tsr_board_graph_get_distances(const TsrBoardGraph *graph, int slot)
{
    if (graph->distances[slot] == NULL) {
        tsr_budget_claim(graph->budget, (gsize)graph->n_free * sizeof(guint16));
        graph->distances[slot] = g_new(guint16, graph->n_free);
        for (int other = 0; other < graph->n_free; other++)
            graph->distances[slot][other] = other == slot ? 0 : TSR_FAR;
        tsr_board_graph_spread(graph, graph->distances[slot]);
    }
    return graph->distances[slot];
}
