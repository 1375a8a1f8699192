#include "tsr-assignment-panel.h"

#include "base/tsr-i18n.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-task-list.h"

static void show_tasks(GtkListBox *list, TsrSetter *setter)
{
    TsrAssignment *assignment = tsr_setter_get_assignment(setter);
    g_auto(GStrv) rows = g_new0(char *, tsr_assignment_count(assignment) + 1);

    for (guint i = 0; i < tsr_assignment_count(assignment); i++) {
        const TsrAssignmentTask *task = tsr_assignment_get_task(assignment, i);
        g_autofree char *summary = tsr_assignment_task_dup_summary(task);

        rows[i] = g_markup_printf_escaped("%u. %s\n<small>%s</small>", i + 1,
                                          tsr_assignment_task_get_title(task), summary);
    }
    tsr_task_list_show(list, (const char *const *)rows, tsr_setter_get_index(setter));
}

static void show_skills(GMenu *menu, TsrTabs *tabs)
{
    g_menu_remove_all(menu);
    for (const TsrSkill *skill = tsr_session_get_activity(tabs->front)->skills;
         skill != NULL && skill->id != NULL; skill++) {
        g_autofree char *action = g_strconcat("win.add-task::", skill->id, NULL);

        g_menu_append(menu, _(skill->title), action);
    }
}

/* A bound value may come before its range, and be cut to the old one. */
static void show_range(GtkSpinButton *field, GParamSpec *spec, TsrSetter *setter)
{
    int min = 0;
    int max = 0;
    int usual = 0;

    g_object_get(setter, "min-difficulty", &min, "max-difficulty", &max, "usual-difficulty", &usual,
                 NULL);
    gtk_spin_button_set_range(field, min, max);
    gtk_spin_button_set_value(field, usual);
}

/* Once a drop-down in it has been open, GTK 4.8 no longer closes a popover at a click outside. */
static gboolean grab_again(gpointer popover)
{
    if (gtk_widget_get_mapped(popover)) {
        gtk_popover_popdown(popover);
        gtk_popover_popup(popover);
    }
    return G_SOURCE_REMOVE;
}

static void on_kind_chosen(GtkPopover *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, grab_again, g_object_ref(popover), g_object_unref);
}

void tsr_assignment_panel_bind(GtkBuilder *builder, TsrWorkspace *workspace)
{
    GtkListBox *list = tsr_builder_get(builder, "task_list");
    GMenu *skills = tsr_builder_get(builder, "skills_menu");

    tsr_task_list_install(list);
    tsr_builder_bind_drop_downs(builder);
    g_signal_connect_object(workspace->setter, "changed", G_CALLBACK(show_tasks), list,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace->tabs, "shown", G_CALLBACK(show_skills), skills,
                            G_CONNECT_SWAPPED);
    for (int i = 0; i < 2; i++) {
        GtkSpinButton *field = tsr_builder_get(builder, i == 0 ? "first" : "last");

        g_signal_connect_object(workspace->setter, "notify::kind", G_CALLBACK(show_range), field,
                                G_CONNECT_SWAPPED);
        show_range(field, NULL, workspace->setter);
    }
    g_signal_connect_object(workspace->setter, "notify::kind", G_CALLBACK(on_kind_chosen),
                            tsr_builder_get(builder, "generating"), G_CONNECT_SWAPPED);
    show_tasks(list, workspace->setter);
    show_skills(skills, workspace->tabs);
}
