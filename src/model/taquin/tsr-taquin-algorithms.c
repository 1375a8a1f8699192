#include "tsr-taquin-algorithms.h"

#include "taquin/solver/tsr-pattern-db.h"

const char *const TSR_TAQUIN_ALGORITHM_IDS[] = {"game",
                                                "parity",
                                                "shortest",
                                                "rows",
                                                "compare",
                                                "breadth-first",
                                                "greedy-misplaced",
                                                "greedy-manhattan",
                                                "greedy-conflicts",
                                                "greedy-patterns",
                                                "a-star-misplaced",
                                                "a-star-manhattan",
                                                "a-star-conflicts",
                                                "a-star-patterns",
                                                "ida-star-misplaced",
                                                "ida-star-manhattan",
                                                "ida-star-conflicts",
                                                "ida-star-patterns",
                                                NULL};

/* Breadth-first search has no estimate, so it has only the last of its four numbers. */
enum { ORIGIN = TSR_TAQUIN_ALGORITHM_FIRST_SEARCH - TSR_LAB_PATTERNS };

guint tsr_taquin_algorithm_of_search(TsrLabMethod method)
{
    return MAX(ORIGIN + method.search * TSR_N_LAB_HEURISTICS + method.heuristic,
               TSR_TAQUIN_ALGORITHM_FIRST_SEARCH);
}

TsrLabMethod tsr_taquin_algorithm_get_search(guint algorithm, const TsrTaquin *board)
{
    TsrLabMethod method = {(algorithm - ORIGIN) / TSR_N_LAB_HEURISTICS,
                           (algorithm - ORIGIN) % TSR_N_LAB_HEURISTICS};

    if (method.heuristic == TSR_LAB_PATTERNS && !tsr_taquin_has_tables(board))
        method.heuristic = TSR_LAB_CONFLICTS;
    return method;
}
