#include "tsr-track-answer.h"

#include "base/tsr-i18n.h"

TsrTrackAnswer *tsr_track_answer_new(const TsrBoard *board)
{
    TsrTrackAnswer *answer = g_atomic_rc_box_new0(TsrTrackAnswer);

    answer->board = tsr_board_copy(board);
    answer->outcome = TSR_ANSWER_UNFINISHED;
    answer->moves = g_array_new(FALSE, FALSE, sizeof(TsrTileMove));
    return answer;
}

TsrTrackAnswer *tsr_track_answer_ref(TsrTrackAnswer *answer)
{
    return g_atomic_rc_box_acquire(answer);
}

static void answer_clear(gpointer data)
{
    TsrTrackAnswer *answer = data;

    g_free(answer->board);
    g_array_unref(answer->moves);
    g_clear_pointer(&answer->log, tsr_track_log_free);
}

void tsr_track_answer_unref(TsrTrackAnswer *answer)
{
    g_atomic_rc_box_release_full(answer, answer_clear);
}

gboolean tsr_track_answer_is_shortest(const TsrTrackAnswer *answer)
{
    return answer->outcome == TSR_ANSWER_SOLVED && answer->moves->len == (guint)answer->bound;
}

gboolean tsr_track_answer_is_open(const TsrTrackAnswer *answer)
{
    return answer->outcome == TSR_ANSWER_UNFINISHED ||
           (answer->outcome == TSR_ANSWER_SOLVED && !tsr_track_answer_is_shortest(answer));
}

TsrTrackAnswer *tsr_track_answer_follow(const TsrTrackAnswer *answer, const TsrBoard *board)
{
    g_autoptr(TsrBoard) passed = tsr_board_copy(answer->board);
    guint made = 0;

    for (; made < answer->moves->len && !tsr_board_equal(passed, board); made++)
        tsr_tile_move_make(tsr_track_answer_get_move(answer, made), passed);
    if (made == answer->moves->len)
        return NULL;

    TsrTrackAnswer *rest = tsr_track_answer_new(board);

    rest->outcome = TSR_ANSWER_SOLVED;
    rest->bound = MAX(answer->bound - (int)made, 1);
    g_array_append_vals(rest->moves, &g_array_index(answer->moves, TsrTileMove, made),
                        answer->moves->len - made);
    return rest;
}

TsrTileMove tsr_track_answer_get_move(const TsrTrackAnswer *answer, guint index)
{
    return g_array_index(answer->moves, TsrTileMove, index);
}

char *tsr_rules_dup_moves(const TsrRules *rules, guint count)
{
    if (rules->lift || tsr_rules_have_stock(rules))
        return g_strdup_printf(ngettext("%u move", "%u moves", count), count);
    return g_strdup_printf(ngettext("%u slide", "%u slides", count), count);
}

char *tsr_track_answer_dup_bound(const TsrTrackAnswer *answer)
{
    g_autofree char *moves = tsr_rules_dup_moves(&answer->board->rules, (guint)answer->bound);

    /* Translators: %s is such as "5 slides". */
    return g_strdup_printf(_("A whole route, if there is one, takes at least %s."), moves);
}

static char *dup_unfinished(const TsrTrackAnswer *answer)
{
    g_autofree char *reason = tsr_budget_dup_reason(&answer->budget);
    g_autofree char *bound = answer->bound > 0 ? tsr_track_answer_dup_bound(answer) : NULL;

    return g_strjoin(" ", reason, bound, NULL);
}

char *tsr_track_answer_dup_verdict(const TsrTrackAnswer *answer)
{
    g_autofree char *moves = tsr_rules_dup_moves(&answer->board->rules, answer->moves->len);

    switch (answer->outcome) {
    case TSR_ANSWER_SOLVED:
        if (!tsr_track_answer_is_shortest(answer))
            /* Translators: %s is such as "31 slides". */
            return g_strdup_printf(
                _("A whole route can be laid in %s. At least %d are needed, so there may be a shorter way."),
                moves, answer->bound);
        if (answer->bound == 0)
            return g_strdup(_("The route is whole already, with no move."));
        /* Translators: %s is such as "5 slides". */
        return g_strdup_printf(_("A whole route can be laid in %s, and no fewer."), moves);
    case TSR_ANSWER_UNFINISHED:
        return dup_unfinished(answer);
    case TSR_ANSWER_NO_START:
        return g_strdup(
            _("There is no Start, so there is nothing to solve. This board is for free play."));
    case TSR_ANSWER_NO_GOAL:
        return g_strdup(
            _("There is no Goal, so there is nothing to solve. This board is for free play."));
    case TSR_ANSWER_NO_MOVE:
        return g_strdup(
            _("No whole route: the ball is not sure to reach a Goal, and no tile can move."));
    case TSR_ANSWER_NO_WAY:
        return g_strdup(_(
            "No whole route: the edges and the pieces that cannot move cut the Start off from the Goal."));
    case TSR_ANSWER_NO_TILES:
        return g_strdup(_(
            "No whole route: the tiles at hand are too few, or of the wrong kinds, to form one."));
    case TSR_ANSWER_OUT_OF_REACH:
        return g_strdup(_(
            "No whole route: the tiles could form one, but there is too little room to slide them into place."));
    default:
        return g_strdup_printf(
            ngettext(
                "No whole route: the tiles could form one, but cannot get there. The %u position that can be reached was tried.",
                "No whole route: the tiles could form one, but cannot get there. All %u positions that can be reached were tried.",
                answer->positions),
            answer->positions);
    }
}
