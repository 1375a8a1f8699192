#include "tsr-thumbnail.h"

#include "tsr-colours.h"
#include "tsr-screen.h"

enum { EM = 10 };

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer scene)
{
    TsrScreen screen = {width, height, EM, tsr_colours_get_palette(), TRUE};
    tsr_screen_draw(&screen, tsr_screen_fit(&screen, scene), scene, NULL, cr);
}

void tsr_thumbnail_show(GtkDrawingArea *area, const TsrScene *scene)
{
    gtk_drawing_area_set_draw_func(area, draw, g_memdup2(scene, scene->klass->size), g_free);
}

GtkWidget *tsr_thumbnail_new(const TsrScene *scene, int width, int height)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    tsr_thumbnail_show(GTK_DRAWING_AREA(area), scene);
    return area;
}
