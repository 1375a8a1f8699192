#include "tsr-exporting.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-prompts.h"
#include "tsr-saving.h"
#include "tsr-snapshot.h"

/* Any file */

typedef struct {
    const TsrExportWork *work;
    gpointer order;
    GFile *file;
    char *name;
    char *note;
} Export;

static void export_free(gpointer data)
{
    Export *export = data;

    export->work->free_order(export->order);
    g_clear_object(&export->file);
    g_free(export->name);
    g_free(export->note);
    g_free(export);
}

/* Nothing is written until all is made, so Cancel leaves no part of a file. */
static gpointer export_in_thread(gpointer data, TsrJob *job, GError **error)
{
    Export *export = data;
    g_autoptr(GBytes) bytes =
        tsr_file_check_ordinary(export->file, export->name, NULL, error)
            ? export->work->make(export->order, export->name, &export->note, job, error)
            : NULL;

    return bytes != NULL && tsr_job_report(job, 1, error) &&
                   tsr_file_write(export->file, export->name, bytes, error)
               ? g_strdup_printf(_("Exported “%s”"), export->name)
               : NULL;
}

/* A toast would be gone before a long note was read. */
static void on_exported(GObject *prompter, GAsyncResult *result, gpointer task)
{
    enum { LONGEST_IN_TOAST = 60 };
    const Export *export = g_task_get_task_data(task);
    g_autoptr(GError) error = NULL;
    g_autofree char *done = tsr_job_finish(result, &error);
    g_autofree char *text = done != NULL ? g_strjoin(". ", done, export->note, NULL) : NULL;

    if (done != NULL && export->note != NULL && g_utf8_strlen(export->note, -1) > LONGEST_IN_TOAST)
        tsr_prompter_alert(TSR_PROMPTER(prompter), done, export->note);
    else if (done != NULL)
        tsr_prompter_toast(TSR_PROMPTER(prompter), text);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_prompter_alert(TSR_PROMPTER(prompter), _("Could Not Export"), error->message);
    tsr_operation_return(task, done != NULL);
}

static void on_name_chosen(GObject *prompter, GAsyncResult *result, gpointer task)
{
    static const TsrWork EXPORT = {export_in_thread, NULL, g_free};
    Export *export = g_task_get_task_data(task);

    export->file = tsr_prompt_file_finish(result);
    if (export->file == NULL) {
        tsr_operation_return(task, FALSE);
        return;
    }
    export->name = tsr_file_dup_name(export->file);
    tsr_operation_hold_application(task);
    tsr_prompter_start_job(TSR_PROMPTER(prompter), _("Exporting…"), &EXPORT, export, on_exported,
                           task);
}

void tsr_export_file_async(TsrPrompter *prompter, const TsrExportWork *work, gpointer order,
                           GFile *near, const char *name, const char *suffix,
                           GAsyncReadyCallback done, gpointer user_data)
{
    GTask *task = g_task_new(prompter, NULL, done, user_data);
    g_autofree char *suggestion = g_strconcat(name, suffix, NULL);

    g_task_set_task_data(task, g_memdup2(&(Export){work, order}, sizeof(Export)), export_free);
    tsr_prompt_save_name_async(prompter,
                               (TsrSaveName){_("Export"), near, suggestion, suffix, work->can_make},
                               on_name_chosen, task);
}

/* A sheet */

typedef struct {
    TsrSheetRequest request;
    TsrPaper paper;
} SheetOrder;

static void sheet_order_free(gpointer order)
{
    tsr_sheet_request_clear(&((SheetOrder *)order)->request);
    g_free(order);
}

static gboolean names_a_sheet(const char *name)
{
    return tsr_exporter_find(name, NULL) != NULL;
}

static GBytes *make_sheet(gpointer data, const char *name, char **note, TsrJob *job, GError **error)
{
    SheetOrder *order = data;
    const TsrExporter *exporter = tsr_exporter_find(name, error);

    if (exporter == NULL)
        return NULL;
    tsr_exporter_adapt(exporter, &order->request);

    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&order->request, job, error);
    if (sheet == NULL)
        return NULL;
    tsr_job_begin_phase(job, 0, 1);
    tsr_job_take_status(job, g_strdup(_("Drawing the pages.")));
    *note = g_strdup(order->request.for_table ? sheet->unfinished : NULL);
    return tsr_exporter_write(exporter, sheet, order->paper, job, error);
}

void tsr_export_async(TsrPrompter *prompter, const TsrExporter *exporter, TsrSheetRequest request,
                      const char *name, TsrPaper paper, GAsyncReadyCallback done,
                      gpointer user_data)
{
    static const TsrExportWork WORK = {names_a_sheet, make_sheet, sheet_order_free};

    tsr_export_file_async(prompter, &WORK,
                          g_memdup2(&(SheetOrder){request, paper}, sizeof(SheetOrder)),
                          request.document != NULL ? tsr_document_get_file(request.document) : NULL,
                          name, exporter->suffix, done, user_data);
}

/* The picture alone. It is taken at once, and in both formats, since the name decides later. */

static gboolean names_a_picture(const char *name)
{
    return tsr_name_has_suffix(name, ".png") || tsr_name_has_suffix(name, ".svg");
}

static GBytes *pick_picture(gpointer pictures, const char *name, char **note, TsrJob *job,
                            GError **error)
{
    return g_bytes_ref(
        g_ptr_array_index((GPtrArray *)pictures, tsr_name_has_suffix(name, ".svg") ? 1 : 0));
}

void tsr_export_picture(TsrPrompter *prompter, const TsrScreen *screen, TsrFigure *figure,
                        TsrDocument *document, const char *suffix)
{
    static const TsrExportWork WORK = {names_a_picture, pick_picture,
                                       (GDestroyNotify)g_ptr_array_unref};
    g_autoptr(GError) error = NULL;
    GBytes *png = tsr_snapshot_dup_png(screen, figure, &error);

    if (png == NULL) {
        tsr_prompter_alert(prompter, _("Could Not Export"), error->message);
        return;
    }

    GPtrArray *pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree char *name = tsr_suggest_name(document, "");

    g_ptr_array_add(pictures, png);
    g_ptr_array_add(pictures, tsr_snapshot_dup_svg(screen, figure, NULL));
    tsr_export_file_async(prompter, &WORK, pictures, tsr_document_get_file(document), name, suffix,
                          NULL, NULL);
}
