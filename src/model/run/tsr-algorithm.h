/* An algorithm, as lessons, commands and the window know it: one row in its activity's table. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-job.h"
#include "tsr-search-options.h"

typedef struct _TsrRun TsrRun; /* see render/tsr-run.h */

/* What a run may depend on besides its document. */
typedef struct {
    guint32 seed;      /* for what is random */
    const char *input; /* for a program; NULL for the usual one */
    TsrSearchOptions search;
    gboolean is_scene; /* a class is waiting, and must see the same each time */
} TsrRunOptions;

/* Which of the options of a search an algorithm takes. */
typedef enum {
    TSR_TAKES_TREE = 1 << 0,
    TSR_TAKES_GRAPH = 1 << 1,
    TSR_TAKES_RIVAL = 1 << 2,
    TSR_TAKES_LIMIT = 1 << 3,
    TSR_TAKES_WEIGHT = 1 << 4,
    TSR_TAKES_AS_TEXTBOOK = TSR_TAKES_TREE | TSR_TAKES_GRAPH | TSR_TAKES_RIVAL,
} TsrTakes;

/*
 * Runs the algorithm to its end, and returns the run at its first step. Any thread may call this
 * with a document of its own. It fails if `job`, which may be NULL, is cancelled, or with
 * TSR_ERROR_UNAVAILABLE.
 */
typedef TsrRun *TsrAlgorithmFunc(const TsrAlgorithm *algorithm, TsrDocument *document,
                                 TsrRunOptions options, TsrJob *job, GError **error);

struct TsrAlgorithm {
    const char *id;    /* in lessons and commands; NULL ends a table */
    const char *title; /* untranslated */
    const char *mode;  /* the id of the session's mode that offers it */
    TsrAlgorithmFunc *run;
    gconstpointer data;                                /* tells apart those that share `run` */
    char *(*dup_title)(const TsrAlgorithm *algorithm); /* in place of `title` */
    TsrTakes takes;
    const char *family; /* untranslated: the title of a submenu that it shares, or NULL */
};

/* These return NULL if the table has no such row. */
const TsrAlgorithm *tsr_algorithm_find(const TsrAlgorithm *table, const char *id);
const TsrAlgorithm *tsr_algorithm_find_in_mode(const TsrAlgorithm *table, const char *mode,
                                               guint index);

GStrv tsr_algorithm_list_ids(const TsrAlgorithm *table);

/* Translated. */
char *tsr_algorithm_dup_title(const TsrAlgorithm *algorithm);
