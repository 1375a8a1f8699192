/* Saving, and asking before anything that would lose unsaved work. */
#include "tsr-window-private.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-dialogs.h"
#include "tsr-recent.h"
#include "tsr-save-chooser.h"

enum { MAX_SUGGESTED_CHARACTERS = 50, RETRY_MS = 100 };

/* Something that waits for a dialog or for the disk, and what is to follow it. */
typedef struct {
    TsrWindow *window;
    TsrPage *page;
    TsrDocument *document;
    TsrWindowThen then;
    gpointer user_data;
    GFile *file; /* once it is known */
} Errand;

static Errand *errand_new(TsrWindow *window, TsrPage *page, TsrWindowThen then, gpointer user_data)
{
    Errand errand = {g_object_ref(window), page,
                     g_object_ref(tsr_window_get_document(window, page)), then, user_data};
    return g_memdup2(&errand, sizeof errand);
}

static void errand_free(Errand *errand)
{
    g_clear_object(&errand->file);
    g_object_unref(errand->document);
    g_object_unref(errand->window);
    g_free(errand);
}

static void errand_finish(Errand *errand, gboolean done)
{
    if (errand->then != NULL)
        errand->then(errand->window, done && !tsr_window_is_closed(errand->window),
                     errand->user_data);
    errand_free(errand);
}

/* Saving */

static void fail_to_save(Errand *errand, const GError *error)
{
    g_autofree char *text =
        g_strconcat(error->message, "\n\n",
                    _("Your work is still open. Save As can put it somewhere else."), NULL);

    tsr_window_show_error(errand->window, _("Could Not Save"), text);
    errand_finish(errand, FALSE);
}

static void report_saved(const Errand *errand)
{
    g_autofree char *name = tsr_file_dup_name(errand->file);
    const char *remark = errand->page != NULL ? tsr_page_take_note_of_save(errand->page) : NULL;
    /* Translators: the name of a file, and a remark such as "without the solution". */
    g_autofree char *text = remark != NULL ? g_strdup_printf(_("Saved “%s”, %s"), name, remark)
                                           : g_strdup_printf(_("Saved “%s”"), name);

    tsr_window_show_toast(errand->window, text);
}

static void write_file(Errand *errand, gboolean overwrite);

static void on_conflict_answered(TsrAnswer answer, gpointer user_data)
{
    Errand *errand = user_data;

    if (answer == TSR_ANSWER_CANCEL) {
        errand_finish(errand, FALSE);
    } else if (answer == TSR_ANSWER_DISCARD) {
        write_file(errand, TRUE);
    } else {
        tsr_window_save_as(errand->window, errand->page, NULL, errand->then, errand->user_data);
        errand_free(errand);
    }
}

static void on_turn_to_save(gpointer errand)
{
    write_file(errand, FALSE);
    g_application_release(g_application_get_default());
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer user_data)
{
    Errand *errand = user_data;
    g_autoptr(GError) error = NULL;
    gboolean saved = tsr_document_save_finish(errand->document, result, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING)) {
        g_timeout_add_once(RETRY_MS, on_turn_to_save, errand);
        return;
    }
    g_application_release(g_application_get_default());
    if (!saved) {
        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) &&
            !tsr_window_is_closed(errand->window))
            tsr_dialogs_ask(GTK_WINDOW(errand->window),
                            (TsrQuery){_("Overwrite the Changed File?"), error->message,
                                       _("_Save As…"), _("_Overwrite")},
                            on_conflict_answered, errand);
        else
            fail_to_save(errand, error);
        return;
    }

    tsr_recent_add(errand->file);
    if (!tsr_window_is_closed(errand->window) &&
        tsr_window_get_document(errand->window, errand->page) == errand->document)
        report_saved(errand);
    errand_finish(errand, TRUE);
}

static void write_file(Errand *errand, gboolean overwrite)
{
    g_application_hold(g_application_get_default()); /* never end in the middle of a save */
    tsr_document_save_async(errand->document, errand->file, overwrite, on_saved, errand);
}

