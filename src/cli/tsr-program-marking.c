#include "tsr-program-marking.h"

#include "assignment/tsr-folder-walk.h"
#include "assignment/tsr-hand-ins.h"
#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "document/tsr-file.h"
#include "program/tsr-program-marker.h"
#include "tsr-exporter.h"
#include "tsr-same-file.h"

/* One file, and what could be made of it. */
typedef struct {
    char *name;
    char *owner; /* as from tsr_hand_in_dup_owner() */
    char *folder;
    TsrDocument *program; /* or NULL, and then there is a problem */
    char *problem;
    gboolean is_skipped; /* it is no program, and it cannot be told whose it is */
} Submission;

static void submission_clear(gpointer data)
{
    Submission *self = data;

    g_free(self->name);
    g_free(self->owner);
    g_free(self->folder);
    g_clear_object(&self->program);
    g_free(self->problem);
}

gboolean tsr_cli_check_is_program(TsrDocument *document, const char *source, GError **error)
{
    return TSR_IS_PROGRAM_DOCUMENT(document) ||
           tsr_fail_at(error, source, 1,
                       _("this is not a program; name it .bas, .asm, .py or .c if it is"));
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

/* Fails if writing `output` would replace one of the files. */
static gboolean check_output(char **paths, const char *output, GError **error)
{
    for (char **path = paths; *path != NULL; path++) {
        g_autoptr(GPtrArray) files = g_file_test(*path, G_FILE_TEST_IS_DIR)
                                         ? tsr_folder_list_files(*path, TSR_MAX_HAND_INS)
                                         : g_ptr_array_new();

        if (!tsr_cli_check_not_input(output, *path, error))
            return FALSE;
        for (guint i = 0; i < files->len; i++)
            if (!is_earlier_table(files->pdata[i], output) &&
                !tsr_cli_check_not_input(output, files->pdata[i], error))
                return FALSE;
    }
    return TRUE;
}

/* Reading */

/* A program is known by its content too, so all that may be text is read. */
static gboolean may_be_program(const char *path)
{
    gboolean is_uncertain = FALSE;
    g_autofree char *type = g_content_type_guess(path, NULL, 0, &is_uncertain);

    return tsr_activity_type_for_name(path) != G_TYPE_NONE ||
           g_content_type_is_a(type, "text/plain") ||
           (is_uncertain && !tsr_name_has_suffix(path, ".zip"));
}

/* It takes over `name`. */
static Submission read_submission(const TsrHandIn *hand_in, char *name)
{
    g_autoptr(GError) error = NULL;
    tsr_i18n_set_enabled(FALSE);

    g_autoptr(TsrDocument) document =
        hand_in->bytes != NULL ? tsr_activity_parse_any(hand_in->bytes, name, NULL, &error) : NULL;
    Submission submission = {name, tsr_hand_in_dup_owner(name, hand_in->sender.id),
                             hand_in->sender.id == NULL ? g_path_get_dirname(name) : g_strdup("")};

    if (hand_in->problem != NULL)
        submission.problem = g_strdup(hand_in->problem);
    else if (error != NULL || !tsr_cli_check_is_program(document, name, &error))
        submission.problem = g_strdup(error->message);
    else
        submission.program = g_steal_pointer(&document);
    tsr_i18n_set_enabled(TRUE);
    return submission;
}

/* The files of a single folder are named by their paths within it. */
static char *dup_name(char **paths, const char *path, const TsrHandIn *hand_in)
{
    g_autofree char *shown = g_filename_display_name(path);

    if (!g_file_test(path, G_FILE_TEST_IS_DIR) && may_be_program(path))
        return g_steal_pointer(&shown);
    return paths[1] != NULL ? g_build_filename(shown, hand_in->path, NULL)
                            : g_strdup(hand_in->path);
}

/* Of several paths, one that cannot be read gets a row. */
static GArray *read_submissions(char **paths, const char *output, GError **error)
{
    g_autoptr(GArray) submissions = g_array_new(FALSE, FALSE, sizeof(Submission));

    g_array_set_clear_func(submissions, submission_clear);
    for (char **path = paths; *path != NULL; path++) {
        g_autoptr(GError) cause = NULL;
        g_autoptr(GPtrArray) hand_ins =
            tsr_hand_ins_read(*path, may_be_program, NULL, paths[1] != NULL ? &cause : error);

        if (hand_ins == NULL && cause == NULL)
            return NULL;
        if (hand_ins == NULL) {
            Submission unread = read_submission(&(TsrHandIn){.problem = cause->message},
                                                g_filename_display_name(*path));
            g_array_append_val(submissions, unread);
        }
        for (guint i = 0; hand_ins != NULL && i < hand_ins->len; i++) {
            g_autofree char *file =
                g_build_filename(*path, ((TsrHandIn *)hand_ins->pdata[i])->path, NULL);

            if (output != NULL && is_earlier_table(file, output))
                continue;

            Submission read =
                read_submission(hand_ins->pdata[i], dup_name(paths, *path, hand_ins->pdata[i]));
            g_array_append_val(submissions, read);
        }
    }
    return g_steal_pointer(&submissions);
}

static const char *name_language(const char *name)
{
    GType type = tsr_activity_type_for_name(name);
    g_autoptr(TsrDocument) blank =
        g_type_is_a(type, TSR_TYPE_PROGRAM_DOCUMENT) ? tsr_activity_new_document(type) : NULL;

    return blank != NULL ? tsr_language_get_name(
                               tsr_program_document_get_language(TSR_PROGRAM_DOCUMENT(blank)))
                         : "";
}

/*
 * A report is passed over if it goes with a program. In a folder of many pupils' programs it may be
 * someone's only work, so it keeps its row, but is no failure.
 */
static void pass_over_other_files(GArray *submissions)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) n_programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < submissions->len; i++) {
        const Submission *submission = &g_array_index(submissions, Submission, i);
        guint n = GPOINTER_TO_UINT(g_hash_table_lookup(n_programs, submission->folder));

        if (submission->program == NULL)
            continue;
        g_hash_table_add(owners, g_strdup(submission->owner));
        if (*submission->folder != '\0')
            g_hash_table_insert(n_programs, g_strdup(submission->folder), GUINT_TO_POINTER(n + 1));
    }
    for (guint i = 0; i < submissions->len;) {
        Submission *submission = &g_array_index(submissions, Submission, i);
        guint n_beside = GPOINTER_TO_UINT(g_hash_table_lookup(n_programs, submission->folder));
        gboolean is_other = submission->program == NULL && *name_language(submission->name) == '\0';

        submission->is_skipped = is_other && n_beside > 0;
        if (is_other && (n_beside == 1 || g_hash_table_contains(owners, submission->owner))) {
            g_printerr(_("%s: passed over, since it is not a program\n"), submission->name);
            g_array_remove_index(submissions, i);
        } else {
            i++;
        }
    }
}

