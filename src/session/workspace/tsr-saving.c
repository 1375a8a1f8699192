#include "tsr-saving.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-prompts.h"

enum { MAX_SUGGESTED_CHARACTERS = 50, RETRY_MILLISECONDS = 100 };

char *tsr_suggest_stem(const char *text)
{
    return g_strdelimit(
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_SUGGESTED_CHARACTERS)),
        "/\\:*?\"<>|", '-');
}

char *tsr_suggest_name(TsrDocument *document, const char *suffix)
{
    GFile *file = tsr_document_get_file(document);
    g_autofree char *stem =
        file != NULL ? tsr_file_dup_name(file) : tsr_document_dup_title(document);
    const char *own_suffix =
        tsr_name_has_suffix(stem, ".csv") ? ".csv" : tsr_document_get_suffix(document);

    if (tsr_name_has_suffix(stem, own_suffix))
        stem[strlen(stem) - strlen(own_suffix)] = '\0';

    g_autofree char *safe = tsr_suggest_stem(stem);
    return g_strconcat(safe, suffix, NULL);
}

/* Under another kind's suffix the file would not open again. */
static gboolean check_suffix(TsrDocument *document, GFile *file, GError **error)
{
    g_autofree char *name = tsr_file_dup_name(file);
    GType named = tsr_activity_type_for_name(name);

    if (named == G_TYPE_NONE || named == G_OBJECT_TYPE(document))
        return TRUE;

    const TsrActivity *other = tsr_activity_for_type(named);
    if (other == NULL || tsr_activity_of(document) == NULL ||
        g_str_equal(other->tab, tsr_activity_of(document)->tab))
        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("%s: that name is for another kind of file; use one that ends in %s"), name,
                    tsr_document_get_suffix(document));
    else
        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("%s: that name belongs to the %s tab; use one that ends in %s"), name,
                    _(other->title), tsr_document_get_suffix(document));
    return FALSE;
}

/* Each task here has the workspace as its source, and its document as its data. */
static GTask *new_task(TsrWorkspace *workspace, TsrDocument *document, GAsyncReadyCallback done,
                       gpointer user_data)
{
    GTask *task = g_task_new(workspace, NULL, done, user_data);

    g_task_set_task_data(task, g_object_ref(document), g_object_unref);
    return task;
}

static TsrPrompter *prompter_of(GTask *task)
{
    return TSR_WORKSPACE(g_task_get_source_object(task))->prompter;
}

static void finish(GTask *task, gboolean is_done)
{
    tsr_operation_return(task, is_done && !tsr_prompter_is_closed(prompter_of(task)));
}

/* Writing */

static void fail(GTask *task, const GError *error)
{
    g_autofree char *text =
        g_strconcat(error->message, "\n\n",
                    _("Your work is still open. Save As can put it somewhere else."), NULL);

    tsr_prompter_alert(prompter_of(task), _("Could Not Save"), text);
    finish(task, FALSE);
}

static void succeed(GTask *task, GFile *file)
{
    TsrWorkspace *workspace = g_task_get_source_object(task);
    TsrDocument *document = g_task_get_task_data(task);
    TsrSession *session = tsr_tabs_find(workspace->tabs, document);
    g_autofree char *name = tsr_file_dup_name(file);

    g_signal_emit_by_name(workspace, "file-used", file);
    if (tsr_workspace_get_rival(workspace, document) == document) {
        const char *remark = session != NULL ? tsr_session_finish_save(session) : NULL;
        /* Translators: the name of a file, and a remark such as "without the solution". */
        g_autofree char *text = remark != NULL ? g_strdup_printf(_("Saved “%s”, %s"), name, remark)
                                               : g_strdup_printf(_("Saved “%s”"), name);

        tsr_prompter_toast(workspace->prompter, text);
    }
    finish(task, TRUE);
}

static void write_file(GTask *task, gboolean overwrite);
static void choose_name(GTask *task, const char *name);

