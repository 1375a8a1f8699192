#include "tsr-csv.h"

#define MINUS_SIGN "−"

static gboolean is_plain_number(const char *text)
{
    return g_ascii_isdigit(*text) && text[strspn(text, G_CSET_DIGITS ".")] == '\0';
}

static void append_cell(GString *csv, const char *cell)
{
    gsize sign = *cell == '-' ? 1 : g_str_has_prefix(cell, MINUS_SIGN) ? strlen(MINUS_SIGN) : 0;
    char first = cell[strspn(cell, " \n")];
    gboolean is_formula = first != '\0' && strchr("=+-@\t\r", first) != NULL;

    if (is_plain_number(cell + sign)) {
        g_string_append_printf(csv, "%s%s", sign > 0 ? "-" : "", cell + sign);
        return;
    }

    /* Some spreadsheets split at semicolons or tabs, and quoting keeps those inside the cell. */
    gboolean quoted = is_formula || strpbrk(cell, ",;\t\"\r\n") != NULL;
    g_string_append(csv, is_formula ? "\"'" : quoted ? "\"" : "");
    for (const char *at = cell; *at != '\0'; at++)
        g_string_append_len(csv, *at == '"' ? "\"\"" : at, 1 + (*at == '"'));
    g_string_append(csv, quoted ? "\"" : "");
}

void tsr_csv_append_row(GString *csv, const char *const *cells)
{
    for (guint i = 0; cells[i] != NULL; i++) {
        g_string_append(csv, i > 0 ? "," : "");
        append_cell(csv, cells[i]);
    }
    g_string_append(csv, "\r\n");
}
