/* The outlines and holes of a silhouette as its file gives them, and their .sphinx text. */
#pragma once

#include "text/tsr-reader.h"
#include "tsr-region.h"

enum { TSR_RING_MIN_VERTICES = 3, TSR_SPHINX_MAX_VERTICES = 1000 };

typedef struct {
    TsrExactPoint point;
    guint line;
} TsrRingVertex;

typedef struct {
    gboolean hole;
    guint line;
    char *path;       /* the sides and angles, if it was given that way */
    GArray *vertices; /* of TsrRingVertex */
} TsrRing;

/* An array of TsrRing. */
typedef GPtrArray TsrRings;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrRings, g_ptr_array_unref)

static inline TsrRing *tsr_rings_get(const TsrRings *rings, guint index)
{
    return g_ptr_array_index(rings, index);
}

/* `index` wraps round past the last vertex. */
static inline TsrRingVertex *tsr_ring_get_vertex(const TsrRing *ring, guint index)
{
    return &g_array_index(ring->vertices, TsrRingVertex, index % ring->vertices->len);
}

TsrRings *tsr_rings_new(void);
TsrRings *tsr_rings_copy(const TsrRings *rings);
TsrRing *tsr_rings_add(TsrRings *rings, gboolean hole, guint line);

/* The boundary of a region whose points are scaled by `unit`. */
TsrRings *tsr_rings_from_region(const TsrRegion *region, gint64 unit);

gboolean tsr_rings_recognise(const TsrReader *reader);

/* Adds the vertex whose x is the word at `first_word`, and whose y is the next. */
gboolean tsr_ring_read_vertex(TsrRing *ring, TsrReader *reader, const TsrLine *line,
                              guint first_word, GError **error);

/* Reads the outlines, holes and paths, and skips other known keys, such as "tile:". */
TsrRings *tsr_rings_read(TsrReader *reader, GError **error);
void tsr_rings_write(const TsrRings *rings, GString *text);

/* Whether they would be written as the same text. */
gboolean tsr_rings_equal(const TsrRings *a, const TsrRings *b);

/* Whether there are enough vertices, and not too many. */
gboolean tsr_rings_check_counts(const TsrRings *rings, const char *source, GError **error);
