#include "tsr-help-window.h"

#include "core/tsr-resources.h"
#include "dialogs/tsr-dialogs.h"
#include "tsr-mallard.h"

struct _TsrHelpWindow {
    AdwWindow parent_instance;
    GtkScrolledWindow *scroller;
    AdwClamp *clamp;
    GPtrArray *trail; /* the ids of the pages that led here, and then this one's */
};

G_DEFINE_FINAL_TYPE(TsrHelpWindow, tsr_help_window, ADW_TYPE_WINDOW)

static void go(TsrHelpWindow *self, const char *id)
{
    GtkWidget *page = tsr_mallard_new_page(id);

    if (page == NULL) {
        go(self, "index");
        return;
    }
    if (self->trail->len == 0 ||
        !g_str_equal(id, g_ptr_array_index(self->trail, self->trail->len - 1)))
        g_ptr_array_add(self->trail, g_strdup(id));
    gtk_widget_grab_focus(GTK_WIDGET(self->clamp));
    adw_clamp_set_child(self->clamp, page);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->trail->len > 1);
}

typedef struct {
    TsrHelpWindow *window;
    char *id;
} Jump;

static void on_jump(gpointer data)
{
    g_autofree Jump *jump = data;

    if (gtk_widget_get_visible(GTK_WIDGET(jump->window)))
        go(jump->window, jump->id);
    g_object_unref(jump->window);
    g_free(jump->id);
}

/* The label whose link was clicked is still in use, so the page is changed a moment later. */
static void on_go(GtkWidget *self, const char *action, GVariant *id)
{
    Jump jump = {TSR_HELP_WINDOW(g_object_ref(self)), g_variant_dup_string(id, NULL)};
    g_idle_add_once(on_jump, g_memdup2(&jump, sizeof jump));
}

static void on_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsrHelpWindow *self = TSR_HELP_WINDOW(widget);

    g_ptr_array_set_size(self->trail, (int)self->trail->len - 1);
    g_autofree char *id = g_ptr_array_steal_index(self->trail, self->trail->len - 1);
    go(self, id);
}

static void tsr_help_window_finalize(GObject *object)
{
    g_ptr_array_unref(TSR_HELP_WINDOW(object)->trail);
    G_OBJECT_CLASS(tsr_help_window_parent_class)->finalize(object);
}

static void tsr_help_window_class_init(TsrHelpWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_help_window_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "help-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrHelpWindow, scroller);
    gtk_widget_class_bind_template_child(widget_class, TsrHelpWindow, clamp);
    gtk_widget_class_install_action(widget_class, "help.go", "s", on_go);
    gtk_widget_class_install_action(widget_class, "help.back", NULL, on_back);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_help_window_init(TsrHelpWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->trail = g_ptr_array_new_with_free_func(g_free);
}

void tsr_help_window_present(GtkWindow *parent, const char *id)
{
    TsrHelpWindow *self = tsr_dialogs_get_companion(parent, TSR_TYPE_HELP_WINDOW);

    go(self, id);
    gtk_window_present(GTK_WINDOW(self));
}
