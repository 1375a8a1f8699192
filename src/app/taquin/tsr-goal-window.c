#include "tsr-goal-window.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "taquin/tsr-taquin-figure.h"
#include "tsr-dialogs.h"
#include "tsr-resources.h"
#include "tsr-thumbnail.h"

enum { PICTURE_SIDE = 180, SPACING = 6 };

struct _TsrGoalWindow {
    AdwWindow parent_instance;
    GtkLabel *request;
    GtkBox *choices;
    TsrDocument *document;
    TsrGoalsFunc done; /* NULL once it has been called */
    gpointer user_data;
};

G_DEFINE_FINAL_TYPE(TsrGoalWindow, tsr_goal_window, ADW_TYPE_WINDOW)

/* The moves of a game may rule a goal out, by reaching it before the game is over. */
static const char *judge(TsrTaquinDocument *taquin, TsrGoalKind kind, gboolean *possible)
{
    g_autoptr(TsrDocument) copy = tsr_document_copy(TSR_DOCUMENT(taquin));

    *possible = tsr_taquin_document_give_goal(TSR_TAQUIN_DOCUMENT(copy), &(TsrGoal){kind}, NULL);
    if (!*possible)
        return _("The recorded moves go past it");
    return tsr_taquin_is_solvable(tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(copy)))
               ? _("✓ Can be reached")
               : _("✗ Cannot be reached");
}

static GtkWidget *make_choice(TsrTaquinDocument *taquin, TsrGoalKind kind)
{
    const char *const names[] = {_("Hole First"), _("Hole Last"), _("Spiral")};
    const TsrTaquin *start = tsr_taquin_document_get_start(taquin);
    TsrTaquin goal = tsr_taquin_solved(start->columns, start->rows, kind);
    TsrTaquinFigure scene = tsr_taquin_figure(&goal);
    gboolean possible = FALSE;
    const char *verdict = judge(taquin, kind, &possible);
    g_autofree char *label = g_strdup_printf("%s: %s", names[kind], verdict);
    GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
    GtkWidget *name = gtk_label_new(names[kind]);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", card, NULL);

    scene.in_type = TRUE;
    gtk_widget_add_css_class(name, "title-3");
    gtk_box_append(card, tsr_thumbnail_new(&scene.base, PICTURE_SIDE, PICTURE_SIDE));
    gtk_box_append(card, name);
    gtk_box_append(card, gtk_label_new(verdict));
    gtk_widget_add_css_class(button, "goal");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    if (possible)
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "goal.choose");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int)kind);
    gtk_widget_set_sensitive(button, possible);
    return button;
}

static void show_question(TsrGoalWindow *self)
{
    static const TsrGoalKind ORDER[] = {TSR_GOAL_HOLE_LAST, TSR_GOAL_HOLE_FIRST, TSR_GOAL_SPIRAL};
    guint scene = 0;
    TsrTaquinDocument *taquin = tsr_activity_find_goalless(self->document, &scene);
    g_autofree char *title = tsr_document_dup_title(self->document);
    g_autofree char *request = NULL;

    if (scene > 0)
        request = g_strdup_printf(_("Scene %u of “%s” does not say where the tiles should end up."),
                                  scene, title);
    else if (tsr_document_get_file(self->document) != NULL)
        request = g_strdup_printf(_("“%s” does not say where the tiles should end up."), title);
    else
        request = g_strdup(_("This position does not say where the tiles should end up."));
    gtk_label_set_label(self->request, request);
    for (gsize i = 0; i < G_N_ELEMENTS(ORDER); i++)
        gtk_box_append(self->choices, make_choice(taquin, ORDER[i]));
}

static void on_choose(GtkWidget *widget, const char *action, GVariant *kind)
{
    g_autoptr(TsrGoalWindow) self = g_object_ref(TSR_GOAL_WINDOW(widget));
    g_autoptr(TsrDocument) document = g_object_ref(self->document);
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    TsrGoalsFunc done = self->done;

    self->done = NULL;
    tsr_taquin_document_give_goal(tsr_activity_find_goalless(document, NULL),
                                  &(TsrGoal){(TsrGoalKind)g_variant_get_int32(kind)}, NULL);
    tsr_dialogs_leave(GTK_WINDOW(self));
    tsr_goal_window_ask(parent, document, done, self->user_data);
}

/* However the window goes, be it by Cancel or with its parent, it is unrealised first. */
static void tsr_goal_window_unrealize(GtkWidget *widget)
{
    TsrGoalWindow *self = TSR_GOAL_WINDOW(widget);
    TsrGoalsFunc done = self->done;

    self->done = NULL;
    GTK_WIDGET_CLASS(tsr_goal_window_parent_class)->unrealize(widget);
    if (done != NULL)
        done(FALSE, self->user_data);
}

static void tsr_goal_window_finalize(GObject *object)
{
    g_object_unref(TSR_GOAL_WINDOW(object)->document);
    G_OBJECT_CLASS(tsr_goal_window_parent_class)->finalize(object);
}

static void tsr_goal_window_class_init(TsrGoalWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_goal_window_finalize;
    widget_class->unrealize = tsr_goal_window_unrealize;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "goal-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrGoalWindow, request);
    gtk_widget_class_bind_template_child(widget_class, TsrGoalWindow, choices);
    gtk_widget_class_install_action(widget_class, "goal.choose", "i", on_choose);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_goal_window_init(TsrGoalWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void tsr_goal_window_ask(GtkWindow *parent, TsrDocument *document, TsrGoalsFunc done,
                         gpointer user_data)
{
    if (tsr_activity_find_goalless(document, NULL) == NULL) {
        done(TRUE, user_data);
        return;
    }

    TsrGoalWindow *self = g_object_new(TSR_TYPE_GOAL_WINDOW, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    self->done = done;
    self->user_data = user_data;
    show_question(self);
    gtk_window_present(GTK_WINDOW(self));
}
