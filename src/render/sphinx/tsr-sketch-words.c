/* The picture in words, for a screen reader. */
#include "tsr-sketch-scene.h"

#include "sphinx/tsr-notation.h"
#include "tsr-i18n.h"

enum { MOST_CORNERS_TOLD = 24 };

static char *dup_place(TsrExactPoint point)
{
    g_autofree char *x = tsr_exact_format_for_people(point.x.top, point.x.bottom);
    g_autofree char *y = tsr_exact_format_for_people(point.y.top, point.y.bottom);

    return g_strdup_printf("(%s, %s)", x, y);
}

void tsr_sketch_tell_corners(const TsrRings *rings, GString *words)
{
    guint n_told = 0;

    for (guint r = 0; r < rings->len && n_told <= MOST_CORNERS_TOLD; r++) {
        const TsrRing *ring = tsr_rings_get(rings, r);
        g_autoptr(GString) corners = g_string_new(NULL);

        for (guint i = 0; i < ring->vertices->len && n_told <= MOST_CORNERS_TOLD; i++, n_told++) {
            g_autofree char *place = dup_place(tsr_ring_get_vertex(ring, i)->point);
            g_string_append_printf(corners, "%s%s", i > 0 ? ", " : "",
                                   n_told < MOST_CORNERS_TOLD ? place : "…");
        }
        tsr_scene_say(words,
                      ring->hole ? _("Corners of a hole: %s.") : _("Corners of an outline: %s."),
                      corners->str);
    }
}

void tsr_sketch_scene_tell(const TsrScene *base, GString *words)
{
    const TsrSketchScene *scene = (const TsrSketchScene *)base;
    g_autofree char *cursor = scene->has_cursor ? dup_place(scene->cursor) : NULL;

    if (cursor != NULL)
        tsr_scene_say(words, _("Cursor at %s."), cursor);
    tsr_sketch_tell_corners(scene->sketch->rings, words);
}
