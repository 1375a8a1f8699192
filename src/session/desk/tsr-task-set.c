#include "tsr-task-set.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "core/tsr-task.h"

typedef struct {
    TsrExercise *exercise;
    char *answer; /* that has the mark; NULL if none has been marked yet */
    TsrMark mark;
} Item;

/* All that a job needs, which is also what it gives back. */
typedef struct {
    TsrAssignment *assignment;
    char *pupil;
    TsrWorksheetOrder worksheet;
    Item items[TSR_ASSIGNMENT_MAX_TASKS];
    gboolean is_stale[TSR_ASSIGNMENT_MAX_TASKS];
    gboolean may_run;
} Batch;

struct _TsrTaskSet {
    GObject parent_instance;
    TsrAssignment *assignment;
    TsrAnswers *answers;
    TsrWorksheetOrder worksheet;
    Item items[TSR_ASSIGNMENT_MAX_TASKS];
    TsrTask *task;
    gboolean may_run;
};

G_DEFINE_FINAL_TYPE(TsrTaskSet, tsr_task_set, G_TYPE_OBJECT)

static guint changed_signal;
static guint job_started_signal;

static void item_clear(Item *item)
{
    g_clear_pointer(&item->exercise, tsr_exercise_unref);
    g_clear_pointer(&item->answer, g_free);
    tsr_mark_clear(&item->mark);
}

/* On the other thread */

static void batch_clear(gpointer data)
{
    Batch *batch = data;

    g_object_unref(batch->assignment);
    g_free(batch->pupil);
    for (guint i = 0; i < TSR_ASSIGNMENT_MAX_TASKS; i++)
        item_clear(&batch->items[i]);
}

static void batch_unref(gpointer batch)
{
    g_atomic_rc_box_release_full(batch, batch_clear);
}

static gboolean make_sheet(Batch *batch, TsrJob *job, GError **error)
{
    g_autoptr(GPtrArray) exercises =
        tsr_worksheet_make(&batch->worksheet, batch->worksheet.pupils - 1, job, error);

    for (guint i = 0; exercises != NULL && i < exercises->len; i++)
        batch->items[i].exercise = tsr_exercise_ref(exercises->pdata[i]);
    return exercises != NULL;
}

static TsrMark mark_item(const Item *item, gboolean may_run, TsrJob *job)
{
    const TsrMarker *marker = item->exercise->skill->marker;

    if (!may_run && marker != NULL && marker->needs_asking != NULL &&
        marker->needs_asking(item->exercise, item->answer))
        return (TsrMark){TSR_RESULT_PARTIAL};
    return tsr_exercise_mark(item->exercise, item->answer, job);
}

static gpointer work_in_thread(gpointer input, TsrJob *job, GError **error)
{
    Batch *batch = input;
    guint count = tsr_assignment_count(batch->assignment);

    if (batch->worksheet.kind != NULL && batch->items[0].exercise == NULL &&
        !make_sheet(batch, job, error))
        return NULL;
    for (guint i = 0; i < count; i++) {
        Item *item = &batch->items[i];

        tsr_job_begin_phase(job, (double)i / count, (i + 1.0) / count);
        if (item->exercise == NULL)
            item->exercise = tsr_assignment_task_dup_exercise(
                tsr_assignment_get_task(batch->assignment, i),
                tsr_assignment_choose_variant(batch->assignment, i, batch->pupil), job, error);
        if (item->exercise == NULL)
            return NULL;
        if (batch->is_stale[i])
            item->mark = mark_item(item, batch->may_run, job);
    }
    return g_atomic_rc_box_acquire(batch);
}

/* On this one */

static void on_finished(TsrTaskSet *self)
{
    Batch *batch = tsr_task_get_result(self->task);

    for (guint i = 0; batch != NULL && i < TSR_ASSIGNMENT_MAX_TASKS; i++)
        if (batch->is_stale[i])
            TSR_SWAP(Item, self->items[i], batch->items[i]);
    g_signal_emit(self, changed_signal, 0);
}

