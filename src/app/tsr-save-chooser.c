#include "tsr-save-chooser.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "document/tsr-file.h"

typedef struct {
    GtkWindow *parent;
    const char *suffix;
    gboolean (*is_complete)(const char *name);
    TsrFileFunc done;
    gpointer user_data;
    GFile *suffixed;
} Choice;

static void finish(Choice *choice, GFile *file)
{
    choice->done(file, choice->user_data);
    g_clear_object(&choice->suffixed);
    g_object_unref(choice->parent);
    g_free(choice);
}

/* A broken link counts too. */
static gboolean exists(GFile *file)
{
    return g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
           G_FILE_TYPE_UNKNOWN;
}

static void on_replace_answered(TsrAnswer answer, gpointer user_data)
{
    Choice *choice = user_data;
    finish(choice, answer == TSR_ANSWER_DISCARD ? choice->suffixed : NULL);
}

static void ask_to_replace(Choice *choice)
{
    g_autofree char *name = tsr_file_dup_name(choice->suffixed);
    g_autofree char *body = g_strdup_printf(_("There is already a file called “%s”."), name);

    tsr_dialogs_ask(choice->parent, (TsrQuery){_("Replace the File?"), body, NULL, _("_Replace")},
                    on_replace_answered, choice);
}

static void on_chosen(GFile *file, gpointer user_data)
{
    Choice *choice = user_data;
    g_autofree char *name = file != NULL ? tsr_file_dup_name(file) : NULL;

    /* If the file exists, the chooser has asked about that very name, so it is the one meant. */
    if (file == NULL || choice->is_complete(name) || exists(file)) {
        finish(choice, file);
        return;
    }

    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *suffixed_uri = g_strconcat(uri, choice->suffix, NULL);

    choice->suffixed = g_file_new_for_uri(suffixed_uri);
    if (exists(choice->suffixed))
        ask_to_replace(choice);
    else
        finish(choice, choice->suffixed);
}

void tsr_save_chooser_run(GtkWindow *parent, const char *title, GFile *near, TsrSaveName name,
                          TsrFileFunc done, gpointer user_data)
{
    Choice choice = {g_object_ref(parent), name.suffix, name.is_complete, done, user_data};

    tsr_dialogs_choose_to_save(parent, title, near, name.suggestion, on_chosen,
                               g_memdup2(&choice, sizeof choice));
}

gboolean tsr_save_chooser_is_document_name(const char *name)
{
    return tsr_activity_type_for_name(name) != G_TYPE_NONE || tsr_name_has_suffix(name, ".txt");
}
