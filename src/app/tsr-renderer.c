#include "tsr-renderer.h"

#include <gtk/gtk.h>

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
