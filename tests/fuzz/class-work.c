#include "class-work.h"

#include "assignment/tsr-mark-sheet.h"
#include "assignment/tsr-moodle.h"
#include "document/tsr-activity.h"
#include "document/tsr-file.h"
#include "program/tsr-diagnosis.h"
#include "tsr-run.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* A task of each kind, small enough to be marked quickly. The sample's answers are to these. */
static TsrAssignment *get_assignment(void)
{
    static TsrDocument *assignment;

    if (assignment == NULL) {
        g_autofree char *text = NULL;

        g_assert_true(g_file_get_contents(SAMPLES "/all.assignment", &text, NULL, NULL));
        assignment = tsr_document_parse_text(TSR_TYPE_ASSIGNMENT, text, "", NULL);
    }
    return TSR_ASSIGNMENT(assignment);
}

static void mark(guint task, const char *answer)
{
    static TsrExercise *exercises[TSR_ASSIGNMENT_MAX_TASKS];

    if (exercises[task] == NULL)
        exercises[task] = tsr_assignment_task_dup_exercise(
            tsr_assignment_get_task(get_assignment(), task), 0, NULL, NULL);

    const TsrSkill *skill = exercises[task]->skill;
    g_auto(TsrMark) mark = tsr_exercise_mark(exercises[task], answer, NULL);
    g_autofree char *verdict = tsr_mark_dup_verdict(&mark);

    g_assert_true(g_utf8_validate(verdict, -1, NULL));
    g_assert_true(mark.score == TSR_FULL_SCORE ? mark.mistake == NULL : mark.feedback != NULL);
    if (skill->marker != NULL)
        g_object_unref(skill->marker->dup_played(exercises[task], answer));
    if (skill->replay != NULL) {
        g_autoptr(TsrRun) run = skill->replay(exercises[task], answer);

        tsr_stepper_seek(tsr_run_get_stepper(run), mark.step);
        tsr_run_draw(run);
    }
}

static void check_answers(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrAnswers) answers = tsr_answers_parse(bytes, "a.answers", &error);

    if (answers == NULL) {
        g_assert_true(g_str_has_prefix(error->message, "a.answers:"));
        return;
    }
    for (guint task = 0; task < tsr_assignment_count(get_assignment()); task++)
        if (answers->tasks[task].text != NULL)
            mark(task, answers->tasks[task].text);
    if (answers->pupil == NULL)
        return;

    g_autofree char *text = tsr_answers_dup_text(answers);
    g_autoptr(GBytes) saved = g_bytes_new(text, strlen(text));
    g_autoptr(TsrAnswers) again = tsr_answers_parse(saved, "a.answers", &error);

    g_assert_no_error(error);

    g_autofree char *second = tsr_answers_dup_text(again);
    g_assert_cmpstr(second, ==, text);
}

/* `ending` is that of the name which the bytes are given. */
static TsrMarkBook *dup_book(GBytes *bytes, const char *ending, GError **error)
{
    g_autoptr(TsrDocument) assignment =
        tsr_document_parse_text(TSR_TYPE_ASSIGNMENT, "task:\ndocument: line\n| 0 0 7 4", "", NULL);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, ending, NULL);

    g_assert_true(g_file_set_contents_full(
        path, g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "",
        (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_NONE, 0600, NULL));

    TsrMarkBook *book =
        tsr_mark_book_new(TSR_ASSIGNMENT(assignment),
                          tsr_name_has_suffix(ending, ".zip") ? path : folder, NULL, error);

    g_unlink(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0); /* so nothing was unpacked there */
    return book;
}

static void check_archive(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrMarkBook) book = dup_book(bytes, "a.zip", &error);

    if (book == NULL) {
        g_assert_nonnull(strstr(error->message, "a.zip: "));
        return;
    }

    tsr_sheet_free(tsr_mark_sheet_new(book, TRUE));
    for (guint i = 0; i < book->rows->len; i++) {
        const TsrPupilRow *row = book->rows->pdata[i];

        g_assert_true(g_utf8_validate(row->pupil, -1, NULL) &&
                      g_utf8_validate(row->note, -1, NULL));
        g_assert_true(row->answers != NULL || *row->note != '\0');
    }
}

static void check_worksheet(GBytes *bytes)
{
    static TsrMarkBook *book;
    g_autoptr(GBytes) answers = g_bytes_new_static("pupil: A", strlen("pupil: A"));
    g_autoptr(GError) error = NULL;
    guint n_filled = 0;

    if (book == NULL)
        book = dup_book(answers, "A_1_assignsubmission_a.answers", NULL);

    g_autoptr(GBytes) filled = tsr_moodle_fill_worksheet(book, bytes, "a.csv", &n_filled, &error);
    g_assert_true(filled != NULL ? n_filled > 0 : g_str_has_prefix(error->message, "a.csv:"));
}

/* What a Python or C program has printed. */
static void check_output(GBytes *bytes)
{
    g_autoptr(TsrTrial) trial = tsr_trial_new();

    g_string_append_len(trial->output,
                        g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "",
                        (gssize)g_bytes_get_size(bytes));
    tsr_trial_judge(trial, TSR_LANGUAGE_C, &(TsrSegment){{{0, 0}, {2, 1}}});
    g_assert_cmpuint(tsr_trial_count_hits(trial), >=, trial->judgement.n_right);
    for (guint i = 0; i < trial->dots->len; i++)
        g_assert_cmpuint(g_array_index(trial->dot_ends, gsize, i), <=, trial->output->len);
    if (!tsr_trial_is_right(trial))
        g_assert_nonnull(tsr_diagnose(&(GPtrArray){(gpointer[]){trial}, 1}).sentence);
}

gboolean check_class_work(const char *name, GBytes *bytes)
{
    if (tsr_name_has_suffix(name, TSR_ANSWERS_SUFFIX))
        check_answers(bytes);
    else if (tsr_name_has_suffix(name, ".zip"))
        check_archive(bytes);
    else if (tsr_name_has_suffix(name, ".csv"))
        check_worksheet(bytes);
    else if (tsr_name_has_suffix(name, ".output"))
        check_output(bytes);
    else
        return FALSE;
    return TRUE;
}
