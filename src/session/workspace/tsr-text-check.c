#include "tsr-text-check.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-goalless.h"

static void add_problem(const GError *error, GArray *lines, GString *problems)
{
    enum { MAX_LISTED = 5 };
    guint line = 0;
    const char *problem = tsr_error_get_problem(error, &line);

    g_array_append_val(lines, line);
    if (lines->len <= MAX_LISTED)
        g_string_append_printf(g_string_append(problems, problems->len > 0 ? "\n" : ""),
                               _("Line %u: %s"), line, problem);
}

TsrDocument *tsr_text_check(GType type, const char *text, GArray *lines, GString *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrDocument) document = tsr_document_parse_text(type, text, "", &error);
    guint scene = 0;

    if (document == NULL) {
        add_problem(error, lines, problems);
        return NULL;
    }
    if (tsr_find_goalless(document, &scene) != NULL) {
        if (scene > 0)
            g_string_append_printf(problems, _("Scene %u: "), scene);
        g_string_append(problems, _("The goal is missing. Add a line such as “goal: hole-last”."));
        return NULL;
    }
    for (guint i = 0; i < tsr_document_get_warnings(document)->len; i++)
        add_problem(tsr_warnings_get(tsr_document_get_warnings(document), i), lines, problems);
    return g_steal_pointer(&document);
}
