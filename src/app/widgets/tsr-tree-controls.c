#include "tsr-tree-controls.h"

#include "base/tsr-i18n.h"
#include "tsr-builder.h"

static GtkBuilder *fill(GtkWidget *bin, TsrSession *session, const char *file)
{
    GtkBuilder *builder =
        tsr_builder_new("session", session, "tree", tsr_session_get_tree_control(session), NULL);

    tsr_builder_add(builder, file);
    adw_bin_set_child(ADW_BIN(bin), tsr_builder_get(builder, "controls"));
    gtk_widget_insert_action_group(bin, "session", tsr_session_get_actions(session));
    return builder;
}

/* The rows of a family are together in their table. */
static void list_rivals(GMenu *menu, const TsrAlgorithm *table)
{
    g_autoptr(GMenu) submenu = NULL;

    for (const TsrAlgorithm *row = table; row->id != NULL; row++) {
        g_autofree char *title = tsr_algorithm_dup_title(row);
        g_autofree char *action = g_strconcat("session.rival::", row->id, NULL);

        if (!(row->takes & TSR_TAKES_RIVAL))
            continue;
        if (row->family != NULL && (row == table || g_strcmp0(row->family, row[-1].family) != 0)) {
            g_clear_object(&submenu);
            submenu = g_menu_new();
            g_menu_append_submenu(menu, _(row->family), G_MENU_MODEL(submenu));
        }
        g_menu_append(row->family != NULL ? submenu : menu, title, action);
    }
}

void tsr_tree_options_fill(GtkWidget *bin, TsrSession *session)
{
    g_autoptr(GtkBuilder) builder = fill(bin, session, "tree-options");

    list_rivals(tsr_builder_get(builder, "rivals"), tsr_session_get_activity(session)->algorithms);
    tsr_builder_offer_menu(builder, "side_by_side", "rival_menu");
}

void tsr_tree_zoom_fill(GtkWidget *bin, TsrSession *session)
{
    g_object_unref(fill(bin, session, "tree-zoom"));
}
