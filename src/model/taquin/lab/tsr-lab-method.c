#include "tsr-lab-method.h"

#include "base/tsr-i18n.h"

const char *const TSR_LAB_SEARCH_IDS[] = {"breadth-first", "greedy", "a-star", "ida-star", NULL};
const char *const TSR_LAB_HEURISTIC_IDS[] = {"misplaced", "manhattan", "conflicts", "patterns",
                                             NULL};

const char *tsr_lab_search_get_name(TsrLabSearch search)
{
    static const char *const NAMES[] = {N_("Breadth-first"), N_("Greedy"), N_("A*"), N_("IDA*")};
    return _(NAMES[search]);
}

const char *tsr_lab_heuristic_get_name(TsrLabHeuristic heuristic)
{
    static const char *const NAMES[] = {N_("Misplaced tiles"), N_("Manhattan"),
                                        N_("Linear conflict"), N_("Pattern tables")};
    return _(NAMES[heuristic]);
}

char *tsr_lab_method_dup_name(TsrLabMethod method)
{
    if (method.search == TSR_LAB_BREADTH_FIRST)
        return g_strdup(tsr_lab_search_get_name(method.search));
    /* Translators: a search such as "A*", and its estimate, such as "Manhattan". */
    return g_strdup_printf(_("%s (%s)"), tsr_lab_search_get_name(method.search),
                           tsr_lab_heuristic_get_name(method.heuristic));
}

const char *tsr_lab_method_explain(TsrLabMethod method)
{
    static const char *const SENTENCES[] = {
        N_("g counts the moves made. h estimates the moves left: it counts the tiles that are not at home."),
        N_("g counts the moves made. h estimates the moves left: it adds up the rows and columns between each tile and its home."),
        N_("g counts the moves made. h estimates the moves left: it is the Manhattan distance, plus 2 for each tile that must step aside to let another pass."),
        N_("g counts the moves made. h estimates the moves left: it looks up in tables how many each group of tiles needs, and adds them."),
    };
    return method.search == TSR_LAB_BREADTH_FIRST
               ? _("g counts the moves made. This search makes no guess at the moves to come.")
               : _(SENTENCES[method.heuristic]);
}
