#include "tsr-taquin-tables.h"

#include "base/tsr-i18n.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-game.h"

static void add_position(GStrvBuilder *cells, const TsrTaquin *board)
{
    g_autofree char *text = tsr_taquin_dup_rows(board, " / ");
    g_strv_builder_add(cells, text);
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
    tsr_cells_add_number(cells, game->board.tiles[game->moved_to]);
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
    gboolean has_distances = review != NULL && review->kind != TSR_REVIEW_MANHATTAN;
    const char *heading = has_distances && review->kind == TSR_REVIEW_BEST_FOUND
                              ? tsr_taquin_review_get_measure(review)
                              : _("Moves to go");

    tsr_sheet_begin_table(sheet,
                          (const char *[]){C_("noun", "Move"), _("Key"), _("Tile"), _("Direction"),
                                           _("Position"), _("Manhattan distance"),
                                           has_distances ? heading : NULL, NULL});
    for (guint move = 0; move <= MIN(n_moves, sheet->max_rows); move++) {
        tsr_cells_add_number(cells, move);
        if (move == 0)
            g_strv_builder_add_many(cells, "", "", "", NULL);
        else
            add_move(cells, &game, moves[move - 1]);
        add_position(cells, &game.board);
        tsr_cells_add_number(cells, (guint)tsr_estimate_manhattan(&game.board));
        if (has_distances && move < review->positions->len)
            tsr_cells_add_number(cells, tsr_taquin_review_get_distance(review, move));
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
        tsr_cells_add_number(cells, score->n_nodes);
        tsr_cells_add_number(cells, score->max_kept);
        if (score->length >= 0)
            tsr_cells_add_number(cells, (guint)score->length);
        else
            g_strv_builder_add(cells, TSR_NO_VALUE);
        end_row(sheet, cells);
    }
}
