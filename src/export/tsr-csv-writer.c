#include "text/tsr-csv.h"
#include "tsr-writers.h"

/* An empty line parts one table from the next. */
GBytes *tsr_csv_write(const TsrSheet *sheet, TsrPaper paper, TsrJob *job, GError **error)
{
    GString *csv = g_string_new(NULL);

    for (guint i = 0; i < sheet->blocks->len; i++) {
        const TsrBlock *block = g_ptr_array_index(sheet->blocks, i);

        g_string_append(csv, block->kind == TSR_BLOCK_TABLE && csv->len > 0 ? "\r\n" : "");
        for (guint row = 0; block->kind == TSR_BLOCK_TABLE && row < block->items->len; row++)
            tsr_csv_append_row(csv, g_ptr_array_index(block->items, row));
    }
    return g_string_free_to_bytes(csv);
}
