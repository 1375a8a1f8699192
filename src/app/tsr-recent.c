#include "tsr-recent.h"

#include "tsr-file.h"
#include "tsr-i18n.h"
#include "tsr-text.h"

enum { MOST_ITEMS = 10, LONGEST_NAME = 40 };

void tsr_recent_add(GFile *file)
{
    if (file == NULL)
        return;

    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *name = tsr_file_dup_name(file);
    g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);
    GtkRecentData data = {.mime_type = type,
                          .app_name = (char *)g_get_application_name(),
                          .app_exec = (char *)"tessera %u"};

    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

/* An underscore in a label would mark a mnemonic. */
static void add_item(GMenu *menu, GtkRecentInfo *info)
{
    const char *name = gtk_recent_info_get_display_name(info);
    g_autofree char *brief = tsr_text_dup_short(name, strlen(name), LONGEST_NAME);
    g_autoptr(GString) label = g_string_new(brief);

    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-uri", "s", gtk_recent_info_get_uri(info));
    g_menu_append_item(menu, item);
}

void tsr_recent_fill_menu(GMenu *menu)
{
    GList *infos = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                               compare_newest_first);
    guint n_items = 0;

    g_menu_remove_all(menu);
    for (GList *link = infos; link != NULL && n_items < MOST_ITEMS; link = link->next) {
        if (gtk_recent_info_has_application(link->data, g_get_application_name())) {
            add_item(menu, link->data);
            n_items++;
        }
    }
    if (n_items == 0)
        g_menu_append(menu, _("No Recent Files"), "win.none"); /* no such action, so it is dimmed */
    g_list_free_full(infos, (GDestroyNotify)gtk_recent_info_unref);
}
