#include "tsr-renderer.h"

/*
 * Without a GPU, GTK's GL renderer takes a quarter of a second for a frame and five times the
 * memory. Tessera's pictures are made with Cairo anyway, so it uses GTK's Cairo renderer and never
 * loads GL. Setting GSK_RENDERER overrides this.
 */
void tsr_renderer_choose(void)
{
    if (g_getenv("GSK_RENDERER") != NULL)
        return;

    g_setenv("GSK_RENDERER", "cairo", FALSE);
    if (gtk_get_minor_version() >= 16)
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
    else
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

GdkTexture *tsr_renderer_take_image(cairo_surface_t *image)
{
    int height = cairo_image_surface_get_height(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);

    cairo_surface_flush(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}
