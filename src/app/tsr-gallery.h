/* A window of built-in puzzles, each with a thumbnail. Choosing one opens it in the parent. */
#pragma once

#include "tsr-document.h"
#include "tsr-scene.h"

#include <adwaita.h>

#define TSR_TYPE_GALLERY (tsr_gallery_get_type())
G_DECLARE_FINAL_TYPE(TsrGallery, tsr_gallery, TSR, GALLERY, AdwWindow)

typedef struct {
    const char *path;      /* for tsr_examples_load() */
    TsrDocument *document; /* gives the name, and is kept for the scene's sake */
    const TsrScene *scene;
    const char *detail;
    const char *remarks;
    gboolean done;
} TsrGalleryItem;

/* `footer` goes below the puzzles. */
TsrGallery *tsr_gallery_new(GtkWindow *parent, const char *title, GtkWidget *footer);

/* The first that is not done gets the focus. */
void tsr_gallery_add(TsrGallery *self, const TsrGalleryItem *item);
