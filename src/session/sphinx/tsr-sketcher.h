/* A mode that makes a sketch, which becomes the document's silhouette whenever it is sound. */
#pragma once

#include "sphinx/tsr-sketch-figure.h"
#include "tsr-sphinx-shared.h"

typedef struct {
    TsrMode parent_instance;
    TsrSketch *sketch;
    TsrSilhouette *silhouette; /* the document's, as last seen */
    gboolean is_committing;    /* the mode itself is changing that */
    TsrRun *run;
    TsrSketchFigure *figure; /* the run's */
    TsrTask *counting;
} TsrSketcher;

typedef struct {
    TsrModeClass parent_class;
    gboolean has_handles;
    const char *advice; /* these two are untranslated */
    const char *blank_advice;
} TsrSketcherClass;

#define TSR_TYPE_SKETCHER (tsr_sketcher_get_type())
#define TSR_SKETCHER(object) G_TYPE_CHECK_INSTANCE_CAST(object, TSR_TYPE_SKETCHER, TsrSketcher)
GType tsr_sketcher_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSketcher, g_object_unref)

/* Takes over `sketch`, in place of the present one. */
void tsr_sketcher_take(gpointer self, TsrSketch *sketch);

/* Makes the sketch the document's silhouette, if it is sound. */
void tsr_sketcher_commit(gpointer mode);

/* Fits the view to the sketch as it is now. */
void tsr_sketcher_frame(gpointer mode);

/* Whether it has corners, but is no silhouette. */
gboolean tsr_sketcher_is_unfinished(gpointer self);

/* For `show`. `sketch` is the mode's own, or a copy that is being changed. */
void tsr_sketcher_show(gpointer self, const TsrSketch *sketch, TsrDisplay *display);
