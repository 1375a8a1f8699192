/* The tiles that a player has put down. Their points are scaled like the silhouette's. */
#pragma once

#include "tsr-silhouette.h"

/* How a tile is held: its first side points in `direction`. */
typedef struct {
    TsrTile tile;
    gboolean flipped;
    int direction;
} TsrGrip;

typedef struct {
    TsrGrip grip;
    TsrPlacement placement;
} TsrLaid;

typedef struct {
    guint down;                 /* a set of tiles; the others are in the tray */
    TsrLaid tiles[TSR_N_TILES]; /* indexed by TsrTile */
} TsrTable;

/* Sets of tiles. */
typedef struct {
    guint overlapping;
    guint overhanging;
} TsrClashes;

/* These turn a tile anticlockwise by `points` times 30 degrees, and mirror it left for right. */
TsrGrip tsr_grip_turn(TsrGrip grip, int points);
TsrGrip tsr_grip_flip(TsrGrip grip);
/* Lays the tile as it is held, with its first vertex at `corner`. */
TsrLaid tsr_grip_lay(TsrGrip grip, const TsrSilhouette *silhouette, TsrPoint corner);

static inline gboolean tsr_table_has(const TsrTable *table, int tile)
{
    return (table->down & 1U << tile) != 0;
}

void tsr_table_put(TsrTable *table, const TsrLaid *laid);
void tsr_table_lift(TsrTable *table, TsrTile tile);
guint tsr_table_count(const TsrTable *table);
gboolean tsr_table_equal(const TsrTable *a, const TsrTable *b);

/* Whether `tile` overlaps any other that is down. */
gboolean tsr_table_blocks(const TsrTable *table, const TsrPlacement *tile);
TsrClashes tsr_table_find_clashes(const TsrTable *table, const TsrSilhouette *silhouette);

/* Whether the tiles fill the silhouette, in any arrangement. */
gboolean tsr_table_is_won(const TsrTable *table, const TsrSilhouette *silhouette);

/* The shape that the tiles make, with its lowest corner at the origin. They must not overlap. */
TsrRings *tsr_table_trace(const TsrTable *table, gint64 unit);

#define TSR_TILE_KEY "tile"

/* These read and write the lines that have `key`, in the form that "sphinx solve" prints. */
gboolean tsr_table_read(TsrTable *table, const TsrSilhouette *silhouette, const char *key,
                        TsrReader *reader, GError **error);
void tsr_table_write(const TsrTable *table, const TsrSilhouette *silhouette, const char *key,
                     GString *text);