static void on_conflict_answered(GObject *prompter, GAsyncResult *result, gpointer task)
{
    TsrAnswer answer = tsr_prompter_ask_finish(result);

    if (answer == TSR_ANSWER_CANCEL)
        finish(task, FALSE);
    else if (answer == TSR_ANSWER_DISCARD)
        write_file(task, TRUE);
    else
        choose_name(task, NULL);
}

static void on_turn_to_save(gpointer task)
{
    write_file(task, FALSE);
}

static void on_written(GObject *document, GAsyncResult *result, gpointer task)
{
    g_autoptr(GError) error = NULL;

    if (tsr_document_save_finish(TSR_DOCUMENT(document), result, &error))
        succeed(task, g_object_get_data(task, "file"));
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
        g_timeout_add_once(RETRY_MILLISECONDS, on_turn_to_save, task);
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        tsr_prompter_ask_async(prompter_of(task),
                               (TsrQuery){_("Overwrite the Changed File?"), error->message,
                                          _("_Save As…"), _("_Overwrite")},
                               on_conflict_answered, task);
    else
        fail(task, error);
}

static void write_file(GTask *task, gboolean overwrite)
{
    tsr_document_save_async(g_task_get_task_data(task), g_object_get_data(G_OBJECT(task), "file"),
                            overwrite, on_written, task);
}

static void save_to(GTask *task, GFile *file)
{
    g_autoptr(GError) error = NULL;

    if (!check_suffix(g_task_get_task_data(task), file, &error)) {
        fail(task, error);
        return;
    }
    g_object_set_data_full(G_OBJECT(task), "file", g_object_ref(file), g_object_unref);
    tsr_operation_hold_application(task);
    write_file(task, FALSE);
}

static void on_name_chosen(GObject *prompter, GAsyncResult *result, gpointer task)
{
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);

    if (file != NULL)
        save_to(task, file);
    else
        finish(task, FALSE);
}

static gboolean is_document_name(const char *name)
{
    return tsr_activity_type_for_name(name) != G_TYPE_NONE || tsr_name_has_suffix(name, ".txt");
}

static void choose_name(GTask *task, const char *name)
{
    TsrDocument *document = g_task_get_task_data(task);
    const char *suffix = tsr_document_get_suffix(document);
    g_autofree char *own_name = tsr_suggest_name(document, suffix);

    tsr_prompt_save_name_async(prompter_of(task),
                               (TsrSaveName){_("Save As"), tsr_document_get_file(document),
                                             name != NULL ? name : own_name, suffix,
                                             is_document_name},
                               on_name_chosen, task);
}

/* Brings what is on the screen into the task's document. Ends the task if that fails. */
static gboolean prepare(GTask *task)
{
    TsrWorkspace *workspace = g_task_get_source_object(task);
    TsrSession *session = tsr_tabs_find(workspace->tabs, g_task_get_task_data(task));
    gboolean is_scene = session == workspace->tabs->front && tsr_session_is_from_lesson(session) &&
                        tsr_lesson_player_get_shown(workspace->player) != NULL;

    if (TSR_IS_ASSIGNMENT(g_task_get_task_data(task)))
        return TRUE;
    if (session != NULL && !is_scene) {
        tsr_session_prepare_save(session);
        return TRUE;
    }
    g_task_set_task_data(task, g_object_ref(tsr_workspace_get_lesson(workspace)), g_object_unref);
    if (tsr_lesson_player_keep_edits(workspace->player))
        return TRUE;
    finish(task, FALSE);
    return FALSE;
}

void tsr_save_async(TsrWorkspace *workspace, TsrDocument *document, GAsyncReadyCallback done,
                    gpointer user_data)
{
    GTask *task = new_task(workspace, document, done, user_data);

    if (!prepare(task))
        return;
    if (tsr_document_can_save_in_place(g_task_get_task_data(task)))
        save_to(task, tsr_document_get_file(g_task_get_task_data(task)));
    else
        choose_name(task, NULL);
}

