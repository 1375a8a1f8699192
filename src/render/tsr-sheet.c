#include "tsr-sheet.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"

enum { MAX_TRACE_ROWS = 500 };

typedef struct {
    gpointer data;
    GDestroyNotify free_data;
} Kept;

static void kept_clear(gpointer kept)
{
    ((Kept *)kept)->free_data(((Kept *)kept)->data);
}

static void picture_free(gpointer data)
{
    TsrPicture *picture = data;
    g_free(picture->figure);
    g_free(picture->caption);
    g_free(picture);
}

static void block_free(gpointer data)
{
    TsrBlock *block = data;
    g_free(block->text);
    g_clear_pointer(&block->items, g_ptr_array_unref);
    g_free(block);
}

static TsrBlock *add_block(TsrSheet *sheet, TsrBlockKind kind)
{
    TsrBlock *block = g_new0(TsrBlock, 1);

    block->kind = kind;
    g_ptr_array_add(sheet->blocks, block);
    return block;
}

static TsrBlock *get_last_block(TsrSheet *sheet)
{
    return g_ptr_array_index(sheet->blocks, sheet->blocks->len - 1);
}

static void add_item(TsrSheet *sheet, gpointer item)
{
    g_ptr_array_add(get_last_block(sheet)->items, item);
}

TsrSheet *tsr_sheet_new(const char *title)
{
    TsrSheet *sheet = g_new0(TsrSheet, 1);

    sheet->max_rows = MAX_TRACE_ROWS;
    sheet->blocks = g_ptr_array_new_with_free_func(block_free);
    sheet->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    g_array_set_clear_func(sheet->kept, kept_clear);
    sheet->title = g_strdup(title);
    return sheet;
}

void tsr_sheet_free(TsrSheet *sheet)
{
    g_ptr_array_unref(sheet->blocks);
    g_array_unref(sheet->kept);
    g_free(sheet->title);
    g_free(sheet);
}

void tsr_sheet_begin_part(TsrSheet *sheet, const char *title, const char *subtitle)
{
    add_block(sheet, TSR_BLOCK_PART)->text = g_strdup(title);
    add_block(sheet, TSR_BLOCK_TITLE)->text = g_strdup(title);
    add_block(sheet, TSR_BLOCK_SUBTITLE)->text = g_strdup(subtitle);
}

gpointer tsr_sheet_keep(TsrSheet *sheet, gpointer data, GDestroyNotify free_data)
{
    Kept kept = {data, free_data};

    g_array_append_val(sheet->kept, kept);
    return data;
}

