/* The seven tiles, and the ways to lay one with a corner at a point and a side along a line. */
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
    TSR_NO_TILE = -1,
    TSR_N_TILES = 7,
    TSR_ALL_TILES = (1 << TSR_N_TILES) - 1, /* a set of tiles has one bit for each */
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

static inline TsrPoint tsr_placement_get_next(const TsrPlacement *tile, int vertex)
{
    return tile->vertices[vertex + 1 < tile->n_sides ? vertex + 1 : 0];
}

/* Whether they have the same vertices, in any order. */
gboolean tsr_placement_equal(const TsrPlacement *p, const TsrPlacement *q);

/* Tiles that only touch do not overlap. */
gboolean tsr_placements_overlap(const TsrPlacement *p, const TsrPlacement *q);

TsrPlacement tsr_placement_move(TsrPlacement tile, TsrPoint by);

char tsr_tile_get_letter(TsrTile tile);

/* Whether a search may lay `tile` now. D waits for its twin C, so no solution is found twice. */
static inline gboolean tsr_tile_is_next(TsrTile tile, guint unused)
{
    return (unused & 1U << tile) != 0 && (tile != TSR_TILE_D || (unused & 1U << TSR_TILE_C) == 0);
}

/* Returns D for C and C for D, which have the same shape, and any other tile unchanged. */
static inline TsrTile tsr_tile_get_twin(TsrTile tile)
{
    if (tile == TSR_TILE_C)
        return TSR_TILE_D;
    return tile == TSR_TILE_D ? TSR_TILE_C : tile;
}

/* The tile, face up or face down, listed from side `first`. */
TsrPose tsr_tile_get_pose(TsrTile tile, int first, gboolean flipped);

/* Lists every distinct pose, largest tile first. */
void tsr_poses_list(TsrPose poses[TSR_N_POSES]);

/* The interior angle at the corner from which the pose is listed. */
int tsr_pose_get_angle(const TsrPose *pose);

/* Lays the pose at `corner`, along `direction`. `units` has the unit vector of each direction. */
TsrPlacement tsr_pose_place(const TsrPose *pose, TsrPoint corner, int direction,
                            const TsrPoint *units);
