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

/* Which monitor is whose. */
typedef struct {
    GdkMonitor *teacher;
    GdkMonitor *class; /* NULL if no other is apart from the teacher's */
    gboolean is_sure;  /* or else the teacher has still to say so */
} Seating;

/* What a monitor is remembered by. */
static char *dup_id(GdkMonitor *monitor)
{
    const char *connector = gdk_monitor_get_connector(monitor);
    const char *model = gdk_monitor_get_model(monitor);

    return g_strjoin(" ", connector != NULL ? connector : "", model != NULL ? model : "", NULL);
}

/* The teacher's window */

/* Pressing the button says that this monitor is the class's. */
static void offer_monitor(GtkActionable *button, GdkMonitor *monitor)
{
    g_autofree char *id = dup_id(monitor);

    gtk_actionable_set_action_target(button, "s", id);
    gtk_actionable_set_action_name(button, "win.class-screen");
}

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

static GtkWindow *new_console(TsrScreens *self, Seating seating)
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
    offer_monitor(tsr_builder_get(builder, "confirm"), seating.class);
    offer_monitor(tsr_builder_get(builder, "swap"), seating.teacher);
    gtk_widget_set_visible(tsr_builder_get(builder, "private"), seating.is_sure);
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

static gboolean is_remembered(GdkMonitor *monitor)
{
    g_autofree char *id = dup_id(monitor);
    g_autofree char *remembered = g_settings_get_string(tsr_settings_get(), "class-screen");

    return g_str_equal(id, remembered);
}

static gboolean is_any(GdkMonitor *monitor)
{
    return TRUE;
}

/* The first monitor that passes the test and is apart from `other`, which may be NULL. */
static GdkMonitor *find_monitor(TsrScreens *self, gboolean (*test)(GdkMonitor *), GdkMonitor *other)
{
    GListModel *monitors =
        gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self->window)));

    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);

        if (test(monitor) && (other == NULL || are_apart(monitor, other)))
            return monitor; /* which the list keeps */
    }
    return NULL;
}

/*
 * The class has the monitor that it had before. Or else the teacher has a laptop's own. Or else
 * the teacher has the one where the window was; but that may be a whiteboard, so it is a guess.
 */
static Seating choose_seating(TsrScreens *self)
{
    GdkMonitor *remembered = find_monitor(self, is_remembered, NULL);
    GdkMonitor *built_in = find_monitor(self, is_built_in, remembered);
    GdkMonitor *teacher = built_in;

    if (teacher == NULL && gdk_monitor_is_valid(self->home) &&
        (remembered == NULL || are_apart(self->home, remembered)))
        teacher = self->home;
    if (teacher == NULL)
        teacher = find_monitor(self, is_any, remembered);
    if (teacher == NULL)
        return (Seating){NULL};
    return (Seating){teacher, remembered != NULL ? remembered : find_monitor(self, is_any, teacher),
                     remembered != NULL || built_in != NULL};
}

/* The teacher's window is made anew, so that it is never seen on its way across the class's. */
static void arrange(TsrScreens *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self->window));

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

    Seating seating =
        self->was_giving && self->home != NULL ? choose_seating(self) : (Seating){NULL};
    if (seating.class == NULL) {
        gtk_window_fullscreen(self->window);
        return;
    }
    gtk_window_fullscreen_on_monitor(self->window, seating.class);
    self->console = new_console(self, seating);
    gtk_window_fullscreen_on_monitor(self->console, seating.teacher);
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
    g_signal_connect_object(tsr_settings_get(), "changed::class-screen", G_CALLBACK(arrange), self,
                            G_CONNECT_SWAPPED);
}
