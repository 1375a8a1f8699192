#include "base/tsr-i18n.h"
#include "taquin/tsr-taquin-runs.h"
#include "taquin/tsr-taquin-sheet.h"
#include "taquin/tsr-taquin-skills.h"
#include "tsr-taquin-session.h"

static const TsrDocumentKind DOCUMENTS[] = {
    {tsr_taquin_document_get_type, "goal: hole-first\n- 13 10 7\n4 1 14 11\n8 5 2 15\n12 9 6 3\n"},
    {NULL},
};

static const TsrExample EXAMPLES[] = {
    {N_("The Classic Start"), "taquin/classic.taquin"},
    {N_("A Perfect Game"), "taquin/recording.taquin"},
    {N_("Four Moves from Home"), "taquin/four-moves.taquin"},
    {N_("The Hardest Eight-Puzzle"), "taquin/eight.taquin"},
    {N_("14 and 15 Swapped"), "taquin/swapped.taquin"},
    {N_("Six Moves to Search For"), "taquin/small-search.taquin"},
    {N_("Twelve Moves to Search For"), "taquin/twelve-moves.taquin"},
    {N_("Greedy Goes Astray"), "taquin/greedy-astray.taquin"},
    {N_("Too High an Estimate"), "taquin/overestimate.taquin"},
    {N_("A* Finds a Shorter Way"), "taquin/shorter-way.taquin"},
    {N_("The Five-Puzzle"), "taquin/five.taquin"},
    {N_("The Twenty-Four Puzzle"), "taquin/twenty-four.taquin"},
    {NULL},
};

const TsrActivity TSR_TAQUIN_ACTIVITY = {
    .id = "taquin",
    .title = N_("Taquin"),
    .tab = "taquin",
    .documents = DOCUMENTS,
    .algorithms = TSR_TAQUIN_ALGORITHMS,
    .examples = EXAMPLES,
    .fill_sheet = tsr_taquin_sheet_fill,
    .dup_heading = tsr_taquin_sheet_dup_heading,
    .get_session_type = tsr_taquin_session_get_type,
    .predict_advice = N_("To predict which node the search takes next, choose Search."),
    .skills = TSR_TAQUIN_SKILLS,
    .generators = TSR_TAQUIN_GENERATORS,
    .add_rules = tsr_taquin_sheet_add_rules,
};
