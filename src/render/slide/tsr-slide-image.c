#include "tsr-slide-image.h"

#include "slide/tsr-slide-document.h"
#include "tsr-image.h"

enum { MAX_SIDE = 4096, MAX_PNG_BYTES = 150000 };

static GdkPixbuf *flatten(GdkPixbuf *pixbuf)
{
    enum { WHITE = 0xFFFFFF, ANY_CHECK_SIZE = 8 };

    return gdk_pixbuf_composite_color_simple(pixbuf, gdk_pixbuf_get_width(pixbuf),
                                             gdk_pixbuf_get_height(pixbuf), GDK_INTERP_NEAREST,
                                             G_MAXUINT8, ANY_CHECK_SIZE, WHITE, WHITE);
}

GBytes *tsr_slide_image_encode(GdkPixbuf *pixbuf, GError **error)
{
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(pixbuf);
    g_autoptr(GdkPixbuf) kept = flatten(upright);
    char *data = NULL;
    gsize size = 0;

    if (!gdk_pixbuf_save_to_buffer(kept, &data, &size, "png", error, NULL))
        return NULL;
    if (size <= MAX_PNG_BYTES)
        return g_bytes_new_take(data, size);
    g_free(data);
    return gdk_pixbuf_save_to_buffer(kept, &data, &size, "jpeg", error, "quality", "82", NULL)
               ? g_bytes_new_take(data, size)
               : NULL;
}

/* A size of nothing makes the loader stop. */
static void limit_size(GdkPixbufLoader *loader, int width, int height)
{
    if (MAX(width, height) > MAX_SIDE)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

cairo_surface_t *tsr_slide_image_decode(GBytes *bytes)
{
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(tsr_slide_find_image_type(bytes), NULL);

    if (loader == NULL)
        return NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(limit_size), NULL);

    gboolean is_written = gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
    if (!gdk_pixbuf_loader_close(loader, NULL) || !is_written ||
        gdk_pixbuf_loader_get_pixbuf(loader) == NULL)
        return NULL;

    g_autoptr(GdkPixbuf) flat = flatten(gdk_pixbuf_loader_get_pixbuf(loader));
    return tsr_image_from_rgb(gdk_pixbuf_read_pixels(flat), gdk_pixbuf_get_width(flat),
                              gdk_pixbuf_get_height(flat), gdk_pixbuf_get_n_channels(flat),
                              gdk_pixbuf_get_rowstride(flat));
}
