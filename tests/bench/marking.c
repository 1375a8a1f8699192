/*
 * Times "tessera-cli mark", whose path is its argument, on a class of 300 and on one pupil.
 *
 * Every pupil has their own variants of ten tasks, and goes wrong in about a third of them.
 */
#include "assignment/tsr-answers.h"
#include "core/tsr-examples.h"
#include "tsr-activities.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { N_PUPILS = 300, N_TASKS = 10, N_TURNS = 5 };

static const char *const KINDS[N_TASKS] = {"taquin", "taquin-4x4",  "parity",   "a-star",
                                           "track",  "ball",        "line-any", "basic",
                                           "sphinx", "backtracking"};

static char *dup_slipped_trace(const TsrExercise *exercise, GRand *random)
{
    g_autoptr(TsrDrill) drill = exercise->skill->new_drill(exercise->document);

    for (int n = g_rand_int_range(random, 1, 4); n > 0 && tsr_drill_get_step(drill) != NULL; n--) {
        const TsrQuestion *question = tsr_drill_get_step(drill)->question;

        tsr_drill_enter(
            drill, question->choices[g_rand_int_range(random, 0, (int)question->n_choices)].value,
            FALSE);
    }
    tsr_drill_complete(drill);
    return tsr_drill_dup_text(drill);
}

/* One move is taken back and made again, so that marking has to look for the detour. */
static char *dup_slipped_puzzle(const char *kind, const char *model, GRand *random)
{
    GString *answer = g_string_new(model + strcspn(model, " \n") + 1);

    if (g_str_has_prefix(kind, "taquin")) {
        int at = g_rand_int_range(random, 1, (int)answer->len - 1);
        char key = answer->str[at - 1];

        g_string_insert_len(answer, at, (char[]){(char)('0' + 10 - (key - '0')), key}, 2);
    } else if (g_str_equal(kind, "basic")) {
        g_string_replace(g_string_assign(answer, model), "D = 2 * DY - DX", "D = -DX", 1);
    }
    return g_string_free(answer, FALSE);
}

static void write_answers(TsrAssignment *assignment, guint pupil, const char *path, GRand *random)
{
    static TsrExercise *exercises[N_TASKS][TSR_N_VARIANTS];
    g_autofree char *name = g_strdup_printf("Pupil %u", pupil);
    g_autoptr(TsrAnswers) answers = tsr_answers_new(assignment, name);

    for (guint task = 0; task < N_TASKS; task++) {
        guint variant = tsr_assignment_choose_variant(assignment, task, name);
        TsrExercise **exercise = &exercises[task][variant];

        if (*exercise == NULL)
            *exercise = tsr_assignment_task_dup_exercise(tsr_assignment_get_task(assignment, task),
                                                         variant, NULL, NULL);
        if (g_rand_int_range(random, 0, 3) > 0)
            answers->tasks[task].text = g_strdup((*exercise)->model);
        else if ((*exercise)->skill->marker == NULL)
            answers->tasks[task].text = dup_slipped_trace(*exercise, random);
        else
            answers->tasks[task].text = dup_slipped_puzzle(KINDS[task], (*exercise)->model, random);
    }

    g_autofree char *text = tsr_answers_dup_text(answers);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints a row, and returns the median time. */
static double measure(char *cli, guint n_pupils, double baseline)
{
    double seconds[N_TURNS];
    struct rusage usage = {0};

    for (int turn = 0; turn < N_TURNS; turn++) {
        gint64 start = g_get_monotonic_time();
        GPid child = 0;
        int status = -1;

        g_spawn_async(
            NULL, (char *[]){cli, (char *)"mark", (char *)"a.assignment", (char *)".", NULL}, NULL,
            G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
            NULL, NULL, &child, NULL);
        wait4(child, &status, 0, &usage);
        g_assert_cmpint(status, ==, 0);
        seconds[turn] = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    }
    qsort(seconds, N_TURNS, sizeof *seconds, compare_times);
    g_print("%3u pupils: %.2f s, at most %.2f s, %.1f times the baseline, %.0f MB\n", n_pupils,
            seconds[N_TURNS / 2], seconds[N_TURNS - 1],
            baseline > 0 ? seconds[N_TURNS / 2] / baseline : 1,
            (double)usage.ru_maxrss * 1024 / 1e6);
    return seconds[N_TURNS / 2];
}

int main(int argc, char **argv)
{
    g_autofree char *cli = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GString) text = g_string_new("options: variants\n");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    double baseline = 0;

    tsr_activities_install();
    for (guint task = 0; task < N_TASKS; task++)
        g_string_append_printf(text, "task:\ngenerate: %s\n", KINDS[task]);
    g_assert_cmpint(g_chdir(folder), ==, 0);
    g_assert_true(g_file_set_contents("a.assignment", text->str, -1, NULL));

    g_autoptr(TsrDocument) assignment =
        tsr_document_parse_text(TSR_TYPE_ASSIGNMENT, text->str, "", NULL);
    for (guint pupil = 0; pupil < N_PUPILS; pupil++) {
        g_ptr_array_add(files, g_strdup_printf("%u.answers", pupil));
        write_answers(TSR_ASSIGNMENT(assignment), pupil, files->pdata[pupil], random);
        if (pupil == 0)
            baseline = measure(cli, 1, 0);
    }
    measure(cli, N_PUPILS, baseline);
    for (guint pupil = 0; pupil < N_PUPILS; pupil++)
        g_unlink(files->pdata[pupil]);
    g_unlink("a.assignment");
    return g_rmdir(folder);
}
