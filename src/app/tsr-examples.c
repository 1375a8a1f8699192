#include "tsr-examples.h"

#include "base/tsr-i18n.h"
#include "tsr-resources.h"

#include <gtk/gtk.h>

GMenuModel *tsr_examples_dup_menu(const TsrActivity *activity)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(TSR_RESOURCES "examples/menus.ui");

    return g_object_ref(G_MENU_MODEL(gtk_builder_get_object(builder, activity->id)));
}

/* For a document whose file cannot hold its name. */
static char *dup_label(TsrDocument *document, const char *path)
{
    g_autoptr(GMenuModel) menu = tsr_examples_dup_menu(tsr_activity_of(document));
    char *label = NULL;

    for (int i = 0; label == NULL && i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *target = NULL;

        g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_TARGET, "s", &target);
        if (g_strcmp0(target, path) == 0)
            g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
    }
    return label;
}

static gboolean translate_prose(const GMatchInfo *match, GString *text, gpointer user_data)
{
    g_autofree char *key = g_match_info_fetch(match, 1);
    g_autofree char *prose = g_match_info_fetch(match, 2);

    g_string_append_printf(text, "%s%s", key, _(prose));
    return FALSE;
}

/* Names, remarks and a lesson's texts. build-aux/translations.py finds them in the same way. */
static GBytes *translate(GBytes *source)
{
    static GRegex *prose;

    if (g_once_init_enter(&prose))
        g_once_init_leave(
            &prose,
            g_regex_new("^((?:\\| )?(?:(?:# )?(?:name|scene|caption|note): |# (?![a-z]+: )))(.+)$",
                        G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL));

    char *text = g_regex_replace_eval(prose, g_bytes_get_data(source, NULL), -1, 0,
                                      G_REGEX_MATCH_DEFAULT, translate_prose, NULL, NULL);
    return g_bytes_new_take(text, strlen(text));
}

TsrDocument *tsr_examples_load(const char *path)
{
    g_autofree char *resource = g_strconcat(TSR_RESOURCES "examples/", path, NULL);
    g_autoptr(GBytes) source =
        g_resources_lookup_data(resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GBytes) bytes = source != NULL ? translate(source) : NULL;
    g_autoptr(TsrDocument) document =
        bytes != NULL ? tsr_activity_parse_any(bytes, path, NULL, NULL) : NULL;

    if (document == NULL || tsr_document_can_be_named(document))
        return g_steal_pointer(&document);

    g_autofree char *name = dup_label(document, path);
    tsr_document_apply(document, tsr_document_move_rename(document, name));
    return tsr_document_duplicate(document); /* which is unmodified */
}

TsrDocument *tsr_examples_load_first(GMenuModel *menu)
{
    g_autofree char *path = NULL;

    g_menu_model_get_item_attribute(menu, 0, G_MENU_ATTRIBUTE_TARGET, "s", &path);
    return tsr_examples_load(path);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv tsr_examples_list(const char *folder)
{
    g_autofree char *resource = g_strconcat(TSR_RESOURCES "examples/", folder, NULL);
    GStrv paths = g_resources_enumerate_children(resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    qsort(paths, g_strv_length(paths), sizeof *paths, compare_names);
    for (GStrv path = paths; *path != NULL; path++) {
        g_autofree char *name = *path;
        *path = g_strjoin("/", folder, name, NULL);
    }
    return paths;
}
