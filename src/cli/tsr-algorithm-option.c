#include "tsr-algorithm-option.h"

#include "base/tsr-i18n.h"

void tsr_algorithm_choice_clear(TsrAlgorithmChoice *choice)
{
    g_free(choice->id);
    for (int option = 0; option < TSR_N_OPTIONS; option++)
        g_free(choice->options[option]);
}

gboolean tsr_algorithm_choice_is_empty(const TsrAlgorithmChoice *choice)
{
    for (TsrSearchOption option = 0; option < TSR_N_OPTIONS; option++)
        if (choice->options[option] != NULL)
            return FALSE;
    return choice->id == NULL;
}

GOptionEntry tsr_cli_algorithm_option(TsrAlgorithmChoice *choice, const char *help)
{
    return (GOptionEntry){"algorithm", 0, 0, G_OPTION_ARG_STRING, &choice->id, help, N_("ID")};
}

GOptionEntry tsr_cli_search_option(TsrAlgorithmChoice *choice, TsrSearchOption option)
{
    static const char *const HELP[TSR_N_OPTIONS][2] = {
        {N_("Run this search beside it"), N_("ID")},
        {N_("How deep depth-first search may go (default: 8)"), "N"},
        {N_("What weighted A* multiplies the estimate by (default: 2)"), "W"},
        {N_("Draw a search as its tree, or on the state graph"), "tree|graph"},
    };

    return (GOptionEntry){TSR_SEARCH_OPTION_KEYS[option],
                          0,
                          0,
                          G_OPTION_ARG_STRING,
                          &choice->options[option],
                          HELP[option][0],
                          HELP[option][1]};
}

static const TsrAlgorithm *read_id(const TsrCommand *command, const char *id,
                                   const TsrAlgorithm *table, TsrTakes takes, GError **error)
{
    g_autoptr(GArray) ids = g_array_new(TRUE, TRUE, sizeof(char *));
    int index = 0;

    for (const TsrAlgorithm *row = table; row->id != NULL; row++)
        if ((row->takes & takes) == takes)
            g_array_append_vals(ids, &row->id, 1);
    if (!tsr_cli_read_choice(command, "--algorithm", id, (const char **)ids->data, &index, error))
        return NULL;
    return tsr_algorithm_find(table, g_array_index(ids, char *, index));
}

const TsrAlgorithm *tsr_cli_read_algorithm(const TsrCommand *command,
                                           const TsrAlgorithmChoice *choice,
                                           const TsrAlgorithm *table, const TsrAlgorithm *usual,
                                           TsrTakes takes, TsrSearchOptions *options,
                                           GError **error)
{
    const TsrAlgorithm *algorithm =
        choice->id != NULL ? read_id(command, choice->id, table, takes, error) : usual;

    for (TsrSearchOption option = 0; algorithm != NULL && option < TSR_N_OPTIONS; option++) {
        if (choice->options[option] == NULL)
            continue;

        g_autofree char *problem =
            tsr_search_options_read(options, option, choice->options[option], algorithm, table);
        if (problem != NULL) {
            /* Translators: the second %s says why, as in "it needs a whole number". */
            tsr_cli_fail_usage(command, error, _("--%s is wrong here: %s"),
                               TSR_SEARCH_OPTION_KEYS[option], problem);
            return NULL;
        }
    }
    return algorithm;
}
