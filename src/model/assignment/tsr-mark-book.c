#include "tsr-mark-book.h"

#include "base/tsr-i18n.h"
#include "base/tsr-threads.h"

/* How far the progress bar has come once the files are read, and once the exercises are made. */
#define READING 0.1
#define MAKING 0.4

#define ANOTHER_PUZZLE                                                                             \
    N_("It answers another puzzle: the task or the pupil’s name has been changed.")

typedef struct Marker Marker;

/* Threads take one piece of work at a time: first each variant to make, and then each answer. */
struct Marker {
    TsrMarkBook *book;
    guint8 *variants; /* for each task, that of each row */
    TsrExercise *exercises[TSR_ASSIGNMENT_MAX_TASKS][TSR_N_VARIANTS];
    void (*work)(Marker *marker, guint task, guint piece, TsrJob *job);
    guint n_pieces; /* in each task */
    int n_taken;
};

const TsrWorkDone *tsr_pupil_row_get_work(const TsrPupilRow *row, guint task)
{
    static const TsrWorkDone NOTHING;
    return row->answers != NULL ? &row->answers->tasks[task] : &NOTHING;
}

static void make_variant(Marker *marker, guint task, guint variant, TsrJob *job)
{
    guint n_rows = marker->book->rows->len;

    if (memchr(marker->variants + (gsize)task * n_rows, (int)variant, n_rows) != NULL)
        marker->exercises[task][variant] = tsr_assignment_task_dup_exercise(
            tsr_assignment_get_task(marker->book->assignment, task), variant, job, NULL);
}

static void mark_answer(Marker *marker, guint task, guint index, TsrJob *job)
{
    TsrPupilRow *row = marker->book->rows->pdata[index];
    TsrExercise *exercise =
        marker->exercises[task][marker->variants[task * marker->book->rows->len + index]];
    const TsrWorkDone *work = tsr_pupil_row_get_work(row, task);
    TsrMark *mark = &g_array_index(row->marks, TsrMark, task);
    g_autofree char *fingerprint = tsr_exercise_dup_fingerprint(exercise);

    *mark = tsr_exercise_mark(exercise, work->text, job);
    if (row->answers == NULL) {
        g_free(mark->feedback);
        mark->feedback = g_strdup(row->note);
    } else if (work->fingerprint != NULL && !g_str_equal(work->fingerprint, fingerprint) &&
               mark->result != TSR_RESULT_RIGHT && !mark->is_unmarked) {
        tsr_mark_clear(mark);
        tsr_mark_set_share(mark, 0, 1);
        tsr_mark_blame(mark, 0, _(ANOTHER_PUZZLE), "%s", _(ANOTHER_PUZZLE));
    }
}

static void take_pieces(gpointer data, TsrBudget *budget)
{
    Marker *marker = data;
    guint total = tsr_assignment_count(marker->book->assignment) * marker->n_pieces;
    g_autoptr(TsrJob) quiet = tsr_job_new_quiet(budget->job);

    while (tsr_budget_look(budget)) {
        guint next = (guint)g_atomic_int_add(&marker->n_taken, 1);

        if (next >= total)
            return;
        marker->work(marker, next / marker->n_pieces, next % marker->n_pieces, quiet);
        budget->progress = (double)next / total;
    }
}

static gboolean share_out(Marker *marker, TsrJob *job, GError **error)
{
    TsrBudget budget = tsr_budget_start((TsrLimits){0}, job);

    marker->n_taken = 0;
    tsr_threads_run(g_get_num_processors(), take_pieces, marker, &budget);
    return tsr_job_report(job, 1, error);
}

static gboolean mark_all(TsrMarkBook *book, TsrJob *job, GError **error)
{
    guint n_tasks = tsr_assignment_count(book->assignment);
    g_autofree guint8 *variants = g_new(guint8, (gsize)n_tasks * book->rows->len);
    Marker marker = {book, variants, .work = make_variant, .n_pieces = TSR_N_VARIANTS};

    for (guint i = 0; i < book->rows->len; i++) {
        TsrPupilRow *row = book->rows->pdata[i];
        const char *name =
            row->answers != NULL && row->answers->pupil != NULL ? row->answers->pupil : "";

        g_array_set_size(row->marks, n_tasks);
        for (guint task = 0; task < n_tasks; task++)
            variants[task * book->rows->len + i] =
                (guint8)tsr_assignment_choose_variant(book->assignment, task, name);
    }
    tsr_job_begin_phase(job, READING, MAKING);

    gboolean is_done = share_out(&marker, job, error);

    marker.work = mark_answer;
    marker.n_pieces = book->rows->len;
    tsr_job_begin_phase(job, MAKING, 1);
    is_done = is_done && share_out(&marker, job, error);
    for (guint i = 0; i < n_tasks * TSR_N_VARIANTS; i++)
        g_clear_pointer(&marker.exercises[i / TSR_N_VARIANTS][i % TSR_N_VARIANTS],
                        tsr_exercise_unref);
    return is_done;
}

