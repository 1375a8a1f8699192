/* A mode in which tiles are moved by pointer, touch or keys: Play, and Design's Tiles. */
#pragma once

#include "sphinx/tsr-sphinx-figure.h"
#include "tsr-sphinx-shared.h"

typedef struct {
    TsrMode parent_instance;
    TsrTable table;          /* the tiles at rest, which the subclass keeps up to date */
    TsrSphinxFigure *figure; /* the run's */
    TsrHistory *history;     /* of those tiles, unless it is the document's */
    TsrTask *counting;
} TsrMat;

typedef struct {
    TsrModeClass parent_class;
    void (*set_table)(TsrMat *self, const TsrTable *table); /* as a move that can be undone */
} TsrMatClass;

#define TSR_TYPE_MAT (tsr_mat_get_type())
#define TSR_MAT(object) G_TYPE_CHECK_INSTANCE_CAST(object, TSR_TYPE_MAT, TsrMat)
#define TSR_IS_MAT(object) G_TYPE_CHECK_INSTANCE_TYPE(object, TSR_TYPE_MAT)
GType tsr_mat_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrMat, g_object_unref)

/* Begins again on another silhouette. */
void tsr_mat_set_silhouette(TsrMat *self, TsrSilhouette *silhouette);

/* Turns the selected tile anticlockwise by so many twelfths of a turn; or over, for 0. */
void tsr_mat_turn(TsrMat *self, int points);
void tsr_mat_let_go(TsrMat *self);
gboolean tsr_mat_is_carrying(TsrMat *self);

/* For `show`. The first puts the tile in the hand on the figure, and finds what clashes. */
void tsr_mat_show_tiles(TsrMat *self);
void tsr_mat_write_progress(TsrMat *self, TsrDisplay *display, const char *advice);
