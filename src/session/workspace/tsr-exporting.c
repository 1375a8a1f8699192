#include "tsr-exporting.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-prompts.h"

typedef struct {
    const TsrExporter *exporter;
    TsrSheetRequest request;
    TsrPaper paper;
    GFile *file;
} Order;

static void order_free(gpointer data)
{
    tsr_sheet_request_clear(&((Order *)data)->request);
    g_clear_object(&((Order *)data)->file);
    g_free(data);
}

/* Returns what to tell the user. */
static gpointer export_in_thread(gpointer data, TsrJob *job, GError **error)
{
    const Order *order = data;
    g_autofree char *name = tsr_file_dup_name(order->file);
    g_autoptr(TsrSheet) sheet = tsr_file_check_ordinary(order->file, name, NULL, error)
                                    ? tsr_sheets_build(&order->request, job, error)
                                    : NULL;

    if (sheet == NULL)
        return NULL;
    tsr_job_begin_phase(job, 0, 1);
    tsr_job_take_status(job, g_strdup(_("Drawing the pages.")));

    g_autoptr(GBytes) bytes = tsr_exporter_write(order->exporter, sheet, order->paper, job, error);
    if (bytes == NULL || !tsr_file_write(order->file, name, bytes, error))
        return NULL;

    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    return g_strjoin(". ", done, order->request.for_table ? sheet->unfinished : NULL, NULL);
}

static void on_exported(GObject *prompter, GAsyncResult *result, gpointer task)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = tsr_job_finish(result, &error);

    if (text != NULL)
        tsr_prompter_toast(TSR_PROMPTER(prompter), text);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_prompter_alert(TSR_PROMPTER(prompter), _("Could Not Export"), error->message);
    tsr_operation_return(task, text != NULL);
}

static gboolean names_a_format(const char *name)
{
    return tsr_exporter_find(name, NULL) != NULL;
}

static void on_name_chosen(GObject *prompter, GAsyncResult *result, gpointer task)
{
    static const TsrWork EXPORT = {export_in_thread, NULL, g_free};
    Order *order = g_task_get_task_data(task);

    order->file = tsr_prompt_file_finish(result);
    if (order->file == NULL) {
        tsr_operation_return(task, FALSE);
        return;
    }

    /* A suffix that was typed wins over the format that was picked from the menu. */
    g_autofree char *name = tsr_file_dup_name(order->file);
    if (names_a_format(name))
        order->exporter = tsr_exporter_find(name, NULL);
    tsr_exporter_adapt(order->exporter, &order->request);
    tsr_operation_hold_application(task);
    tsr_prompter_start_job(TSR_PROMPTER(prompter), _("Exporting…"), &EXPORT, order, on_exported,
                           task);
}

void tsr_export_async(TsrPrompter *prompter, const TsrExporter *exporter, TsrSheetRequest request,
                      const char *name, TsrPaper paper, GAsyncReadyCallback done,
                      gpointer user_data)
{
    GTask *task = g_task_new(prompter, NULL, done, user_data);
    GFile *near = request.document != NULL ? tsr_document_get_file(request.document) : NULL;
    g_autofree char *suggestion = g_strconcat(name, exporter->suffix, NULL);

    g_task_set_task_data(task, g_memdup2(&(Order){exporter, request, paper}, sizeof(Order)),
                         order_free);
    tsr_prompt_save_name_async(
        prompter, (TsrSaveName){_("Export"), near, suggestion, exporter->suffix, names_a_format},
        on_name_chosen, task);
}
