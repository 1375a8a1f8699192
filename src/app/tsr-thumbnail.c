#include "tsr-thumbnail.h"

#include "tsr-colours.h"
#include "tsr-screen.h"

enum { EM = 10, FINE = 8 };

/* A screen magnifies by whole numbers. One with finer pixels leaves less of the area unused. */
static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer figure)
{
    TsrScreen screen = {FINE * width, FINE * height, FINE * EM, tsr_colours_get_palette(), TRUE};

    cairo_scale(cr, 1.0 / FINE, 1.0 / FINE);
    tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, NULL, cr);
}

void tsr_thumbnail_show(GtkDrawingArea *area, const TsrFigure *figure)
{
    gtk_drawing_area_set_draw_func(area, draw, g_memdup2(figure, figure->klass->size), g_free);
}

GtkWidget *tsr_thumbnail_new(const TsrFigure *figure, int width, int height)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    tsr_thumbnail_show(GTK_DRAWING_AREA(area), figure);
    return area;
}
