#include "tsr-search-questions.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "run/tsr-step.h"
#include "tsr-search-words.h"

/* Nobody can weigh up a larger frontier. */
enum { MAX_WAITING = 200 };

static gboolean is_open(const TsrSearch *search, guint step)
{
    return tsr_search_get_step(search, step)->kind == TSR_STEP_EXPAND &&
           step + 1 < search->steps->len;
}

/* The waiting nodes in the order of rank; or NULL if there is no choosing, or no wrong choice. */
static GArray *list_candidates(const TsrSearch *search, guint step)
{
    if (tsr_search_get_step(search, step + 1)->kind != TSR_STEP_CHOOSE ||
        tsr_search_get_step(search, step)->n_waiting > MAX_WAITING)
        return NULL;

    g_autoptr(GArray) nodes = tsr_search_list_waiting(search, step, MAX_WAITING);
    guint best = tsr_search_get_priority(search, g_array_index(nodes, guint, 0));
    guint worst = tsr_search_get_priority(search, g_array_index(nodes, guint, nodes->len - 1));

    return best != worst ? g_steal_pointer(&nodes) : NULL;
}

static gboolean has_h_to_work_out(const TsrSearch *search)
{
    return !tsr_strategy_is_blind(search->method.strategy) && search->problem->is_estimated_by_hand;
}

/*
 * The new child whose h is asked for, or TSR_NO_NODE. An only child is kept for the choice of the
 * next node, which would otherwise be a matter of reading off the smallest number.
 */
static guint find_asked(const TsrSearch *search, guint step, gboolean has_choice)
{
    guint first = tsr_tree_count_made(search->tree, step - 1);
    guint n_children = tsr_tree_count_made(search->tree, step) - first;
    gboolean needs_h = has_choice && !TSR_STRATEGIES[search->method.strategy].is_depth_first;

    return has_h_to_work_out(search) && n_children >= (needs_h ? 2 : 1) ? first : TSR_NO_NODE;
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint *)a - (int)*(const guint *)b;
}

static int compare_by_lot(gconstpointer a, gconstpointer b)
{
    return TSR_COMPARE(tsr_bits_scatter(*(const guint *)a), tsr_bits_scatter(*(const guint *)b));
}

/*
 * Letters go by the nodes' numbers, which tell nothing. If they run short, they are drawn by lot,
 * but the first node, which is the right one, always gets one.
 */
static void put_in_order(GArray *nodes)
{
    qsort(&g_array_index(nodes, guint, 1), nodes->len - 1, sizeof(guint), compare_by_lot);
    qsort(nodes->data, MIN(nodes->len, TSR_N_LETTERS), sizeof(guint), compare_numbers);
}

static void ask_next(const TsrSearch *search, guint step, GArray *nodes, gboolean lacks_h,
                     TsrQuestion *question)
{
    guint best = tsr_search_get_priority(search, g_array_index(nodes, guint, 0));
    GString *reason = g_string_new(NULL);

    tsr_search_explain(search, step + 1, reason);
    if (tsr_search_get_step(search, step + 1)->is_tie)
        tsr_say(reason, "%s", _("Any node that ties would do."));
    question->reason = g_string_free(reason, FALSE);
    question->prompt = g_strjoin(" ", _("Which of the waiting nodes does the search take next?"),
                                 lacks_h ? _("Work out each h that is missing.") : NULL, NULL);

    put_in_order(nodes);
    for (guint i = 0; i < nodes->len; i++) {
        guint node = g_array_index(nodes, guint, i);
        g_autofree char *state =
            tsr_problem_dup_text(search->problem, tsr_tree_get_state(search->tree, node));

        /* Translators: for a screen reader. %s is a board, row by row. */
        tsr_question_offer(question,
                           g_strdup_printf(_("node %u, at depth %u: %s"), node + 1,
                                           tsr_tree_get_node(search->tree, node)->g, state),
                           &(TsrCell){(int)node}, tsr_search_get_priority(search, node) == best);
    }
}

void tsr_search_ask(const TsrSearch *search, guint step, TsrQuestion *question)
{
    if (!is_open(search, step))
        return;

    g_autoptr(GArray) candidates = list_candidates(search, step);
    guint asked = find_asked(search, step, candidates != NULL);

    if (asked != TSR_NO_NODE && question->part == 0) {
        /* Translators: %s is the name of an estimate, such as "Manhattan". */
        question->prompt = g_strdup_printf(_("Node %u is new. What is its h (%s)?"), asked + 1,
                                           search->problem->estimate_name);
        question->has_next = candidates != NULL;
        tsr_problem_ask_estimate(search->problem, tsr_tree_get_state(search->tree, asked),
                                 question);
    } else if (candidates != NULL) {
        ask_next(search, step, candidates,
                 has_h_to_work_out(search) &&
                     !TSR_STRATEGIES[search->method.strategy].is_depth_first &&
                     tsr_tree_count_made(search->tree, step) >
                         tsr_tree_count_made(search->tree, step - 1),
                 question);
    }
}

TsrTreeMoment tsr_search_hide_answers(const TsrSearch *search, guint step, guint n_answered)
{
    TsrTreeMoment moment = tsr_tree_get_moment(search->tree, step);

    if (!is_open(search, step))
        return moment;

    g_autoptr(GArray) candidates = list_candidates(search, step);
    moment.asked = find_asked(search, step, candidates != NULL);
    moment.first_without_f = 0;
    if (has_h_to_work_out(search))
        moment.first_unknown = tsr_tree_count_made(search->tree, step - 1);
    if (moment.asked != TSR_NO_NODE && n_answered == 0)
        moment.first_undecided = moment.asked;
    else if (moment.asked != TSR_NO_NODE)
        moment.first_unknown++;
    return moment;
}

TsrTreeMoment tsr_search_show_answers(const TsrSearch *search, guint step, guint n_answered)
{
    TsrTreeMoment moment = tsr_tree_get_moment(search->tree, step);

    if (n_answered == 0 || !is_open(search, step))
        return moment;

    g_autoptr(GArray) candidates = list_candidates(search, step);
    moment.asked = candidates != NULL ? tsr_tree_get_present(search->tree, step + 1)
                                      : find_asked(search, step, FALSE);
    return moment;
}
