#include "tsr-printing.h"

#include "base/tsr-i18n.h"
#include "tsr-dialogs.h"
#include "tsr-paper.h"
#include "tsr-writers.h"

#include <math.h>

typedef struct {
    TsrSheetRequest request;
    char *name;
} Order;

static void order_free(gpointer data)
{
    tsr_sheet_request_clear(&((Order *)data)->request);
    g_free(((Order *)data)->name);
    g_free(data);
}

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
    tsr_pdf_set_title(cairo_get_target(gtk_print_context_get_cairo_context(context)),
                      printout->sheet->title);
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                         const Printout *printout)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);

    cairo_scale(cr, printout->reduction, printout->reduction);
    tsr_pages_draw(printout->pages, (guint)page, cr);
}

static void run_print_dialog(GtkWindow *window, const char *name, TsrSheet *sheet, GError **error)
{
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autoptr(GtkPrintSettings) settings = tsr_paper_dup_settings();
    g_autoptr(GtkPageSetup) setup = tsr_paper_dup_setup();
    Printout *printout = g_new0(Printout, 1);

    printout->sheet = sheet;
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
    g_object_set_data_full(G_OBJECT(operation), "printout", printout, printout_free);
    g_object_set(operation, "job-name", sheet->title, "unit", GTK_UNIT_POINTS, "use-full-page",
                 TRUE, "embed-page-setup", TRUE, "show-progress", TRUE, "print-settings", settings,
                 "default-page-setup", setup, NULL);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin_print), printout);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), printout);

    if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window,
                                error) == GTK_PRINT_OPERATION_RESULT_APPLY)
        tsr_paper_remember(operation);
}

static gpointer build_in_thread(gpointer order, TsrJob *job, GError **error)
{
    return tsr_sheets_build(&((Order *)order)->request, job, error);
}

static void on_sheet_built(GObject *prompter, GAsyncResult *result, gpointer order)
{
    g_autoptr(GError) error = NULL;
    TsrSheet *sheet = tsr_job_finish(result, &error);

    if (sheet != NULL)
        run_print_dialog(tsr_dialogs_get_window(TSR_PROMPTER(prompter)), ((Order *)order)->name,
                         sheet, &error);
    if (error != NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_prompter_alert(TSR_PROMPTER(prompter), _("Could Not Print"), error->message);
}

void tsr_printing_print(TsrPrompter *prompter, TsrSheetRequest request, const char *name)
{
    static const TsrWork BUILD = {build_in_thread, order_free, (GDestroyNotify)tsr_sheet_free};
    Order *order = g_memdup2(&(Order){request, g_strdup(name)}, sizeof(Order));

    tsr_prompter_start_job(prompter, _("Preparing the sheet…"), &BUILD, order, on_sheet_built,
                           order);
}
