#include "tsr-opening.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-prompts.h"
#include "tsr-saving.h"

static void report_warnings(TsrWorkspace *workspace, TsrDocument *document)
{
    enum { MAX_LISTED = 100 };
    const TsrWarnings *warnings = tsr_document_get_warnings(document);
    g_autofree char *text = tsr_warnings_dup_text(warnings, MAX_LISTED);

    if (warnings->len == 1)
        tsr_prompter_toast(workspace->prompter, text);
    else if (warnings->len > 1)
        tsr_prompter_alert(workspace->prompter, _("Check These Lines"), text);
}

static void begin_with(TsrWorkspace *workspace, TsrDocument *document)
{
    tsr_workspace_show(workspace, document);
    if (tsr_document_get_file(document) != NULL)
        g_signal_emit_by_name(workspace, "file-used", tsr_document_get_file(document));
    if (TSR_IS_LESSON(document) && workspace->layout->is_presenting)
        tsr_lesson_player_give(workspace->player);
    else if (TSR_IS_LESSON(document))
        tsr_lesson_player_go_to(workspace->player, 0);
    report_warnings(workspace, document);
}

static void on_confirmed(GObject *workspace, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrDocument) document = user_data;

    if (tsr_operation_finish(result))
        begin_with(TSR_WORKSPACE(workspace), document);
}

void tsr_open_document(TsrWorkspace *workspace, TsrDocument *document)
{
    TsrDocument *rival = tsr_workspace_get_rival(workspace, document);

    if (tsr_lesson_player_has_unsaved_work(workspace->player, rival))
        tsr_confirm_leaving_async(workspace, rival, on_confirmed, g_object_ref(document));
    else
        begin_with(workspace, document);
}

/* One that has no tasks yet can only be for its teacher. */
static void open_homework(TsrWorkspace *workspace, TsrAssignment *assignment)
{
    if (tsr_assignment_count(assignment) == 0) {
        tsr_open_document(workspace, TSR_DOCUMENT(assignment));
        return;
    }
    g_signal_emit_by_name(workspace, "file-used", tsr_document_get_file(TSR_DOCUMENT(assignment)));
    tsr_workspace_open_desk(workspace, &(TsrDeskOrder){TSR_DESK_HOMEWORK, assignment});
}

/* Files, one after another */

typedef struct {
    GQueue files;
    GPtrArray *filled; /* the activities that have had a file; NULL stands for the lesson's */
    GString *errors;
    TsrDocument *document; /* the one that has just been read */
    gboolean had_changes;  /* the document that it is to replace */
} Batch;

static void batch_free(gpointer data)
{
    Batch *batch = data;

    g_queue_clear_full(&batch->files, g_object_unref);
    g_ptr_array_unref(batch->filled);
    g_string_free(batch->errors, TRUE);
    g_clear_object(&batch->document);
    g_free(batch);
}

gpointer tsr_read_document(gpointer file, TsrJob *job, GError **error)
{
    GCancellable *cancellable = tsr_job_get_cancellable(job);
    g_autofree char *name = tsr_file_dup_name(file);

    if (!tsr_file_check_ordinary(file, name, cancellable, error))
        return NULL;

    g_autoptr(GBytes) bytes = tsr_file_read(file, name, cancellable, error);
    return bytes != NULL ? tsr_activity_parse_any(bytes, name, file, error) : NULL;
}

void tsr_read_document_async(TsrPrompter *prompter, GFile *file, GAsyncReadyCallback done,
                             gpointer user_data)
{
    static const TsrWork READ = {tsr_read_document, g_object_unref, g_object_unref};

    tsr_prompter_start_job(prompter, _("Opening…"), &READ, g_object_ref(file), done, user_data);
}

static void read_next(GTask *task);

static void on_file_confirmed(GObject *workspace, GAsyncResult *result, gpointer task)
{
    const Batch *batch = g_task_get_task_data(task);
    TsrDocument *old = tsr_workspace_get_rival(TSR_WORKSPACE(workspace), batch->document);
    GFile *old_file = tsr_document_get_file(old);

    /* If the user has just saved that same file, what was read from it is out of date. */
    gboolean was_just_saved = batch->had_changes && !tsr_document_get_modified(old) &&
                              old_file != NULL &&
                              g_file_equal(old_file, tsr_document_get_file(batch->document));

    if (tsr_operation_finish(result) && !was_just_saved)
        begin_with(TSR_WORKSPACE(workspace), batch->document);
    read_next(task);
}

