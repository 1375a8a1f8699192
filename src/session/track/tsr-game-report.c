#include "tsr-game-report.h"

#include "base/tsr-i18n.h"
#include "core/tsr-records.h"

enum { MILLISECONDS_PER_TENTH = 100, TENTHS_PER_MINUTE = 600 };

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

static void write_scores(const TsrGameReport *report, GString *line)
{
    const TsrTrackAnswer *answer = report->verdict;
    guint best = 0;

    if (report->play == TSR_PLAY_LIVE)
        append_score(line, _("Time"), tsr_track_game_get_milliseconds(report->game), report->play);
    else
        append_score(line, _("Moves"), tsr_track_game_get_moves(report->game), report->play);
    if (report->play == TSR_PLAY_PUZZLE && report->hide_answers)
        return;
    if (report->play == TSR_PLAY_PUZZLE && answer != NULL && tsr_track_answer_is_shortest(answer))
        /* Translators: the fewest moves that can solve the board. */
        append_score(line, _("Par"), answer->moves->len, report->play);
    if (report->record_key != NULL && tsr_records_get(report->record_key, &best))
        append_score(line, _("Best"), best, report->play);
}

static char *dup_hint(const TsrGameReport *report)
{
    const TsrTrackAnswer *answer = report->hint;

    if (answer == NULL)
        return g_strdup(_("Looking for the best move…"));
    if (answer->moves->len == 0)
        return tsr_track_answer_dup_verdict(answer);

    TsrTileMove move = tsr_track_answer_get_move(answer, 0);
    if (report->play == TSR_PLAY_LIVE &&
        tsr_ball_is_in(tsr_track_game_get_ball(report->game), move.from))
        return g_strdup(_(
            "The tile to move is the one that holds the ball, so roll the ball out of it first."));

    g_autofree char *instruction = tsr_tile_move_dup_instruction(move);
    g_autofree char *moves = tsr_rules_dup_moves(&report->design->rules, answer->moves->len);

    if (tsr_track_answer_is_open(answer))
        /* Translators: a sentence that asks for a move, and then such as "31 slides". */
        return g_strdup_printf(_("%s That way takes %s, which may not be the fewest."), instruction,
                               moves);
    /* Translators: a sentence that asks for a move, and then such as "5 slides". */
    return g_strdup_printf(
        report->play == TSR_PLAY_PUZZLE
            ? _("%s Counting that one, you have %s to go.")
            : _("%s To lay a whole route, as in Puzzle play, you have %s to go."),
        instruction, moves);
}

static const char *judge_win(const TsrGameReport *report)
{
    const TsrTrackAnswer *answer = report->verdict;
    guint score = 0;
    guint best = 0;

    if (report->record_key == NULL)
        return "";
    if (tsr_track_game_was_helped(report->game) && tsr_records_was_shown(report->record_key))
        return _("The answer has been shown, so this game sets no record.");
    if (tsr_track_game_was_helped(report->game))
        return report->play == TSR_PLAY_LIVE
                   ? _("A run with hints or steps, or from a saved game, sets no record. Reset to try again.")
                   : _("A game with hints sets no record. Reset to try again.");
    if (!tsr_track_game_get_score(report->game, &score))
        return report->play == TSR_PLAY_PUZZLE
                   ? _("That was luck. In Puzzle play, the route must work every time.")
                   : "";
    if (report->play == TSR_PLAY_PUZZLE && answer != NULL && tsr_track_answer_is_shortest(answer) &&
        answer->moves->len == score)
        return _("It cannot be done in fewer moves.");
    return tsr_records_get(report->record_key, &best) && best < score
               ? _("Reset to try for a better score.")
               : _("That is the best so far on this board.");
}

/* What there is to say of this position in particular, or NULL. */
static const char *remark_on_position(const TsrGameReport *report)
{
    gboolean reversed = FALSE;

    if (report->play == TSR_PLAY_PUZZLE && !report->hide_answers &&
        tsr_board_count_hidden(report->design) == 0) {
        g_autoptr(TsrRoute) route =
            tsr_route_trace_best(tsr_track_game_get_board(report->game), 0, &reversed);

        if (tsr_route_is_sure(route))
            return reversed
                       ? _("The route is whole, and sets out to the left: press Reverse, then Go.")
                       : _("The route is whole: press Go.");
    }
    if (report->play == TSR_PLAY_LIVE && tsr_track_game_get_moves(report->game) > 0 &&
        tsr_track_game_get_ball(report->game)->route->end == TSR_ROUTE_LOOP &&
        !tsr_board_has(report->design, TSR_PIECE_GOAL))
        return _("A loop counts only if it is closed while the ball rolls. Reset to try again.");
    return NULL;
}