void tsr_save_as_async(TsrWorkspace *workspace, TsrDocument *document, const char *name,
                       GAsyncReadyCallback done, gpointer user_data)
{
    GTask *task = new_task(workspace, document, done, user_data);

    if (name != NULL || prepare(task))
        choose_name(task, name);
}

/* Asking */

static void confirm(GTask *task);

/* The document may have been edited again while it was being written, so it is checked afresh. */
static void on_saved_to_leave(GObject *workspace, GAsyncResult *result, gpointer task)
{
    if (tsr_operation_finish(result))
        confirm(task);
    else
        finish(task, FALSE);
}

static void on_leave_answered(GObject *prompter, GAsyncResult *result, gpointer task)
{
    TsrAnswer answer = tsr_prompter_ask_finish(result);

    if (answer == TSR_ANSWER_SAVE)
        tsr_save_async(g_task_get_source_object(task), g_task_get_task_data(task),
                       on_saved_to_leave, task);
    else
        finish(task, answer == TSR_ANSWER_DISCARD);
}

static void confirm(GTask *task)
{
    TsrWorkspace *workspace = g_task_get_source_object(task);
    TsrDocument *document = tsr_workspace_get_rival(workspace, g_task_get_task_data(task));

    if (tsr_prompter_is_closed(workspace->prompter) ||
        !tsr_lesson_player_has_unsaved_work(workspace->player, document)) {
        finish(task, TRUE);
        return;
    }

    g_autofree char *title = tsr_document_dup_title(document);
    g_autofree char *body =
        tsr_activity_of(document) == NULL
            ? g_strdup_printf(TSR_IS_LESSON(document)
                                  ? _("The lesson “%s” has changes that are not saved.")
                                  : _("The assignment “%s” has changes that are not saved."),
                              title)
            : g_strdup_printf(_("“%s” in the %s tab has changes that are not saved."), title,
                              _(tsr_activity_of(document)->title));

    g_task_set_task_data(task, g_object_ref(document), g_object_unref);
    tsr_workspace_show(workspace, document);
    tsr_prompter_ask_async(
        workspace->prompter,
        (TsrQuery){_("Save Changes?"), body,
                   tsr_document_can_save_in_place(document) ? _("_Save") : _("_Save As…")},
        on_leave_answered, task);
}

void tsr_confirm_leaving_async(TsrWorkspace *workspace, TsrDocument *document,
                               GAsyncReadyCallback done, gpointer user_data)
{
    confirm(new_task(workspace, document, done, user_data));
}

/* The task's data lists the documents that have been asked about. */
static void close_next(GObject *source, GAsyncResult *result, gpointer task)
{
    TsrWorkspace *workspace = TSR_WORKSPACE(source);
    GPtrArray *settled = g_task_get_task_data(task);

    if (result != NULL && !tsr_operation_finish(result)) {
        tsr_operation_return(task, FALSE);
        return;
    }
    for (guint i = 0; tsr_workspace_get_document(workspace, i) != NULL; i++) {
        TsrDocument *document = tsr_workspace_get_document(workspace, i);

        if (tsr_lesson_player_has_unsaved_work(workspace->player, document) &&
            !g_ptr_array_find(settled, document, NULL)) {
            g_ptr_array_add(settled, g_object_ref(document));
            tsr_confirm_leaving_async(workspace, document, close_next, task);
            return;
        }
    }
    tsr_workspace_close(workspace);
    tsr_operation_return(task, TRUE);
}

void tsr_close_async(TsrWorkspace *workspace, GAsyncReadyCallback done, gpointer user_data)
{
    GTask *task = g_task_new(workspace, NULL, done, user_data);

    g_task_set_task_data(task, g_ptr_array_new_with_free_func(g_object_unref),
                         (GDestroyNotify)g_ptr_array_unref);
    close_next(G_OBJECT(workspace), NULL, task);
}
