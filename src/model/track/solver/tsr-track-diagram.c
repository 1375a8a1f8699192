#include "tsr-track-diagram.h"

static TsrTrackDiagram *diagram_new(TsrBoard *board)
{
    TsrTrackDiagram *diagram = g_new0(TsrTrackDiagram, 1);

    diagram->board = board;
    diagram->arrows = g_array_new(FALSE, FALSE, sizeof(TsrTileMove));
    return diagram;
}

void tsr_track_diagram_free(TsrTrackDiagram *diagram)
{
    g_free(diagram->board);
    g_free(diagram->plan);
    g_array_unref(diagram->arrows);
    g_clear_pointer(&diagram->route, tsr_route_free);
    g_free(diagram);
}

TsrTrackDiagram *tsr_track_diagram_of_solution(const TsrTrackAnswer *answer, guint n_moves)
{
    TsrTrackDiagram *diagram = diagram_new(tsr_board_copy(answer->board));

    for (guint i = 0; i < n_moves; i++) {
        diagram->has_last = TRUE;
        diagram->last = tsr_track_answer_get_move(answer, i);
        tsr_tile_move_make(diagram->last, diagram->board);
    }
    if (n_moves < answer->moves->len)
        g_array_append_vals(diagram->arrows, &g_array_index(answer->moves, TsrTileMove, n_moves),
                            1);
    else if (answer->outcome == TSR_ANSWER_SOLVED)
        diagram->route = tsr_route_trace_best(diagram->board, 0, &diagram->reversed);
    return diagram;
}

static void replay(const TsrTrackLog *log, const TsrTry *entry, TsrPosition *position,
                   TsrTrackDiagram *diagram)
{
    if (entry->parent == TSR_NO_ENTRY)
        return;
    replay(log, tsr_track_log_get(log, (guint)entry->parent), position, diagram);
    tsr_position_make(position, entry->move);
    diagram->has_last = TRUE;
    diagram->last = tsr_slot_move_to_tiles(entry->move, position->graph);
    tsr_tile_move_make(diagram->last, diagram->board);
}

static void add_plan(TsrTrackDiagram *diagram, const TsrPlan *plan, const TsrPosition *position)
{
    const TsrBoardGraph *graph = position->graph;
    g_auto(TsrMatcher) matcher = tsr_matcher(position);

    diagram->plan = tsr_board_new(graph->board->columns, graph->board->rows);
    for (int slot = 0; slot < graph->n_free; slot++)
        tsr_board_set(diagram->plan, graph->cells[slot],
                      (TsrPiece){tsr_plan_get_kind(plan, graph, slot)});
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        tsr_matcher_list_trips(&matcher, plan, kind, diagram->arrows);
}

TsrTrackDiagram *tsr_track_diagram_of_try(const TsrTrackAnswer *answer, guint index)
{
    const TsrTry *entry = tsr_track_log_get(answer->log, index);
    TsrTrackDiagram *diagram = diagram_new(tsr_board_copy(answer->board));
    TsrBudget budget = tsr_budget_start((TsrLimits){0}, NULL);
    g_autoptr(TsrBoardGraph) graph = tsr_board_graph_new(answer->board, &budget);
    g_auto(TsrPosition) position = tsr_position(graph);

    replay(answer->log, entry, &position, diagram);
    add_plan(diagram, g_ptr_array_index(answer->log->plans, entry->plan), &position);
    return diagram;
}
