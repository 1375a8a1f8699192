#include "tsr-tournament.h"

#include "tsr-plan-beam.h"
#include "tsr-planner.h"

/* Each round's beams are GROWTH times as wide, and once there is a solution, as many times fewer.
 */
enum { FIRST_FIELD = 128, FIRST_WIDTH = 4, GROWTH = 3, MAX_WIDTH = 1 << 20 };

/* Until there is a solution, it may do so many times the work. */
enum { OVERTIME = 3 };

enum { MAX_LISTED = 20000, MAX_PLAN_BYTES = 16 << 20, FAILED = 1 << 20 };

typedef struct {
    guint plan;
    guint bound;
    guint length; /* of its best solution, or FAILED */
} Entrant;

typedef struct {
    const TsrBoardGraph *graph;
    GArray *plans;
    GArray *entrants;
} Tournament;

static void enter(Tournament *self, TsrMatcher *matcher, const TsrPlan *plan)
{
    Entrant entrant = {self->plans->len, 0, FAILED};

    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        entrant.bound += (guint)tsr_matcher_bound(matcher, plan, kind);
    if (entrant.bound < TSR_FAR) {
        g_array_append_vals(self->plans, plan, 1);
        g_array_append_val(self->entrants, entrant);
    }
}

/* Listing may take a quarter of the work, or more if it has found nothing. */
static void list_plans(Tournament *self)
{
    TsrBudget *budget = self->graph->budget;
    g_autoptr(TsrPlanner) planner = tsr_planner_new(self->graph);
    g_auto(TsrPosition) position = tsr_position(self->graph);
    g_auto(TsrMatcher) matcher = tsr_matcher(&position);
    guint max_plans = MIN(MAX_LISTED, MAX_PLAN_BYTES / g_array_get_element_size(self->plans));

    for (int horizon = 0; !tsr_planner_is_done(planner) && budget->stop == TSR_STOP_NONE;
         horizon++) {
        tsr_planner_widen(planner, horizon);
        for (const TsrPlan *plan; (plan = tsr_planner_next(planner)) != NULL;) {
            enter(self, &matcher, plan);
            if (self->plans->len == max_plans ||
                (self->plans->len > 0 && (double)budget->work > budget->limits.megawork * 0.25e6))
                return;
        }
    }
}

static int compare_entrants(gconstpointer a, gconstpointer b)
{
    const Entrant *p = a;
    const Entrant *q = b;

    return p->length != q->length ? (int)p->length - (int)q->length : (int)p->bound - (int)q->bound;
}

static void play(Tournament *self, Entrant *entrant, guint width, TsrTrackAnswer *answer)
{
    const TsrPlan *plan =
        (const TsrPlan *)self->plans->data + entrant->plan * tsr_plan_count_words(self->graph);
    guint record = answer->outcome == TSR_ANSWER_SOLVED ? answer->moves->len : FAILED;
    /* A plan that comes near the record is worth a wider beam in the next round. */
    g_autoptr(GArray) moves = tsr_plan_beam_search(self->graph, plan, width,
                                                   MIN(entrant->length - 1, record + record / 3));

    if (moves == NULL)
        return;
    entrant->length = moves->len;
    if (moves->len < record) {
        g_array_append_vals(g_array_set_size(answer->moves, 0), moves->data, moves->len);
        answer->outcome = TSR_ANSWER_SOLVED;
        answer->finder = TSR_FOUND_BY_TOURNAMENT;
    }
}

void tsr_tournament_run(const TsrBoardGraph *graph, TsrTrackAnswer *answer)
{
    g_autoptr(GArray) plans =
        g_array_new(FALSE, FALSE, (guint)(tsr_plan_count_words(graph) * sizeof(TsrPlan)));
    g_autoptr(GArray) entrants = g_array_new(FALSE, FALSE, sizeof(Entrant));
    Tournament self = {graph, plans, entrants};
    guint field = FIRST_FIELD;
    guint megawork = graph->budget->limits.megawork;

    list_plans(&self);
    for (guint width = FIRST_WIDTH; entrants->len > 0 && width < MAX_WIDTH; width *= GROWTH) {
        g_array_sort(entrants, compare_entrants);
        for (guint i = 0; i < MIN(field, entrants->len); i++) {
            graph->budget->limits.megawork =
                megawork * (answer->outcome == TSR_ANSWER_SOLVED ? 1 : OVERTIME);
            play(&self, &g_array_index(entrants, Entrant, i), width, answer);
            if (graph->budget->stop != TSR_STOP_NONE || tsr_track_answer_is_shortest(answer))
                return;
        }
        if (answer->outcome == TSR_ANSWER_SOLVED)
            field = MAX(field / GROWTH, 2);
    }
}
