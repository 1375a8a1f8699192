#include "tsr-toast.h"

enum { SECONDS = 4, ARRIVAL_US = 600 * 1000 };

/* The toast of an overlay. Its arrival is timed by frames: nothing slides in an unseen window. */
typedef struct {
    AdwToast *toast;
    gint64 first_frame;
    guint arriving;
} Notice;

static gboolean on_frame(GtkWidget *overlay, GdkFrameClock *clock, gpointer user_data)
{
    Notice *notice = user_data;

    if (notice->first_frame == 0)
        notice->first_frame = gdk_frame_clock_get_frame_time(clock);
    if (gdk_frame_clock_get_frame_time(clock) - notice->first_frame < ARRIVAL_US)
        return G_SOURCE_CONTINUE;
    notice->arriving = 0;
    return G_SOURCE_REMOVE;
}

/*
 * libadwaita 1.2 can free a dismissed toast that is still sliding in, and then crash. Unmapping the
 * overlay, before it hears of the dismissal, is the only way to end that animation from outside.
 */
static void on_dismissed(GtkWidget *overlay)
{
    const Notice *notice = g_object_get_data(G_OBJECT(overlay), "notice");

    if (notice->arriving != 0) {
        gtk_widget_remove_tick_callback(overlay, notice->arriving);
        if (gtk_widget_get_mapped(overlay)) {
            gtk_widget_unmap(overlay);
            gtk_widget_map(overlay);
        }
    }
    g_signal_handlers_disconnect_by_func(notice->toast, on_dismissed, overlay);
    g_object_set_data(G_OBJECT(overlay), "notice", NULL);
}

static gboolean on_escape(GtkWidget *host, GVariant *arguments, gpointer overlay)
{
    const Notice *notice = g_object_get_data(overlay, "notice");

    if (notice != NULL)
        adw_toast_dismiss(notice->toast);
    return notice != NULL;
}

/* The overlay floats over the pages. If it held them, on_dismissed() would stop what they do. */
static GtkWidget *add_overlay(GtkWidget *host)
{
    GtkWidget *overlay = g_object_new(ADW_TYPE_TOAST_OVERLAY, "halign", GTK_ALIGN_CENTER, "valign",
                                      GTK_ALIGN_END, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, overlay, NULL)));
    gtk_widget_add_controller(host, keys);
    gtk_overlay_add_overlay(GTK_OVERLAY(host), overlay);
    return overlay;
}

/* A toast that is showing gets the new words and more time. Queueing would show stale news. */
void tsr_toast_show(GtkOverlay *area, const char *text)
{
    GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(area));
    GtkWidget *overlay = ADW_IS_TOAST_OVERLAY(last) ? last : add_overlay(GTK_WIDGET(area));
    g_autofree char *markup = g_markup_escape_text(text, -1);
    Notice *notice = g_object_get_data(G_OBJECT(overlay), "notice");

    if (notice != NULL) {
        adw_toast_set_title(g_object_ref(notice->toast), markup);
    } else {
        notice = g_new0(Notice, 1);
        notice->toast = g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", SECONDS, NULL);
        notice->arriving = gtk_widget_add_tick_callback(overlay, on_frame, notice, NULL);
        g_object_set_data_full(G_OBJECT(overlay), "notice", notice, g_free);
        g_signal_connect_object(notice->toast, "dismissed", G_CALLBACK(on_dismissed), overlay,
                                G_CONNECT_SWAPPED);
    }
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), notice->toast);
}
