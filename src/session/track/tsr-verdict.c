#include "tsr-verdict.h"

#include "base/tsr-i18n.h"
#include "track/solver/tsr-track-solver.h"

void tsr_verdict_clear(TsrVerdict *self)
{
    g_clear_pointer(&self->board, g_free);
    g_clear_pointer(&self->earlier, tsr_track_answer_unref);
}

void tsr_verdict_keep_for(TsrVerdict *self, const TsrBoard *board)
{
    if (self->board == NULL || tsr_board_equal(self->board, board))
        return;
    if (tsr_task_get_result(self->task) != NULL) {
        tsr_verdict_clear(self);
        self->earlier = tsr_track_answer_ref(tsr_task_get_result(self->task));
    }
    tsr_task_clear(self->task);
    g_clear_pointer(&self->board, g_free);
}

void tsr_verdict_seek(TsrVerdict *self, const TsrBoard *board, TsrVerdictEffort effort)
{
    gboolean is_hint = effort != TSR_VERDICT_UNASKED;

    tsr_verdict_keep_for(self, board);
    if (!tsr_task_is_ready(self->task))
        return;
    g_free(self->board);
    self->board = tsr_board_copy(board);
    tsr_task_start(self->task, &TSR_TRACK_SOLVING,
                   tsr_track_request_new(board,
                                         effort == TSR_VERDICT_THOROUGH ? TSR_LIMITS_FULL
                                                                        : TSR_TRACK_LIMITS_QUICK,
                                         FALSE, is_hint ? self->earlier : NULL),
                   is_hint ? _("Searching…") : NULL);
}

static const char *grade(int moves)
{
    enum { EASY = 4, MIDDLING = 9, HARD = 16 };

    if (moves <= MIDDLING)
        return moves <= EASY ? C_("difficulty", "easy") : C_("difficulty", "middling");
    return moves <= HARD ? C_("difficulty", "hard") : C_("difficulty", "very hard");
}

static char *dup_headline(const TsrTrackAnswer *answer)
{
    if (answer == NULL)
        return g_strdup(_("Puzzle play: still searching…"));
    if (answer->outcome == TSR_ANSWER_UNFINISHED)
        return g_strdup(_("Puzzle play: not decided"));
    if (answer->outcome == TSR_ANSWER_NO_START || answer->outcome == TSR_ANSWER_NO_GOAL)
        return g_strdup(_("Free play"));
    if (answer->outcome != TSR_ANSWER_SOLVED)
        return g_strdup(_("Puzzle play: cannot be solved"));
    if (answer->moves->len == 0)
        return g_strdup(_("Puzzle play: solved as it stands"));

    g_autofree char *moves = tsr_rules_dup_moves(&answer->board->rules, answer->moves->len);
    if (tsr_track_answer_is_open(answer))
        /* Translators: the fewest moves lie in this range. %s is such as "31 slides". */
        return g_strdup_printf(_("Puzzle play: %d to %s"), answer->bound, moves);
    /* Translators: such as "5 slides", and such as "easy". */
    return g_strdup_printf(_("Puzzle play: %s (%s)"), moves, grade(answer->bound));
}

void tsr_verdict_write(TsrTask *task, const TsrTrackAnswer *answer, gboolean explains,
                       GString *headline, GString *note)
{
    g_autofree char *summary = dup_headline(answer);
    g_autofree char *report = answer != NULL ? tsr_track_answer_dup_verdict(answer) : NULL;

    g_string_append(headline, summary);
    if (answer == NULL)
        tsr_task_append_status(task, note);
    else if (explains)
        g_string_append(note, report);
    if (answer != NULL && tsr_track_answer_is_open(answer))
        g_string_append_printf(note, "%s%s", explains ? " " : "",
                               tsr_task_has_label(task) ? _("Press Solve to search again.")
                                                        : _("Solve spends more time on it."));
}
