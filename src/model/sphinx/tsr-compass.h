/*
 * The directions in which the sides of tiles can lie.
 *
 * Every angle of every tile is a multiple of 30 degrees, so a tile laid along an edge uses only
 * the twelve directions at such angles to that edge: one rose. A silhouette may need several roses,
 * since its parts can be turned by any angle. Direction d is point d % 12 of rose d / 12, and
 * point 0 is the first from the x axis.
 */
#pragma once

#include "tsr-exact.h"

enum {
    TSR_DEGREES_PER_POINT = 30,
    TSR_POINTS_PER_ROSE = 12,
    TSR_NO_DIRECTION = -1, /* of an edge along which no tile can lie */
};

/* Turns anticlockwise by `points`, from -12 up, times 30 degrees. */
static inline int tsr_direction_turn(int direction, int points)
{
    int point = direction % TSR_POINTS_PER_ROSE;
    return direction - point + (point + points + TSR_POINTS_PER_ROSE) % TSR_POINTS_PER_ROSE;
}

/*
 * Finds the direction of `vector`, adding a rose to `units`, an array of TsrExactPoint, if it is
 * new. Returns FALSE if the numbers grow too large.
 */
gboolean tsr_compass_find(GArray *units, TsrPoint vector, int *direction);

/* Returns the unit vector at `point` times 30 degrees from the x axis. */
TsrExactPoint tsr_compass_get_upright(int point);

/*
 * Finds the length of `vector`, or returns FALSE if it is not of the form a + bS. No tiles can add
 * up to such a length, so a silhouette with such an edge has no solution.
 */
gboolean tsr_vector_find_length(TsrPoint vector, TsrSurd *length);
