#include "tsr-sketch-figure.h"

#include "sphinx/tsr-notation.h"

/* In tile units. */
#define MIN_WIDTH 7.0
#define MIN_HEIGHT 5.0
#define MARGIN 0.8

/* A grid or a side that is smaller than so many ems is not marked. */
#define MIN_STEP 0.6
#define MIN_LABELLED 1.5

static const TsrSketchFigure *figure_of(const TsrFigure *base)
{
    return (const TsrSketchFigure *)base;
}

static TsrRect find_bounds(const TsrSketch *sketch)
{
    return sketch->rings->len > 0 ? tsr_rings_find_bounds(sketch->rings)
                                  : (TsrRect){0, -TSR_SQRT3, 4, 0};
}

static void fit(TsrFigure *base, TsrRect area)
{
    const TsrSketchFigure *figure = figure_of(base);
    TsrRect wanted = figure->sketch->rings->len > 0 ? find_bounds(figure->sketch)
                                                    : tsr_rect_inset(figure->frame, 1);

    if (figure->has_cursor)
        wanted = tsr_rect_union(
            wanted,
            tsr_rect_centred(tsr_spot_to_world(tsr_exact_point_to_spot(figure->cursor)), 0, 0));
    tsr_sphinx_art_fit(&base->viewport, area, figure->frame, wanted);
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrSketch *sketch = figure_of(base)->sketch;
    g_auto(TsrContours) contours = tsr_contours_of_rings(&base->viewport, sketch->rings);
    TsrPolygon closed = tsr_contours_get_polygon(&contours);

    closed.n_rings -= sketch->open ? 1 : 0;
    if (closed.n_rings > 0)
        tsr_canvas_polygon(canvas, closed, TSR_COLOUR_SILHOUETTE);
}

/* Lays the exact shape over its pixels. */
static void annotate_shape(const TsrFigure *base, TsrCanvas *canvas)
{
    g_auto(TsrContours) contours =
        tsr_contours_of_rings(&base->viewport, figure_of(base)->sketch->rings);

    tsr_sphinx_art_wipe_edges(base, canvas, tsr_contours_get_polygon(&contours));
    paint(base, canvas);
}

/* The larger dots make a lattice of triangles like tile A. */
static void annotate_grid(const TsrSketchFigure *figure, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &figure->base.viewport;
    TsrSpot steps = tsr_grid_get_steps(figure->grid.kind);
    TsrXY pitch = {steps.x * viewport->scale, steps.y * viewport->scale};
    TsrXY origin = tsr_spot_to_canvas(viewport, tsr_exact_point_to_spot(figure->grid.origin));
    TsrXY first = {origin.x - 2 * pitch.x * ceil(origin.x / pitch.x / 2),
                   origin.y - 2 * pitch.y * ceil(origin.y / pitch.y / 2)};
    TsrXY last = tsr_rect_far_corner(viewport->area);

    if (MIN(pitch.x, pitch.y) < MIN_STEP * figure->base.em)
        return;
    for (int row = 0; first.y + row * pitch.y < last.y; row++)
        for (int column = 0; first.x + column * pitch.x < last.x; column++)
            tsr_canvas_ring(canvas, (TsrXY){first.x + column * pitch.x, first.y + row * pitch.y}, 0,
                            ((row + column) % 2 == 0 ? 2.2 : 1.2) *
                                tsr_figure_get_hairline(&figure->base),
                            TSR_COLOUR_FAINT_INK);
}

static void annotate_ring(const TsrSketchFigure *figure, TsrCanvas *canvas, guint r)
{
    const TsrSketch *sketch = figure->sketch;
    const TsrViewport *viewport = &figure->base.viewport;
    guint n = tsr_rings_get(sketch->rings, r)->vertices->len;
    guint n_sides = sketch->open && r + 1 == sketch->rings->len ? n - 1 : n;
    double hairline = tsr_figure_get_hairline(&figure->base);

    for (guint i = 0; i < n_sides; i++)
        tsr_canvas_line(
            canvas, tsr_spot_to_canvas(viewport, tsr_sketch_locate(sketch, (TsrHandle){r, i})),
            tsr_spot_to_canvas(viewport, tsr_sketch_locate(sketch, (TsrHandle){r, i + 1})),
            2.5 * hairline, TSR_COLOUR_INK);
    for (guint i = 0; figure->editable && i < n; i++) {
        TsrXY middle =
            tsr_spot_to_canvas(viewport, tsr_sketch_locate(sketch, (TsrHandle){r, i, TRUE}));

        tsr_canvas_ring(canvas,
                        tsr_spot_to_canvas(viewport, tsr_sketch_locate(sketch, (TsrHandle){r, i})),
                        0, 7 * hairline, TSR_COLOUR_ACCENT);
        if (!sketch->open) {
            tsr_canvas_ring(canvas, middle, 0, 5 * hairline, TSR_COLOUR_ACCENT);
            tsr_canvas_ring(canvas, middle, 0, 3 * hairline, TSR_COLOUR_PANEL);
        }
    }
}

