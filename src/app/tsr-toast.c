#include "tsr-toast.h"

static void on_toast_dismissed(GObject *overlay)
{
    g_object_set_data(overlay, "toast", NULL);
}

/*
 * A toast that is showing gets the new words and more time. Queueing would show stale news, and
 * libadwaita 1.2 can crash if a toast is dismissed just as it comes in.
 */
void tsr_toast_show(GtkWidget *widget, const char *text)
{
    enum { SECONDS = 4 };
    GObject *overlay = G_OBJECT(gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY));
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = g_object_get_data(overlay, "toast");

    if (toast != NULL) {
        adw_toast_set_title(g_object_ref(toast), markup);
    } else {
        toast = g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", SECONDS, NULL);
        g_object_set_data(overlay, "toast", toast);
        g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_toast_dismissed), overlay,
                                G_CONNECT_SWAPPED);
    }
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
}
