/* The two lines above the board: the score or the verdict, and a remark on it. */
#include "tsr-track-page-private.h"

#include "base/tsr-i18n.h"
#include "tsr-records.h"

enum { MILLISECONDS_PER_TENTH = 100, TENTHS_PER_MINUTE = 600 };

/* The verdict */

static const char *grade(int moves)
{
    enum { EASY = 4, MIDDLING = 9, HARD = 16 };

    if (moves <= MIDDLING)
        return moves <= EASY ? C_("difficulty", "easy") : C_("difficulty", "middling");
    return moves <= HARD ? C_("difficulty", "hard") : C_("difficulty", "very hard");
}

static char *dup_headline(const TsrTrackInquiry *verdict)
{
    const TsrTrackAnswer *answer = verdict->base.answer;

    if (answer == NULL)
        return g_strdup(_("Puzzle play: still searching…"));
    if (!tsr_track_inquiry_is_settled(verdict))
        return g_strdup(_("Puzzle play: not decided"));
    if (answer->outcome == TSR_ANSWER_NO_START || answer->outcome == TSR_ANSWER_NO_GOAL)
        return g_strdup(_("Sandbox"));
    if (answer->outcome != TSR_ANSWER_SOLVED)
        return g_strdup(_("Puzzle play: cannot be solved"));
    if (answer->bound == 0)
        return g_strdup(_("Puzzle play: solved as it stands"));

    g_autofree char *moves = tsr_rules_dup_moves(&answer->board->rules, (guint)answer->bound);
    /* Translators: such as "5 slides", and such as "easy". */
    return g_strdup_printf(_("Puzzle play: %s (%s)"), moves, grade(answer->bound));
}

static void write_verdict(TsrTrackPage *self, GString *headline, GString *note)
{
    if (tsr_page_get_hide_answers(TSR_PAGE(self))) {
        g_string_append(headline, _("The verdict is hidden"));
        return;
    }

    if (self->mode == TSR_MODE_EDIT && !tsr_board_has_tiles(self->figure.board) &&
        !tsr_board_is_solved(self->figure.board)) {
        g_string_append(headline, _("No track yet"));
        g_string_append(note, _("Drag pieces in from the left, or choose one and paint with it."));
        return;
    }

    g_autofree char *summary = dup_headline(&self->verdict);
    g_autofree char *report = tsr_track_inquiry_dup_report(&self->verdict);

    g_string_append(headline, summary);
    g_string_append(note, report);
    if (self->verdict.base.answer != NULL && !tsr_track_inquiry_is_settled(&self->verdict))
        g_string_append_printf(note, " %s",
                               self->verdict.thorough ? _("Press Solve to search again.")
                                                      : _("Solve searches for longer."));
}

/* The game */

static void append_score(GString *line, const char *name, guint score, TsrPlay play)
{
    guint tenths = score / MILLISECONDS_PER_TENTH;

    g_string_append_printf(line, "%s%s ", line->len > 0 ? TSR_BETWEEN : "", name);
    if (play == TSR_PLAY_LIVE)
        g_string_append_printf(line, "%u:%04.1f", tenths / TENTHS_PER_MINUTE,
                               tenths % TENTHS_PER_MINUTE / 10.0);
    else
        g_string_append_printf(line, "%u", score);
}

static void write_scores(TsrTrackPage *self, GString *line)
{
    const TsrTrackAnswer *answer = self->verdict.base.answer;
    guint best = 0;

    if (self->play == TSR_PLAY_LIVE)
        append_score(line, _("Time"), tsr_track_game_get_milliseconds(self->game), self->play);
    else
        append_score(line, _("Moves"), tsr_track_game_get_moves(self->game), self->play);
    if (self->play == TSR_PLAY_PUZZLE && tsr_page_get_hide_answers(TSR_PAGE(self)))
        return;
    if (self->play == TSR_PLAY_PUZZLE && answer != NULL && answer->outcome == TSR_ANSWER_SOLVED)
        /* Translators: the fewest moves that can solve the board. */
        append_score(line, _("Par"), answer->moves->len, self->play);
    if (tsr_records_get(self->record_key, &best))
        append_score(line, _("Best"), best, self->play);
}

static char *dup_hint(TsrTrackPage *self)
{
    const TsrTrackAnswer *answer = self->hint.base.answer;

    if (answer == NULL)
        return g_strdup(_("Looking for the best move…"));
    if (answer->moves->len == 0)
        return tsr_track_answer_dup_verdict(answer);

    TsrTileMove move = tsr_track_answer_get_move(answer, 0);
    if (self->play == TSR_PLAY_LIVE &&
        tsr_ball_is_in(tsr_track_game_get_ball(self->game), move.from))
        return g_strdup(_(
            "The tile to move is the one that holds the ball, so roll the ball out of it first."));

    g_autofree char *instruction = tsr_tile_move_dup_instruction(move);
    g_autofree char *moves = tsr_rules_dup_moves(&self->design->rules, answer->moves->len);
    /* Translators: a sentence that asks for a move, and then such as "5 slides". */
    return g_strdup_printf(
        self->play == TSR_PLAY_PUZZLE
            ? _("%s With that one, %s to go.")
            : _("%s To lay a whole route, as in Puzzle play, there are %s to go."),
        instruction, moves);
}

