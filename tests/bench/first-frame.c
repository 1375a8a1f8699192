/*
 * Says "painted" after the first frame of a window. With "tessera" that is the real one. Otherwise
 * it is an empty libadwaita window of the same size: with "cairo", under Tessera's renderer.
 */
#include "base/tsr-i18n.h"
#include "widgets/tsr-renderer.h"
#include "window/tsr-application.h"

enum { WIDTH = 1200, HEIGHT = 780 };

static void on_painted(GdkFrameClock *clock)
{
    gdk_display_sync(gdk_display_get_default());
    g_print("painted\n");
    g_signal_handlers_disconnect_by_func(clock, on_painted, NULL);
}

static void on_realized(GtkWidget *window)
{
    g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(on_painted),
                     NULL);
}

static void on_window_added(GtkApplication *application, GtkWindow *window)
{
    g_signal_connect_after(window, "realize", G_CALLBACK(on_realized), NULL);
}

static void open_empty(GtkApplication *application)
{
    gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "default-width", WIDTH, "default-height",
                                    HEIGHT, "content", adw_header_bar_new(), NULL));
}

int main(int argc, char **argv)
{
    gboolean real = g_strcmp0(argv[1], "tessera") == 0;

    if (g_strcmp0(argv[1], "stock") != 0)
        tsr_renderer_disable_gl();
    tsr_i18n_init();

    g_autoptr(GApplication) application =
        real ? G_APPLICATION(tsr_application_new())
             : G_APPLICATION(adw_application_new("org.tessera.Empty", G_APPLICATION_DEFAULT_FLAGS));
    if (!real && g_strcmp0(argv[1], "stock") != 0)
        g_signal_connect_after(application, "startup", G_CALLBACK(tsr_renderer_choose), NULL);
    if (!real)
        g_signal_connect(application, "activate", G_CALLBACK(open_empty), NULL);
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    return g_application_run(application, 1, argv);
}
