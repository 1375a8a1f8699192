/* From where a hand holds a tile, which is inexact, to the exact place that it means. */
#pragma once

#include "tsr-table.h"

/* How far a tile jumps, where a side of tile A is 1. */
#define TSR_SNAP_REACH 0.26

typedef struct {
    const TsrSilhouette *silhouette;
    const TsrTable *table;
    gboolean heeds_silhouette; /* or else only its scale, as when a new silhouette is being built */
} TsrSnapper;

/* Moves a tile that is down along `step`, by as many steps as it takes to come unstuck. */
gboolean tsr_snap_nudge(const TsrSnapper *snapper, TsrTile tile, TsrSpot step, TsrLaid *laid);

/* FALSE if no exact place is near, as the numbers would be too large. */
gboolean tsr_snap(const TsrSnapper *snapper, TsrGrip grip, TsrSpot centre, TsrLaid *laid);
