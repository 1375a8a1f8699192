/* The run of a textbook search in any activity: its tree or graph, and one of its states beside it.
 */
#pragma once

#include "search/tsr-search.h"
#include "tsr-node-art.h"
#include "tsr-run.h"

/* What an activity adds. */
typedef struct {
    /* Each of these is told the algorithm's row. A problem is never NULL. */
    TsrStrategy (*get_strategy)(const TsrAlgorithm *algorithm);
    TsrProblem *(*new_problem)(const TsrAlgorithm *algorithm, TsrDocument *document);

    TsrStateArt (*get_art)(TsrProblem *problem);

    /* Makes the run's second figure show a node. */
    void (*draw_node)(TsrRun *run, const TsrSearch *search, guint node, gboolean hides_h,
                      gboolean hide_answers);
} TsrSearchPuzzle;

/* The caller gives it its second figure. It is worth watching even if the job was cancelled. */
TsrRun *tsr_search_run_new(const TsrSearchPuzzle *puzzle, const TsrAlgorithm *algorithm,
                           TsrDocument *document, TsrSearchOptions options, TsrJob *job);

/* Each is NULL if the run is, or if it has none. */
const TsrSearch *tsr_search_run_get_search(TsrRun *run);
const TsrSearch *tsr_search_run_get_rival(TsrRun *run);

/* For any run, or NULL: whether it was stopped by something that may not stop it next time. */
gboolean tsr_search_run_is_worth_repeating(TsrRun *run);

/* Appends the names of its searches, and how they ended unless that is hidden. */
void tsr_search_run_write_headline(TsrRun *run, gboolean hide_answers, GString *headline);

/* Appends what its graph has, if it shows one. */
void tsr_search_run_write_note(TsrRun *run, GString *note);