/* The table */

static gboolean add_row(TsrSheet *sheet, const Submission *submission, TsrProgramRules rules)
{
    static const char *const RESULTS[] = {"right", "wrong", "wrong", "unfinished", "error"};
    TsrProgramDocument *program = TSR_PROGRAM_DOCUMENT(submission->program);
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrProgramCheck) check =
        program != NULL
            ? tsr_cli_work(&TSR_PROGRAM_CHECKING, tsr_program_order_check(program, rules), &error)
            : NULL;
    const char *language = program != NULL
                               ? tsr_language_get_name(tsr_program_document_get_language(program))
                               : name_language(submission->name);

    if (check == NULL) {
        tsr_sheet_add_row(
            sheet, (const char *[]){submission->name, language,
                                    error != NULL            ? "unfinished"
                                    : submission->is_skipped ? "skipped"
                                                             : "error",
                                    "", "", "",
                                    error != NULL ? error->message : submission->problem, NULL});
        return FALSE;
    }

    gboolean is_right = check->outcome == TSR_CHECK_RIGHT;
    gboolean is_wrong = check->outcome == TSR_CHECK_WRONG;
    g_autofree char *line = tsr_segment_dup_ends(&check->judgement.segment);
    g_autofree char *pixel = g_strdup_printf("%u", check->judgement.n_right + 1);
    g_autofree char *report = g_strdup_printf(_("%u of 100. %s"), check->score, check->report);

    tsr_sheet_add_row(sheet,
                      (const char *[]){submission->name, language,
                                       check->is_unsure ? "unfinished" : RESULTS[check->outcome],
                                       is_right ? tsr_habits_get_rule(&check->habits) : "",
                                       is_wrong ? line : "", is_wrong ? pixel : "", report, NULL});
    return is_right;
}

static gboolean write_table(const TsrSheet *sheet, const char *output, GError **error)
{
    const TsrExporter *exporter = tsr_exporter_find(output != NULL ? output : ".csv", error);

    if (exporter == NULL)
        return FALSE;

    g_autoptr(GBytes) bytes = tsr_exporter_write(exporter, sheet, TSR_PAPER_A4, NULL, error);
    return bytes != NULL && tsr_cli_write(output, bytes, error);
}

TsrExit tsr_cli_mark(char **paths, TsrProgramRules rules, const char *output)
{
    enum { FILE_COLUMN, LANGUAGE_COLUMN };
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) files = output == NULL || check_output(paths, output, &error)
                                  ? read_submissions(paths, output, &error)
                                  : NULL;
    g_autoptr(TsrSheet) sheet = tsr_sheet_new("line check");
    guint n_right = 0;
    guint n_counted = 0;

    if (files == NULL)
        return tsr_cli_report(error);
    pass_over_other_files(files);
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
        n_right += (guint)add_row(sheet, &g_array_index(files, Submission, i), rules);
        n_counted += !g_array_index(files, Submission, i).is_skipped;
    }
    tsr_i18n_set_enabled(TRUE);

    if (!write_table(sheet, output, &error))
        return tsr_cli_report(error);
    g_printerr(_("Right: %u of %u.\n"), n_right, n_counted);
    return n_right == n_counted ? TSR_EXIT_DONE : TSR_EXIT_NO;
}
