#include "tsr-search-options.h"

#include "base/tsr-i18n.h"
#include "search/tsr-tree.h"
#include "text/tsr-words.h"
#include "tsr-algorithm.h"

const char *const TSR_SEARCH_OPTION_KEYS[] = {"beside", "limit", "weight", "view"};

const char *const TSR_SEARCH_VIEWS[] = {"usual", "tree", "graph", NULL};

gboolean tsr_search_options_apply(const TsrSearchOptions *options, TsrSearchOption option,
                                  const TsrAlgorithm *algorithm)
{
    static const TsrTakes NEEDED[] = {TSR_TAKES_RIVAL, TSR_TAKES_LIMIT, TSR_TAKES_WEIGHT,
                                      TSR_TAKES_TREE};
    gboolean has_rival = options->rival != NULL && algorithm->takes & TSR_TAKES_RIVAL;

    return ((algorithm->takes | (has_rival ? options->rival->takes : 0)) & NEEDED[option]) != 0;
}

static char *read_rival(TsrSearchOptions *options, const char *text, const TsrAlgorithm *table)
{
    g_autofree char *id = g_ascii_strdown(text, -1);

    options->rival = tsr_algorithm_find(table, id);
    return options->rival != NULL && options->rival->takes & TSR_TAKES_RIVAL
               ? NULL
               : g_strdup(_("it needs a textbook search, such as breadth-first"));
}

static char *read_limit(TsrSearchOptions *options, const char *text)
{
    int limit = 0;

    if (!tsr_word_to_int(text, 1, TSR_MAX_LIMIT, &limit))
        return g_strdup_printf(_("it needs a whole number from 1 to %d"), TSR_MAX_LIMIT);
    options->limit = (guint)limit;
    return NULL;
}

/* A point or a comma may come before the tenths. */
static char *read_weight(TsrSearchOptions *options, const char *text)
{
    g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.');

    if (g_regex_match_simple("^[0-9]{1,2}([.][0-9]0*)?$", number, G_REGEX_DOLLAR_ENDONLY, 0))
        options->weight = (guint)(g_ascii_strtod(number, NULL) * TSR_WEIGHT_ONE + 0.5);
    if (options->weight >= TSR_WEIGHT_ONE && options->weight <= TSR_MAX_WEIGHT)
        return NULL;
    return g_strdup_printf(_("it needs a number from 1 to %d, with one decimal at most"),
                           TSR_MAX_WEIGHT / TSR_WEIGHT_ONE);
}

static char *read_view(TsrSearchOptions *options, const char *text, const TsrAlgorithm *algorithm)
{
    int view = tsr_words_find(TSR_SEARCH_VIEWS, text);

    if (view < 0)
        return g_strdup(_("it needs “tree” or “graph”"));
    if (view == TSR_VIEW_GRAPH && !(algorithm->takes & TSR_TAKES_GRAPH))
        return g_strdup_printf(_("the algorithm “%s” has no graph"), algorithm->id);
    options->view = (TsrSearchView)view;
    return NULL;
}

char *tsr_search_options_read(TsrSearchOptions *options, TsrSearchOption option, const char *text,
                              const TsrAlgorithm *algorithm, const TsrAlgorithm *table)
{
    if (!tsr_search_options_apply(options, option, algorithm))
        return g_strdup_printf(_("the algorithm “%s” does not take it"), algorithm->id);
    switch (option) {
    case TSR_OPTION_BESIDE:
        return read_rival(options, text, table);
    case TSR_OPTION_LIMIT:
        return read_limit(options, text);
    case TSR_OPTION_WEIGHT:
        return read_weight(options, text);
    default:
        return read_view(options, text, algorithm);
    }
}

char *tsr_search_options_dup_text(const TsrSearchOptions *options, TsrSearchOption option,
                                  const TsrAlgorithm *algorithm)
{
    if (!tsr_search_options_apply(options, option, algorithm))
        return NULL;
    switch (option) {
    case TSR_OPTION_BESIDE:
        return options->rival != NULL ? g_strdup(options->rival->id) : NULL;
    case TSR_OPTION_LIMIT:
        return options->limit != 0 ? g_strdup_printf("%u", options->limit) : NULL;
    case TSR_OPTION_WEIGHT:
        return options->weight != 0 ? tsr_tenths_dup_text(options->weight) : NULL;
    default:
        if (options->view == TSR_VIEW_GRAPH && !(algorithm->takes & TSR_TAKES_GRAPH))
            return NULL;
        return options->view != TSR_VIEW_USUAL ? g_strdup(TSR_SEARCH_VIEWS[options->view]) : NULL;
    }
}

gboolean tsr_search_options_equal(const TsrSearchOptions *a, const TsrSearchOptions *b)
{
    return a->limit == b->limit && a->weight == b->weight && a->rival == b->rival &&
           a->view == b->view;
}
