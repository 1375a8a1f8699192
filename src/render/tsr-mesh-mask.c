#include "tsr-mesh-mask.h"

#include "base/tsr-memo.h"

#include <math.h>

/* Which pixels a mask covers, and how large those are. */
typedef struct {
    TsrRect box;
    double pixel;
} Grid;

static Grid find_grid(cairo_t *cr, TsrMesh mesh, double pixel)
{
    TsrRect box = tsr_rect_inset(tsr_rect_around(mesh.ends, 2 * (guint)mesh.n_lines), -mesh.width);
    TsrXY near;
    TsrXY far;

    cairo_clip_extents(cr, &near.x, &near.y, &far.x, &far.y);
    near = (TsrXY){floor(MAX(near.x, box.x) / pixel), floor(MAX(near.y, box.y) / pixel)};
    far = (TsrXY){ceil(MIN(far.x, box.x + box.width) / pixel),
                  ceil(MIN(far.y, box.y + box.height) / pixel)};
    return (Grid){{near.x, near.y, MAX(far.x - near.x, 1), MAX(far.y - near.y, 1)}, pixel};
}

static cairo_surface_t *draw_mask(TsrMesh mesh, Grid grid)
{
    TsrRect box = grid.box;
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)box.width, (int)box.height);
    cairo_t *cr = cairo_create(mask);

    cairo_translate(cr, -box.x, -box.y);
    cairo_scale(cr, 1 / grid.pixel, 1 / grid.pixel);
    cairo_set_line_width(cr, mesh.width);
    for (const TsrXY *end = mesh.ends; end < mesh.ends + 2 * mesh.n_lines; end += 2) {
        cairo_move_to(cr, end[0].x, end[0].y);
        cairo_line_to(cr, end[1].x, end[1].y);
        cairo_stroke(cr);
    }
    cairo_destroy(cr);
    return mask;
}

/* The key is all that the mask is made from, so none is ever out of date. */
static cairo_surface_t *get_mask(TsrMesh mesh, Grid grid)
{
    enum { MAX_MASKS = 4 };
    static TsrMemo masks = TSR_MEMO_INIT(MAX_MASKS, cairo_surface_destroy);
    g_autoptr(GByteArray) key = g_byte_array_new();

    g_byte_array_append(key, (gconstpointer)&grid, sizeof grid);
    g_byte_array_append(key, (gconstpointer)&mesh.width, sizeof mesh.width);
    g_byte_array_append(key, (gconstpointer)mesh.ends, (guint)(2 * mesh.n_lines * sizeof(TsrXY)));

    cairo_surface_t *mask = tsr_memo_find(&masks, key->data, key->len);

    return mask != NULL ? mask : tsr_memo_keep(&masks, key->data, key->len, draw_mask(mesh, grid));
}

void tsr_mesh_mask_paint(cairo_t *cr, TsrMesh mesh, double pixel)
{
    if (mesh.n_lines == 0)
        return;

    Grid grid = find_grid(cr, mesh, pixel);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(get_mask(mesh, grid));

    /* At a scale such as 1.5, GTK shrinks the picture, and Cairo's usual filter would be slow. */
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    cairo_save(cr);
    cairo_scale(cr, pixel, pixel);
    cairo_translate(cr, grid.box.x, grid.box.y);
    cairo_mask(cr, pattern);
    cairo_restore(cr);
    cairo_pattern_destroy(pattern);
}
