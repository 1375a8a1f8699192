/* The --algorithm option, and those of a search, which several commands have. */
#pragma once

#include "run/tsr-algorithm.h"
#include "tsr-cli.h"

/* What was typed. */
typedef struct {
    char *id;
    char *options[TSR_N_OPTIONS];
} TsrAlgorithmChoice;

void tsr_algorithm_choice_clear(TsrAlgorithmChoice *choice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrAlgorithmChoice, tsr_algorithm_choice_clear)

gboolean tsr_algorithm_choice_is_empty(const TsrAlgorithmChoice *choice);

/* `help` is untranslated. */
GOptionEntry tsr_cli_algorithm_option(TsrAlgorithmChoice *choice, const char *help);
GOptionEntry tsr_cli_search_option(TsrAlgorithmChoice *choice, TsrSearchOption option);

/* Returns the row of `table` that was chosen, among those that take all of `takes`; or else
 * `usual`. */
const TsrAlgorithm *tsr_cli_read_algorithm(const TsrCommand *command,
                                           const TsrAlgorithmChoice *choice,
                                           const TsrAlgorithm *table, const TsrAlgorithm *usual,
                                           TsrTakes takes, TsrSearchOptions *options,
                                           GError **error);
