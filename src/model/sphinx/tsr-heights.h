/*
 * A point as twelve integers: its height above a line in each direction of one rose.
 *
 * Every side of every tile lies along one of those lines, so each test that the search makes is a
 * comparison of two heights. A height is some a + bS, and is kept as the integer aQ + bP, where P/Q
 * is a convergent of S. No fraction with a denominator below Q lies between P/Q and S, so while b
 * stays below Q the integer has exactly the sign of the height. There is no tolerance.
 */
#pragma once

#include "tsr-silhouette.h"

typedef struct {
    gint64 above[TSR_POINTS_PER_ROSE];
} TsrHeights;

/* The lines: half of a rose, with vectors made as short as whole numbers allow. */
typedef struct {
    TsrPoint along[TSR_POINTS_PER_ROSE / 2];
} TsrAxes;

TsrAxes tsr_axes_of_rose(const TsrPoint *units);

/* Returns FALSE if the numbers are so large that a sum of heights could get the wrong sign. */
gboolean tsr_heights_measure(const TsrAxes *axes, TsrPoint point, TsrHeights *heights);