static const char *judge_win(TsrTrackPage *self)
{
    const TsrTrackAnswer *answer = self->verdict.base.answer;
    guint score = 0;
    guint best = 0;

    if (tsr_track_game_was_helped(self->game) && tsr_records_was_shown(self->record_key))
        return _("The answer has been shown, so this game sets no record.");
    if (tsr_track_game_was_helped(self->game))
        return self->play == TSR_PLAY_LIVE
                   ? _("A run with hints or steps, or from a saved game, sets no record. Reset to try again.")
                   : _("A game with hints sets no record. Reset to try again.");
    if (!tsr_track_game_get_score(self->game, &score))
        return self->play == TSR_PLAY_PUZZLE
                   ? _("That was luck: in Puzzle play the route must be sure.")
                   : "";
    if (self->play == TSR_PLAY_PUZZLE && answer != NULL && answer->outcome == TSR_ANSWER_SOLVED &&
        answer->moves->len == score)
        return _("It cannot be done in fewer moves.");
    return tsr_records_get(self->record_key, &best) && best < score
               ? _("Reset to try for a better score.")
               : _("That is the best so far on this board.");
}

static const char *advise(TsrTrackPage *self)
{
    gboolean reversed = FALSE;

    if (self->play == TSR_PLAY_PUZZLE && !tsr_page_get_hide_answers(TSR_PAGE(self)) &&
        tsr_board_count_hidden(self->design) == 0) {
        g_autoptr(TsrRoute) route =
            tsr_route_trace_best(tsr_track_game_get_board(self->game), 0, &reversed);

        if (tsr_route_is_sure(route))
            return reversed
                       ? _("The route is whole, and sets out to the left: press Reverse, then Go.")
                       : _("The route is whole: press Go.");
    }
    if (self->play == TSR_PLAY_LIVE && tsr_track_game_get_moves(self->game) > 0 &&
        tsr_track_game_get_ball(self->game)->route->end == TSR_ROUTE_LOOP &&
        !tsr_board_has(self->design, TSR_PIECE_GOAL))
        return _("A loop counts only if it is closed while the ball rolls. Reset to try again.");
    if (tsr_rules_have_stock(&self->design->rules))
        return _(
            "Drag tiles in from the stock on the left. Each is one move, and Undo takes it back.");
    if (self->design->rules.lift)
        return _("On this board a tile can be lifted to any empty cell, in one move.");
    if (self->play == TSR_PLAY_PUZZLE)
        return _("Lay the whole route first. Any move sends the ball back to the Start.");
    return tsr_board_has(self->design, TSR_PIECE_GOAL)
               ? _("Slide tiles at any time, even as the ball rolls. The timer starts at Go.")
               : _("There is no Goal: press Go, and close a loop while the ball rolls.");
}

static void write_game(TsrTrackPage *self, gboolean won, GString *headline, GString *note)
{
    write_scores(self, headline);

    g_autofree char *hint = self->hint.board != NULL && !won ? dup_hint(self) : NULL;
    g_string_append(note, hint != NULL ? hint : won ? judge_win(self) : advise(self));
}

static void write_deduction(TsrTrackPage *self, GString *headline, GString *note)
{
    const GArray *probes = tsr_track_game_get_probes(self->game);
    int hidden = tsr_board_count_hidden(self->design);
    int right = tsr_track_game_count_right_guesses(self->game);

    append_score(headline, _("Balls sent"), probes->len, self->play);
    if (tsr_track_game_is_revealed(self->game)) {
        g_string_append(headline, TSR_BETWEEN);
        g_string_append_printf(
            headline, ngettext("%d of %d piece right", "%d of %d pieces right", (gulong)hidden),
            right, hidden);
        g_string_append(note, _("Reset covers the pieces again."));
    } else if (hidden == 0) {
        g_string_append(
            note, _("Nothing is hidden here. Use Hide in Edit mode, or choose a Deduce level."));
    } else if (probes->len == 0) {
        g_string_append(
            note,
            _("Click an arrow to send the ball in. Drag pieces onto the covers to mark your guesses, then press Reveal."));
    } else {
        g_autofree char *report =
            tsr_probe_dup_report(g_array_index(probes, TsrProbe, probes->len - 1), probes->len);
        g_string_append(note, report);
    }
}

static gboolean on_tick(gpointer page)
{
    tsr_track_page_show_status(page);
    return G_SOURCE_CONTINUE;
}

/* The lines change by themselves only while the timer or the verdict's search is running. */
static void keep_ticking(TsrTrackPage *self)
{
    gboolean running =
        tsr_track_game_is_timing(self->game) || tsr_inquiry_is_running(&self->verdict.base);

    tsr_page_keep_ticking(TSR_PAGE(self), running ? on_tick : NULL);
}

static const char *choose_banner(TsrTrackGame *game)
{
    if (tsr_ball_has_won(tsr_track_game_get_ball(game)))
        return _("The ball has reached the Goal!");
    return tsr_track_game_has_closed_loop(game) ? _("You closed the loop!") : NULL;
}

void tsr_track_page_show_status(TsrTrackPage *self)
{
    g_autoptr(GString) headline = g_string_new(NULL);
    g_autoptr(GString) note = g_string_new(NULL);
    const char *banner = self->mode == TSR_MODE_PLAY ? choose_banner(self->game) : NULL;

    if (self->mode != TSR_MODE_PLAY)
        write_verdict(self, headline, note);
    else if (self->play == TSR_PLAY_DEDUCE)
        write_deduction(self, headline, note);
    else
        write_game(self, banner != NULL, headline, note);
    tsr_status_bar_show(self->status, headline->str, note->str);
    tsr_figure_view_set_message(tsr_page_get_view(TSR_PAGE(self)), banner, GTK_ALIGN_START);
    keep_ticking(self);
}
