/* Snaps a tile from the inexact place where the pointer holds it to an exact one. */
#pragma once

#include "tsr-table.h"

/* How far a tile jumps, where a side of tile A is 1. */
#define TSR_SNAP_REACH 0.26

typedef struct {
    const TsrSilhouette *silhouette;
    const TsrTable *table;
    gboolean heeds_silhouette; /* or else only its scale, as when a new silhouette is being built */
} TsrSnapper;

/* Moves a tile that is down by `step`, as many times as it takes not to snap back. */
gboolean tsr_snap_nudge(const TsrSnapper *snapper, TsrTile tile, TsrSpot step, TsrLaid *laid);

/* Finds where a tile held at `centre` lands. Returns FALSE if the numbers would be too large. */
gboolean tsr_snap(const TsrSnapper *snapper, TsrGrip grip, TsrSpot centre, TsrLaid *laid);
