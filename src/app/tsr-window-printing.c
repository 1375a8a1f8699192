/* Printing and exporting. Both make the tab's sheet in a job, since that may mean solving it. */
#include "tsr-window-private.h"

#include "tsr-dialogs.h"
#include "tsr-file.h"
#include "tsr-i18n.h"
#include "tsr-pages.h"

typedef struct {
    TsrSheetRequest request;
    TsrWindow *window; /* only while the file is being chosen */
    GFile *file;       /* these two only for exporting */
    TsrExportFormat format;
} Order;

static Order *order_new(TsrWindow *self)
{
    Order *order = g_new0(Order, 1);

    order->request = tsr_page_make_request(tsr_window_get_page(self));
    return order;
}

static void order_free(gpointer data)
{
    Order *order = data;

    g_clear_object(&order->request.document);
    g_clear_object(&order->request.attempt);
    g_free(order->request.input);
    g_clear_object(&order->file);
    g_free(order);
}

static void report(TsrWindow *self, const char *heading, const GError *error)
{
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_window_show_error(self, heading, error->message);
}

/* Printing */

typedef struct {
    TsrSheet *sheet;
    TsrPages *pages;
} Printout;

static void printout_free(gpointer data)
{
    Printout *printout = data;

    g_clear_pointer(&printout->pages, tsr_pages_free);
    tsr_sheet_free(printout->sheet);
    g_free(printout);
}

static void on_begin_print(GtkPrintOperation *operation, GtkPrintContext *context,
                           Printout *printout)
{
    g_clear_pointer(&printout->pages, tsr_pages_free);
    printout->pages = tsr_pages_new(printout->sheet, gtk_print_context_get_width(context),
                                    gtk_print_context_get_height(context));
    gtk_print_operation_set_n_pages(operation, (int)tsr_pages_count(printout->pages));
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                         const Printout *printout)
{
    tsr_pages_draw(printout->pages, (guint)page, gtk_print_context_get_cairo_context(context));
}

/* The next sheet keeps the printer and the paper, but not the page range or the file's name. */
static GtkPrintSettings *make_print_settings(TsrWindow *self, TsrDocument *document)
{
    GtkPrintSettings *settings = self->print_settings != NULL
                                     ? gtk_print_settings_copy(self->print_settings)
                                     : gtk_print_settings_new();
    g_autofree char *name = tsr_window_suggest_name(document, "");

    gtk_print_settings_set_print_pages(settings, GTK_PRINT_PAGES_ALL);
    gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
    return settings;
}

static void run_print_dialog(TsrWindow *self, TsrDocument *document, TsrSheet *sheet)
{
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autoptr(GtkPrintSettings) settings = make_print_settings(self, document);
    g_autoptr(GError) error = NULL;
    Printout *printout = g_new0(Printout, 1);

    printout->sheet = sheet;
    g_object_set_data_full(G_OBJECT(operation), "printout", printout, printout_free);
    g_object_set(operation, "job-name", tsr_sheet_get_title(sheet), "unit", GTK_UNIT_POINTS,
                 "use-full-page", TRUE, "embed-page-setup", TRUE, "print-settings", settings,
                 "default-page-setup", self->page_setup, NULL);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin_print), printout);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), printout);

    switch (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW(self), &error)) {
    case GTK_PRINT_OPERATION_RESULT_APPLY:
        g_set_object(&self->print_settings, gtk_print_operation_get_print_settings(operation));
        g_set_object(&self->page_setup, gtk_print_operation_get_default_page_setup(operation));
        break;
    case GTK_PRINT_OPERATION_RESULT_ERROR:
        report(self, _("Could Not Print"), error);
        break;
    default:
        break;
    }
}

static gpointer build_in_thread(gpointer order, TsrJob *job, GError **error)
{
    return tsr_sheets_build(&((Order *)order)->request, job, error);
}

static void on_sheet_built(GObject *source, GAsyncResult *result, gpointer order)
{
    g_autoptr(GError) error = NULL;
    TsrSheet *sheet = tsr_job_finish(result, &error);

    if (sheet != NULL)
        run_print_dialog(TSR_WINDOW(source), ((Order *)order)->request.document, sheet);
    else
        report(TSR_WINDOW(source), _("Could Not Print"), error);
}

void tsr_window_print(TsrWindow *self)
{
    static const TsrWork BUILD = {build_in_thread, order_free, (GDestroyNotify)tsr_sheet_free};
    Order *order = order_new(self);
    g_autoptr(TsrJob) job = tsr_job_start(&BUILD, order, self, on_sheet_built, order);

    tsr_job_bar_watch(self->job_bar, job, _("Preparing the sheet…"));
}

/* Exporting */

static gpointer export_in_thread(gpointer data, TsrJob *job, GError **error)
{
    const Order *order = data;
    g_autofree char *name = tsr_file_dup_name(order->file);
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&order->request, job, error);
    g_autoptr(GBytes) bytes = sheet != NULL ? tsr_export_sheet(sheet, order->format, error) : NULL;

    if (bytes == NULL || !tsr_job_report(job, 1, error) ||
        !tsr_file_write(order->file, name, bytes, error))
        return NULL;

    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    return g_strjoin(". ", done, order->request.for_table ? sheet->unfinished : NULL, NULL);
}

static void on_exported(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = tsr_job_finish(result, &error);

    g_application_release(g_application_get_default());
    if (text != NULL)
        tsr_page_show_toast(tsr_window_get_page(TSR_WINDOW(source)), text);
    else
        report(TSR_WINDOW(source), _("Could Not Export"), error);
}

static void on_export_chosen(GFile *file, gpointer user_data)
{
    static const TsrWork EXPORT = {export_in_thread, order_free, g_free};
    Order *order = user_data;
    g_autoptr(TsrWindow) self = g_steal_pointer(&order->window);

    if (file == NULL) {
        order_free(order);
        return;
    }

    /* A suffix that was typed wins over the format that was picked from the menu. */
    g_autofree char *name = tsr_file_dup_name(file);
    tsr_export_format_from_name(name, &order->format, NULL);
    order->file = g_object_ref(file);
    tsr_sheet_request_set_format(&order->request, order->format);

    g_application_hold(g_application_get_default());
    g_autoptr(TsrJob) job = tsr_job_start(&EXPORT, order, self, on_exported, NULL);
    tsr_job_bar_watch(self->job_bar, job, _("Exporting…"));
}

void tsr_window_export(TsrWindow *self, TsrExportFormat format)
{
    Order *order = order_new(self);
    g_autofree char *name =
        tsr_window_suggest_name(order->request.document, tsr_export_format_get_suffix(format));

    order->window = g_object_ref(self);
    order->format = format;
    tsr_dialogs_choose_to_save(GTK_WINDOW(self), _("Export"),
                               tsr_document_get_file(order->request.document), name,
                               on_export_chosen, order);
}
