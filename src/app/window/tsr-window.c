#include "tsr-window.h"

#include "base/tsr-i18n.h"
#include "core/tsr-settings.h"
#include "dialogs/tsr-dialogs.h"
#include "dialogs/tsr-paper.h"
#include "tsr-assignment-panel.h"
#include "tsr-dialog-actions.h"
#include "tsr-keyboard.h"
#include "tsr-late-part.h"
#include "tsr-menus.h"
#include "tsr-page.h"
#include "tsr-recent.h"
#include "tsr-scene-list.h"
#include "tsr-screens.h"
#include "tsr-snapshot.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-answer-buttons.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-inspector.h"
#include "widgets/tsr-renderer.h"
#include "workspace/tsr-commands.h"
#include "workspace/tsr-exporting.h"
#include "workspace/tsr-opening.h"
#include "workspace/tsr-saving.h"

/* A narrower window may need its narrow tab switcher for its first frame. */
enum { AMPLE_WIDTH = 1200 };

/* From the first two sizes up, text grows so that it can be read from the back of a room. */
enum { ROOMY_WIDTH = 1500, ROOMY_HEIGHT = 950, WIDE_WIDTH = 1700 };

struct _TsrWindow {
    AdwApplicationWindow parent_instance;
    TsrWorkspace *workspace;
    TsrNarrator *narrator;
    AdwViewStack *stack;
    AdwViewSwitcher *narrow_switcher;
    TsrPageSlots slots;
    GtkWidget **pages; /* for each activity; NULL until it is first shown */
    GtkWidget *front_page;
    GtkWidget *blank; /* in place of all else, while the screen is black */
    gboolean is_closing;
    gboolean was_full; /* its surface filled the screen, when that last changed */
    guint logout_inhibitor;
    guint idle_inhibitor;
};

G_DEFINE_FINAL_TYPE(TsrWindow, tsr_window, ADW_TYPE_APPLICATION_WINDOW)

TsrWorkspace *tsr_window_get_workspace(TsrWindow *self)
{
    return self->workspace;
}

/* Tabs */

/* Never a hidden picture: GTK 4.8 leaks a widget that is hidden round a focus that is hidden
 * already. */
static void focus_picture(TsrWindow *self)
{
    if (tsr_prompter_is_closed(self->workspace->prompter) || self->front_page == NULL)
        return;
    gtk_widget_grab_focus(self->workspace->layout->blank
                              ? self->blank
                              : GTK_WIDGET(tsr_page_get_canvas(self->front_page)));
}

static void show_front_page(TsrWindow *self)
{
    TsrSession *session = self->workspace->tabs->front;
    const TsrActivity *activity = tsr_session_get_activity(session);
    GtkStack *tab = GTK_STACK(adw_view_stack_get_child_by_name(self->stack, activity->tab));
    guint index = 0;

    g_ptr_array_find(self->workspace->tabs->sessions, session, &index);
    if (self->pages[index] == NULL) {
        gtk_widget_insert_action_group(GTK_WIDGET(self), activity->id,
                                       tsr_session_get_actions(session));
        self->pages[index] = tsr_page_build(session, self->narrator, tab, &self->slots);
    }
    if (self->front_page != self->pages[index])
        tsr_page_show(self->pages[index], &self->slots);
    self->front_page = self->pages[index];
    focus_picture(self);
}

static void mark_unsaved_tab(AdwViewStackPage *page, TsrWorkspace *workspace)
{
    adw_view_stack_page_set_needs_attention(
        page, tsr_workspace_tab_has_unsaved_work(workspace, adw_view_stack_page_get_name(page)));
}

static void add_tab(TsrWindow *self, const TsrActivity *activity, guint number)
{
    g_autofree char *icon = g_strdup_printf("tessera-%s-symbolic", activity->id);
    g_autofree char *action = g_strconcat("win.tab::", activity->id, NULL);
    g_autofree char *key = g_strdup_printf("<Alt>%u", number);
    GtkWidget *tab =
        g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    AdwViewStackPage *page = adw_view_stack_add_named(self->stack, tab, activity->id);

    if (activity->is_only_in_lessons)
        return;
    g_object_set(page, "title", _(activity->title), "icon-name", icon, NULL);
    g_signal_connect_object(self->workspace, "changed", G_CALLBACK(mark_unsaved_tab), page,
                            G_CONNECT_SWAPPED);
    gtk_application_set_accels_for_action(gtk_window_get_application(GTK_WINDOW(self)), action,
                                          (const char *[]){key, NULL});
}