static void on_goals_given(GObject *prompter, GAsyncResult *result, gpointer task)
{
    TsrWorkspace *workspace = g_task_get_source_object(task);
    Batch *batch = g_task_get_task_data(task);
    gpointer own = (gpointer)tsr_activity_of(batch->document);
    gpointer taken = own;

    /* A lesson opens at its first scene, which takes a tab too. */
    if (TSR_IS_LESSON(batch->document) && tsr_lesson_count(TSR_LESSON(batch->document)) > 0)
        taken = (gpointer)tsr_activity_of(
            tsr_lesson_get_scene(TSR_LESSON(batch->document), 0)->document);

    if (!tsr_operation_finish(result)) {
        read_next(task);
    } else if (TSR_IS_ASSIGNMENT(batch->document)) {
        open_homework(workspace, TSR_ASSIGNMENT(batch->document));
        read_next(task);
    } else if (g_ptr_array_find(batch->filled, own, NULL) ||
               g_ptr_array_find(batch->filled, taken, NULL)) {
        begin_with(tsr_workspace_open_another(workspace), batch->document);
        read_next(task);
    } else {
        TsrDocument *rival = tsr_workspace_get_rival(workspace, batch->document);

        g_ptr_array_add(batch->filled, own);
        g_ptr_array_add(batch->filled, taken);
        batch->had_changes = tsr_document_get_modified(rival);
        tsr_confirm_leaving_async(workspace, rival, on_file_confirmed, task);
    }
}

static void on_read(GObject *prompter, GAsyncResult *result, gpointer task)
{
    Batch *batch = g_task_get_task_data(task);
    g_autoptr(GError) error = NULL;

    g_clear_object(&batch->document);
    batch->document = tsr_job_finish(result, &error);
    if (error != NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_string_append_printf(batch->errors, "%s%s", batch->errors->len > 0 ? "\n\n" : "",
                               error->message);
    if (batch->document != NULL)
        tsr_prompt_goals_async(TSR_PROMPTER(prompter), batch->document, on_goals_given, task);
    else
        read_next(task);
}

static void read_next(GTask *task)
{
    TsrPrompter *prompter = TSR_WORKSPACE(g_task_get_source_object(task))->prompter;
    Batch *batch = g_task_get_task_data(task);

    if (!g_queue_is_empty(&batch->files) && !tsr_prompter_is_closed(prompter)) {
        g_autoptr(GFile) file = g_queue_pop_head(&batch->files);

        tsr_read_document_async(prompter, file, on_read, task);
        return;
    }
    if (batch->errors->len > 0)
        tsr_prompter_alert(prompter, _("Could Not Open"), batch->errors->str);
    tsr_operation_return(task, batch->errors->len == 0);
}

void tsr_open_files_async(TsrWorkspace *workspace, GFile *const *files, guint n_files,
                          GAsyncReadyCallback done, gpointer user_data)
{
    GTask *task = g_task_new(workspace, NULL, done, user_data);
    Batch batch = {G_QUEUE_INIT, g_ptr_array_new(), g_string_new(NULL)};

    for (guint i = 0; i < n_files; i++)
        g_queue_push_tail(&batch.files, g_object_ref(files[i]));
    g_task_set_task_data(task, g_memdup2(&batch, sizeof batch), batch_free);
    read_next(task);
}

/* The clipboard */

static void on_pasted_goals_given(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrWorkspace) workspace = user_data;
    TsrDocument *pasted = g_task_get_task_data(G_TASK(result));
    TsrSession *session = tsr_tabs_find(workspace->tabs, pasted);

    if (!tsr_operation_finish(result))
        return;
    if (session == NULL) {
        tsr_open_document(workspace, pasted);
        return;
    }
    tsr_session_paste(session, pasted);
    tsr_tabs_show(workspace->tabs, session);
    report_warnings(workspace, pasted);
}

void tsr_paste(TsrWorkspace *workspace, const char *text)
{
    if (workspace->layout->is_presenting)
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(TsrDocument) pasted = tsr_activity_parse_any(bytes, _("Clipboard"), NULL, &error);

    if (pasted != NULL)
        tsr_prompt_goals_async(workspace->prompter, pasted, on_pasted_goals_given,
                               g_object_ref(workspace));
    else
        tsr_prompter_alert(workspace->prompter, _("Could Not Paste"), error->message);
}