/* Under another kind's suffix the file would not open again. */
static gboolean check_suffix(TsrDocument *document, GFile *file, GError **error)
{
    g_autofree char *name = tsr_file_dup_name(file);
    GType named = tsr_activity_type_for_name(name);

    if (named == G_TYPE_NONE || named == G_OBJECT_TYPE(document))
        return TRUE;

    const TsrActivity *other = tsr_activity_for_type(named);
    if (other == NULL || TSR_IS_LESSON(document) ||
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

static void save_to(GFile *file, gpointer user_data)
{
    Errand *errand = user_data;
    g_autoptr(GError) error = NULL;

    if (file == NULL) {
        errand_finish(errand, FALSE);
    } else if (!check_suffix(errand->document, file, &error)) {
        fail_to_save(errand, error);
    } else {
        errand->file = g_object_ref(file);
        write_file(errand, FALSE);
    }
}

char *tsr_window_suggest_name(TsrDocument *document, const char *suffix)
{
    GFile *file = tsr_document_get_file(document);
    g_autofree char *stem =
        file != NULL ? tsr_file_dup_name(file) : tsr_document_dup_title(document);
    const char *own_suffix =
        tsr_name_has_suffix(stem, ".csv") ? ".csv" : tsr_document_get_suffix(document);

    if (tsr_name_has_suffix(stem, own_suffix))
        stem[strlen(stem) - strlen(own_suffix)] = '\0';
    if (g_utf8_strlen(stem, -1) > MAX_SUGGESTED_CHARACTERS)
        *g_utf8_offset_to_pointer(stem, MAX_SUGGESTED_CHARACTERS) = '\0';
    return g_strconcat(g_strdelimit(stem, "/\\:*?\"<>|", '-'), suffix, NULL);
}

/*
 * Brings what is on screen into the document that is to be saved. A tab that is showing a scene of
 * the open lesson is saved as part of that, so `*page` may become NULL. FALSE if that has failed.
 */
static gboolean prepare(TsrWindow *self, TsrPage **page)
{
    TsrPage *front = tsr_window_get_page(self);

    if (tsr_window_get_scene(self) != NULL && (*page == NULL || *page == front) &&
        tsr_page_is_from_lesson(front)) {
        *page = NULL;
        tsr_page_prepare_save(front);
        return tsr_window_update_scene(self);
    }
    if (*page != NULL)
        tsr_page_prepare_save(*page);
    return TRUE;
}

static void choose_name(TsrWindow *self, TsrPage *page, const char *name, TsrWindowThen then,
                        gpointer user_data)
{
    TsrDocument *document = tsr_window_get_document(self, page);
    g_autofree char *own_name =
        tsr_window_suggest_name(document, tsr_document_get_suffix(document));

    tsr_save_chooser_run(GTK_WINDOW(self), _("Save As"), tsr_document_get_file(document),
                         (TsrSaveName){name != NULL ? name : own_name,
                                       tsr_document_get_suffix(document),
                                       tsr_save_chooser_is_document_name},
                         save_to, errand_new(self, page, then, user_data));
}

void tsr_window_save_as(TsrWindow *self, TsrPage *page, const char *name, TsrWindowThen then,
                        gpointer user_data)
{
    if (name != NULL || prepare(self, &page))
        choose_name(self, page, name, then, user_data);
    else if (then != NULL)
        then(self, FALSE, user_data);
}

void tsr_window_save(TsrWindow *self, TsrPage *page, TsrWindowThen then, gpointer user_data)
{
    gboolean prepared = prepare(self, &page);
    TsrDocument *document = tsr_window_get_document(self, page);

    if (prepared && tsr_document_can_save_in_place(document))
        save_to(tsr_document_get_file(document), errand_new(self, page, then, user_data));
    else if (prepared)
        choose_name(self, page, NULL, then, user_data);
    else if (then != NULL)
        then(self, FALSE, user_data);
}

static void save_front_tab(TsrWindow *self, gboolean done, gpointer user_data)
{
    if (done && tsr_window_has_unsaved_work(self, tsr_window_get_page(self)))
        tsr_window_save(self, tsr_window_get_page(self), NULL, NULL);
}

void tsr_window_save_all_in_sight(TsrWindow *self)
{
    TsrPage *subject = tsr_window_get_subject(self);

    if (subject != NULL)
        tsr_window_save(self, subject, NULL, NULL);
    else if (tsr_window_get_scene(self) == NULL && !tsr_window_has_unsaved_work(self, NULL) &&
             tsr_window_has_unsaved_work(self, tsr_window_get_page(self)))
        save_front_tab(self, TRUE, NULL);
    else
        tsr_window_save(self, NULL, save_front_tab, NULL);
}

/* Asking */

/* The document may have been edited again while it was being written, so it is checked afresh. */
static void after_saving_to_leave(TsrWindow *self, gboolean done, gpointer user_data)
{
    Errand *errand = user_data;

    if (!done) {
        errand_finish(errand, FALSE);
        return;
    }
    tsr_window_confirm_leaving(self, errand->page, errand->then, errand->user_data);
    errand_free(errand);
}

static void on_leave_answered(TsrAnswer answer, gpointer user_data)
{
    Errand *errand = user_data;

    if (answer == TSR_ANSWER_SAVE)
        tsr_window_save(errand->window, errand->page, after_saving_to_leave, errand);
    else
        errand_finish(errand, answer == TSR_ANSWER_DISCARD);
}

/* A document with no file of its own is safe if it is a scene of the lesson. */
gboolean tsr_window_has_unsaved_work(TsrWindow *self, TsrPage *page)
{
    TsrDocument *document = tsr_window_get_document(self, page);

    if (page == NULL)
        return tsr_document_get_modified(document);
    return tsr_document_get_modified(document) &&
           (tsr_document_get_file(document) != NULL || !tsr_lesson_holds(self->lesson, document));
}

void tsr_window_confirm_leaving(TsrWindow *self, TsrPage *page, TsrWindowThen then,
                                gpointer user_data)
{
    TsrDocument *document = tsr_window_get_document(self, page);

    if (!tsr_window_has_unsaved_work(self, page)) {
        then(self, TRUE, user_data);
        return;
    }

    g_autofree char *title = tsr_document_dup_title(document);
    g_autofree char *body =
        page == NULL ? g_strdup_printf(_("The lesson “%s” has changes that are not saved."), title)
                     : g_strdup_printf(_("“%s” in the %s tab has changes that are not saved."),
                                       title, _(tsr_activity_of(document)->title));

    tsr_window_show_page(self, page);
    tsr_dialogs_ask(
        GTK_WINDOW(self),
        (TsrQuery){_("Save Changes?"), body,
                   tsr_document_can_save_in_place(document) ? _("_Save") : _("_Save As…")},
        on_leave_answered, errand_new(self, page, then, user_data));
}

/* `user_data` lists the documents that have been asked about and need no more asking. */
static void close_next(TsrWindow *self, gboolean done, gpointer user_data)
{
    GPtrArray *settled = user_data;

    for (guint i = 0; done && i <= tsr_activity_count(); i++) {
        TsrPage *page = tsr_window_get_nth_page(self, i);
        TsrDocument *document = tsr_window_get_document(self, page);

        if (!g_ptr_array_find(settled, document, NULL)) {
            g_ptr_array_add(settled, g_object_ref(document));
            tsr_window_confirm_leaving(self, page, close_next, settled);
            return;
        }
    }
    g_ptr_array_unref(settled);
    self->closing = FALSE;
    if (done)
        tsr_window_close_now(self);
}

void tsr_window_confirm_closing(TsrWindow *self)
{
    if (self->closing)
        return;
    self->closing = TRUE;
    tsr_window_commit_typing(self);
    close_next(self, TRUE, g_ptr_array_new_with_free_func(g_object_unref));
}