/* Programs that can take vectors get those. */
static void on_copy_picture(TsrWindow *self)
{
    TsrScreen screen;
    g_autofree TsrFigure *figure =
        tsr_figure_view_dup_figure(tsr_page_get_canvas(self->front_page), &screen);

    if (figure == NULL)
        return;

    g_autoptr(GdkTexture) pixels = tsr_renderer_take_image(tsr_snapshot_draw(&screen, figure));
    g_autoptr(GBytes) svg = tsr_snapshot_dup_svg(&screen, figure, NULL);
    GdkContentProvider *forms[] = {gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, pixels),
                                   gdk_content_provider_new_for_bytes("image/svg+xml", svg)};
    g_autoptr(GdkContentProvider) both = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));

    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), both);
    tsr_prompter_toast(self->workspace->prompter, _("Copied the picture"));
}

static void on_export_picture(TsrWindow *self, GVariant *format)
{
    TsrScreen screen;
    g_autofree TsrFigure *figure =
        tsr_figure_view_dup_figure(tsr_page_get_canvas(self->front_page), &screen);

    if (figure != NULL)
        tsr_export_picture(self->workspace->prompter, &screen, figure,
                           tsr_session_get_document(self->workspace->tabs->front),
                           g_str_equal(g_variant_get_string(format, NULL), "svg") ? ".svg"
                                                                                  : ".png");
}

/* The desktop */

static void inhibit(TsrWindow *self, guint *inhibitor, GtkApplicationInhibitFlags flags,
                    const char *reason)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));

    if (application != NULL && *inhibitor != 0)
        gtk_application_uninhibit(application, *inhibitor);
    *inhibitor = application != NULL && reason != NULL
                     ? gtk_application_inhibit(application, GTK_WINDOW(self), flags, reason)
                     : 0;
}

static void on_unsaved_work(TsrWindow *self)
{
    inhibit(self, &self->logout_inhibitor, GTK_APPLICATION_INHIBIT_LOGOUT,
            self->workspace->has_unsaved_work ? _("There are unsaved changes") : NULL);
}

static void set_style(TsrWindow *self, const char *style, gboolean is_on)
{
    if (is_on)
        gtk_widget_add_css_class(GTK_WIDGET(self), style);
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), style);
}

/* GTK may measure the window before it has restyled it, and would then mix old sizes with new. */
static void forget_sizes(GtkWidget *widget)
{
    gtk_widget_queue_resize(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        forget_sizes(child);
}

static void on_presenting(TsrWindow *self)
{
    gboolean is_presenting = self->workspace->layout->is_presenting;

    set_style(self, "presenting", is_presenting);
    forget_sizes(GTK_WIDGET(self));
    inhibit(self, &self->idle_inhibitor, GTK_APPLICATION_INHIBIT_IDLE,
            is_presenting ? _("Presenting") : NULL);
    focus_picture(self);
}

/* The window manager has its own ways out of a full screen. */
static void on_surface_state(TsrWindow *self, GParamSpec *spec, GdkToplevel *surface)
{
    gboolean is_full = (gdk_toplevel_get_state(surface) & GDK_TOPLEVEL_STATE_FULLSCREEN) != 0;

    if (self->was_full && !is_full)
        tsr_layout_set_presenting(self->workspace->layout, FALSE);
    self->was_full = is_full;
}

static void on_surface_layout(TsrWindow *self, int width, int height)
{
    if (self->workspace->layout->is_wide != (width >= WIDE_WIDTH))
        tsr_layout_set_wide(self->workspace->layout, width >= WIDE_WIDTH);
    set_style(self, "roomy", width >= ROOMY_WIDTH && height >= ROOMY_HEIGHT);
}

static void tsr_window_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tsr_window_parent_class)->realize(widget);
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "layout",
                            G_CALLBACK(on_surface_layout), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::state",
                            G_CALLBACK(on_surface_state), widget, G_CONNECT_SWAPPED);
}

static gboolean on_dropped(TsrWindow *self, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();

    for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
        g_ptr_array_add(files, link->data);
    tsr_open_files_async(self->workspace, (GFile **)files->pdata, files->len, NULL, NULL);
    return TRUE;
}

/* Closing */

static void on_close_answered(GObject *workspace, GAsyncResult *result, gpointer window)
{
    g_autoptr(TsrWindow) self = window;
    int width = 0;
    int height = 0;

    self->is_closing = tsr_operation_finish(result);
    if (!self->is_closing)
        return;
    gtk_window_get_default_size(window, &width, &height);
    if (!self->was_full)
        g_settings_set(tsr_settings_get(), "window", "(iib)", width, height,
                       gtk_window_is_maximized(window));
    inhibit(self, &self->logout_inhibitor, GTK_APPLICATION_INHIBIT_LOGOUT, NULL);
    gtk_window_destroy(window);
}