static const char *explain_rules(const TsrGameReport *report)
{
    if (report->play == TSR_PLAY_DEDUCE)
        return _(
            "What is under the covers? Send balls in to find out. Drag pieces onto the covers as your guesses, then press Reveal.");
    if (tsr_rules_have_stock(&report->design->rules))
        return _(
            "Drag spare tiles from the stock onto the board. Each is one move, and Undo takes it back.");
    if (report->design->rules.lift)
        return _("On this board a tile can be lifted to any empty cell, in one move.");
    if (report->play == TSR_PLAY_PUZZLE)
        return _("Lay the whole route first. Any move sends the ball back to the Start.");
    return tsr_board_has(report->design, TSR_PIECE_GOAL)
               ? _("Slide tiles at any time, even as the ball rolls. The timer starts at Go.")
               : _("There is no Goal: press Go, and close a loop while the ball rolls.");
}

static void write_deduction(const TsrGameReport *report, GString *headline, GString *news)
{
    const GArray *probes = tsr_track_game_get_probes(report->game);
    int hidden = tsr_board_count_hidden(report->design);

    if (tsr_track_game_is_revealed(report->game)) {
        g_string_printf(headline,
                        ngettext("%d of %d piece right", "%d of %d pieces right", (gulong)hidden),
                        tsr_track_game_count_right_guesses(report->game), hidden);
        g_string_printf(news,
                        ngettext("You sent %u ball. Reset covers the pieces again.",
                                 "You sent %u balls. Reset covers the pieces again.", probes->len),
                        probes->len);
        return;
    }
    append_score(headline, _("Balls sent"), probes->len, report->play);
    if (hidden == 0) {
        g_string_append(
            news, _("Nothing is hidden here. Use Hide in Edit mode, or choose a Deduce level."));
    } else if (probes->len > 0) {
        g_autofree char *probed =
            tsr_probe_dup_report(g_array_index(probes, TsrProbe, probes->len - 1), probes->len);
        g_string_append(news, probed);
    }
}

static void write_route(const TsrGameReport *report, GString *headline, GString *news)
{
    write_scores(report, headline);
    if (tsr_game_report_get_win(report->game) != NULL) {
        g_string_append(news, judge_win(report));
    } else if (report->is_hinting) {
        g_autofree char *hint = dup_hint(report);
        g_string_append(news, hint);
    } else {
        const char *remark = remark_on_position(report);
        g_string_append(news, remark != NULL ? remark : "");
    }
}

const char *tsr_game_report_get_win(TsrTrackGame *game)
{
    int hidden = tsr_board_count_hidden(tsr_track_game_get_board(game));

    if (tsr_track_game_is_revealed(game) && hidden > 0 &&
        tsr_track_game_count_right_guesses(game) == hidden)
        return _("You worked it out!");
    if (tsr_ball_has_won(tsr_track_game_get_ball(game)))
        return _("You won!");
    return tsr_track_game_has_closed_loop(game) ? _("You closed the loop!") : NULL;
}

/* Until the game is won, the designer's instructions come first. They replace the usual rules. */
void tsr_game_report_write(const TsrGameReport *report, TsrDisplay *display)
{
    g_autoptr(GString) news = g_string_new(NULL);

    display->banner = tsr_game_report_get_win(report->game);
    display->is_ticking = tsr_track_game_is_timing(report->game);
    if (report->play == TSR_PLAY_DEDUCE)
        write_deduction(report, display->headline, news);
    else
        write_route(report, display->headline, news);

    if (display->banner == NULL && *report->instructions != '\0')
        g_string_printf(display->note, "%s%s", report->instructions, news->len > 0 ? "\n\n" : "");
    else if (display->banner == NULL && news->len == 0)
        g_string_append(display->note, explain_rules(report));
    g_string_append(display->note, news->str);
}
