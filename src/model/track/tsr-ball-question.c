#include "tsr-ball-question.h"

#include "base/tsr-i18n.h"
#include "tsr-probe.h"

enum { MAX_CHOICES = 16 };

static void offer_port(TsrQuestion *question, TsrPort port, gboolean right)
{
    TsrCell place =
        tsr_cell_beside((TsrCell){2 * port.cell.column + 1, 2 * port.cell.row + 1}, port.side);

    /* Translators: %s is left, right, up or down. */
    tsr_question_offer(question,
                       g_strdup_printf(_("%s from column %d, row %d"), tsr_side_get_name(port.side),
                                       port.cell.column + 1, port.cell.row + 1),
                       &place, right);
}

void tsr_ball_ask_about_tile(TsrVisit next, TsrQuestion *question)
{
    question->prompt =
        g_strdup(_("The ball is about to enter the next tile. Where does it come out?"));
    /* Translators: %s is left, right, up or down. */
    question->reason = g_strdup_printf(
        tsr_visit_is_straight(next)
            ? _("The two passages of a crossover do not meet, so the ball keeps heading %s.")
            : _("An elbow joins just two sides, so this one turns the ball to head %s."),
        tsr_side_get_name(next.to));
    for (TsrSide side = 0; (int)side < TSR_N_SIDES; side++)
        if (side != next.from)
            offer_port(question, (TsrPort){next.cell, side}, side == next.to);
}

/* Follows the route from a hidden tile until it leaves them. FALSE if it never does. */
static gboolean find_exit(const TsrRoute *route, const TsrBoard *board, guint index, TsrPort *out)
{
    for (; index < route->visits->len; index++) {
        TsrVisit visit = tsr_route_get_visit(route, index);

        *out = (TsrPort){visit.cell, visit.to};
        if (tsr_port_exists(board, *out))
            return tsr_board_get(board, visit.cell).kind != TSR_PIECE_GOAL;
    }
    return FALSE;
}

/* If there are more ports than letters, the last are left out, but never the right one. */
static void ask_about_covers(const TsrRoute *route, const TsrBoard *board, guint index,
                             TsrQuestion *question)
{
    TsrVisit first = tsr_route_get_visit(route, index);
    TsrPort out;
    gboolean comes_out = find_exit(route, board, index, &out);

    question->prompt = g_strdup(_("The covers hide the passages. Where does the ball come out?"));
    question->reason =
        comes_out
            /* Translators: %s is left, right, up or down. */
            ? g_strdup_printf(
                  _("The hidden passages lead it out of column %d, row %d, heading %s."),
                  out.cell.column + 1, out.cell.row + 1, tsr_side_get_name(out.side))
            : g_strdup(_("No hidden passage leads it out again."));
    for (int i = 0; i < board->columns * board->rows * TSR_N_SIDES; i++) {
        TsrPort port = {tsr_board_cell_at(board, i / TSR_N_SIDES), (TsrSide)(i % TSR_N_SIDES)};
        gboolean right = comes_out && tsr_port_equal(port, out);

        if (right || (tsr_port_exists(board, port) &&
                      !tsr_port_equal(port, (TsrPort){first.cell, first.from}) &&
                      question->n_choices + 2 < MAX_CHOICES))
            offer_port(question, port, right);
    }
    tsr_question_offer(question, g_strdup(_("Nowhere")), NULL, !comes_out);
}

/* A straight tile is too easy to ask about, and a random one too hard. */
void tsr_ball_ask(const TsrBall *ball, const TsrBoard *board, TsrQuestion *question)
{
    if (!tsr_ball_exists(ball) || tsr_ball_get_step(ball) != ball->index)
        return;
    if (tsr_board_get(board, tsr_ball_get_visit(ball).cell).hidden) {
        if (ball->index == 0)
            ask_about_covers(ball->route, board, 0, question);
        return;
    }
    if (ball->index + 1 == ball->route->visits->len)
        return;

    TsrVisit next = tsr_route_get_visit(ball->route, ball->index + 1);
    TsrPiece piece = tsr_board_get(board, next.cell);

    if (piece.hidden)
        ask_about_covers(ball->route, board, ball->index + 1, question);
    else if (piece.kind >= TSR_PIECE_UPPER_LEFT && piece.kind <= TSR_PIECE_CROSSOVER)
        tsr_ball_ask_about_tile(next, question);
}