/* Each side has its length beside it, or a question mark if no tiles can add up to that. */
static void annotate_length(const TsrFigure *base, TsrCanvas *canvas,
                            const TsrSilhouette *silhouette, const TsrEdge *edge)
{
    TsrXY from = tsr_point_to_canvas(&base->viewport, silhouette, edge->from);
    TsrXY to = tsr_point_to_canvas(&base->viewport, silhouette, edge->to);
    double drawn = hypot(to.x - from.x, to.y - from.y);
    TsrSurd length;

    if (drawn < MIN_LABELLED * base->em)
        return;

    gboolean exact = tsr_vector_find_length(tsr_point_subtract(edge->to, edge->from), &length);
    g_autofree char *text =
        exact ? tsr_exact_format_for_people(length, silhouette->unit) : g_strdup("?");
    TsrXY outward = {(from.y - to.y) / drawn * base->em, (to.x - from.x) / drawn * base->em};
    double half_width = 0.33 * (double)g_utf8_strlen(text, -1);

    tsr_canvas_text(canvas,
                    (TsrXY){(from.x + to.x) / 2 + outward.x * (0.7 + half_width),
                            (from.y + to.y) / 2 + outward.y * 1.1},
                    base->em, text, exact ? TSR_COLOUR_INK : TSR_COLOUR_NOTICE);
}

static void mark(const TsrFigure *base, TsrCanvas *canvas, TsrSpot spot, TsrColour colour)
{
    tsr_canvas_ring(canvas, tsr_spot_to_canvas(&base->viewport, spot), 0.9 * base->em,
                    1.15 * base->em, colour);
}

/* While drawing, a gap is no mistake: it only shows where the shape will close. */
static void annotate_flaw(const TsrSketchFigure *figure, TsrCanvas *canvas)
{
    enum { N_DASHES = 9 };
    const TsrFigure *base = &figure->base;
    TsrFlaw flaw = figure->sketch->flaw;
    TsrXY from = tsr_spot_to_canvas(&base->viewport, flaw.at);
    TsrXY to = tsr_spot_to_canvas(&base->viewport, flaw.other_end);
    TsrXY dash = {(to.x - from.x) / (2 * N_DASHES - 1), (to.y - from.y) / (2 * N_DASHES - 1)};
    gboolean gap = flaw.kind == TSR_FLAW_GAP;
    TsrColour colour = gap && figure->editable ? TSR_COLOUR_NOTICE : TSR_COLOUR_BAD;

    if (flaw.kind == TSR_FLAW_NONE)
        return;
    mark(base, canvas, gap && figure->editable ? flaw.other_end : flaw.at, colour);
    for (int i = 0; gap && i < 2 * N_DASHES; i += 2)
        tsr_canvas_line(canvas, (TsrXY){from.x + i * dash.x, from.y + i * dash.y},
                        (TsrXY){from.x + (i + 1) * dash.x, from.y + (i + 1) * dash.y},
                        2 * tsr_figure_get_hairline(base), colour);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrSketchFigure *figure = figure_of(base);
    const TsrSilhouette *silhouette = figure->sketch->silhouette;

    annotate_shape(base, canvas);
    if (figure->editable)
        annotate_grid(figure, canvas);
    for (guint r = 0; r < figure->sketch->rings->len; r++)
        annotate_ring(figure, canvas, r);
    for (guint i = 0; silhouette != NULL && i < silhouette->region->len; i++)
        annotate_length(base, canvas, silhouette, tsr_region_get_edge(silhouette->region, i));
    annotate_flaw(figure, canvas);
    if (figure->has_cursor)
        tsr_canvas_frame(
            canvas,
            tsr_rect_centred(
                tsr_spot_to_canvas(&base->viewport, tsr_exact_point_to_spot(figure->cursor)),
                1.7 * base->em, 1.7 * base->em),
            3 * tsr_figure_get_hairline(base), TSR_COLOUR_ACCENT);
}

TsrSketchFigure tsr_sketch_figure(const TsrSketch *sketch, gboolean editable)
{
    static const TsrFigureClass CLASS = {sizeof(TsrSketchFigure), .fit = fit, .paint = paint,
                                         .describe = tsr_sketch_figure_describe,
                                         .annotate = annotate};
    TsrRect bounds = tsr_rect_inset(find_bounds(sketch), -MARGIN);

    return (TsrSketchFigure){tsr_figure(&CLASS),
                             sketch,
                             tsr_rect_centred(tsr_rect_centre(bounds), MAX(bounds.width, MIN_WIDTH),
                                              MAX(bounds.height, MIN_HEIGHT)),
                             editable,
                             {.origin = TSR_EXACT_ORIGIN}};
}
