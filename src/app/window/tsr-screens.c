#include "tsr-screens.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "core/tsr-settings.h"
#include "tsr-keyboard.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-thumbnail.h"
#include "workspace/tsr-console.h"

G_DECLARE_FINAL_TYPE(TsrScreens, tsr_screens, TSR, SCREENS, GObject)

/* The window owns it. */
struct _TsrScreens {
    GObject parent_instance;
    GtkWindow *window;
    TsrNarrator *narrator;
    GdkMonitor *home;   /* where the window was as the presentation began; NULL outside one */
    GtkWindow *console; /* the teacher's window, or NULL */
    gboolean was_giving;
};

G_DEFINE_FINAL_TYPE(TsrScreens, tsr_screens, G_TYPE_OBJECT)

/* The teacher's window */

static void show_preview(AdwBin *bin, GParamSpec *spec, TsrConsole *console)
{
    g_autoptr(TsrRun) run = NULL;

    g_object_get(console, "next-run", &run, NULL);
    adw_bin_set_child(bin, run != NULL ? tsr_thumbnail_new(tsr_run_draw(run), 1, 1) : NULL);
    g_object_set_data_full(G_OBJECT(bin), "run", g_steal_pointer(&run), g_object_unref);
}

static gboolean on_console_closed(GtkWidget *console)
{
    gtk_widget_activate_action(console, "win.exit-presenting", NULL);
    return GDK_EVENT_STOP;
}

static GtkWindow *new_console(TsrScreens *self)
{
    TsrWorkspace *workspace = self->narrator->workspace;
    TsrConsole *console = tsr_console_new(workspace->player);
    g_autoptr(GtkBuilder) builder =
        tsr_builder_new("console", console, "narrator", self->narrator, NULL);
    g_autoptr(GdkPaintable) mirror = gtk_widget_paintable_new(GTK_WIDGET(self->window));

    tsr_builder_add(builder, "console-window");

    GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", _("Teacher’s Screen"), "content",
                                     tsr_builder_get(builder, "content"), NULL);
    g_object_set_data_full(G_OBJECT(window), "console", console, g_object_unref);
    gtk_picture_set_paintable(tsr_builder_get(builder, "mirror"), mirror);
    gtk_widget_insert_action_group(window, "win", G_ACTION_GROUP(self->window));
    tsr_keyboard_install(GTK_WINDOW(window), workspace);
    g_signal_connect_object(console, "notify::next-run", G_CALLBACK(show_preview),
                            tsr_builder_get(builder, "preview"), G_CONNECT_SWAPPED);
    g_signal_connect(window, "close-request", G_CALLBACK(on_console_closed), NULL);
    return GTK_WINDOW(window);
}

/* Which screen is whose */

static gboolean is_built_in(GdkMonitor *monitor)
{
    const char *connector = gdk_monitor_get_connector(monitor);

    return connector != NULL && g_regex_match_simple("^(eDP|LVDS|DSI)", connector, 0, 0);
}

/* Screens that overlap show the same thing, as a laptop and its mirrored projector do. */
static gboolean are_apart(GdkMonitor *a, GdkMonitor *b)
{
    GdkRectangle first;
    GdkRectangle second;

    gdk_monitor_get_geometry(a, &first);
    gdk_monitor_get_geometry(b, &second);
    return !gdk_rectangle_intersect(&first, &second, NULL);
}

/*
 * The teacher's is a laptop's own screen, or else the one where the window was, which has shown
 * the lesson's notes already. Returns FALSE unless there is another for the class.
 */
static gboolean choose_monitors(TsrScreens *self, GdkMonitor **teacher, GdkMonitor **class)
{
    GListModel *monitors =
        gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self->window)));
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_object_unref);

    *teacher = gdk_monitor_is_valid(self->home) ? self->home : NULL;
    *class = NULL;
    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_ptr_array_add(all, g_list_model_get_item(monitors, i));
        if (*teacher == NULL || is_built_in(all->pdata[i]))
            *teacher = all->pdata[i];
    }
    for (guint i = 0; i < all->len; i++)
        if (are_apart(*teacher, all->pdata[i]) && (*class == NULL || all->pdata[i] == self->home))
            *class = all->pdata[i];
    if (*class != NULL && g_settings_get_boolean(tsr_settings_get(), "swap-screens"))
        TSR_SWAP(GdkMonitor *, *teacher, *class);
    return *class != NULL;
}

/* The teacher's window is made anew, so that it is never seen on its way across the class's. */
static void arrange(TsrScreens *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self->window));
    GdkMonitor *teacher = NULL;
    GdkMonitor *class = NULL;

    g_clear_pointer(&self->console, gtk_window_destroy);
    if (!self->narrator->workspace->layout->is_presenting || surface == NULL) {
        if (self->home != NULL)
            gtk_window_unfullscreen(self->window);
        g_clear_object(&self->home);
        return;
    }
    if (self->home == NULL)
        g_set_object(&self->home,
                     gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface));
    if (!self->was_giving || self->home == NULL || !choose_monitors(self, &teacher, &class)) {
        gtk_window_fullscreen(self->window);
        return;
    }
    gtk_window_fullscreen_on_monitor(self->window, class);
    self->console = new_console(self);
    gtk_window_fullscreen_on_monitor(self->console, teacher);
    gtk_window_present(self->console);
}

static void on_player_changed(TsrScreens *self, TsrLessonPlayer *player)
{
    if (self->was_giving == tsr_lesson_player_is_giving(player))
        return;
    self->was_giving = tsr_lesson_player_is_giving(player);
    arrange(self);
}

static void on_presenting(TsrScreens *self)
{
    self->was_giving = FALSE;
    arrange(self);
}

/* Screens can begin to mirror each other with none coming or going. */
static void watch_monitors(TsrScreens *self, guint first, guint n_removed, guint n_added,
                           GListModel *monitors)
{
    for (guint i = first; i < first + n_added; i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);

        g_signal_connect_object(monitor, "notify::geometry", G_CALLBACK(arrange), self,
                                G_CONNECT_SWAPPED);
    }
}

static void tsr_screens_finalize(GObject *object)
{
    g_clear_pointer(&TSR_SCREENS(object)->console, gtk_window_destroy);
    g_clear_object(&TSR_SCREENS(object)->home);
    G_OBJECT_CLASS(tsr_screens_parent_class)->finalize(object);
}

static void tsr_screens_class_init(TsrScreensClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_screens_finalize;
}

static void tsr_screens_init(TsrScreens *self)
{
}

void tsr_screens_install(GtkApplicationWindow *window, TsrNarrator *narrator)
{
    TsrScreens *self = g_object_new(tsr_screens_get_type(), NULL);
    GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(window)));

    self->window = GTK_WINDOW(window);
    self->narrator = narrator;
    g_signal_connect_swapped(window, "destroy", G_CALLBACK(g_object_unref), self);
    g_signal_connect_object(narrator->workspace->layout, "notify::is-presenting",
                            G_CALLBACK(on_presenting), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(narrator->workspace->player, "changed", G_CALLBACK(on_player_changed),
                            self, G_CONNECT_SWAPPED);
    watch_monitors(self, 0, 0, g_list_model_get_n_items(monitors), monitors);
    g_signal_connect_object(monitors, "items-changed", G_CALLBACK(watch_monitors), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(monitors, "items-changed", G_CALLBACK(arrange), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(tsr_settings_get(), "changed::swap-screens", G_CALLBACK(arrange), self,
                            G_CONNECT_SWAPPED);
}
