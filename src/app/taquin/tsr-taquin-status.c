/* The two lines above the picture: where things stand, and a remark on it. */
#include "tsr-taquin-page-private.h"

#include "base/tsr-i18n.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/tsr-estimates.h"
#include "tsr-settings.h"

/* The distance */

static char *dup_min(guint bound)
{
    return g_strdup_printf(ngettext("at least %u move to go", "at least %u moves to go", bound),
                           bound);
}

/* NULL while the search is running. */
static char *dup_distance(TsrTaquinPage *self)
{
    const TsrTaquinAnswer *answer = self->answer;

    if (!tsr_taquin_is_solvable(&self->subject))
        return g_strdup(_("cannot be solved"));
    if (tsr_taquin_count_misplaced(&self->subject) == 0)
        return g_strdup(_("at the goal"));
    if (!tsr_taquin_has_tables(&self->subject))
        return dup_min((guint)tsr_estimate_with_conflicts(&self->subject));
    if (answer == NULL)
        return NULL;
    if (answer->outcome != TSR_TAQUIN_SHORTEST)
        return dup_min(answer->bound);
    return g_strdup_printf(
        ngettext("%u move from the goal", "%u moves from the goal", answer->bound), answer->bound);
}

/* Most searches are over within a frame or two. The old words stay that long, and do not flicker.
 */
static void append_distance(TsrTaquinPage *self, GString *headline)
{
    if (tsr_page_get_hide_answers(TSR_PAGE(self)) ||
        (tsr_taquin_is_solvable(&self->subject) &&
         !g_settings_get_boolean(tsr_settings_get(), "show-distance"))) {
        g_clear_pointer(&self->distance, g_free);
        return;
    }

    char *distance = dup_distance(self);
    if (distance != NULL) {
        g_free(self->distance);
        self->distance = distance;
    }
    g_string_append_printf(headline, TSR_BETWEEN "%s",
                           self->distance != NULL ? self->distance : "…");
}

static void append_bound(TsrTaquinPage *self, GString *note)
{
    g_autofree char *bound =
        self->solving.job != NULL ? tsr_job_dup_status(self->solving.job) : NULL;
    g_string_append(note, bound != NULL ? bound : "");
}

/* The modes */

static void append_hint(TsrTaquinPage *self, GString *note)
{
    const TsrTaquinAnswer *answer = self->answer;

    if (answer->keys->len == 0) {
        g_autofree char *verdict = tsr_taquin_answer_dup_verdict(answer);
        g_string_append(note, verdict);
        return;
    }

    g_autofree char *instruction =
        tsr_taquin_dup_instruction(&answer->board, (guint8)answer->keys->str[0]);
    g_autofree char *aim =
        answer->stages->len > 0 ? tsr_stage_dup_aim((const TsrStage *)answer->stages->data) : NULL;

    if (aim != NULL)
        /* Translators: two sentences, such as "Slide tile 9 up." and "Bring tile 3 home." */
        g_string_append_printf(note, _("%s Row by row, which is not a shortest method: %s"),
                               instruction, aim);
    else
        g_string_append_printf(note, _("%s That begins a shortest solution."), instruction);
}

static void write_play(TsrTaquinPage *self, GString *headline, GString *note)
{
    guint moves = tsr_taquin_stepper_get_game(self->game).moves;

    g_string_append_printf(headline, ngettext("%u move", "%u moves", moves), moves);
    append_distance(self, headline);
    if (self->hinting && self->answer != NULL) {
        append_hint(self, note);
    } else if (!tsr_taquin_is_solvable(&self->subject) &&
               !tsr_page_get_hide_answers(TSR_PAGE(self))) {
        g_string_append(note, _("No moves can bring these tiles there. Press Solve to see why."));
    } else if (tsr_taquin_page_shows_review(self) && self->review != NULL && !self->hinting) {
        g_autofree char *summary = tsr_taquin_review_dup_summary(self->review);
        g_string_append(note, summary);
    } else if (self->solving.job != NULL && (self->hinting || self->distance == NULL)) {
        append_bound(self, note);
    }
}

static void write_edit(TsrTaquinPage *self, GString *headline, GString *note)
{
    g_string_append(headline,
                    self->editing_goal ? _("Arranging the goal") : C_("position", "Start"));
    append_distance(self, headline);
    if (self->typed > 0)
        g_string_append_printf(note, _("Type another digit, or press Space for tile %d."),
                               self->typed);
    else
        g_string_append(
            note,
            _("Drag a tile onto another to swap them, or type the numbers in reading order, with 0 for the hole. Ctrl+V pastes a position."));
}

