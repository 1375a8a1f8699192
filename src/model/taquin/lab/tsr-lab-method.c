#include "tsr-lab-method.h"

#include "base/tsr-i18n.h"

const char *const TSR_LAB_HEURISTIC_IDS[] = {"misplaced", "manhattan", "conflicts", "patterns"};

const char *tsr_lab_heuristic_get_name(TsrLabHeuristic heuristic)
{
    static const char *const NAMES[] = {N_("Misplaced tiles"), N_("Manhattan"),
                                        N_("Linear conflict"), N_("Pattern tables")};
    return _(NAMES[heuristic]);
}

char *tsr_lab_method_dup_name(TsrLabMethod method)
{
    return tsr_strategy_dup_title(method.strategy,
                                  tsr_strategy_is_blind(method.strategy)
                                      ? NULL
                                      : tsr_lab_heuristic_get_name(method.heuristic));
}

const char *tsr_lab_method_explain(TsrLabMethod method)
{
    static const char *const SENTENCES[] = {
        N_("g counts the moves made. h estimates the moves left: it counts the tiles that are not at home."),
        N_("g counts the moves made. h estimates the moves left: it adds up the rows and columns between each tile and its home."),
        N_("g counts the moves made. h estimates the moves left: it is the Manhattan distance, plus 2 for each tile that must step aside to let another pass."),
        N_("g counts the moves made. h estimates the moves left: it looks up in tables how many each group of tiles needs, and adds them."),
    };
    return tsr_strategy_is_blind(method.strategy)
               ? _("g counts the moves made. This search makes no guess at the moves to come.")
               : _(SENTENCES[method.heuristic]);
}
