#include "tsr-program-marking.h"

#include "assignment/tsr-folder-walk.h"
#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "program/tsr-program-document.h"
#include "program/tsr-recording.h"
#include "program/tsr-slope-check.h"
#include "tsr-exporter.h"
#include "tsr-same-file.h"

#include <stdio.h>

TsrProgram *tsr_cli_load_program(const char *path, GError **error)
{
    g_autoptr(TsrDocument) document = tsr_cli_load(path, G_TYPE_NONE, error);
    g_autofree char *source = g_filename_display_name(path);

    if (document == NULL)
        return NULL;
    if (!TSR_IS_PROGRAM_DOCUMENT(document)) {
        tsr_fail_at(error, source, 1, _("this is not a program; name it .bas or .asm if it is"));
        return NULL;
    }

    g_autoptr(TsrProgram) program = tsr_program_document_translate(TSR_PROGRAM_DOCUMENT(document));
    g_autoptr(GString) message = g_string_new(NULL);
    for (guint i = 0; i < program->problems->len; i++) {
        const TsrDiagnostic *problem = &g_array_index(program->problems, TsrDiagnostic, i);
        g_string_append_printf(message, "%s%s:%u: %s", i > 0 ? "\n" : "", source, problem->line,
                               problem->text);
    }
    if (message->len == 0)
        return g_steal_pointer(&program);
    g_set_error_literal(error, TSR_ERROR, TSR_ERROR_BAD_INPUT, message->str);
    return NULL;
}

/* Every file gets a row, so that nobody's work goes missing for having the wrong name. */
static gboolean mark_one(const char *path, const char *name, TsrSheet *sheet)
{
    static const char *const RESULTS[] = {"right", "wrong", "unfinished"};
    g_autoptr(GError) error = NULL;
    g_autofree char *shown = g_filename_display_name(name);
    TsrProgram *program = tsr_cli_load_program(path, &error);

    if (program == NULL) {
        g_autofree char *source = g_filename_display_name(path);
        char *problems =
            error->message + (g_str_has_prefix(error->message, source) ? strlen(source) : 0);
        const char *kind =
            tsr_name_has_suffix(path, ".bas")   ? tsr_language_get_name(TSR_LANGUAGE_BASIC)
            : tsr_name_has_suffix(path, ".asm") ? tsr_language_get_name(TSR_LANGUAGE_4004)
                                                : "";

        problems[strcspn(problems, "\n")] = '\0';
        tsr_sheet_add_row(sheet,
                          (const char *[]){shown, kind, "error", "", "", "", error->message, NULL});
        return FALSE;
    }

    const char *language = tsr_language_get_name(program->language);
    g_autoptr(TsrSlopeCheck) check = tsr_cli_work(&TSR_SLOPE_CHECKING, program, NULL);
    gboolean right = check->outcome == TSR_CHECK_RIGHT;
    gboolean wrong = check->outcome == TSR_CHECK_WRONG;
    g_autofree char *line = tsr_program_dup_input(TSR_LANGUAGE_BASIC, &check->judgement.segment);
    g_autofree char *pixel = g_strdup_printf("%u", check->judgement.n_right + 1);

    tsr_sheet_add_row(sheet,
                      (const char *[]){shown, language, RESULTS[check->outcome],
                                       right ? tsr_habits_get_rule(&check->habits) : "",
                                       wrong ? line : "", wrong ? pixel : "", check->report, NULL});
    return right;
}

gboolean tsr_cli_names_table(const char *path)
{
    const TsrExporter *exporter = tsr_exporter_find(path, NULL);

    return exporter != NULL && exporter->layout == TSR_EXPORT_TABLES;
}

/* The table of an earlier run may lie among the pupils' files. */
static gboolean is_earlier_table(const char *path, const char *output)
{
    if (!tsr_cli_is_same_file(output, path) || !tsr_cli_names_table(path))
        return FALSE;

    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) &&
           g_str_has_prefix(text,
                            tsr_name_has_suffix(path, ".csv") ? "file,language,result," : "PK");
}

/* Fails if writing `output`, which may be NULL, would replace one of the files. */
static GPtrArray *list_files(char **paths, const char *output, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);

    for (char **path = paths; *path != NULL; path++) {
        if (g_file_test(*path, G_FILE_TEST_IS_DIR))
            g_ptr_array_extend_and_steal(files, tsr_folder_list_files(*path, G_MAXUINT));
        else if (output == NULL || tsr_cli_check_not_input(output, *path, error))
            g_ptr_array_add(files, g_strdup(*path));
        else
            return NULL;
    }
    for (guint i = files->len; output != NULL && i-- > 0;) {
        const char *file = g_ptr_array_index(files, i);

        if (is_earlier_table(file, output))
            g_ptr_array_remove_index(files, i);
        else if (!tsr_cli_check_not_input(output, file, error))
            return NULL;
    }
    return g_steal_pointer(&files);
}

/* The files of a single folder are named by their paths within it. */
static const char *get_row_name(char **paths, const char *file)
{
    if (paths[1] != NULL || strlen(file) <= strlen(paths[0]))
        return file;

    const char *within = file + strlen(paths[0]);
    return within + strspn(within, "/");
}

static gboolean write_table(const TsrSheet *sheet, const char *output, GError **error)
{
    const TsrExporter *exporter = tsr_exporter_find(output != NULL ? output : ".csv", error);

    if (exporter == NULL)
        return FALSE;

    g_autoptr(GBytes) bytes = tsr_exporter_write(exporter, sheet, TSR_PAPER_A4, NULL, error);
    return bytes != NULL && tsr_cli_write(output, bytes, error);
}

TsrExit tsr_cli_mark(char **paths, const char *output)
{
    enum { FILE_COLUMN, LANGUAGE_COLUMN };
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) files = list_files(paths, output, &error);
    g_autoptr(TsrSheet) sheet = tsr_sheet_new("line check");
    guint n_right = 0;

    if (files == NULL)
        return tsr_cli_report(error);
    if (files->len == 0) {
        g_printerr("%s\n", _("tessera-cli: there are no files to check"));
        return TSR_EXIT_BAD_INPUT;
    }

    tsr_sheet_begin_table(sheet, (const char *[]){"file", "language", "result", "ties", "line",
                                                  "pixel", "report", NULL});
    tsr_sheet_set_text_column(sheet, FILE_COLUMN);
    tsr_sheet_set_text_column(sheet, LANGUAGE_COLUMN);
    tsr_i18n_set_enabled(FALSE);
    for (guint i = 0; i < files->len; i++) {
        const char *file = g_ptr_array_index(files, i);
        n_right += (guint)mark_one(file, get_row_name(paths, file), sheet);
    }
    tsr_i18n_set_enabled(TRUE);

    if (!write_table(sheet, output, &error))
        return tsr_cli_report(error);
    g_printerr(_("Right: %u of %u.\n"), n_right, files->len);
    return n_right == files->len ? TSR_EXIT_DONE : TSR_EXIT_NO;
}
