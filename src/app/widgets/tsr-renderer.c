#include "tsr-renderer.h"

/* The variable that was set to turn GL off, or NULL. */
static const char *own_variable;

/*
 * Without a GPU, GTK's GL renderer takes a quarter of a second for a frame and five times the
 * memory. Tessera's pictures are made with Cairo anyway, so it uses GTK's Cairo renderer and never
 * loads GL. Setting GSK_RENDERER overrides this.
 */
static gboolean is_overridden(void)
{
    return g_getenv("GSK_RENDERER") != NULL;
}

void tsr_renderer_disable_gl(void)
{
    gboolean is_recent = gtk_get_minor_version() >= 16;
    const char *variable = is_recent ? "GDK_DISABLE" : "GDK_DEBUG";

    if (is_overridden() || g_getenv(variable) != NULL)
        return;
    g_setenv(variable, is_recent ? "gl,vulkan" : "gl-disable", FALSE);
    own_variable = variable;
}

void tsr_renderer_choose(void)
{
    /* GTK looks here before it reads GSK_RENDERER, which child programs would inherit. */
    if (!is_overridden())
        g_object_set_data(G_OBJECT(gdk_display_get_default()), "gsk-renderer", (gpointer) "cairo");
    if (own_variable != NULL)
        g_unsetenv(own_variable);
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
