#include "tsr-builder.h"

#include "core/tsr-resources.h"
#include "taquin/tsr-taquin-session.h"
#include "tsr-figure-view.h"
#include "tsr-thumbnail.h"
#include "workspace/tsr-job-list.h"

static gboolean has_text(gpointer this, const char *text)
{
    return text != NULL && *text != '\0';
}

static void focus_picture(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "win.focus-picture", NULL);
}

static void focus_while_visible(GtkWidget *widget)
{
    if (gtk_widget_get_visible(widget))
        gtk_widget_grab_focus(widget);
    else
        focus_picture(widget);
}

static void name_by_tooltip(GtkWidget *widget)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_widget_get_tooltip_text(widget), -1);
}

static void clear_entry(GtkEditable *entry)
{
    gtk_editable_set_text(entry, "");
}

static gboolean scroll_to_end(gpointer adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    return G_SOURCE_REMOVE;
}

/* This is called during layout, when scrolling would move the bar but not the text. */
static void keep_end_in_sight(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

static void show_goal(GtkDrawingArea *area, TsrTaquinSession *session)
{
    tsr_thumbnail_follow(area, tsr_taquin_session_get_goal(session), session);
}

GtkBuilder *tsr_builder_new(const char *id, ...)
{
    GtkBuilder *builder = gtk_builder_new();
    gpointer scope = gtk_builder_get_scope(builder);
    va_list objects;

    g_type_ensure(TSR_TYPE_FIGURE_VIEW);
    gtk_builder_cscope_add_callback_symbols(
        scope, "has_text", G_CALLBACK(has_text), "focus_picture", focus_picture,
        "focus_while_visible", focus_while_visible, "clear_entry", clear_entry, "keep_end_in_sight",
        keep_end_in_sight, "show_goal", show_goal, "pop_down", gtk_popover_popdown, "update_number",
        gtk_spin_button_update, "cancel_job", tsr_job_list_cancel_newest, "name_by_tooltip",
        name_by_tooltip, NULL);
    va_start(objects, id);
    for (; id != NULL; id = va_arg(objects, const char *))
        gtk_builder_expose_object(builder, id, va_arg(objects, GObject *));
    va_end(objects);
    return builder;
}

void tsr_builder_add(GtkBuilder *builder, const char *name)
{
    g_autofree char *path = g_strconcat(TSR_RESOURCES, name, ".ui", NULL);
    g_autoptr(GError) error = NULL;

    if (!gtk_builder_add_from_resource(builder, path, &error))
        g_error("%s", error->message);
}

void tsr_builder_attach_menu(GtkMenuButton *button, gpointer menu)
{
    if (gtk_menu_button_get_menu_model(button) == NULL)
        gtk_menu_button_set_menu_model(button, menu);
}

void tsr_builder_offer_menu(GtkBuilder *builder, const char *button, const char *menu)
{
    gtk_menu_button_set_create_popup_func(tsr_builder_get(builder, button), tsr_builder_attach_menu,
                                          g_object_ref(tsr_builder_get(builder, menu)),
                                          g_object_unref);
}

/* The owner may refuse a choice, and a two-way binding would not hear of that. */
static void on_selected(GtkDropDown *drop_down, GParamSpec *pspec, GBinding *binding)
{
    g_autoptr(GObject) owner = g_binding_dup_source(binding);
    int place = 0;

    g_object_get(owner, g_binding_get_source_property(binding), &place, NULL);
    if ((guint)place != gtk_drop_down_get_selected(drop_down))
        g_object_set(owner, g_binding_get_source_property(binding),
                     (int)gtk_drop_down_get_selected(drop_down), NULL);
}

static void bind_drop_down(GtkBuilder *builder, GtkDropDown *drop_down)
{
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(drop_down));
    g_auto(GStrv) parts = g_strsplit(id, ".", 2);
    GObject *owner = tsr_builder_get(builder, parts[0]);

    if (gtk_drop_down_get_model(drop_down) == NULL) {
        g_autofree char *names_property = g_strconcat(parts[1], "-names", NULL);
        g_autofree char *lines = NULL;

        g_object_get(owner, names_property, &lines, NULL);

        g_auto(GStrv) names = g_strsplit(g_strchomp(lines), "\n", -1);
        g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)names);
        gtk_drop_down_set_model(drop_down, G_LIST_MODEL(model));
    }
    g_signal_connect_object(
        drop_down, "notify::selected", G_CALLBACK(on_selected),
        g_object_bind_property(owner, parts[1], drop_down, "selected", G_BINDING_SYNC_CREATE), 0);
}

void tsr_builder_bind_drop_downs(GtkBuilder *builder)
{
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);

    for (const GSList *link = objects; link != NULL; link = link->next)
        if (GTK_IS_DROP_DOWN(link->data) &&
            strchr(gtk_buildable_get_buildable_id(link->data), '.') != NULL)
            bind_drop_down(builder, link->data);
}
