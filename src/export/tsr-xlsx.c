/* A worksheet for each table. Numbers are numbers, the rest is text, and nothing is a formula. */
#include "tsr-writers.h"

#include "base/tsr-bits.h"
#include "base/tsr-error.h"
#include "base/tsr-i18n.h"
#include "text/tsr-csv.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <xlsxwriter.h>

/* In characters. A cell of the format holds no more than 32,767. */
enum { MAX_CELL_LENGTH = 32767, MAX_COLUMN_WIDTH = 80, COLUMN_PADDING = 3 };

typedef struct {
    lxw_workbook *workbook;
    lxw_format *heading_format;
    lxw_format *text_format; /* keeps a cell text when someone edits it */
    TsrJob *job;
} Writer;

/* The library escapes control characters, but not the two others that XML forbids. */
static char *dup_text(const char *cell)
{
    glong length = MIN(g_utf8_strlen(cell, -1), MAX_CELL_LENGTH);
    GString *text = g_string_new_len(cell, g_utf8_offset_to_pointer(cell, length) - cell);

    g_string_replace(text, "\uFFFE", "\uFFFD", 0);
    g_string_replace(text, "\uFFFF", "\uFFFD", 0);
    return g_string_free(text, FALSE);
}

static lxw_error write_cell(const Writer *writer, lxw_worksheet *worksheet, const TsrBlock *table,
                            guint row, lxw_col_t column)
{
    const char *cell = ((GStrv)g_ptr_array_index(table->items, row))[column];
    gboolean is_text = row == 0 || (table->text_columns & tsr_bit(column));
    g_autofree char *number = is_text ? NULL : tsr_csv_dup_number(cell);

    if (number != NULL)
        return worksheet_write_number(worksheet, row, column, g_ascii_strtod(number, NULL), NULL);

    g_autofree char *text = dup_text(cell);
    return worksheet_write_string(worksheet, row, column, text,
                                  row == 0  ? writer->heading_format
                                  : is_text ? writer->text_format
                                            : NULL);
}

static double measure_column(const TsrBlock *table, guint column)
{
    glong width = 0;

    for (guint row = 0; row < table->items->len; row++)
        width =
            MAX(width, g_utf8_strlen(((GStrv)g_ptr_array_index(table->items, row))[column], -1));
    return (double)MIN(width + COLUMN_PADDING, MAX_COLUMN_WIDTH);
}

/* The worksheet is called `name`, unless that is NULL or not allowed. It stops if cancelled. */
static lxw_error write_table(const Writer *writer, const TsrBlock *table, const char *name)
{
    gboolean named =
        name != NULL && workbook_validate_sheet_name(writer->workbook, name) == LXW_NO_ERROR;
    lxw_worksheet *worksheet = workbook_add_worksheet(writer->workbook, named ? name : NULL);
    guint n_rows = table->items->len;
    lxw_col_t n_columns = (lxw_col_t)g_strv_length(g_ptr_array_index(table->items, 0));
    lxw_error status = LXW_NO_ERROR;

    if (worksheet == NULL)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    worksheet_freeze_panes(worksheet, 1, 0);
    for (lxw_col_t column = 0; column < n_columns; column++)
        worksheet_set_column(worksheet, column, column, measure_column(table, column), NULL);
    for (guint row = 0; row < n_rows && tsr_job_report(writer->job, (double)row / n_rows, NULL);
         row++)
        for (lxw_col_t column = 0; column < n_columns && status == LXW_NO_ERROR; column++)
            status = write_cell(writer, worksheet, table, row, column);
    return status;
}

/* The library prints numbers by the thread's locale, and a decimal comma would spoil the file. */
static lxw_error close_workbook(lxw_workbook *workbook)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t usual = uselocale(plain);
    lxw_error status = workbook_close(workbook);

    uselocale(usual);
    freelocale(plain);
    return status;
}

static lxw_error write_workbook(const TsrSheet *sheet, const char *path, TsrJob *job)
{
    lxw_workbook *workbook = workbook_new(path);

    if (workbook == NULL)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;

    Writer writer = {workbook, workbook_add_format(workbook), workbook_add_format(workbook), job};
    const char *heading = NULL;
    lxw_error status = LXW_NO_ERROR;

    format_set_bold(writer.heading_format);
    format_set_num_format(writer.text_format, "@");
    for (guint i = 0; i < sheet->blocks->len && status == LXW_NO_ERROR; i++) {
        const TsrBlock *block = g_ptr_array_index(sheet->blocks, i);

        if (block->kind == TSR_BLOCK_HEADING)
            heading = block->text;
        else if (block->kind == TSR_BLOCK_TABLE)
            status = write_table(&writer, block, heading);
    }

    lxw_error closing = close_workbook(workbook);
    return status != LXW_NO_ERROR ? status : closing;
}

/* The library writes only to a named file, so the workbook is read back from a temporary one. */
GBytes *tsr_xlsx_write(const TsrSheet *sheet, TsrPaper paper, TsrJob *job, GError **error)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp("tessera-XXXXXX.xlsx", &path, error);

    if (descriptor < 0)
        return NULL;
    g_close(descriptor, NULL);

    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    lxw_error status = write_workbook(sheet, path, job);
    GBytes *bytes = NULL;

    if (status != LXW_NO_ERROR)
        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("the spreadsheet could not be made: %s"), lxw_strerror(status));
    else if (tsr_job_report(job, 1, error))
        bytes = g_file_load_bytes(file, NULL, NULL, error);
    g_unlink(path);
    return bytes;
}