void tsr_sheet_add_text(TsrSheet *sheet, TsrBlockKind kind, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_block(sheet, kind)->text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static TsrBlock *add_pictures(TsrSheet *sheet, TsrBlockKind kind, double max_height)
{
    TsrBlock *block = add_block(sheet, kind);

    block->items = g_ptr_array_new_with_free_func(picture_free);
    block->max_height = max_height;
    return block;
}

void tsr_sheet_begin_gallery(TsrSheet *sheet, int per_row, double max_height)
{
    add_pictures(sheet, TSR_BLOCK_GALLERY, max_height)->per_row = per_row;
}

void tsr_sheet_begin_figure(TsrSheet *sheet, const TsrFigure *figure, double share,
                            double max_height)
{
    add_pictures(sheet, TSR_BLOCK_FIGURE, max_height)->share = share;
    tsr_sheet_add_picture(sheet, figure, NULL);
}

void tsr_sheet_add_cut_outs(TsrSheet *sheet, const TsrFigure *figure, double height)
{
    add_pictures(sheet, TSR_BLOCK_CUT_OUTS, height);
    tsr_sheet_add_picture(sheet, figure, NULL);
}

void tsr_sheet_begin_column(TsrSheet *sheet)
{
    add_block(sheet, TSR_BLOCK_COLUMN);
}

void tsr_sheet_begin_group(TsrSheet *sheet, gboolean has_rule)
{
    add_block(sheet, TSR_BLOCK_GROUP);
    if (has_rule)
        add_block(sheet, TSR_BLOCK_RULE);
}

void tsr_sheet_clear_floats(TsrSheet *sheet)
{
    add_block(sheet, TSR_BLOCK_CLEAR);
}

void tsr_sheet_break_page(TsrSheet *sheet)
{
    add_block(sheet, TSR_BLOCK_PAGE_BREAK);
}

void tsr_sheet_add_picture(TsrSheet *sheet, const TsrFigure *figure, const char *caption)
{
    TsrPicture picture = {g_memdup2(figure, figure->klass->size), g_strdup(caption)};

    picture.figure->on_paper = TRUE;
    add_item(sheet, g_memdup2(&picture, sizeof picture));
}

static void add_rows(TsrSheet *sheet, TsrBlockKind kind, const char *const *headings)
{
    add_block(sheet, kind)->items = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    tsr_sheet_add_row(sheet, headings);
}

void tsr_sheet_begin_table(TsrSheet *sheet, const char *const *headings)
{
    add_rows(sheet, TSR_BLOCK_TABLE, headings);
}

void tsr_sheet_begin_form(TsrSheet *sheet, const char *label, guint first, guint last)
{
    g_auto(GStrv) headings = g_new0(char *, last - first + 3);

    headings[0] = g_strdup(label);
    for (guint n = first; n <= last; n++)
        headings[n - first + 1] = g_strdup_printf("%u", n);
    add_rows(sheet, TSR_BLOCK_FORM, (const char *const *)headings);
}

void tsr_sheet_add_blank_row(TsrSheet *sheet, const char *label)
{
    const TsrBlock *form = get_last_block(sheet);
    guint n_cells = g_strv_length(g_ptr_array_index(form->items, 0));
    GStrv cells = g_new0(char *, n_cells + 1);

    for (guint i = 0; i < n_cells; i++)
        cells[i] = g_strdup(i == 0 ? label : "");
    add_item(sheet, cells);
}

void tsr_sheet_add_row(TsrSheet *sheet, const char *const *cells)
{
    add_item(sheet, g_strdupv((GStrv)cells));
}

void tsr_sheet_leave_room_to_write(TsrSheet *sheet)
{
    get_last_block(sheet)->is_to_fill_in = TRUE;
}

void tsr_sheet_set_text_column(TsrSheet *sheet, guint column)
{
    get_last_block(sheet)->text_columns |= tsr_bit((int)column);
}

void tsr_sheet_add_result_table(TsrSheet *sheet, const char *result)
{
    if (!sheet->for_table)
        return;
    tsr_sheet_begin_table(sheet, (const char *[]){_("Result"), NULL});
    tsr_sheet_add_row(sheet, (const char *[]){result, NULL});
}

static GStrv list_columns(const TsrStep *step, const char *first, gboolean names)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();

    g_strv_builder_add(cells, first);
    for (guint i = 0; i < step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(step, i);
        if (!(value->flags & TSR_VALUE_ASIDE))
            g_strv_builder_add(cells, names ? value->name : value->text);
    }
    return g_strv_builder_end(cells);
}

static void begin_trace(TsrSheet *sheet, const TsrStep *step)
{
    g_auto(GStrv) headings = list_columns(step, _("Step"), TRUE);
    guint column = 1;

    tsr_sheet_begin_table(sheet, (const char *const *)headings);
    for (guint i = 0; i < step->values->len; i++) {
        TsrValueFlags flags = tsr_step_get_value(step, i)->flags;

        if (flags & TSR_VALUE_ASIDE)
            continue;
        if (flags & TSR_VALUE_TEXT)
            tsr_sheet_set_text_column(sheet, column);
        column++;
    }
}

void tsr_sheet_add_trace(TsrSheet *sheet, TsrStepper *stepper, guint last)
{
    for (guint position = 0; position <= MIN(last, sheet->max_rows); position++) {
        tsr_stepper_seek(stepper, position);
        g_autoptr(TsrStep) step = tsr_stepper_describe(stepper, FALSE);
        g_autofree char *number = g_strdup_printf("%u", position);

        if (position == 0)
            begin_trace(sheet, step);
        add_item(sheet, list_columns(step, number, FALSE));
    }
    tsr_sheet_end_steps(sheet, last);
}

void tsr_sheet_end_steps(TsrSheet *sheet, guint last)
{
    if (last <= sheet->max_rows)
        return;

    TsrBlock *remark = add_block(sheet, TSR_BLOCK_PARAGRAPH);
    remark->text = g_strdup_printf(_("The table stops at row %u of %u."), sheet->max_rows, last);
    if (sheet->for_table) /* only the table is exported, so the caller must report this */
        sheet->unfinished = remark->text;
}

TsrRun *tsr_sheet_keep_run(TsrSheet *sheet, const TsrAlgorithm *algorithm, TsrDocument *document,
                           TsrRunOptions options, TsrJob *job, GError **error)
{
    TsrRun *run = algorithm->run(algorithm, document, options, job, error);

    return run != NULL ? tsr_sheet_keep(sheet, run, g_object_unref) : NULL;
}

void tsr_cells_add_number(GStrvBuilder *cells, guint number)
{
    g_autofree char *text = g_strdup_printf("%u", number);

    g_strv_builder_add(cells, text);
}
