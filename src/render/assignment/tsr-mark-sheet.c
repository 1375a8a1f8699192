#include "tsr-mark-sheet.h"

enum { PUPIL_COLUMN, ID_COLUMN };

static void add_row(TsrSheet *sheet, GStrvBuilder *builder)
{
    g_auto(GStrv) cells = g_strv_builder_end(builder);

    tsr_sheet_add_row(sheet, (const char *const *)cells);
}

static void begin_pupils(TsrSheet *sheet, const char *name, const char *const *headings)
{
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", name);
    tsr_sheet_begin_table(sheet, headings);
    tsr_sheet_set_text_column(sheet, PUPIL_COLUMN);
    tsr_sheet_set_text_column(sheet, ID_COLUMN);
}

static void add_score(GStrvBuilder *cells, const TsrMark *mark)
{
    if (mark->is_unmarked)
        g_strv_builder_add(cells, "");
    else
        tsr_cells_add_number(cells, mark->score);
}

static void add_marks(TsrSheet *sheet, const TsrMarkBook *book, const TsrPupilRow *row)
{
    for (guint task = 0; task < row->marks->len; task++) {
        const TsrMark *mark = tsr_pupil_row_get_mark(row, task);
        const TsrWorkDone *work = tsr_pupil_row_get_work(row, task);
        g_autoptr(GStrvBuilder) cells = g_strv_builder_new();

        g_strv_builder_add_many(cells, row->pupil, row->id, NULL);
        tsr_cells_add_number(cells, task + 1);
        g_strv_builder_add(cells, mark->is_unmarked ? "unmarked" : TSR_RESULT_IDS[mark->result]);
        add_score(cells, mark);
        g_strv_builder_add(cells, mark->feedback != NULL ? mark->feedback : "");
        tsr_cells_add_number(cells, work->n_hints);
        g_strv_builder_add_many(
            cells, work->saw_solution ? "yes" : "no",
            tsr_assignment_task_get_title(tsr_assignment_get_task(book->assignment, task)),
            row->file, row->note, NULL);
        add_row(sheet, cells);
    }
}

static void add_totals(TsrSheet *sheet, const TsrMarkBook *book)
{
    guint n_tasks = tsr_assignment_count(book->assignment);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_add_many(builder, "pupil", "id", NULL);
    for (guint task = 0; task < n_tasks; task++)
        tsr_cells_add_number(builder, task + 1);
    g_strv_builder_add_many(builder, "mean", "note", NULL);

    g_auto(GStrv) headings = g_strv_builder_end(builder);
    begin_pupils(sheet, "pupils", (const char *const *)headings);
    for (guint i = 0; i < book->rows->len; i++) {
        const TsrPupilRow *row = book->rows->pdata[i];
        g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
        char mean[G_ASCII_DTOSTR_BUF_SIZE];
        gboolean is_whole = TRUE;

        g_strv_builder_add_many(cells, row->pupil, row->id, NULL);
        for (guint task = 0; task < n_tasks; task++) {
            add_score(cells, tsr_pupil_row_get_mark(row, task));
            is_whole = is_whole && !tsr_pupil_row_get_mark(row, task)->is_unmarked;
        }
        g_ascii_formatd(mean, sizeof mean, "%.1f", tsr_pupil_row_get_mean(row));
        g_strv_builder_add_many(cells, is_whole ? mean : "", row->note, NULL);
        add_row(sheet, cells);
    }
}

static void add_mistakes(TsrSheet *sheet, const TsrMarkBook *book)
{
    g_autoptr(GArray) mistakes = tsr_mark_book_list_mistakes(book);

    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "mistakes");
    tsr_sheet_begin_table(sheet, (const char *[]){"task", "pupils", "mistake", NULL});
    for (guint i = 0; i < mistakes->len; i++) {
        const TsrCommonMistake *common = &g_array_index(mistakes, TsrCommonMistake, i);
        g_autoptr(GStrvBuilder) cells = g_strv_builder_new();

        tsr_cells_add_number(cells, common->task + 1);
        tsr_cells_add_number(cells, common->n_pupils);
        g_strv_builder_add(cells, common->mistake);
        add_row(sheet, cells);
    }
}

TsrSheet *tsr_mark_sheet_new(const TsrMarkBook *book, gboolean has_summary)
{
    g_autofree char *title = tsr_document_dup_title(TSR_DOCUMENT(book->assignment));
    TsrSheet *sheet = tsr_sheet_new(title);

    tsr_sheet_begin_part(sheet, title, "Tessera");
    begin_pupils(sheet, "marks",
                 (const char *[]){"pupil", "id", "task", "result", "score", "feedback", "hints",
                                  "saw_solution", "title", "file", "note", NULL});
    for (guint i = 0; i < book->rows->len; i++)
        add_marks(sheet, book, book->rows->pdata[i]);
    if (has_summary) {
        add_totals(sheet, book);
        add_mistakes(sheet, book);
    }
    return sheet;
}
