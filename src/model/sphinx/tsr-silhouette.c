#include "tsr-silhouette.h"

#include "tsr-notation.h"

static void silhouette_clear(gpointer data)
{
    TsrSilhouette *silhouette = data;

    g_clear_pointer(&silhouette->rings, g_ptr_array_unref);
    g_array_unref(silhouette->region);
    g_free(silhouette->units);
}

TsrSilhouette *tsr_silhouette_ref(TsrSilhouette *silhouette)
{
    return g_atomic_rc_box_acquire(silhouette);
}

void tsr_silhouette_unref(TsrSilhouette *silhouette)
{
    g_atomic_rc_box_release_full(silhouette, silhouette_clear);
}

/*
 * The area is top / bottom. The cross products of the edges add up to twice the scaled area, and
 * tile A has area S/4, so their sum a + bS is multiplied by 2/S, giving (6b + 2aS) / 3.
 */
static TsrWideSurd find_area(const TsrSilhouette *silhouette, TsrInt128 *bottom)
{
    TsrWideSurd sum = tsr_region_sum_crosses(silhouette->region);

    *bottom = 3 * (TsrInt128)silhouette->unit * silhouette->unit;
    return (TsrWideSurd){6 * sum.b, 2 * sum.a};
}

gboolean tsr_silhouette_has_right_area(const TsrSilhouette *silhouette)
{
    TsrInt128 bottom = 1;
    TsrWideSurd top = find_area(silhouette, &bottom);

    return tsr_wide_equal(top, (TsrWideSurd){TSR_TILES_AREA * bottom, 0});
}

char *tsr_silhouette_dup_area(const TsrSilhouette *silhouette)
{
    TsrInt128 bottom = 1;
    TsrWideSurd top = find_area(silhouette, &bottom);
    TsrExact area;

    if (!tsr_exact_divide(top, bottom, &area))
        return g_strdup_printf("≈%.15g",
                               ((double)top.a + (double)top.b * TSR_SQRT3) / (double)bottom);

    return tsr_exact_format_for_people(area.top, area.bottom);
}

char *tsr_silhouette_dup_point(const TsrSilhouette *silhouette, TsrPoint point,
                               const char *separator)
{
    g_autofree char *x = tsr_exact_format(point.x, silhouette->unit);
    g_autofree char *y = tsr_exact_format(point.y, silhouette->unit);

    return g_strconcat(x, separator, y, NULL);
}

char *tsr_silhouette_dup_point_for_people(const TsrSilhouette *silhouette, TsrPoint point)
{
    g_autofree char *x = tsr_exact_format_for_people(point.x, silhouette->unit);
    g_autofree char *y = tsr_exact_format_for_people(point.y, silhouette->unit);

    return g_strconcat(x, ",\u00A0", y, NULL);
}

char *tsr_silhouette_dup_tile(const TsrSilhouette *silhouette, const TsrPlacement *tile)
{
    GString *text = g_string_append_c(g_string_new(NULL), tsr_tile_get_letter(tile->tile));

    for (int i = 0; i < tile->n_sides; i++) {
        g_autofree char *point = tsr_silhouette_dup_point(silhouette, tile->vertices[i], " ");
        g_string_append_printf(text, " %s", point);
    }
    return g_string_free(text, FALSE);
}

TsrSpot tsr_silhouette_locate(const TsrSilhouette *silhouette, TsrPoint point)
{
    return tsr_exact_point_to_spot(
        (TsrExactPoint){{point.x, silhouette->unit}, {point.y, silhouette->unit}});
}

TsrSpot tsr_silhouette_find_centre(const TsrSilhouette *silhouette, const TsrPlacement *tile)
{
    TsrPoint sum = {0};

    for (int i = 0; i < tile->n_sides; i++)
        sum = tsr_point_add(sum, tile->vertices[i]);

    TsrSpot spot = tsr_silhouette_locate(silhouette, sum);
    return (TsrSpot){spot.x / tile->n_sides, spot.y / tile->n_sides};
}