static void sum_up(TsrPupilRow *row)
{
    gboolean has_strays = FALSE;
    const char *unmarked = NULL;

    for (guint task = 0; task < row->marks->len; task++) {
        const TsrMark *mark = tsr_pupil_row_get_mark(row, task);

        has_strays = has_strays || g_strcmp0(mark->mistake, _(ANOTHER_PUZZLE)) == 0;
        unmarked = mark->is_unmarked ? mark->feedback : unmarked;
    }
    if (unmarked != NULL)
        tsr_pupil_row_add_note(row, "%s", unmarked);
    if (has_strays)
        tsr_pupil_row_add_note(row, "%s", _(ANOTHER_PUZZLE));
    row->counts = row->answers != NULL && !row->is_borrowed && unmarked == NULL;

    TsrPupilRow *best = row->twin;
    while (best != NULL && !best->counts)
        best = best->twin;
    if (best != NULL && row->counts)
        (tsr_pupil_row_get_mean(row) > tsr_pupil_row_get_mean(best) ? best : row)->counts = FALSE;
}

TsrMarkBook *tsr_mark_book_new(TsrAssignment *assignment, const char *path, TsrJob *job,
                               GError **error)
{
    if (tsr_assignment_count(assignment) == 0) {
        g_set_error_literal(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                            _("The assignment has no tasks."));
        return NULL;
    }
    tsr_job_begin_phase(job, 0, READING);

    GPtrArray *rows = tsr_roster_take(assignment, path, job, error);
    if (rows == NULL)
        return NULL;

    g_autoptr(TsrMarkBook) book = g_atomic_rc_box_new(TsrMarkBook);
    *book = (TsrMarkBook){g_object_ref(assignment), rows};
    if (!mark_all(book, job, error))
        return NULL;
    for (guint i = 0; i < rows->len; i++)
        sum_up(rows->pdata[i]);
    return g_steal_pointer(&book);
}

TsrMarkBook *tsr_mark_book_ref(TsrMarkBook *book)
{
    return g_atomic_rc_box_acquire(book);
}

static void book_clear(gpointer data)
{
    g_object_unref(((TsrMarkBook *)data)->assignment);
    g_ptr_array_unref(((TsrMarkBook *)data)->rows);
}

void tsr_mark_book_unref(TsrMarkBook *book)
{
    g_atomic_rc_box_release_full(book, book_clear);
}

/* As a job */

typedef struct {
    TsrDocument *assignment;
    char *path;
} Order;

gpointer tsr_mark_book_order(TsrAssignment *assignment, const char *path)
{
    Order order = {tsr_document_duplicate(TSR_DOCUMENT(assignment)), g_strdup(path)};
    return g_memdup2(&order, sizeof order);
}

static void order_free(gpointer data)
{
    g_object_unref(((Order *)data)->assignment);
    g_free(((Order *)data)->path);
    g_free(data);
}

static gpointer mark_in_thread(gpointer input, TsrJob *job, GError **error)
{
    const Order *order = input;
    return tsr_mark_book_new(TSR_ASSIGNMENT(order->assignment), order->path, job, error);
}

const TsrWork TSR_MARK_BOOK_WORK = {mark_in_thread, order_free,
                                    (GDestroyNotify)tsr_mark_book_unref};

/* Summing up */

double tsr_pupil_row_get_mean(const TsrPupilRow *row)
{
    guint sum = 0;

    for (guint task = 0; task < row->marks->len; task++)
        sum += tsr_pupil_row_get_mark(row, task)->score;
    return (double)sum / row->marks->len;
}

static void count_mistake(GArray *mistakes, guint task, const char *mistake)
{
    for (guint i = 0; i < mistakes->len; i++) {
        TsrCommonMistake *known = &g_array_index(mistakes, TsrCommonMistake, i);

        if (known->task == task && g_str_equal(known->mistake, mistake)) {
            known->n_pupils++;
            return;
        }
    }
    g_array_append_vals(mistakes, &(TsrCommonMistake){task, mistake, 1}, 1);
}

static int compare_mistakes(gconstpointer a, gconstpointer b)
{
    return (int)((const TsrCommonMistake *)b)->n_pupils -
           (int)((const TsrCommonMistake *)a)->n_pupils;
}

GArray *tsr_mark_book_list_mistakes(const TsrMarkBook *book)
{
    GArray *mistakes = g_array_new(FALSE, FALSE, sizeof(TsrCommonMistake));

    for (guint task = 0; task < tsr_assignment_count(book->assignment); task++)
        for (guint i = 0; i < book->rows->len; i++)
            if (((TsrPupilRow *)book->rows->pdata[i])->counts &&
                tsr_pupil_row_get_mark(book->rows->pdata[i], task)->mistake != NULL)
                count_mistake(mistakes, task,
                              tsr_pupil_row_get_mark(book->rows->pdata[i], task)->mistake);
    g_array_sort(mistakes, compare_mistakes);
    return mistakes;
}