void tsr_task_set_update(TsrTaskSet *self)
{
    static const TsrWork WORK = {work_in_thread, batch_unref, batch_unref};
    Batch *batch = g_atomic_rc_box_new0(Batch);
    gboolean lacks_exercise = FALSE;

    batch->assignment = TSR_ASSIGNMENT(tsr_document_copy(TSR_DOCUMENT(self->assignment)));
    batch->pupil = g_strdup(self->answers->pupil != NULL ? self->answers->pupil : "");
    batch->worksheet = self->worksheet;
    batch->may_run = self->may_run;
    for (guint i = 0; i < tsr_assignment_count(self->assignment); i++) {
        const Item *item = &self->items[i];
        const char *text = self->answers->tasks[i].text;

        batch->items[i] = (Item){item->exercise != NULL ? tsr_exercise_ref(item->exercise) : NULL,
                                 g_strdup(text != NULL ? text : "")};
        batch->is_stale[i] = g_strcmp0(item->answer, batch->items[i].answer) != 0;
        lacks_exercise = lacks_exercise || item->exercise == NULL;
    }
    tsr_task_start(self->task, &WORK, batch, lacks_exercise ? _("Preparing the tasks…") : NULL);
}

void tsr_task_set_allow_running(TsrTaskSet *self)
{
    if (self->may_run)
        return;
    self->may_run = TRUE;
    for (guint i = 0; i < TSR_ASSIGNMENT_MAX_TASKS; i++)
        g_clear_pointer(&self->items[i].answer, g_free);
    tsr_task_set_update(self);
}

void tsr_task_set_forget(TsrTaskSet *self, guint index)
{
    tsr_task_clear(self->task);
    item_clear(&self->items[index]);
    tsr_work_done_clear(&self->answers->tasks[index]);
}

TsrAnswers *tsr_task_set_get_answers(TsrTaskSet *self)
{
    return self->answers;
}

TsrExercise *tsr_task_set_get_exercise(TsrTaskSet *self, guint index)
{
    return self->items[index].exercise;
}

const TsrMark *tsr_task_set_get_mark(TsrTaskSet *self, guint index)
{
    return &self->items[index].mark;
}

const GError *tsr_task_set_get_error(TsrTaskSet *self)
{
    return tsr_task_get_error(self->task);
}

static void on_job_started(TsrTaskSet *self, TsrJob *job, const char *label)
{
    g_signal_emit(self, job_started_signal, 0, job, label);
}

static void tsr_task_set_finalize(GObject *object)
{
    TsrTaskSet *self = TSR_TASK_SET(object);

    tsr_task_clear(self->task);
    g_object_unref(self->task);
    g_object_unref(self->assignment);
    tsr_answers_free(self->answers);
    for (guint i = 0; i < TSR_ASSIGNMENT_MAX_TASKS; i++)
        item_clear(&self->items[i]);
    G_OBJECT_CLASS(tsr_task_set_parent_class)->finalize(object);
}

static void tsr_task_set_class_init(TsrTaskSetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_task_set_finalize;
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    job_started_signal = tsr_job_started_signal_new(klass);
}

static void tsr_task_set_init(TsrTaskSet *self)
{
    self->task = tsr_task_new();
    g_signal_connect_object(self->task, "finished", G_CALLBACK(on_finished), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->task, "job-started", G_CALLBACK(on_job_started), self,
                            G_CONNECT_SWAPPED);
}

TsrTaskSet *tsr_task_set_new(TsrAssignment *assignment, TsrAnswers *answers,
                             const TsrWorksheetOrder *worksheet)
{
    TsrTaskSet *self = g_object_new(TSR_TYPE_TASK_SET, NULL);

    self->assignment = g_object_ref(assignment);
    self->answers = answers;
    if (worksheet != NULL)
        self->worksheet = *worksheet;
    return self;
}
