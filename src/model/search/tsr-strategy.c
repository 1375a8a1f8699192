#include "tsr-strategy.h"

#include "base/tsr-i18n.h"

#define IS_SHORTEST N_("Every way that could be shorter has been ruled out.")

const TsrStrategyInfo TSR_STRATEGIES[] = {
    {"breadth-first", N_("Breadth-first"), TSR_VALUED_BY_DEPTH, FALSE, FALSE, N_("Next Depth"),
     IS_SHORTEST},
    {"depth-first", N_("Depth-first"), TSR_VALUED_BY_DEPTH, TRUE, FALSE, N_("Next Branch"),
     N_("Depth-first search stops at the first goal that it meets, so there may be a shorter way.")},
    {"iterative-deepening", N_("Iterative deepening"), TSR_VALUED_BY_DEPTH, TRUE, TRUE,
     N_("Next Round"), IS_SHORTEST},
    {"greedy", N_("Greedy"), TSR_VALUED_BY_H, FALSE, FALSE, N_("Next h"),
     N_("Greedy search ignores the moves already made, so there may be a shorter way.")},
    {"a-star", N_("A*"), TSR_VALUED_BY_F, FALSE, FALSE, N_("Next f"), IS_SHORTEST},
    {"weighted-a-star", N_("Weighted A*"), TSR_VALUED_BY_F, FALSE, FALSE, N_("Next f"),
     N_("With a weight above 1 the estimate can be too high, so there may be a shorter way.")},
    {"ida-star", N_("IDA*"), TSR_VALUED_BY_F, TRUE, TRUE, N_("Next Round"), IS_SHORTEST},
};

char *tsr_strategy_dup_title(TsrStrategy strategy, const char *detail)
{
    if (detail == NULL)
        return g_strdup(_(TSR_STRATEGIES[strategy].name));
    /* Translators: a search such as "A*", and its estimate, such as "Manhattan". */
    return g_strdup_printf(_("%s (%s)"), _(TSR_STRATEGIES[strategy].name), detail);
}

char *tsr_strategy_dup_code(TsrStrategy strategy)
{
    /* Translators: these are lines of pseudo-code. Keep each within 36 letters. */
    const char *const starts[] = {[TSR_ITERATIVE_DEEPENING] =
                                      _("for limit = 0, 1, 2, …: start again"),
                                  [TSR_IDA_STAR] = _("raise the bound; start again")};
    const char *const takes[] = {[TSR_BREADTH_FIRST] = _("take the one that waited longest"),
                                 [TSR_GREEDY] = _("take the one with least h"),
                                 [TSR_A_STAR] = _("take the one with least g + h"),
                                 [TSR_WEIGHTED_A_STAR] = _("take the one with least g + w·h")};
    const TsrStrategyInfo *info = &TSR_STRATEGIES[strategy];
    GString *code = g_string_new(NULL);

    g_string_printf(code, "%s\n%s\n  %s\n  %s\n  ",
                    info->has_rounds ? starts[strategy] : _("frontier ← the start"),
                    _("while any node is waiting:"),
                    info->is_depth_first ? _("take the deepest one") : takes[strategy],
                    _("if it is the goal: stop"));
    if (strategy == TSR_IDA_STAR)
        g_string_append(code, _("add its children with f ≤ bound"));
    else if (info->is_depth_first)
        g_string_append(code, _("if g < limit: add its children\n  else: prune it"));
    else if (info->valuation == TSR_VALUED_BY_F)
        g_string_append(
            code,
            _("add its new children\n  if a child waits with a larger g:\n    replace that node"));
    else
        g_string_append(code, _("add its new children"));
    return g_string_free(code, FALSE);
}
