/* Bringing documents in. Each is read in full before anything that is open is touched. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "taquin/tsr-goal-window.h"
#include "tsr-dialogs.h"
#include "tsr-recent.h"

void tsr_window_show_document(TsrWindow *self, TsrDocument *document)
{
    TsrPage *page = tsr_window_get_page_for(self, document);

    if (page != NULL)
        tsr_page_set_document(page, document);
    else
        tsr_window_set_lesson(self, TSR_LESSON(document));
    tsr_window_show_page(self, page);
}

static void begin_with(TsrWindow *self, TsrDocument *document)
{
    tsr_window_show_document(self, document);
    tsr_recent_add(tsr_document_get_file(document));
    if (TSR_IS_LESSON(document) && tsr_lesson_count(self->lesson) > 0)
        tsr_window_go_to_scene(self, 0, FALSE);
    tsr_page_report_warnings(tsr_window_get_page(self), document);
}

static void after_confirming(TsrWindow *self, gboolean done, gpointer user_data)
{
    g_autoptr(TsrDocument) document = user_data;

    if (done)
        begin_with(self, document);
}

void tsr_window_open_document(TsrWindow *self, TsrDocument *document)
{
    tsr_window_confirm_leaving(self, tsr_window_get_page_for(self, document), after_confirming,
                               g_object_ref(document));
}

/* Files, one after another */

typedef struct {
    TsrWindow *window;
    GQueue files;
    GPtrArray *filled; /* the pages that have had a file of this batch */
    GString *errors;
    TsrDocument *waiting;
    gboolean asked; /* the document that `waiting` is to replace had unsaved changes */
} Batch;

static gpointer read_in_thread(gpointer file, TsrJob *job, GError **error)
{
    GCancellable *cancellable = tsr_job_get_cancellable(job);
    g_autofree char *name = tsr_file_dup_name(file);

    if (!tsr_file_check_ordinary(file, name, cancellable, error))
        return NULL;

    g_autoptr(GBytes) bytes = tsr_file_read(file, name, cancellable, error);
    return bytes != NULL ? tsr_activity_parse_any(bytes, name, file, error) : NULL;
}

static void open_next(TsrWindow *self, Batch *batch);

static void after_confirming_file(TsrWindow *self, gboolean done, gpointer user_data)
{
    Batch *batch = user_data;
    g_autoptr(TsrDocument) document = g_steal_pointer(&batch->waiting);
    TsrDocument *old = tsr_window_get_document(self, tsr_window_get_page_for(self, document));
    GFile *old_file = tsr_document_get_file(old);

    /* If the user has just saved that same file, what was read from it is out of date. */
    gboolean just_saved = batch->asked && !tsr_document_get_modified(old) && old_file != NULL &&
                          g_file_equal(old_file, tsr_document_get_file(document));
    if (done && !just_saved)
        begin_with(self, document);
    open_next(self, batch);
}

/* A lesson opens at its first scene, which takes a page too. */
static TsrPage *find_page_taken(TsrWindow *self, TsrDocument *document)
{
    if (TSR_IS_LESSON(document) && tsr_lesson_count(TSR_LESSON(document)) > 0)
        document = tsr_lesson_get_scene(TSR_LESSON(document), 0)->document;
    return tsr_window_get_page_for(self, document);
}

