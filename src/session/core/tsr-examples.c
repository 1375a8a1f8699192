#include "tsr-examples.h"

#include "base/tsr-i18n.h"
#include "tsr-resources.h"

/* For a document whose file cannot hold its name. */
static const char *find_title(TsrDocument *document, const char *path)
{
    const TsrExample *example = tsr_activity_of(document)->examples;

    while (example->path != NULL && !g_str_equal(example->path, path))
        example++;
    return example->title != NULL ? _(example->title) : "";
}

static gboolean translate_prose(const GMatchInfo *match, GString *text, gpointer user_data)
{
    g_autofree char *key = g_match_info_fetch(match, 1);
    g_autofree char *prose = g_match_info_fetch(match, 2);

    g_string_append_printf(text, "%s%s", key, _(prose));
    return FALSE;
}

/* Names, remarks, and the texts of lessons and assignments. build-aux/translations.py finds them in
 * the same way. */
static GBytes *translate(GBytes *source)
{
    static GRegex *prose;

    if (g_once_init_enter(&prose))
        g_once_init_leave(
            &prose,
            g_regex_new(
                "^((?:\\| )?(?:(?:# )?(?:name|scene|task|instructions|caption|note|text|question|right|wrong|why): |# (?![a-z]+: )))(.+)$",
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

    tsr_document_apply(document, tsr_document_move_rename(document, find_title(document, path)));
    return tsr_document_duplicate(document); /* which is unmodified */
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
