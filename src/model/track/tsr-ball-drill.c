#include "tsr-ball-drill.h"

#include "base/tsr-i18n.h"
#include "tsr-ball-question.h"

enum { MAX_QUESTIONS = 30 };

struct _TsrBallDrill {
    TsrDrill parent_instance;
    TsrBoard *board;
    GArray *own_route; /* of TsrVisit: where the ball really is before each question */
    guint n_taken;
    TsrVisit visit;
};

G_DEFINE_FINAL_TYPE(TsrBallDrill, tsr_ball_drill, TSR_TYPE_DRILL)

static TsrCell find_next_cell(TsrVisit visit)
{
    return tsr_cell_beside(visit.cell, visit.to);
}

/* Rolls through straight tiles. Returns whether the ball then faces one that is worth a question.
 */
static gboolean roll_on(const TsrBoard *board, TsrVisit *visit)
{
    for (;;) {
        TsrPiece piece = tsr_board_get(board, find_next_cell(*visit));
        TsrRouteEnd obstacle = TSR_ROUTE_CLOSED;

        if (piece.kind == TSR_PIECE_NONE || piece.kind == TSR_PIECE_RANDOM || piece.hidden)
            return FALSE;
        if (!tsr_piece_is_open(piece, tsr_side_opposite(visit->to)) ||
            (piece.kind >= TSR_PIECE_UPPER_LEFT && piece.kind <= TSR_PIECE_CROSSOVER))
            return TRUE;
        if (piece.kind == TSR_PIECE_GOAL || !tsr_visit_advance(board, visit, &obstacle))
            return FALSE;
    }
}

/* It goes once round a loop. */
static void follow_own_route(TsrBallDrill *self)
{
    TsrRouteEnd obstacle = TSR_ROUTE_CLOSED;
    TsrVisit visit;
    gboolean is_rolling = tsr_visit_first(self->board, 0, &visit);

    while (is_rolling && self->own_route->len < MAX_QUESTIONS && roll_on(self->board, &visit) &&
           (self->own_route->len == 0 ||
            !tsr_visit_equal(visit, g_array_index(self->own_route, TsrVisit, 0)))) {
        g_array_append_val(self->own_route, visit);
        is_rolling = tsr_visit_advance(self->board, &visit, &obstacle);
    }
}

static void restart(TsrDrill *drill)
{
    TsrBallDrill *self = TSR_BALL_DRILL(drill);

    self->n_taken = 0;
    if (self->own_route->len > 0)
        self->visit = g_array_index(self->own_route, TsrVisit, 0);
}

static void take(TsrDrill *drill, int value)
{
    TsrBallDrill *self = TSR_BALL_DRILL(drill);
    gboolean has_question = FALSE;

    if (value != TSR_BALL_IS_STUCK) {
        self->visit = (TsrVisit){find_next_cell(self->visit), tsr_side_opposite(self->visit.to),
                                 (TsrSide)value};
        has_question = roll_on(self->board, &self->visit);
    }
    if (++self->n_taken < self->own_route->len && !has_question)
        self->visit = g_array_index(self->own_route, TsrVisit, self->n_taken);
}

static const char *name_mistake(TsrVisit next, int value)
{
    if (value == TSR_BALL_IS_STUCK)
        return _("This tile is open where the ball arrives.");
    if (tsr_visit_is_straight(next))
        return _("You turned the ball in a crossover.");
    return (TsrSide)value == tsr_side_opposite(next.from) ? _("You went straight through an elbow.")
                                                          : _("You turned the ball the wrong way.");
}

static gboolean pose(TsrDrill *drill, TsrDrillStep *step)
{
    static const char *const NAMES[] = {"right", "down", "left", "up", "stuck", NULL};
    const TsrBallDrill *self = TSR_BALL_DRILL(drill);
    TsrQuestion *question = step->question;
    TsrSide from = tsr_side_opposite(self->visit.to);
    TsrCell cell = find_next_cell(self->visit);
    TsrVisit next;

    if (self->n_taken == self->own_route->len)
        return FALSE;

    gboolean is_open = tsr_visit_entering(self->board, cell, from, 0, &next);

    *step = (TsrDrillStep){
        question, "ball", NAMES,
        _("Follow the passage from the side at which the ball arrives. If there is none, it is stuck."),
        _("You let the ball into a tile that is closed on that side.")};
    tsr_ball_ask_about_tile(is_open ? next : (TsrVisit){cell, from, from}, question);
    tsr_question_offer(question, g_strdup(_("It is stuck")), NULL, !is_open);
    for (int i = 0; i < (int)question->n_choices; i++) {
        question->choices[i].value = i < (int)from ? i : i + 1;
        question->choices[i].mistake = is_open && !question->choices[i].right
                                           ? name_mistake(next, question->choices[i].value)
                                           : NULL;
    }
    if (!is_open) {
        g_free(question->reason);
        question->reason = g_strdup(_("No passage begins there, so the ball is stuck."));
    }
    return TRUE;
}

static char *dup_state(TsrDrill *drill)
{
    const TsrBallDrill *self = TSR_BALL_DRILL(drill);

    return g_strdup_printf("%u %d %d %d %d", self->n_taken, self->visit.cell.column,
                           self->visit.cell.row, self->visit.from, self->visit.to);
}

TsrVisit tsr_ball_drill_get_visit(TsrBallDrill *self)
{
    return self->visit;
}

static void tsr_ball_drill_finalize(GObject *object)
{
    g_free(TSR_BALL_DRILL(object)->board);
    g_array_unref(TSR_BALL_DRILL(object)->own_route);
    G_OBJECT_CLASS(tsr_ball_drill_parent_class)->finalize(object);
}

static void tsr_ball_drill_class_init(TsrBallDrillClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_ball_drill_finalize;
    TSR_DRILL_CLASS(klass)->restart = restart;
    TSR_DRILL_CLASS(klass)->pose = pose;
    TSR_DRILL_CLASS(klass)->take = take;
    TSR_DRILL_CLASS(klass)->dup_state = dup_state;
}

static void tsr_ball_drill_init(TsrBallDrill *self)
{
    self->own_route = g_array_new(FALSE, FALSE, sizeof(TsrVisit));
    tsr_drill_forbid_undo(TSR_DRILL(self));
}

TsrDrill *tsr_ball_drill_new(const TsrBoard *board)
{
    TsrBallDrill *self = g_object_new(TSR_TYPE_BALL_DRILL, NULL);

    self->board = tsr_board_copy(board);
    follow_own_route(self);
    return tsr_drill_begin(self);
}
