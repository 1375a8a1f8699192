#include "tsr-printing.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-dialogs.h"
#include "tsr-paper.h"
#include "tsr-save-chooser.h"
#include "tsr-toast.h"

#include <math.h>

typedef struct {
    TsrSheetRequest request;
    TsrDesk desk;
    GtkWindow *window;
    char *name;

    /* Only for exporting. */
    GFile *file;
    TsrExportFormat format;
    TsrPaper paper;
} Order;

static Order *order_new(TsrDesk desk, TsrSheetRequest request, const char *name)
{
    Order order = {request, desk, g_object_ref(GTK_WINDOW(gtk_widget_get_root(desk.toasts))),
                   g_strdup(name)};
    return g_memdup2(&order, sizeof order);
}

static void order_free(gpointer data)
{
    Order *order = data;

    tsr_sheet_request_clear(&order->request);
    g_object_unref(order->window);
    g_free(order->name);
    g_clear_object(&order->file);
    g_free(order);
}

static gboolean is_open(const Order *order)
{
    return gtk_widget_get_visible(GTK_WIDGET(order->window));
}

static void report(const Order *order, const char *heading, const GError *error)
{
    if (is_open(order) && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_dialogs_show_error(order->window, heading, error->message);
}

/* Printing */

/* In points. A sheet is not magnified so far that its page gets narrower or lower than this. */
enum { MIN_PAGE_SIDE = 240 };

typedef struct {
    TsrSheet *sheet;
    TsrPages *pages;
    double reduction; /* takes back the part of the scale that would go further */
} Printout;

static void printout_free(gpointer data)
{
    Printout *printout = data;

    g_clear_pointer(&printout->pages, tsr_pages_free);
    tsr_sheet_free(printout->sheet);
    g_free(printout);
}

/* GTK magnifies what is drawn by the dialog's scale, so the pages are made that much smaller. */
static void on_begin_print(GtkPrintOperation *operation, GtkPrintContext *context,
                           Printout *printout)
{
    TsrPaper paper = tsr_paper_from_setup(gtk_print_context_get_page_setup(context));
    double asked =
        gtk_print_settings_get_scale(gtk_print_operation_get_print_settings(operation)) / 100;
    double scale = fmin(asked, fmax(fmin(paper.width, paper.height) / MIN_PAGE_SIDE, 1));

    g_clear_pointer(&printout->pages, tsr_pages_free);
    printout->pages =
        tsr_pages_new(printout->sheet, (TsrPaper){paper.width / scale, paper.height / scale,
                                                  paper.unprintable / scale});
    printout->reduction = scale / asked;
    gtk_print_operation_set_n_pages(operation, (int)tsr_pages_count(printout->pages));
    tsr_export_set_pdf_title(cairo_get_target(gtk_print_context_get_cairo_context(context)),
                             printout->sheet->title);
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                         const Printout *printout)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);

    cairo_scale(cr, printout->reduction, printout->reduction);
    tsr_pages_draw(printout->pages, (guint)page, cr);
}

static void run_print_dialog(const Order *order, TsrSheet *sheet)
{
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autoptr(GtkPrintSettings) settings = tsr_paper_dup_settings();
    g_autoptr(GtkPageSetup) setup = tsr_paper_dup_setup();
    g_autoptr(GError) error = NULL;
    Printout *printout = g_new0(Printout, 1);

    printout->sheet = sheet;
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, order->name);
    g_object_set_data_full(G_OBJECT(operation), "printout", printout, printout_free);
    g_object_set(operation, "job-name", sheet->title, "unit", GTK_UNIT_POINTS, "use-full-page",
                 TRUE, "embed-page-setup", TRUE, "show-progress", TRUE, "print-settings", settings,
                 "default-page-setup", setup, NULL);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin_print), printout);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), printout);

    switch (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    order->window, &error)) {
    case GTK_PRINT_OPERATION_RESULT_APPLY:
        tsr_paper_remember(operation);
        break;
    case GTK_PRINT_OPERATION_RESULT_ERROR:
        report(order, _("Could Not Print"), error);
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
        run_print_dialog(order, sheet);
    else
        report(order, _("Could Not Print"), error);
}

void tsr_printing_print(TsrDesk desk, TsrSheetRequest request, const char *name)
{
    static const TsrWork BUILD = {build_in_thread, order_free, (GDestroyNotify)tsr_sheet_free};
    Order *order = order_new(desk, request, name);
    g_autoptr(TsrJob) job = tsr_job_start(&BUILD, order, order->window, on_sheet_built, order);

    tsr_job_bar_watch(desk.job_bar, job, _("Preparing the sheet…"));
}

/* Exporting */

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

    g_autoptr(GBytes) bytes = tsr_export_sheet(sheet, order->format, order->paper, job, error);
    if (bytes == NULL || !tsr_file_write(order->file, name, bytes, error))
        return NULL;

    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    return g_strjoin(". ", done, order->request.for_table ? sheet->unfinished : NULL, NULL);
}

static void on_exported(GObject *source, GAsyncResult *result, gpointer user_data)
{
    const Order *order = user_data;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = tsr_job_finish(result, &error);

    g_application_release(g_application_get_default());
    if (text == NULL)
        report(order, _("Could Not Export"), error);
    else if (is_open(order))
        tsr_toast_show(order->desk.toasts, text);
}

static void on_export_chosen(GFile *file, gpointer user_data)
{
    static const TsrWork EXPORT = {export_in_thread, order_free, g_free};
    Order *order = user_data;

    if (file == NULL || !is_open(order)) {
        order_free(order);
        return;
    }

    /* A suffix that was typed wins over the format that was picked from the menu. */
    g_autofree char *name = tsr_file_dup_name(file);
    tsr_export_format_from_name(name, &order->format, NULL);
    order->file = g_object_ref(file);
    order->paper = tsr_paper_get();
    tsr_sheet_request_set_format(&order->request, order->format);

    g_application_hold(g_application_get_default());
    g_autoptr(TsrJob) job = tsr_job_start(&EXPORT, order, order->window, on_exported, order);
    tsr_job_bar_watch(order->desk.job_bar, job, _("Exporting…"));
}

static gboolean tells_format(const char *name)
{
    TsrExportFormat format = TSR_EXPORT_PDF;
    return tsr_export_format_from_name(name, &format, NULL);
}

void tsr_printing_export(TsrDesk desk, TsrSheetRequest request, const char *name,
                         TsrExportFormat format)
{
    Order *order = order_new(desk, request, name);
    g_autofree char *file_name = g_strconcat(name, tsr_export_format_get_suffix(format), NULL);

    order->format = format;
    tsr_save_chooser_run(
        order->window, _("Export"),
        request.document != NULL ? tsr_document_get_file(request.document) : NULL,
        (TsrSaveName){file_name, tsr_export_format_get_suffix(format), tells_format},
        on_export_chosen, order);
}