static void write_solve(TsrTaquinPage *self, GString *headline, GString *note)
{
    const TsrTaquinAnswer *answer = self->answer;
    guint n = answer != NULL ? (guint)answer->keys->len : 0;

    if (answer == NULL) {
        g_string_append(headline, _("Solving…"));
        append_bound(self, note);
    } else if (answer->outcome == TSR_TAQUIN_UNFINISHED) {
        g_autofree char *verdict = tsr_taquin_answer_dup_verdict(answer);

        g_string_append(headline, _("Not solved"));
        g_string_append_printf(note, "%s %s", verdict, _("Press Solve to search again."));
    } else if (tsr_page_get_hide_answers(TSR_PAGE(self))) {
        g_string_append(headline, _("The answer is hidden"));
        g_string_append(note, _("Step forward to uncover it bit by bit."));
    } else if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE) {
        g_string_append(headline, _("This position cannot be solved"));
        g_string_append(
            note,
            _("There is no need to search. Step forward through the argument that proves it."));
    } else if (n == 0) {
        g_string_append(headline, _("The tiles are at the goal already."));
    } else if (answer->outcome == TSR_TAQUIN_SHORTEST) {
        g_string_append_printf(
            headline, ngettext("Shortest solution: %u move", "Shortest solution: %u moves", n), n);
        g_string_append(
            note,
            _("Play it or step through it on the timeline. Keep Solution adds it to the game, to be saved."));
    } else {
        g_autofree char *bound =
            tsr_taquin_has_tables(&answer->board) ? NULL : tsr_taquin_answer_dup_bound(answer);

        g_string_append_printf(headline,
                               ngettext("Row by row (not a shortest method): %u move",
                                        "Row by row (not a shortest method): %u moves", n),
                               n);
        g_string_append_printf(note, "%s %s", _("This is the method that a person can learn."),
                               bound != NULL ? bound : "");
    }
}

static void write_search(TsrTaquinPage *self, GString *headline, GString *note)
{
    g_autofree char *name = tsr_lab_method_dup_name(self->method);
    const TsrLabRun *run = self->comparing ? NULL : self->lab.answer;

    g_string_append(headline, self->comparing ? _("All the searches on one position") : name);
    if (self->comparing && self->comparison.error != NULL)
        g_string_append(note, _("The comparison was cancelled. Press Search to run it again."));
    else if (self->comparing)
        g_string_append_printf(note, _("A search is stopped when it has made %d nodes."),
                               TSR_LAB_NODE_LIMIT);
    else if (run != NULL && run->reason != NULL)
        g_string_append_printf(note, "%s %s", run->reason,
                               _("Try another search, or shuffle to fewer moves."));
    else
        g_string_append(note, tsr_lab_method_explain(self->method));

    if (run == NULL || tsr_page_get_hide_answers(TSR_PAGE(self)))
        return;
    g_string_append(headline, ": ");
    if (run->reason != NULL)
        g_string_append(headline, _("stopped"));
    else
        g_string_append_printf(headline, ngettext("%d move", "%d moves", (gulong)run->score.length),
                               run->score.length);
}

/* What the headline says is true of one goal only. A solver's verdict names it already. */
static void name_goal(TsrTaquinPage *self, GString *note)
{
    g_autofree char *goal = tsr_taquin_dup_goal_sentence(&self->subject);

    if (strstr(note->str, goal) == NULL)
        g_string_prepend(g_string_prepend(note, note->len > 0 ? " " : ""), goal);
}

static gboolean on_tick(gpointer page)
{
    g_clear_pointer(&TSR_TAQUIN_PAGE(page)->distance, g_free);
    tsr_taquin_page_show_status(page);
    return G_SOURCE_CONTINUE;
}

void tsr_taquin_page_show_status(TsrTaquinPage *self)
{
    g_autoptr(GString) headline = g_string_new(NULL);
    g_autoptr(GString) note = g_string_new(NULL);
    TsrTaquinGame game = tsr_taquin_stepper_get_game(self->game);
    g_autofree char *closing = self->mode == TSR_TAQUIN_PLAY && game.state != TSR_GAME_PLAYING
                                   ? tsr_taquin_game_dup_closing_line(&game, TRUE)
                                   : NULL;

    if (self->mode == TSR_TAQUIN_PLAY)
        write_play(self, headline, note);
    else if (self->mode == TSR_TAQUIN_EDIT)
        write_edit(self, headline, note);
    else if (self->mode == TSR_TAQUIN_SOLVE || !tsr_taquin_is_solvable(&self->subject))
        write_solve(self, headline, note);
    else
        write_search(self, headline, note);
    name_goal(self, note);
    tsr_status_bar_show(self->status, headline->str, note->str);
    tsr_figure_view_set_message(tsr_page_get_view(TSR_PAGE(self)), closing, GTK_ALIGN_CENTER);
    tsr_page_keep_ticking(TSR_PAGE(self), tsr_inquiry_is_running(&self->solving) ? on_tick : NULL);
}