static gboolean tsr_window_close_request(GtkWindow *window)
{
    TsrWindow *self = TSR_WINDOW(window);
    GtkWindow *dialog = tsr_dialogs_find_open(window);

    /* One that holds work of its own will ask about it, and stay. */
    if (dialog != NULL && !tsr_dialogs_is_question(dialog))
        gtk_window_close(dialog);
    if (tsr_dialogs_find_open(window) != NULL) {
        gtk_window_present(tsr_dialogs_find_open(window));
    } else if (!self->is_closing) {
        self->is_closing = TRUE;
        tsr_keyboard_commit_number(window);
        tsr_close_async(self->workspace, on_close_answered, g_object_ref(self));
    }
    return GDK_EVENT_STOP;
}

/* The widget */

/* Actions that follow a setting can outlive the window, and would then signal to it. */
static void tsr_window_dispose(GObject *object)
{
    tsr_actions_remove_all(object);
    g_clear_object(&TSR_WINDOW(object)->slots.tools);
    G_OBJECT_CLASS(tsr_window_parent_class)->dispose(object);
}

static void tsr_window_finalize(GObject *object)
{
    g_object_unref(TSR_WINDOW(object)->narrator);
    g_object_unref(TSR_WINDOW(object)->workspace);
    g_free(TSR_WINDOW(object)->pages);
    G_OBJECT_CLASS(tsr_window_parent_class)->finalize(object);
}

static void tsr_window_class_init(TsrWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = tsr_window_dispose;
    G_OBJECT_CLASS(klass)->finalize = tsr_window_finalize;
    GTK_WIDGET_CLASS(klass)->realize = tsr_window_realize;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_window_close_request;
}

static void tsr_window_init(TsrWindow *self)
{
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gpointer drops = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    int width = 0;
    int height = 0;
    gboolean is_maximized = FALSE;

    gtk_window_group_add_window(group, GTK_WINDOW(self)); /* or its dialogs would block others */
    g_settings_get(tsr_settings_get(), "window", "(iib)", &width, &height, &is_maximized);
    g_object_set(self, "default-width", MAX(width, 1), "default-height", MAX(height, 1),
                 "maximized", is_maximized, NULL);

    /* Before any text field, which would take a file's name for text. */
    gtk_event_controller_set_propagation_phase(drops, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drops, "drop", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), drops);
    self->pages = g_new0(GtkWidget *, tsr_activity_count());
}

static void add_actions(TsrWindow *self)
{
    static const TsrAction ACTIONS[] = {{"focus-picture", G_CALLBACK(focus_picture)},
                                        {"copy-picture", G_CALLBACK(on_copy_picture)},
                                        {"export-picture", G_CALLBACK(on_export_picture), "s"},
                                        {NULL}};
    static const char *const SETTINGS[] = {"colours", "highlight-ball", "show-distance",
                                           "light-digits", "class-screen"};
    g_autoptr(GSimpleActionGroup) timeline = g_simple_action_group_new();

    tsr_actions_add(self, ACTIONS, self);
    tsr_commands_install(self->workspace, G_ACTION_MAP(self));
    tsr_dialog_actions_install(GTK_APPLICATION_WINDOW(self), self->workspace);
    tsr_paper_add_actions(G_ACTION_MAP(self));
    for (gsize i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        g_autoptr(GAction) action = g_settings_create_action(tsr_settings_get(), SETTINGS[i]);
        g_action_map_add_action(G_ACTION_MAP(self), action);
    }
    tsr_timeline_add_actions(self->workspace->tabs->timeline, G_ACTION_MAP(timeline));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "timeline", G_ACTION_GROUP(timeline));
}

static GtkBuilder *new_builder(TsrWindow *self)
{
    TsrWorkspace *workspace = self->workspace;

    return tsr_builder_new("workspace", workspace, "layout", workspace->layout, "timeline",
                           workspace->tabs->timeline, "narrator", self->narrator, "jobs",
                           tsr_prompter_get_jobs(workspace->prompter), "setter", workspace->setter,
                           NULL);
}

static GtkBuilder *build_panel(gpointer window, const char *file, GtkWidget *holder)
{
    TsrWindow *self = window;
    GtkBuilder *builder = new_builder(self);

    gtk_builder_expose_object(builder, "page_tools", G_OBJECT(self->slots.tools));
    tsr_builder_add(builder, file);
    if (tsr_builder_get(builder, "scene_list") != NULL)
        tsr_scene_list_bind(tsr_builder_get(builder, "scene_list"), self->workspace->player);
    if (tsr_builder_get(builder, "task_list") != NULL)
        tsr_assignment_panel_bind(builder, self->workspace);
    return builder;
}

