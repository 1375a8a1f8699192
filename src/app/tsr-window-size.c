/* Remembering the size of the window, and making use of a large one. */
#include "tsr-window-private.h"

#include "tsr-settings.h"

/* From this size up, text grows so that it can be read from the back of a room. */
enum { ROOMY_WIDTH = 1500, ROOMY_HEIGHT = 950 };
enum { WIDE_WIDTH = 1700 };

static void on_surface_layout(TsrWindow *self, int width, int height)
{
    if (self->wide != (width >= WIDE_WIDTH)) {
        self->wide = !self->wide;
        tsr_window_arrange(self);
    }
    if (width >= ROOMY_WIDTH && height >= ROOMY_HEIGHT)
        gtk_widget_add_css_class(GTK_WIDGET(self), "roomy");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "roomy");
}

static void on_realized(TsrWindow *self)
{
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(self)), "layout",
                            G_CALLBACK(on_surface_layout), self, G_CONNECT_SWAPPED);
}

void tsr_window_init_size(TsrWindow *self)
{
    int width = 0;
    int height = 0;
    gboolean maximized = FALSE;

    g_settings_get(tsr_settings_get(), "window", "(iib)", &width, &height, &maximized);
    g_object_set(self, "default-width", MAX(width, 1), "default-height", MAX(height, 1),
                 "maximized", maximized, NULL);
    g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
}

void tsr_window_remember_size(TsrWindow *self)
{
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(tsr_settings_get(), "window", "(iib)", width, height,
                   gtk_window_is_maximized(GTK_WINDOW(self)));
}
