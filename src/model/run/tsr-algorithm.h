/* An algorithm, as lessons, commands and the window know it: one row in its activity's table. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-job.h"

typedef struct _TsrRun TsrRun; /* see render/tsr-run.h */
typedef struct TsrAlgorithm TsrAlgorithm;

/* What a run may depend on besides its document. */
typedef struct {
    guint32 seed;      /* for what is random */
    const char *input; /* for a program; NULL for the usual one */
} TsrRunOptions;

/*
 * Runs the algorithm to its end, and returns the run at its first step. Any thread may call this
 * with a document of its own. It fails only if `job`, which may be NULL, is cancelled.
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
};

/* These return NULL if the table has no such row. */
const TsrAlgorithm *tsr_algorithm_find(const TsrAlgorithm *table, const char *id);
const TsrAlgorithm *tsr_algorithm_find_in_mode(const TsrAlgorithm *table, const char *mode,
                                               guint index);

GStrv tsr_algorithm_list_ids(const TsrAlgorithm *table);

/* Translated. */
char *tsr_algorithm_dup_title(const TsrAlgorithm *algorithm);
