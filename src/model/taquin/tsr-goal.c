#include "tsr-goal.h"

#include "base/tsr-i18n.h"

const char *const TSR_GOAL_IDS[] = {"hole-first", "hole-last", "spiral", NULL};

gboolean tsr_goal_apply(const TsrGoal *goal, TsrTaquin *board)
{
    const TsrTileList *list = &goal->list;

    if (goal->kind != TSR_GOAL_OTHER) {
        TsrTaquin named = tsr_taquin_solved(board->columns, board->rows, goal->kind);

        tsr_taquin_set_goal(board, named.tiles);
        return TRUE;
    }
    if (list->n_slots != tsr_taquin_count_slots(board) ||
        (list->columns != 0 && list->columns != board->columns))
        return FALSE;
    tsr_taquin_set_goal(board, list->tiles);
    return TRUE;
}

char *tsr_taquin_dup_goal_id(const TsrTaquin *board)
{
    TsrGoalKind kind = tsr_taquin_get_goal_kind(board);
    TsrTaquin goal = tsr_taquin_goal_of(board);

    if (kind != TSR_GOAL_OTHER)
        return g_strdup(TSR_GOAL_IDS[kind]);

    GString *text = g_string_new(NULL);
    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        if (slot > 0)
            g_string_append(text, slot % board->columns == 0 ? " / " : " ");
        if (slot == goal.hole)
            g_string_append_c(text, '-');
        else
            g_string_append_printf(text, "%d", goal.tiles[slot]);
    }
    return g_string_free(text, FALSE);
}

char *tsr_taquin_dup_goal_sentence(const TsrTaquin *board)
{
    const char *const names[] = {_("hole first"), _("hole last"), _("spiral")};
    TsrGoalKind kind = tsr_taquin_get_goal_kind(board);
    g_autofree char *tiles = tsr_taquin_dup_goal_id(board);

    /* Translators: %s is "hole first", "hole last", "spiral", or rows such as "1 2 / - 3". */
    return g_strdup_printf(_("Goal: %s."), kind != TSR_GOAL_OTHER ? names[kind] : tiles);
}
