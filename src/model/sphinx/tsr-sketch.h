/* A silhouette that is being drawn or typed, and so may be unfinished or wrong. */
#pragma once

#include "tsr-silhouette.h"

/* Both grids are rectangles of 1/2 by S/2, which hold a lattice of triangles and its midpoints. */
typedef enum { TSR_GRID_LEVEL, TSR_GRID_UPRIGHT } TsrGridKind;

typedef struct {
    TsrGridKind kind;
    TsrExactPoint origin;
} TsrGrid;

/* A vertex, or the middle of the side that follows it. */
typedef struct {
    guint ring;
    guint vertex;
    gboolean is_middle;
} TsrHandle;

typedef struct {
    TsrRings *rings;
    gboolean open;             /* the last ring is not closed yet */
    TsrSilhouette *silhouette; /* NULL unless all is sound */
    TsrFlaw flaw;
    char *remark; /* what is wrong, or how a decimal was read; or NULL */
} TsrSketch;

/* `silhouette` may be NULL, for a blank sheet. */
TsrSketch *tsr_sketch_new(TsrSilhouette *silhouette);
TsrSketch *tsr_sketch_new_from_path(const char *path);
/* Takes over the rings. */
TsrSketch *tsr_sketch_new_from_rings(TsrRings *rings, gboolean open);
TsrSketch *tsr_sketch_copy(const TsrSketch *sketch);
void tsr_sketch_free(TsrSketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSketch, tsr_sketch_free)

static inline TsrRing *tsr_sketch_get_last_ring(const TsrSketch *sketch)
{
    return tsr_rings_get(sketch->rings, sketch->rings->len - 1);
}

/* Returns the width and the height of one cell of the grid. */
TsrSpot tsr_grid_get_steps(TsrGridKind kind);

/* Snaps `at` to a vertex very near, other than `moving` (may be NULL), or else to the grid. */
gboolean tsr_sketch_snap(const TsrSketch *sketch, TsrGrid grid, const TsrHandle *moving, TsrSpot at,
                         TsrExactPoint *point);

TsrSpot tsr_sketch_locate(const TsrSketch *sketch, TsrHandle handle);
/* Finds a handle's exact place. Returns FALSE if the numbers would be too large. */
gboolean tsr_sketch_get_point(const TsrSketch *sketch, TsrHandle handle, TsrExactPoint *point);
TsrHandle tsr_sketch_get_next_handle(const TsrSketch *sketch, TsrHandle handle);
/* Finds the nearest vertex within `reach`, or else the nearest middle of a side. */
gboolean tsr_sketch_find_handle(const TsrSketch *sketch, TsrSpot at, double reach,
                                TsrHandle *handle);

/* Moving the middle of a side makes a new vertex of it, which `handle` then names. */
void tsr_sketch_move(TsrSketch *sketch, TsrHandle *handle, TsrExactPoint to);
void tsr_sketch_remove(TsrSketch *sketch, TsrHandle handle);

/*
 * Begins a ring, or goes on with the open one, which closes when it is back at its start. A ring
 * inside the silhouette is a hole.
 */
void tsr_sketch_extend(TsrSketch *sketch, TsrExactPoint to);
