#include "tsr-tiles.h"

enum { STRAIGHT_ANGLE = 180 };

/* A side of length {a, b} is a + bS long. */
static const TsrPose TILES[TSR_N_TILES] = {
    {TSR_TILE_G, 4, {{{0, 1}, 90}, {{1, 0}, 90}, {{0, 1}, 90}, {{1, 0}, 90}}},
    {TSR_TILE_F, 4, {{{2, 0}, 60}, {{1, 0}, 120}, {{1, 0}, 120}, {{1, 0}, 60}}},
    {TSR_TILE_E, 4, {{{0, 1}, 30}, {{2, 0}, 120}, {{1, 0}, 60}, {{1, 0}, 150}}},
    {TSR_TILE_C, 3, {{{0, 1}, 30}, {{2, 0}, 60}, {{1, 0}, 90}}},
    {TSR_TILE_D, 3, {{{0, 1}, 30}, {{2, 0}, 60}, {{1, 0}, 90}}},
    {TSR_TILE_B, 3, {{{0, 1}, 30}, {{1, 0}, 120}, {{1, 0}, 30}}},
    {TSR_TILE_A, 3, {{{1, 0}, 60}, {{1, 0}, 60}, {{1, 0}, 60}}},
};

char tsr_tile_get_letter(TsrTile tile)
{
    return (char)('A' + tile);
}

/* A flipped tile meets the same sides in the opposite order. */
TsrPose tsr_tile_get_pose(TsrTile tile, int first, gboolean flipped)
{
    const TsrPose *shape = TILES;

    while (shape->tile != tile)
        shape++;

    TsrPose pose = *shape;
    int n = shape->n_sides;
    for (int i = 0; i < n; i++) {
        int side = (first + (flipped ? n - i : i)) % n;
        pose.sides[i].length = shape->sides[side].length;
        pose.sides[i].angle = shape->sides[flipped ? (side + n - 1) % n : side].angle;
    }
    return pose;
}

static gboolean same_pose(const TsrPose *p, const TsrPose *q)
{
    gboolean same = p->tile == q->tile;

    for (int i = 0; same && i < p->n_sides; i++)
        same = p->sides[i].angle == q->sides[i].angle &&
               tsr_surd_compare(p->sides[i].length, q->sides[i].length) == 0;
    return same;
}

void tsr_poses_list(TsrPose poses[TSR_N_POSES])
{
    int n_poses = 0;

    for (const TsrPose *tile = TILES; tile < TILES + TSR_N_TILES; tile++) {
        for (int way = 0; way < 2 * tile->n_sides; way++) {
            TsrPose pose = tsr_tile_get_pose(tile->tile, way % tile->n_sides, way >= tile->n_sides);
            int known = 0;

            while (known < n_poses && !same_pose(&poses[known], &pose))
                known++;
            if (known == n_poses)
                poses[n_poses++] = pose;
        }
    }
    g_assert(n_poses == TSR_N_POSES);
}

int tsr_pose_get_angle(const TsrPose *pose)
{
    return pose->sides[pose->n_sides - 1].angle;
}

TsrPlacement tsr_pose_place(const TsrPose *pose, TsrPoint corner, int direction,
                            const TsrPoint *units)
{
    TsrPlacement placement = {pose->tile, pose->n_sides};

    for (int i = 0; i < pose->n_sides; i++) {
        placement.vertices[i] = corner;
        placement.directions[i] = direction;
        corner = tsr_point_add(corner, tsr_point_scale(units[direction], pose->sides[i].length));
        direction = tsr_direction_turn(direction, (STRAIGHT_ANGLE - pose->sides[i].angle) /
                                                      TSR_DEGREES_PER_POINT);
    }
    return placement;
}

gboolean tsr_placement_equal(const TsrPlacement *p, const TsrPlacement *q)
{
    int matched = 0;

    for (int i = 0; i < p->n_sides && matched == i; i++)
        for (int j = 0; j < q->n_sides && matched == i; j++)
            matched += tsr_point_equal(p->vertices[i], q->vertices[j]) ? 1 : 0;
    return matched == p->n_sides && matched == q->n_sides;
}

static gboolean has_separating_side(const TsrPlacement *p, const TsrPlacement *q)
{
    for (int i = 0; i < p->n_sides; i++) {
        int j = 0;

        while (j < q->n_sides &&
               tsr_side_of(p->vertices[i], tsr_placement_get_next(p, i), q->vertices[j]) <= 0)
            j++;
        if (j == q->n_sides)
            return TRUE;
    }
    return FALSE;
}

gboolean tsr_placements_overlap(const TsrPlacement *p, const TsrPlacement *q)
{
    return !has_separating_side(p, q) && !has_separating_side(q, p);
}

TsrPlacement tsr_placement_move(TsrPlacement tile, TsrPoint by)
{
    for (int i = 0; i < tile.n_sides; i++)
        tile.vertices[i] = tsr_point_add(tile.vertices[i], by);
    return tile;
}
