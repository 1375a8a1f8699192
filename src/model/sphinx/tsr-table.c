#include "tsr-table.h"

#include "base/tsr-i18n.h"
#include "tsr-notation.h"

TsrGrip tsr_grip_turn(TsrGrip grip, int points)
{
    grip.direction = tsr_direction_turn(grip.direction, points);
    return grip;
}

/* The mirror takes point p to 6 - p, and the side is then walked the other way. */
TsrGrip tsr_grip_flip(TsrGrip grip)
{
    int point = grip.direction % TSR_POINTS_PER_ROSE;
    return (TsrGrip){grip.tile, !grip.flipped, tsr_direction_turn(grip.direction - point, -point)};
}

TsrLaid tsr_grip_lay(TsrGrip grip, const TsrSilhouette *silhouette, TsrPoint corner)
{
    TsrPose pose = tsr_tile_get_pose(grip.tile, 0, grip.flipped);
    return (TsrLaid){grip, tsr_pose_place(&pose, corner, grip.direction, silhouette->units)};
}

void tsr_table_put(TsrTable *table, const TsrLaid *laid)
{
    table->tiles[laid->grip.tile] = *laid;
    table->down |= 1U << laid->grip.tile;
}

void tsr_table_lift(TsrTable *table, TsrTile tile)
{
    table->down &= ~(1U << tile);
}

guint tsr_table_count(const TsrTable *table)
{
    return (guint)__builtin_popcount(table->down);
}

gboolean tsr_table_equal(const TsrTable *a, const TsrTable *b)
{
    gboolean equal = a->down == b->down;

    for (int tile = 0; equal && tile < TSR_N_TILES; tile++)
        equal = !tsr_table_has(a, tile) ||
                tsr_placement_equal(&a->tiles[tile].placement, &b->tiles[tile].placement);
    return equal;
}

gboolean tsr_table_blocks(const TsrTable *table, const TsrPlacement *tile)
{
    for (int other = 0; other < TSR_N_TILES; other++)
        if (other != (int)tile->tile && tsr_table_has(table, other) &&
            tsr_placements_overlap(tile, &table->tiles[other].placement))
            return TRUE;
    return FALSE;
}

TsrClashes tsr_table_find_clashes(const TsrTable *table, const TsrSilhouette *silhouette)
{
    TsrClashes clashes = {0};

    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        const TsrPlacement *placement = &table->tiles[tile].placement;

        if (tsr_table_has(table, tile) && tsr_table_blocks(table, placement))
            clashes.overlapping |= 1U << tile;
        if (tsr_table_has(table, tile) && !tsr_region_holds(silhouette->region, placement))
            clashes.overhanging |= 1U << tile;
    }
    return clashes;
}

gboolean tsr_table_is_won(const TsrTable *table, const TsrSilhouette *silhouette)
{
    if (table->down != TSR_ALL_TILES || !tsr_silhouette_has_right_area(silhouette))
        return FALSE;

    TsrClashes clashes = tsr_table_find_clashes(table, silhouette);
    return (clashes.overlapping | clashes.overhanging) == 0;
}

static TsrPoint find_lowest(const TsrTable *table)
{
    const TsrPoint *lowest = NULL;

    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        const TsrPlacement *placement = &table->tiles[tile].placement;

        for (int i = 0; tsr_table_has(table, tile) && i < placement->n_sides; i++)
            if (lowest == NULL || tsr_point_compare(placement->vertices[i], *lowest) < 0)
                lowest = &placement->vertices[i];
    }
    return lowest != NULL ? *lowest : (TsrPoint){0};
}

TsrRings *tsr_table_trace(const TsrTable *table, gint64 unit)
{
    g_autoptr(TsrRegion) region = tsr_region_new();
    TsrPoint shift = tsr_point_subtract((TsrPoint){0}, find_lowest(table));

    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        TsrPlacement moved = tsr_placement_move(table->tiles[tile].placement, shift);

        if (tsr_table_has(table, tile))
            tsr_region_add_tile(region, &moved);
    }
    return tsr_rings_from_region(region, unit);
}

static gboolean find_grip(TsrTable *table, const TsrSilhouette *silhouette,
                          const TsrPlacement *given)
{
    for (int way = 0; way < 2 * silhouette->n_directions; way++) {
        TsrGrip grip = {given->tile, way >= silhouette->n_directions,
                        way % silhouette->n_directions};

        for (int corner = 0; corner < given->n_sides; corner++) {
            TsrLaid laid = tsr_grip_lay(grip, silhouette, given->vertices[corner]);

            if (tsr_placement_equal(&laid.placement, given)) {
                tsr_table_put(table, &laid);
                return TRUE;
            }
        }
    }
    return FALSE;
}

static gboolean read_tile(TsrTable *table, const TsrSilhouette *silhouette, TsrReader *reader,
                          const TsrLine *line, GError **error)
{
    int tile = line->n_words > 0 && strlen(line->words[0]) == 1
                   ? g_ascii_toupper(*line->words[0]) - tsr_tile_get_letter(TSR_TILE_A)
                   : TSR_NO_TILE;

    if (tile < 0 || tile >= TSR_N_TILES || tsr_table_has(table, tile))
        return tsr_reader_fail(reader, line, error,
                               _("“tile:” needs a letter from A to G, each only once"));

    TsrPlacement given = {(TsrTile)tile, tsr_tile_get_pose((TsrTile)tile, 0, FALSE).n_sides};
    gboolean whole = TRUE;
    if (line->n_words != 1 + 2 * (guint)given.n_sides)
        return tsr_reader_fail(reader, line, error, _("tile %c needs the x and y of %d vertices"),
                               tsr_tile_get_letter(given.tile), given.n_sides);
    for (int i = 0; i < given.n_sides; i++) {
        TsrExactPoint point;

        if (!tsr_exact_read(reader, line, 1 + 2 * (guint)i, &point.x, error) ||
            !tsr_exact_read(reader, line, 2 + 2 * (guint)i, &point.y, error))
            return FALSE;
        whole = whole && tsr_exact_point_scale(point, silhouette->unit, &given.vertices[i]);
    }
    return (whole && find_grip(table, silhouette, &given)) ||
           tsr_reader_fail(
               reader, line, error,
               _("tile %c cannot lie like this on this figure; delete the line to put it in the tray"),
               tsr_tile_get_letter(given.tile));
}

gboolean tsr_table_read(TsrTable *table, const TsrSilhouette *silhouette, const char *key,
                        TsrReader *reader, GError **error)
{
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (g_strcmp0(line->key, key) == 0 && !read_tile(table, silhouette, reader, line, error))
            return FALSE;
    }
    return TRUE;
}

void tsr_table_write(const TsrTable *table, const TsrSilhouette *silhouette, const char *key,
                     GString *text)
{
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        if (!tsr_table_has(table, tile))
            continue;

        g_autofree char *line = tsr_silhouette_dup_tile(silhouette, &table->tiles[tile].placement);
        g_string_append_printf(text, "%s: %s\n", key, line);
    }
}
