/*
 * A silhouette to fill: its outlines minus its holes, checked, and scaled to whole numbers.
 *
 * It never changes once made, so the window and the solver's thread can share it.
 */
#pragma once

#include "tsr-region.h"
#include "tsr-ring.h"

typedef struct {
    TsrRings *rings;
    gint64 unit; /* the common denominator: a length of 1, scaled */
    TsrRegion *region;
    TsrPoint *units;  /* the unit vector of each direction */
    int n_directions; /* 0 only if the numbers are so large that no tile can be laid */
    int fineness;     /* unit vectors can be divided into so many whole steps */
} TsrSilhouette;

typedef enum {
    TSR_FLAW_NONE, /* or none that has a place */
    TSR_FLAW_CROSSING,
    TSR_FLAW_OVERLAP,
    TSR_FLAW_STRAY_HOLE,
    TSR_FLAW_GAP,
} TsrFlawKind;

typedef struct {
    TsrFlawKind kind;
    TsrSpot at;
    TsrSpot other_end; /* of a gap */
} TsrFlaw;

/* Takes over `rings`. `source` names them in errors, and `flaw`, unless NULL, gets the place. */
TsrSilhouette *tsr_silhouette_new(TsrRings *rings, const char *source, TsrFlaw *flaw,
                                  GError **error);
TsrSilhouette *tsr_silhouette_ref(TsrSilhouette *silhouette);
void tsr_silhouette_unref(TsrSilhouette *silhouette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSilhouette, tsr_silhouette_unref)

/* Whether its area is that of the seven tiles. */
gboolean tsr_silhouette_has_right_area(const TsrSilhouette *silhouette);

/* The area in units of tile A. */
char *tsr_silhouette_dup_area(const TsrSilhouette *silhouette);

/* A scaled point in the notation of the file, with `separator` between x and y. */
char *tsr_silhouette_dup_point(const TsrSilhouette *silhouette, TsrPoint point,
                               const char *separator);

/* The same with √3 for S, and a comma after which no line breaks. */
char *tsr_silhouette_dup_point_for_people(const TsrSilhouette *silhouette, TsrPoint point);

/* The letter of a tile, and then its vertices. */
char *tsr_silhouette_dup_tile(const TsrSilhouette *silhouette, const TsrPlacement *tile);

/* Converts a scaled point to floating point, in which a side of tile A is 1. */
TsrSpot tsr_silhouette_locate(const TsrSilhouette *silhouette, TsrPoint point);
TsrSpot tsr_silhouette_find_centre(const TsrSilhouette *silhouette, const TsrPlacement *tile);
