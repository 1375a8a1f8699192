#include "tsr-csv.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"
#include "tsr-text.h"

#include <csv.h>

#define DELIMITERS ",;\t"

#define MINUS_SIGN "−"

char *tsr_csv_dup_number(const char *cell)
{
    gsize long_sign = g_str_has_prefix(cell, MINUS_SIGN) ? strlen(MINUS_SIGN) : 0;
    gsize sign = *cell == '-' ? 1 : long_sign;
    const char *digits = cell + sign;
    const char *end = digits + strspn(digits, G_CSET_DIGITS);

    if (end > digits && *end == '.')
        end += 1 + strspn(end + 1, G_CSET_DIGITS);
    return end > digits && *end == '\0' ? g_strconcat(sign > 0 ? "-" : "", digits, NULL) : NULL;
}

static void append_cell(GString *csv, const char *cell)
{
    g_autofree char *number = tsr_csv_dup_number(cell);
    char first = cell[strspn(cell, " \n")];
    gboolean is_formula =
        first != '\0' && strchr("=+-@\t\r", first) != NULL && !g_str_equal(cell, "-");

    if (number != NULL) {
        g_string_append(csv, number);
        return;
    }

    /* Some spreadsheets split at semicolons or tabs, and quoting keeps those inside the cell. */
    gboolean quoted = is_formula || strpbrk(cell, ",;\t\"\r\n") != NULL;
    const char *quote = quoted ? "\"" : "";
    g_string_append(csv, is_formula ? "\"'" : quote);
    for (const char *at = cell; *at != '\0'; at++)
        g_string_append_len(csv, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    g_string_append(csv, quote);
}

void tsr_csv_append_row(GString *csv, const char *const *cells)
{
    for (guint i = 0; cells[i] != NULL; i++) {
        g_string_append(csv, i > 0 ? "," : "");
        append_cell(csv, cells[i]);
    }
    g_string_append(csv, "\r\n");
}

gboolean tsr_csv_is_table(const char *text)
{
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++) {
        guint min = G_MAXUINT;
        guint max = 0;
        guint n_lines = 0;

        for (const char *at = text + strspn(text, "\n"); *at != '\0'; at += strspn(at, "\n")) {
            gboolean quoted = FALSE;
            guint count = 0;

            for (; *at != '\0' && *at != '\n'; at++) {
                if (*at == '"')
                    quoted = !quoted;
                else if (!quoted && *at == *delimiter)
                    count++;
            }
            min = MIN(min, count);
            max = MAX(max, count);
            n_lines++;
        }
        if (n_lines > 1 && min == max && max > 0)
            return TRUE;
    }
    return FALSE;
}

char *tsr_csv_dup_plain(const char *line, gboolean in_table)
{
    GString *plain = g_string_new(NULL);
    gboolean quoted = FALSE;
    gsize kept = 0;

    if (!in_table && *line != '"')
        return g_string_free(g_string_append(plain, line), FALSE);
    for (const char *at = line; *at != '\0'; at++) {
        if (*at == '"' &&
            (quoted ? at[1] != '"' : at == line || strchr(DELIMITERS, at[-1]) != NULL)) {
            quoted = !quoted;
            continue;
        }
        if (quoted && *at == '"')
            at++;
        g_string_append_c(plain, *at);
        if (quoted || strchr(DELIMITERS, *at) == NULL)
            kept = plain->len;
    }
    return g_string_free(g_string_truncate(plain, kept), FALSE);
}

gsize tsr_csv_count_margin(const char *text)
{
    gsize margin = G_MAXSIZE;

    for (const char *at = text + strspn(text, "\n"); *at != '\0'; at += strspn(at, "\n")) {
        margin = MIN(margin, strspn(at, DELIMITERS));
        at += strcspn(at, "\n");
    }
    return margin;
}

gboolean tsr_csv_is_error_value(const char *text)
{
    static const char *const ERRORS[] = {"#NAME?", "#REF!",    "#VALUE!", "#DIV/0!", "#N/A",
                                         "#NOM?",  "#VALEUR!", "#BEZUG!", "#WERT!",  "#¿NOMBRE?",
                                         "#¡REF!", "#¡VALOR!", NULL};
    g_autofree char *cell = g_strndup(text, strcspn(text, DELIMITERS " "));

    return g_strv_contains(ERRORS, cell);
}

/* Reading a whole table */

typedef struct {
    GPtrArray *rows;
    GStrvBuilder *cells;
} Table;

static void on_cell(void *cell, size_t length, void *table)
{
    g_strv_builder_add(((Table *)table)->cells, cell != NULL ? cell : "");
}

static void on_row(int end, void *data)
{
    Table *table = data;

    g_ptr_array_add(table->rows, g_strv_builder_end(table->cells));
    g_strv_builder_unref(table->cells);
    table->cells = g_strv_builder_new();
}

/* A spreadsheet may have saved it with semicolons or tabs, as its first row will show. */
GPtrArray *tsr_csv_parse(GBytes *bytes, const char *source, GError **error)
{
    g_autofree char *text = tsr_text_decode(bytes, source, error);

    if (text == NULL)
        return NULL;

    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    Table table = {rows, g_strv_builder_new()};
    const char *delimiter = strpbrk(text, DELIMITERS);
    struct csv_parser parser;

    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_delim(&parser, delimiter != NULL ? (guchar)*delimiter : ',');
    csv_parse(&parser, text, strlen(text), on_cell, on_row, &table);
    csv_fini(&parser, on_cell, on_row, &table);
    csv_free(&parser);
    g_strv_builder_unref(table.cells);
    for (guint i = 1; i < rows->len; i++) {
        if (g_strv_length(rows->pdata[i]) != g_strv_length(rows->pdata[0])) {
            tsr_fail_at(error, source, i + 1, _("this row has not as many cells as the first"));
            return NULL;
        }
    }
    return g_steal_pointer(&rows);
}

void tsr_csv_append_row_unchanged(GString *csv, const char *const *cells)
{
    for (guint i = 0; cells[i] != NULL; i++) {
        gsize size = csv_write(NULL, 0, cells[i], strlen(cells[i]));

        g_string_append(csv, i > 0 ? "," : "");
        g_string_set_size(csv, csv->len + size);
        csv_write(csv->str + csv->len - size, size, cells[i], strlen(cells[i]));
    }
    g_string_append(csv, "\r\n");
}
