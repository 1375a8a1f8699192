/*
 * Tile E has no symmetry, so only one motion takes one arrangement's E onto another's. A point is
 * fixed by its distances to three of E's corners, and motions keep distances, so the arrangements
 * can be compared without ever finding the motion.
 */
#include "tsr-arrangement.h"

enum { N_LANDMARKS = 3 };

typedef struct {
    TsrPoint corners[N_LANDMARKS];
} Landmarks;

/* E's corners of 30, 60 and 120 degrees, where its sides turn by 5, 4 and 2 compass points. */
static Landmarks find_landmarks(const TsrArrangement *arrangement)
{
    static const int TURNS[N_LANDMARKS] = {5, 4, 2};
    const TsrPlacement *e = &arrangement->tiles[TSR_TILE_E];
    Landmarks landmarks = {0};

    for (int i = 0; i < e->n_sides; i++) {
        int next = (i + 1) % e->n_sides;
        for (int k = 0; k < N_LANDMARKS; k++)
            if (tsr_direction_turn(e->directions[i], TURNS[k]) == e->directions[next])
                landmarks.corners[k] = e->vertices[next];
    }
    return landmarks;
}

static gboolean same_point(TsrPoint p, const Landmarks *of_p, TsrPoint q, const Landmarks *of_q)
{
    for (int k = 0; k < N_LANDMARKS; k++) {
        TsrPoint u = tsr_point_subtract(p, of_p->corners[k]);
        TsrPoint v = tsr_point_subtract(q, of_q->corners[k]);
        if (!tsr_wide_equal(tsr_dot(u, u), tsr_dot(v, v)))
            return FALSE;
    }
    return TRUE;
}

static gboolean same_place(const TsrPlacement *p, const Landmarks *of_p, const TsrPlacement *q,
                           const Landmarks *of_q)
{
    int matched = 0;

    for (int i = 0; i < p->n_sides && matched == i; i++)
        for (int j = 0; j < q->n_sides; j++)
            matched += same_point(p->vertices[i], of_p, q->vertices[j], of_q) ? 1 : 0;
    return matched == p->n_sides;
}

gboolean tsr_arrangement_is_congruent(const TsrArrangement *p, const TsrArrangement *q)
{
    Landmarks of_p = find_landmarks(p);
    Landmarks of_q = find_landmarks(q);

    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        TsrTile twin = tsr_tile_get_twin((TsrTile)tile);

        if (!same_place(&p->tiles[tile], &of_p, &q->tiles[tile], &of_q) &&
            !((int)twin != tile && same_place(&p->tiles[tile], &of_p, &q->tiles[twin], &of_q)))
            return FALSE;
    }
    return TRUE;
}

/*
 * Each symmetry of the silhouette turns a solution into another, and never into itself, since tile
 * E has none. So the solutions fall into classes of equal size, and one class gives that size.
 */
guint tsr_arrangements_count_distinct(const GArray *solutions)
{
    guint symmetries = 1;

    for (guint i = 1; i < solutions->len; i++)
        if (tsr_arrangement_is_congruent(&g_array_index(solutions, TsrArrangement, 0),
                                         &g_array_index(solutions, TsrArrangement, i)))
            symmetries++;
    return solutions->len / symmetries;
}

GArray *tsr_arrangements_list_distinct(const GArray *solutions)
{
    GArray *firsts = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < solutions->len; i++) {
        guint known = 0;

        while (known < firsts->len &&
               !tsr_arrangement_is_congruent(
                   &g_array_index(solutions, TsrArrangement, g_array_index(firsts, guint, known)),
                   &g_array_index(solutions, TsrArrangement, i)))
            known++;
        if (known == firsts->len)
            g_array_append_val(firsts, i);
    }
    return firsts;
}
