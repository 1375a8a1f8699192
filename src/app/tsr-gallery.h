/*
 * A window of built-in puzzles, each with a thumbnail, and a generator of new ones at its foot.
 * Choosing or making one opens it in the page.
 */
#pragma once

#include "tsr-page.h"

#define TSR_TYPE_GALLERY (tsr_gallery_get_type())
G_DECLARE_FINAL_TYPE(TsrGallery, tsr_gallery, TSR, GALLERY, AdwWindow)

typedef struct {
    const char *path;      /* for tsr_examples_load() */
    TsrDocument *document; /* gives the name, and is kept for the figure's sake */
    const TsrFigure *figure;
    const char *detail;
    const char *remarks;
    gboolean done;
} TsrGalleryItem;

/* Its texts are untranslated. */
typedef struct {
    const char *prompt;
    const char *measure; /* what difficulty is counted in, from 1 to `max` */
    int max;
    int usual;

    /* Runs on another thread. Returns a document with a name. */
    TsrDocument *(*make)(int difficulty, guint32 seed, TsrJob *job, GError **error);
} TsrGenerator;

/* `generator` must be static. */
TsrGallery *tsr_gallery_new(TsrPage *page, const char *title, const TsrGenerator *generator);

/* The first that is not done gets the focus. */
void tsr_gallery_add(TsrGallery *self, const TsrGalleryItem *item);
