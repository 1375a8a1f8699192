#include "tsr-warnings.h"

#include "base/tsr-i18n.h"

TsrWarnings *tsr_warnings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
}

void tsr_warnings_add(TsrWarnings *warnings, const char *source, guint line, const char *format,
                      ...)
{
    GError *warning = NULL;
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    tsr_fail_at(&warning, source, line, "%s", message);
    g_ptr_array_add(warnings, warning);
}

const GError *tsr_warnings_get(const TsrWarnings *warnings, guint index)
{
    return g_ptr_array_index(warnings, index);
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    guint first = 0;
    guint second = 0;

    tsr_error_get_problem(*(const GError *const *)a, &first);
    tsr_error_get_problem(*(const GError *const *)b, &second);
    return (int)first - (int)second;
}

void tsr_warnings_sort(TsrWarnings *warnings)
{
    g_ptr_array_sort(warnings, compare_lines);
}

char *tsr_warnings_dup_text(const TsrWarnings *warnings, guint max)
{
    GString *text = g_string_new(NULL);
    guint n_shown = MIN(warnings->len, max);
    guint n_more = warnings->len - n_shown;

    for (guint i = 0; i < n_shown; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                               tsr_warnings_get(warnings, i)->message);
    if (n_more > 0)
        g_string_append_printf(
            g_string_append_c(text, '\n'),
            ngettext("There is %u more warning.", "There are %u more warnings.", n_more), n_more);
    return g_string_free(text, FALSE);
}