static void after_asking_goals(gboolean given, gpointer user_data)
{
    Batch *batch = user_data;
    g_autoptr(TsrWindow) self = g_object_ref(batch->window);
    g_autoptr(TsrDocument) document = g_steal_pointer(&batch->waiting);

    if (!given || tsr_window_is_closed(self)) {
        open_next(self, batch);
        return;
    }

    TsrPage *page = tsr_window_get_page_for(self, document);
    TsrPage *taken = find_page_taken(self, document);
    if (g_ptr_array_find(batch->filled, page, NULL) ||
        g_ptr_array_find(batch->filled, taken, NULL)) {
        TsrWindow *other = tsr_window_new(gtk_window_get_application(GTK_WINDOW(self)));

        /* Shown first: GTK 4.8 may leak a tab that loses the focus in a hidden window. */
        gtk_window_present(GTK_WINDOW(other));
        begin_with(other, document);
        open_next(self, batch);
        return;
    }
    g_ptr_array_add(batch->filled, page);
    g_ptr_array_add(batch->filled, taken);
    batch->waiting = g_steal_pointer(&document);
    batch->asked = tsr_document_get_modified(tsr_window_get_document(self, page));
    tsr_window_confirm_leaving(self, page, after_confirming_file, batch);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrWindow *self = TSR_WINDOW(source);
    Batch *batch = user_data;
    g_autoptr(GError) error = NULL;

    batch->waiting = tsr_job_finish(result, &error);
    if (error != NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_string_append_printf(batch->errors, "%s%s", batch->errors->len > 0 ? "\n\n" : "",
                               error->message);
    if (batch->waiting == NULL || tsr_window_is_closed(self))
        after_asking_goals(FALSE, batch);
    else
        tsr_goal_window_ask(GTK_WINDOW(self), batch->waiting, after_asking_goals, batch);
}

static void open_next(TsrWindow *self, Batch *batch)
{
    static const TsrWork READ = {read_in_thread, g_object_unref, g_object_unref};

    if (!g_queue_is_empty(&batch->files) && !tsr_window_is_closed(self)) {
        g_autoptr(TsrJob) job =
            tsr_job_start(&READ, g_queue_pop_head(&batch->files), self, on_read, batch);
        tsr_job_bar_watch(self->job_bar, job, _("Opening…"));
        return;
    }
    if (batch->errors->len > 0)
        tsr_window_show_error(self, _("Could Not Open"), batch->errors->str);

    g_queue_clear_full(&batch->files, g_object_unref);
    g_ptr_array_unref(batch->filled);
    g_string_free(batch->errors, TRUE);
    g_object_unref(batch->window);
    g_free(batch);
}

void tsr_window_open_files(TsrWindow *self, GFile *const *files, guint n_files)
{
    Batch *batch = g_new0(Batch, 1);

    batch->window = g_object_ref(self);
    batch->filled = g_ptr_array_new();
    batch->errors = g_string_new(NULL);
    for (guint i = 0; i < n_files; i++)
        g_queue_push_tail(&batch->files, g_object_ref(files[i]));
    open_next(self, batch);
}

static void on_file_chosen(GFile *file, gpointer user_data)
{
    g_autoptr(TsrWindow) self = user_data;

    if (file != NULL)
        tsr_window_open_files(self, &file, 1);
}

void tsr_window_choose_file(TsrWindow *self)
{
    TsrDocument *document = tsr_window_get_document(self, tsr_window_get_subject(self));
    tsr_dialogs_choose_to_open(GTK_WINDOW(self), tsr_document_get_file(document), on_file_chosen,
                               g_object_ref(self));
}

static gboolean on_dropped(TsrWindow *self, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();

    for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
        g_ptr_array_add(files, link->data);
    tsr_window_open_files(self, (GFile **)files->pdata, files->len);
    return TRUE;
}

/* Before any text field, which would take a file's name for text. */
void tsr_window_accept_drops(TsrWindow *self)
{
    GtkEventController *target =
        GTK_EVENT_CONTROLLER(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

    gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), target);
}

/* The clipboard. What is pasted goes to its own tab as an edit, so it can be undone. */

typedef struct {
    TsrWindow *window;
    TsrDocument *document;
} Paste;

static void finish_paste(gboolean has_goals, gpointer user_data)
{
    g_autofree Paste *paste = user_data;
    g_autoptr(TsrWindow) self = paste->window;
    g_autoptr(TsrDocument) pasted = paste->document;

    if (!has_goals || tsr_window_is_closed(self))
        return;

    TsrPage *page = tsr_window_get_page_for(self, pasted);
    if (page == NULL) {
        tsr_window_open_document(self, pasted);
        return;
    }
    tsr_page_paste(page, pasted);
    tsr_window_show_page(self, page);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrWindow) self = user_data;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(text, text != NULL ? strlen(text) : 0);
    g_autoptr(TsrDocument) pasted = tsr_activity_parse_any(bytes, _("Clipboard"), NULL, &error);

    if (tsr_window_is_closed(self))
        return;
    if (pasted == NULL) {
        tsr_window_show_error(self, _("Could Not Paste"), error->message);
        return;
    }

    Paste paste = {g_object_ref(self), g_object_ref(pasted)};
    tsr_goal_window_ask(GTK_WINDOW(self), pasted, finish_paste, g_memdup2(&paste, sizeof paste));
}

void tsr_window_paste(TsrWindow *self)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));

    if (gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING))
        gdk_clipboard_read_text_async(clipboard, NULL, on_pasted, g_object_ref(self));
    else
        tsr_window_show_toast(self, _("There is no text to paste"));
}
