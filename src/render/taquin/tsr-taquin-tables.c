#include "tsr-taquin-tables.h"

#include "base/tsr-i18n.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-game.h"

static void add_number(GStrvBuilder *cells, guint number)
{
    g_autofree char *text = g_strdup_printf("%u", number);
    g_strv_builder_add(cells, text);
}

/* Such as "1 2 3 / 4 0 5", where 0 is the hole. */
static void add_position(GStrvBuilder *cells, const TsrTaquin *board)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        if (slot > 0)
            g_string_append(text, slot % board->columns == 0 ? " / " : " ");
        g_string_append_printf(text, "%d", board->tiles[slot]);
    }
    g_strv_builder_add(cells, text->str);
}

/* Leaves `cells` empty for the next row. */
static void end_row(TsrSheet *sheet, GStrvBuilder *cells)
{
    g_auto(GStrv) row = g_strv_builder_end(cells);
    tsr_sheet_add_row(sheet, (const char *const *)row);
}

static void add_move(GStrvBuilder *cells, TsrTaquinGame *game, char key)
{
    TsrSide direction = TSR_SIDE_RIGHT;

    tsr_taquin_game_press(game, (guint8)key);
    tsr_taquin_slide_for_key((guint8)key, &direction);
    g_strv_builder_add(cells, (const char[]){key, '\0'});
    add_number(cells, game->board.tiles[game->moved_to]);
    g_strv_builder_add(cells, tsr_side_get_name(direction));
}

void tsr_taquin_tables_add_moves(TsrSheet *sheet, const TsrTaquin *start, const char *moves,
                                 const TsrTaquinReview *review)
{
    if (!sheet->for_table)
        return;

    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    TsrTaquinGame game = {.board = *start};
    guint n_moves = (guint)strlen(moves);
    gboolean has_distances = review != NULL && review->exact;

    tsr_sheet_begin_table(sheet,
                          (const char *[]){C_("noun", "Move"), _("Key"), _("Tile"), _("Direction"),
                                           _("Position"), _("Manhattan distance"),
                                           has_distances ? _("Moves to go") : NULL, NULL});
    for (guint move = 0; move <= MIN(n_moves, sheet->max_rows); move++) {
        add_number(cells, move);
        if (move == 0)
            g_strv_builder_add_many(cells, "", "", "", NULL);
        else
            add_move(cells, &game, moves[move - 1]);
        add_position(cells, &game.board);
        add_number(cells, (guint)tsr_estimate_manhattan(&game.board));
        if (has_distances && move < review->distances->len)
            add_number(cells, review->distances->data[move]);
        else if (has_distances)
            g_strv_builder_add(cells, TSR_NO_VALUE);
        end_row(sheet, cells);
    }
    tsr_sheet_end_steps(sheet, n_moves);
}

void tsr_taquin_tables_add_scores(TsrSheet *sheet, const GArray *scores)
{
    if (!sheet->for_table)
        return;

    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();

    tsr_sheet_begin_table(sheet,
                          (const char *[]){_("Method"), _("Nodes made"), _("Most nodes in memory"),
                                           _("Moves in its solution"), NULL});
    for (guint i = 0; i < scores->len; i++) {
        const TsrLabScore *score = &g_array_index(scores, TsrLabScore, i);
        g_autofree char *method = tsr_lab_method_dup_name(score->method);

        g_strv_builder_add(cells, method);
        add_number(cells, score->n_nodes);
        add_number(cells, score->max_kept);
        if (score->length >= 0)
            add_number(cells, (guint)score->length);
        else
            g_strv_builder_add(cells, TSR_NO_VALUE);
        end_row(sheet, cells);
    }
}

void tsr_taquin_tables_add_search(TsrSheet *sheet, const TsrLabRun *run)
{
    if (!sheet->for_table)
        return;

    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    gboolean has_estimate = run->score.method.search != TSR_LAB_BREADTH_FIRST;
    guint n_taken = 0;

    tsr_sheet_begin_table(
        sheet, (const char *[]){_("Node taken"), _("Position"), _("Nodes made"), _("Moves made, g"),
                                has_estimate ? _("Estimate of the rest, h") : NULL, NULL});
    for (guint i = 0; i < run->steps->len; i++) {
        const TsrLabStep *step = tsr_lab_run_get_step(run, i);

        n_taken += step->adds_root ? 0 : 1;
        if (step->adds_root || n_taken > sheet->max_rows)
            continue;

        const TsrLabNode *node = tsr_lab_run_get_node(run, step->node);
        TsrTaquin board = tsr_lab_run_get_board(run, step->node);

        add_number(cells, n_taken);
        add_position(cells, &board);
        add_number(cells, step->n_nodes);
        add_number(cells, node->g);
        if (has_estimate)
            add_number(cells, node->h);
        end_row(sheet, cells);
    }
    tsr_sheet_end_steps(sheet, n_taken);
}
