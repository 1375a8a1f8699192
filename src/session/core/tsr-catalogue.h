/* An activity's built-in puzzles, to be chosen by their pictures, and a generator of new ones. */
#pragma once

#include "document/tsr-activity.h"
#include "tsr-figure.h"

typedef struct {
    const char *path;      /* for tsr_examples_load() */
    TsrDocument *document; /* gives the name, and keeps alive what the figure points to */
    const TsrFigure *figure;
    const char *detail;
    const char *remarks;
    gboolean is_solved;
} TsrCatalogueItem;

typedef void (*TsrCatalogueFunc)(const TsrCatalogueItem *item, gpointer user_data);

/* Its texts are untranslated. */
struct TsrCatalogue {
    const char *title;
    void (*for_each)(gboolean hide_answers, TsrCatalogueFunc func, gpointer user_data);

    const char *prompt;
    const char *measure; /* what difficulty is counted in, from 1 to `max` */
    int max;
    int usual;

    /* Runs on another thread, and returns a document with a name. */
    TsrDocument *(*generate)(int difficulty, guint32 seed, TsrJob *job, GError **error);

    /* Optional: takes a player's moves off a document, if it has any besides its progress. */
    void (*clear_moves)(TsrDocument *document);
};

/* A copy of `document` as it was before anybody played on it. */
TsrDocument *tsr_catalogue_dup_unplayed(const TsrCatalogue *self, TsrDocument *document);

/*
 * Whether `unplayed` is one of the catalogue's puzzles, with nothing changed. `*next` becomes the
 * path of the one that is listed after it, or NULL. The caller frees that.
 */
gboolean tsr_catalogue_find(const TsrCatalogue *self, TsrDocument *unplayed, gboolean hide_answers,
                            char **next);
