#include "tsr-marking.h"

#include "program/tsr-program-document.h"
#include "program/tsr-recording.h"
#include "program/tsr-slope-check.h"
#include "tsr-csv.h"
#include "tsr-file.h"
#include "tsr-i18n.h"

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
        const TsrProblem *problem = &g_array_index(program->problems, TsrProblem, i);
        g_string_append_printf(message, "%s%s:%u: %s", i > 0 ? "\n" : "", source, problem->line,
                               problem->text);
    }
    if (message->len == 0)
        return g_steal_pointer(&program);
    g_set_error_literal(error, TSR_ERROR, TSR_ERROR_BAD_INPUT, message->str);
    return NULL;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Hidden files are passed over, and so are links to folders, which could lead round in a circle. */
static void list_folder(const char *folder, GPtrArray *paths)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func(g_free);

    if (dir == NULL)
        g_ptr_array_add(paths, g_strdup(folder)); /* so that the table says what is wrong with it */
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
        if (*name != '.')
            g_ptr_array_add(children, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(children, compare_paths);

    for (guint i = 0; i < children->len; i++) {
        const char *child = g_ptr_array_index(children, i);

        if (g_file_test(child, G_FILE_TEST_IS_REGULAR) || !g_file_test(child, G_FILE_TEST_EXISTS))
            g_ptr_array_add(paths, g_strdup(child));
        else if (g_file_test(child, G_FILE_TEST_IS_DIR) &&
                 !g_file_test(child, G_FILE_TEST_IS_SYMLINK))
            list_folder(child, paths);
    }
}

/* Every file gets a row, so that nobody's work goes missing for having the wrong name. */
static gboolean mark_one(const char *path, const char *name, GString *csv)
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
        tsr_csv_append_row(
            csv, (const char *[]){shown, kind, "error", "", "", "", error->message, NULL});
        return FALSE;
    }

    const char *language = tsr_language_get_name(program->language);
    g_autoptr(TsrSlopeCheck) check = tsr_cli_work(&TSR_SLOPE_CHECKING, program, NULL);
    gboolean right = check->outcome == TSR_CHECK_RIGHT;
    gboolean wrong = check->outcome == TSR_CHECK_WRONG;
    g_autofree char *line = tsr_program_dup_input(TSR_LANGUAGE_BASIC, &check->judgement.segment);
    g_autofree char *pixel = g_strdup_printf("%u", check->judgement.n_right + 1);

    tsr_csv_append_row(csv, (const char *[]){shown, language, RESULTS[check->outcome],
                                             right ? tsr_habits_get_rule(&check->habits) : "",
                                             wrong ? line : "", wrong ? pixel : "", check->report,
                                             NULL});
    return right;
}

TsrExit tsr_cli_mark(char **paths, const char *output)
{
    g_autoptr(GString) csv = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *own_file = output != NULL ? g_canonicalize_filename(output, NULL) : NULL;
    guint n_files = 0;
    guint n_right = 0;

    tsr_i18n_set_enabled(FALSE);
    tsr_csv_append_row(csv, (const char *[]){"file", "language", "result", "ties", "line", "pixel",
                                             "report", NULL});
    for (char **path = paths; *path != NULL; path++) {
        g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
        gboolean is_folder = g_file_test(*path, G_FILE_TEST_IS_DIR);

        if (is_folder)
            list_folder(*path, files);
        else
            g_ptr_array_add(files, g_strdup(*path));
        for (guint i = 0; i < files->len; i++) {
            const char *file = g_ptr_array_index(files, i);
            const char *within = is_folder && paths[1] == NULL && strlen(file) > strlen(*path)
                                     ? file + strlen(*path)
                                     : file;
            g_autofree char *whole = g_canonicalize_filename(file, NULL);

            if (g_strcmp0(whole, own_file) == 0)
                continue;
            n_files++;
            n_right +=
                (guint)mark_one(file, within + (within > file ? strspn(within, "/") : 0), csv);
        }
    }
    tsr_i18n_set_enabled(TRUE);

    if (n_files == 0) {
        g_printerr("%s\n", _("tessera-cli: there are no files to check"));
        return TSR_EXIT_BAD_INPUT;
    }

    g_autoptr(GBytes) bytes = g_bytes_new_static(csv->str, csv->len);
    if (output == NULL)
        fputs(csv->str, stdout);
    else if (!tsr_cli_write(output, bytes, &error))
        return tsr_cli_report(error);
    g_printerr(_("Right: %u of %u.\n"), n_right, n_files);
    return n_right == n_files ? TSR_EXIT_DONE : TSR_EXIT_NO;
}
