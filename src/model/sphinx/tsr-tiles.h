/* The seven tiles, and every way to put one down with a corner at a point and a side along a line.
 */
#pragma once

#include "tsr-compass.h"

typedef enum {
    TSR_TILE_A,
    TSR_TILE_B,
    TSR_TILE_C,
    TSR_TILE_D,
    TSR_TILE_E,
    TSR_TILE_F,
    TSR_TILE_G
} TsrTile;

enum {
    TSR_N_TILES = 7,
    TSR_MAX_TILE_SIDES = 4,
    TSR_TILES_AREA = 16, /* in units of tile A */
    TSR_N_POSES = 30,
};

/* A tile, face up or face down, listed anticlockwise from one of its corners. */
typedef struct {
    TsrTile tile;
    int n_sides;
    struct {
        TsrSurd length;
        int angle; /* the interior angle at its far end, in degrees */
    } sides[TSR_MAX_TILE_SIDES];
} TsrPose;

/* A tile on the table. Side i runs from vertex i to the next, anticlockwise. */
typedef struct {
    TsrTile tile;
    int n_sides;
    TsrPoint vertices[TSR_MAX_TILE_SIDES];
    int directions[TSR_MAX_TILE_SIDES];
} TsrPlacement;

char tsr_tile_get_letter(TsrTile tile);

/* The tile face up: the first of its poses. */
const TsrPose *tsr_tile_get_shape(TsrTile tile);

/* Largest tile first. Turning a tile onto itself does not make another pose. */
void tsr_poses_list(TsrPose poses[TSR_N_POSES]);

/* The interior angle at the corner from which the pose is listed. */
int tsr_pose_get_angle(const TsrPose *pose);

/* `units` holds the unit vector of each direction. */
TsrPlacement tsr_pose_place(const TsrPose *pose, TsrPoint corner, int direction,
                            const TsrPoint *units);
