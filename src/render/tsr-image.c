#include "tsr-image.h"

enum { N_CHANNELS = 3 };

cairo_surface_t *tsr_image_to_surface(TsrImage image, TsrPalette palette)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, image.width, image.height);
    guint8 *row = cairo_image_surface_get_data(surface);
    guint32 rgb[TSR_N_COLOURS];

    for (int colour = 0; colour < TSR_N_COLOURS; colour++)
        rgb[colour] = tsr_palette_get_rgb(palette, (TsrColour)colour);
    for (int y = 0; y < image.height; y++, row += cairo_image_surface_get_stride(surface))
        for (int x = 0; x < image.width; x++)
            ((guint32 *)row)[x] = rgb[image.pixels[y * image.stride + x]];
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_surface_t *scale_to_cover(cairo_surface_t *source, int width, int height)
{
    cairo_surface_t *scaled = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(scaled);
    TsrXY size = {cairo_image_surface_get_width(source), cairo_image_surface_get_height(source)};
    double scale = MAX(width / size.x, height / size.y);

    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, source, -size.x / 2, -size.y / 2);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_flush(scaled);
    return scaled;
}

static int channel_of(guint32 rgb, int channel)
{
    return (int)(rgb >> CHAR_BIT * (N_CHANNELS - 1 - channel) & 0xFF);
}

/* Floyd and Steinberg's dithering: what one pixel gets wrong is passed to those not yet done. */
static guint8 dither(guint32 rgb, int (*owed)[N_CHANNELS], int stride)
{
    enum { RIGHT = 7, BELOW_LEFT = 3, BELOW = 5, BELOW_RIGHT = 1, WHOLE = 16 };
    int wanted[N_CHANNELS];

    for (int c = 0; c < N_CHANNELS; c++)
        wanted[c] = channel_of(rgb, c) + owed[0][c] / WHOLE;

    TsrColour colour = tsr_palette_find_mix(wanted[0], wanted[1], wanted[2]);
    for (int c = 0; c < N_CHANNELS; c++) {
        int error = wanted[c] - channel_of(tsr_palette_get_rgb(TSR_PALETTE_LIGHT, colour), c);

        owed[1][c] += error * RIGHT;
        owed[stride - 1][c] += error * BELOW_LEFT;
        owed[stride][c] += error * BELOW;
        owed[stride + 1][c] += error * BELOW_RIGHT;
    }
    return (guint8)colour;
}

guint8 *tsr_image_reduce(cairo_surface_t *source, int width, int height)
{
    cairo_surface_t *scaled = scale_to_cover(source, width, height);
    const guint8 *row = cairo_image_surface_get_data(scaled);
    guint8 *pixels = g_malloc_n((gsize)width, (gsize)height);
    int stride = width + 1; /* a spare column takes what is passed over either edge */
    int(*owed)[N_CHANNELS] = g_malloc0_n((gsize)stride * (gsize)(height + 1), sizeof *owed);

    for (int y = 0; y < height; y++, row += cairo_image_surface_get_stride(scaled))
        for (int x = 0; x < width; x++)
            pixels[y * width + x] =
                dither(((const guint32 *)row)[x], &owed[y * stride + x], stride);
    g_free(owed);
    cairo_surface_destroy(scaled);
    return pixels;
}

cairo_surface_t *tsr_image_from_rgb(const guint8 *pixels, int width, int height, int pixel_size,
                                    int row_size)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    guint8 *row = cairo_image_surface_get_data(surface);

    for (int y = 0; y < height; y++, row += cairo_image_surface_get_stride(surface)) {
        const guint8 *pixel = pixels + (gsize)y * (gsize)row_size;

        for (int x = 0; x < width; x++, pixel += pixel_size)
            ((guint32 *)row)[x] =
                (guint32)(pixel[0] << 2 * CHAR_BIT | pixel[1] << CHAR_BIT | pixel[2]);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

guint8 *tsr_image_reduce_rgb(const guint8 *pixels, int source_width, int source_height, int width,
                             int height)
{
    cairo_surface_t *source = tsr_image_from_rgb(pixels, source_width, source_height, N_CHANNELS,
                                                 N_CHANNELS * source_width);
    guint8 *reduced = tsr_image_reduce(source, width, height);

    cairo_surface_destroy(source);
    return reduced;
}
