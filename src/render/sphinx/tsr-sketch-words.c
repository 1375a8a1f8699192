/* The picture in words, for a screen reader. */
#include "tsr-sketch-figure.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-notation.h"

enum { MAX_CORNERS = 24 };

static char *dup_place(TsrExactPoint point)
{
    g_autofree char *x = tsr_exact_format_for_people(point.x.top, point.x.bottom);
    g_autofree char *y = tsr_exact_format_for_people(point.y.top, point.y.bottom);

    return g_strdup_printf("(%s, %s)", x, y);
}

void tsr_sketch_describe_corners(const TsrRings *rings, GString *words)
{
    guint n_listed = 0;

    for (guint r = 0; r < rings->len && n_listed <= MAX_CORNERS; r++) {
        const TsrRing *ring = tsr_rings_get(rings, r);
        g_autoptr(GString) corners = g_string_new(NULL);

        for (guint i = 0; i < ring->vertices->len && n_listed <= MAX_CORNERS; i++, n_listed++) {
            g_autofree char *place = dup_place(tsr_ring_get_vertex(ring, i)->point);
            g_string_append_printf(corners, "%s%s", i > 0 ? ", " : "",
                                   n_listed < MAX_CORNERS ? place : "…");
        }
        tsr_say(words, ring->hole ? _("Corners of a hole: %s.") : _("Corners of an outline: %s."),
                corners->str);
    }
}

void tsr_sketch_figure_describe(const TsrFigure *base, GString *words)
{
    const TsrSketchFigure *figure = (const TsrSketchFigure *)base;
    g_autofree char *cursor = figure->has_cursor ? dup_place(figure->cursor) : NULL;

    if (cursor != NULL)
        tsr_say(words, _("Cursor at %s."), cursor);
    tsr_sketch_describe_corners(figure->sketch->rings, words);
}
