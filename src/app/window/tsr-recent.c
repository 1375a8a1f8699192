#include "tsr-recent.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "text/tsr-text.h"
#include "widgets/tsr-builder.h"

enum { MAX_ITEMS = 10, LONGEST_NAME = 40 };

/* GTK's dialogs list every file under Tessera's name, exports too. Documents are in this group. */
#define GROUP "Tessera documents"

void tsr_recent_add(gpointer source, GFile *file)
{
    /* GTK 4.8 drops the groups if the first one's address begins, in memory, with a zero byte. */
    static const _Alignas(2) char AT_ODD_ADDRESS[] = " " GROUP;
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *name = tsr_file_dup_name(file);
    g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);
    GtkRecentData data = {.mime_type = type,
                          .app_name = (char *)g_get_application_name(),
                          .app_exec = (char *)"tessera %u",
                          .groups = (char *[]){(char *)AT_ODD_ADDRESS + 1, NULL}};

    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static gboolean has_same_name(gconstpointer a, gconstpointer b)
{
    return a != b && g_str_equal(gtk_recent_info_get_display_name((GtkRecentInfo *)a),
                                 gtk_recent_info_get_display_name((GtkRecentInfo *)b));
}

static void append_short(GString *label, const char *name)
{
    g_autofree char *brief = tsr_text_dup_short(name, strlen(name), LONGEST_NAME);
    g_string_append(label, brief);
}

static void add_item(GMenu *menu, GtkRecentInfo *info, gboolean with_folder)
{
    g_autoptr(GFile) file = g_file_new_for_uri(gtk_recent_info_get_uri(info));
    g_autoptr(GFile) folder = with_folder ? g_file_get_parent(file) : NULL;
    g_autoptr(GString) label = g_string_new(NULL);

    if (folder != NULL) {
        g_autofree char *name = tsr_file_dup_name(folder);
        append_short(label, name);
        g_string_append_c(label, '/');
    }
    append_short(label, gtk_recent_info_get_display_name(info));

    /* An underscore would mark a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-uri", "s", gtk_recent_info_get_uri(info));
    g_menu_append_item(menu, item);
}

static void fill_menu(GMenu *menu)
{
    GList *infos = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                               compare_newest_first);
    g_autoptr(GPtrArray) ours = g_ptr_array_new();

    for (GList *link = infos; link != NULL && ours->len < MAX_ITEMS; link = link->next)
        if (gtk_recent_info_has_group(link->data, GROUP))
            g_ptr_array_add(ours, link->data);

    g_menu_remove_all(menu);
    for (guint i = 0; i < ours->len; i++) {
        GtkRecentInfo *info = g_ptr_array_index(ours, i);
        add_item(menu, info, g_ptr_array_find_with_equal_func(ours, info, has_same_name, NULL));
    }
    if (ours->len == 0)
        g_menu_append(menu, _("No Recent Files"), "win.none"); /* no such action, so it is dimmed */
    g_list_free_full(infos, (GDestroyNotify)gtk_recent_info_unref);
}

static void on_opening(GtkMenuButton *button, gpointer menu)
{
    fill_menu(g_object_get_data(menu, "recent"));
    tsr_builder_attach_menu(button, menu);
}

void tsr_recent_follow(GtkMenuButton *button, GMenu *menu, GMenu *recent)
{
    g_object_set_data(G_OBJECT(menu), "recent", recent);
    gtk_menu_button_set_create_popup_func(button, on_opening, g_object_ref(menu), g_object_unref);
}
