/* What can be chosen about a search besides its algorithm, in a lesson, a command or the window. */
#pragma once

#include <glib.h>

typedef struct TsrAlgorithm TsrAlgorithm;

typedef enum { TSR_VIEW_USUAL, TSR_VIEW_TREE, TSR_VIEW_GRAPH } TsrSearchView;

/* Their names, and then NULL. */
extern const char *const TSR_SEARCH_VIEWS[];

enum { TSR_USUAL_LIMIT = 8, TSR_MAX_LIMIT = 99, TSR_USUAL_WEIGHT = 20, TSR_MAX_WEIGHT = 100 };

/* Zeros are the usual choices. An algorithm ignores those that it does not take. */
typedef struct {
    guint limit;               /* of depth */
    guint weight;              /* of h, in tenths */
    const TsrAlgorithm *rival; /* another search, to run beside it */
    TsrSearchView view;
} TsrSearchOptions;

typedef enum {
    TSR_OPTION_BESIDE,
    TSR_OPTION_LIMIT,
    TSR_OPTION_WEIGHT,
    TSR_OPTION_VIEW,
    TSR_N_OPTIONS
} TsrSearchOption;

/* Their names in lessons and commands. */
extern const char *const TSR_SEARCH_OPTION_KEYS[TSR_N_OPTIONS];

/* Whether it matters to the algorithm, or to the rival that `options` gives that. */
gboolean tsr_search_options_apply(const TsrSearchOptions *options, TsrSearchOption option,
                                  const TsrAlgorithm *algorithm);

/*
 * Sets one option of an algorithm, which is a row of `table`. Read them in the order of their keys.
 * Returns NULL, or else a translated phrase that says what is wrong.
 */
char *tsr_search_options_read(TsrSearchOptions *options, TsrSearchOption option, const char *text,
                              const TsrAlgorithm *algorithm, const TsrAlgorithm *table);

/* NULL if the option is as usual, or does not apply. */
char *tsr_search_options_dup_text(const TsrSearchOptions *options, TsrSearchOption option,
                                  const TsrAlgorithm *algorithm);

gboolean tsr_search_options_equal(const TsrSearchOptions *a, const TsrSearchOptions *b);