static void build(TsrWindow *self)
{
    static const char *const FILES[] = {"window-menus", "timeline",  "job-bar",
                                        "inspector",    "narration", "window"};
    TsrWorkspace *workspace = self->workspace;
    g_autoptr(GtkBuilder) builder = new_builder(self);
    GtkStack *page_tools =
        g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++)
        tsr_builder_add(builder, FILES[i]);
    self->stack = tsr_builder_get(builder, "stack");
    self->narrow_switcher = tsr_builder_get(builder, "narrow_switcher");
    self->blank = tsr_builder_get(builder, "blank");
    self->slots =
        (TsrPageSlots){tsr_builder_get(builder, "controls"), g_object_ref_sink(page_tools),
                       tsr_builder_get(builder, "examples_menu")};
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self),
                                       tsr_builder_get(builder, "content"));
    tsr_dialogs_set_toast_area(workspace->prompter, tsr_builder_get(builder, "toasts"));
    g_signal_connect_object(self->narrator, "changed", G_CALLBACK(tsr_inspector_show_code),
                            tsr_builder_get(builder, "code"), G_CONNECT_SWAPPED);
    g_signal_connect_object(self->narrator, "changed", G_CALLBACK(tsr_inspector_show_values),
                            tsr_builder_get(builder, "values"), G_CONNECT_SWAPPED);
    tsr_menus_fill_export(tsr_builder_get(builder, "export_menu"));
    tsr_recent_follow(tsr_builder_get(builder, "open_button"),
                      tsr_builder_get(builder, "open_menu"),
                      tsr_builder_get(builder, "recent_menu"));
    tsr_builder_offer_menu(builder, "class_button", "class_menu");
    tsr_builder_offer_menu(builder, "main_button", "main_menu");
    tsr_late_parts_install(builder, build_panel, self);
    tsr_answer_buttons_bind(tsr_builder_get(builder, "choices"), self->narrator);
    for (guint i = 0, n_tabs = 0; i < tsr_activity_count(); i++) {
        if (g_str_equal(tsr_activity_at(i)->id, tsr_activity_at(i)->tab))
            add_tab(self, tsr_activity_at(i), ++n_tabs);
        g_signal_connect_swapped(workspace->tabs->sessions->pdata[i], "copied",
                                 G_CALLBACK(gdk_clipboard_set_text),
                                 gtk_widget_get_clipboard(GTK_WIDGET(self)));
    }
    tsr_keyboard_keep_focus(GTK_WIDGET(self));
    tsr_accessibility_mend(GTK_WIDGET(self));
}

static void add_narrow_switcher(TsrWindow *self)
{
    if (adw_view_switcher_get_stack(self->narrow_switcher) != NULL)
        return;
    g_object_set(self->narrow_switcher, "stack", self->stack, "visible", TRUE, NULL);
    tsr_keyboard_keep_focus(GTK_WIDGET(self->narrow_switcher));
}

/* What would delay the first frame waits for it. That includes the first tab's solver. */
static gboolean finish_opening(gpointer window)
{
    TsrWorkspace *workspace = TSR_WINDOW(window)->workspace;

    if (tsr_prompter_is_closed(workspace->prompter))
        return G_SOURCE_REMOVE;
    add_narrow_switcher(window);
    if (!tsr_session_is_active(workspace->tabs->front))
        tsr_session_set_active(workspace->tabs->front, TRUE);
    return G_SOURCE_REMOVE;
}

static gboolean on_first_frame(GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, finish_opening, g_object_ref(window), g_object_unref);
    return G_SOURCE_REMOVE;
}

TsrWindow *tsr_window_new(GtkApplication *application)
{
    TsrWindow *self = g_object_new(TSR_TYPE_WINDOW, "application", application, NULL);
    g_autoptr(TsrPrompter) prompter = tsr_dialogs_new_prompter(GTK_WINDOW(self));
    TsrWorkspace *workspace = tsr_workspace_new(prompter);
    int width = 0;

    self->workspace = workspace;
    self->narrator = tsr_narrator_new(workspace);
    add_actions(self);
    build(self);
    tsr_keyboard_install(GTK_WINDOW(self), workspace);
    tsr_screens_install(GTK_APPLICATION_WINDOW(self), self->narrator);
    tsr_accessibility_tell_steps(GTK_WINDOW(self), self->narrator);
    g_object_bind_property(workspace, "title", self, "title", G_BINDING_SYNC_CREATE);
    g_object_bind_property(workspace->tabs, "tab", self->stack, "visible-child-name",
                           G_BINDING_BIDIRECTIONAL);
    g_signal_connect(workspace, "file-used", G_CALLBACK(tsr_recent_add), NULL);
    g_signal_connect_object(workspace, "notify::has-unsaved-work", G_CALLBACK(on_unsaved_work),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace->layout, "notify::is-presenting", G_CALLBACK(on_presenting),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace->layout, "notify::blank", G_CALLBACK(focus_picture), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(workspace->tabs, "shown", G_CALLBACK(show_front_page), self,
                            G_CONNECT_SWAPPED);
    show_front_page(self);
    g_object_get(self, "default-width", &width, NULL);
    if (width < AMPLE_WIDTH)
        add_narrow_switcher(self);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
    return self;
}
