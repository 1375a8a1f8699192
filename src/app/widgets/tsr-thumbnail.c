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

void tsr_thumbnail_follow(GtkDrawingArea *area, const TsrFigure *figure, gpointer owner)
{
    g_object_set_data_full(G_OBJECT(area), "owner", g_object_ref(owner), g_object_unref);
    gtk_drawing_area_set_draw_func(area, draw, (gpointer)figure, NULL);
    g_signal_connect_object(owner, "changed", G_CALLBACK(gtk_widget_queue_draw), area,
                            G_CONNECT_SWAPPED);
}

GtkWidget *tsr_thumbnail_new(const TsrFigure *figure, int width, int height)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw,
                                   g_memdup2(figure, figure->klass->size), g_free);
    return area;
}
