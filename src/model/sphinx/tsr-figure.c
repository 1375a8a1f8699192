#include "tsr-figure.h"

#include "tsr-notation.h"

static void figure_clear(gpointer data)
{
    TsrFigure *figure = data;

    g_clear_pointer(&figure->rings, g_ptr_array_unref);
    g_array_unref(figure->region);
    g_free(figure->units);
}

TsrFigure *tsr_figure_ref(TsrFigure *figure)
{
    return g_atomic_rc_box_acquire(figure);
}

void tsr_figure_unref(TsrFigure *figure)
{
    g_atomic_rc_box_release_full(figure, figure_clear);
}

/*
 * The area is top / bottom. The cross products of the edges add up to twice the scaled area, and
 * tile A has area S/4, so their sum a + bS is multiplied by 2/S, giving (6b + 2aS) / 3.
 */
static TsrWideSurd find_area(const TsrFigure *figure, TsrInt128 *bottom)
{
    TsrWideSurd sum = tsr_region_sum_crosses(figure->region);

    *bottom = 3 * (TsrInt128)figure->unit * figure->unit;
    return (TsrWideSurd){6 * sum.b, 2 * sum.a};
}

gboolean tsr_figure_has_right_area(const TsrFigure *figure)
{
    TsrInt128 bottom = 1;
    TsrWideSurd top = find_area(figure, &bottom);

    return tsr_wide_equal(top, (TsrWideSurd){TSR_TILES_AREA * bottom, 0});
}

char *tsr_figure_dup_area(const TsrFigure *figure)
{
    TsrInt128 bottom = 1;
    TsrWideSurd top = find_area(figure, &bottom);
    TsrExact area;

    if (!tsr_exact_divide(top, bottom, &area))
        return g_strdup_printf("≈%.15g",
                               ((double)top.a + (double)top.b * TSR_SQRT3) / (double)bottom);

    return tsr_exact_format_for_people(area.top, area.bottom);
}

char *tsr_figure_dup_point(const TsrFigure *figure, TsrPoint point, const char *separator)
{
    g_autofree char *x = tsr_exact_format(point.x, figure->unit);
    g_autofree char *y = tsr_exact_format(point.y, figure->unit);

    return g_strconcat(x, separator, y, NULL);
}

char *tsr_figure_dup_tile(const TsrFigure *figure, const TsrPlacement *tile)
{
    GString *text = g_string_append_c(g_string_new(NULL), tsr_tile_get_letter(tile->tile));

    for (int i = 0; i < tile->n_sides; i++) {
        g_autofree char *point = tsr_figure_dup_point(figure, tile->vertices[i], " ");
        g_string_append_printf(text, " %s", point);
    }
    return g_string_free(text, FALSE);
}

TsrSpot tsr_figure_locate(const TsrFigure *figure, TsrPoint point)
{
    return tsr_exact_point_to_spot(
        (TsrExactPoint){{point.x, figure->unit}, {point.y, figure->unit}});
}

TsrSpot tsr_figure_find_centre(const TsrFigure *figure, const TsrPlacement *tile)
{
    TsrPoint sum = {0};

    for (int i = 0; i < tile->n_sides; i++)
        sum = tsr_point_add(sum, tile->vertices[i]);

    TsrSpot spot = tsr_figure_locate(figure, sum);
    return (TsrSpot){spot.x / tile->n_sides, spot.y / tile->n_sides};
}
