/*
 * The right node is set beside its nearest rivals. None of those ties with it, so the answer
 * follows from the rule of the search, and never from how ties are broken.
 */
#include "tsr-lab-question.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "search/tsr-heap.h"

enum { MAX_NODES = 4 };

static void put_words(TsrQuestion *question, const TsrLabRun *run, guint number, char letter)
{
    const TsrLabNode *node = tsr_lab_run_get_node(run, number);

    question->prompt = g_strdup(_("Which of the lettered nodes does the search take next?"));
    switch (run->score.method.search) {
    case TSR_LAB_BREADTH_FIRST:
        question->reason = g_strdup_printf(
            _("Breadth-first search finishes one depth before the next, and %c is the nearest to the start, with g\u00a0=\u00a0%u."),
            letter, node->g);
        break;
    case TSR_LAB_GREEDY:
        question->reason = g_strdup_printf(
            _("Greedy search ignores g and takes the node with the smallest h. That is %c, with h\u00a0=\u00a0%u."),
            letter, node->h);
        break;
    case TSR_LAB_A_STAR:
        question->reason = g_strdup_printf(
            _("A* takes the node with the smallest g + h. That is %c, with %u + %u = %u."), letter,
            node->g, node->h, node->g + node->h);
        break;
    default:
        question->reason = g_strdup_printf(
            _("IDA* takes the node that is deepest in the tree. That is %c, with g\u00a0=\u00a0%u."),
            letter, node->g);
    }
}

void tsr_lab_run_ask(const TsrLabRun *run, guint step, TsrQuestion *question)
{
    const TsrLabStep *now = tsr_lab_run_get_step(run, step);

    if (step + 1 == run->steps->len || now[1].adds_root)
        return;

    g_autoptr(GArray) rivals = tsr_heap_new();
    guint nodes[MAX_NODES] = {now[1].node};
    guint n = 1;

    for (guint node = now->root; node < now->n_nodes; node++)
        if (tsr_lab_run_get_fate(run, node, step) == TSR_NODE_WAITING &&
            tsr_lab_run_get_priority(run, node) != tsr_lab_run_get_priority(run, nodes[0]))
            tsr_heap_push(rivals, tsr_lab_run_rank(run, node));
    while (n < MAX_NODES && rivals->len > 0)
        nodes[n++] = (guint32)tsr_heap_pop(rivals);
    if (n == 1)
        return;

    guint right = (guint)(tsr_bits_scatter(tsr_bits_scatter(step + 1) >> 32) >> 32) % n;
    put_words(question, run, nodes[0], (char)('A' + right));
    TSR_SWAP(guint, nodes[0], nodes[right]);
    for (guint i = 0; i < n; i++) {
        const TsrLabNode *node = tsr_lab_run_get_node(run, nodes[i]);

        tsr_question_offer(question,
                           run->score.method.search == TSR_LAB_BREADTH_FIRST
                               ? g_strdup_printf("g = %u", node->g)
                               : g_strdup_printf("g = %u, h = %u", node->g, node->h),
                           &(TsrCell){(int)nodes[i]}, i == right);
    }
}
