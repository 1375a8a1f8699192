#include "tsr-marking.h"

#include "assignment/tsr-moodle.h"
#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "document/tsr-file.h"
#include "program/tsr-program-skills.h"
#include "workspace/tsr-exporting.h"
#include "workspace/tsr-opening.h"
#include "workspace/tsr-prompts.h"
#include "workspace/tsr-saving.h"

enum { MAX_MISTAKES = 6 };

struct _TsrMarking {
    GObject parent_instance;
    TsrPrompter *prompter;
    TsrAssignment *assignment; /* these two may be NULL */
    GFile *work;
    TsrTask *task;
    GBytes *worksheet; /* filled in, while it waits for a name */
    guint n_filled;

    /* Properties */
    char *assignment_name;
    char *work_name;
    char *summary;
    char *mistakes;
    gboolean has_book;
    gboolean can_mark;
};

G_DEFINE_FINAL_TYPE(TsrMarking, tsr_marking, G_TYPE_OBJECT)

static guint changed_signal;

TsrMarkBook *tsr_marking_get_book(TsrMarking *self)
{
    return tsr_task_get_result(self->task);
}

/* Words */

char *tsr_marking_dup_cell(const TsrPupilRow *row, guint task)
{
    const TsrWorkDone *work = tsr_pupil_row_get_work(row, task);
    GString *cell = g_string_new(TSR_NO_VALUE);

    if (tsr_pupil_row_get_mark(row, task)->result != TSR_RESULT_MISSING)
        g_string_printf(cell, "%u", tsr_pupil_row_get_mark(row, task)->score);
    if (work->n_hints > 0)
        g_string_append_printf(cell, " (%u)", work->n_hints);
    return g_string_free(g_string_append(cell, work->saw_solution ? " *" : ""), FALSE);
}

static char *dup_summary(const TsrMarkBook *book)
{
    guint n_pupils = 0;
    guint n_marked = 0;
    double sum = 0;

    for (guint i = 0; i < book->rows->len; i++) {
        const TsrPupilRow *row = book->rows->pdata[i];

        n_pupils += row->twin == NULL;
        n_marked += (guint)row->counts;
        sum += row->counts ? tsr_pupil_row_get_mean(row) : 0;
    }
    return g_strdup_printf(_("Marked: %u of %u. Mean score: %.0f."), n_marked, n_pupils,
                           sum / MAX(n_marked, 1));
}

static char *dup_mistakes(const TsrMarkBook *book)
{
    g_autoptr(GArray) mistakes = tsr_mark_book_list_mistakes(book);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < MIN(mistakes->len, MAX_MISTAKES); i++) {
        const TsrCommonMistake *common = &g_array_index(mistakes, TsrCommonMistake, i);

        g_string_append(text, i > 0 ? "\n" : "");
        /* Translators: %s is a sentence that names a mistake. */
        g_string_append_printf(
            text, ngettext("%u pupil in task %u: %s", "%u pupils in task %u: %s", common->n_pupils),
            common->n_pupils, common->task + 1, common->mistake);
    }
    return g_string_free(text, FALSE);
}

static void update(TsrMarking *self)
{
    const TsrMarkBook *book = tsr_marking_get_book(self);
    const GError *error = tsr_task_get_error(self->task);

    tsr_take_string(self, &self->assignment_name,
                    self->assignment != NULL
                        ? tsr_document_dup_title(TSR_DOCUMENT(self->assignment))
                        : g_strdup(_("None chosen")));
    tsr_take_string(self, &self->work_name,
                    self->work != NULL ? tsr_file_dup_name(self->work)
                                       : g_strdup(_("None chosen")));
    if (book != NULL)
        tsr_take_string(self, &self->summary, dup_summary(book));
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_store_string(self, &self->summary, _("Marking was cancelled."));
    else if (error != NULL)
        tsr_store_string(self, &self->summary, error->message);
    else
        tsr_store_string(
            self, &self->summary,
            tsr_task_is_running(self->task)
                ? ""
                : _("Choose the assignment, and then the class’s .answers files or programs: a folder, or a ZIP file just as Moodle or Canvas gives it."));
    tsr_take_string(self, &self->mistakes, book != NULL ? dup_mistakes(book) : NULL);
    tsr_store_int(self, &self->has_book, book != NULL);
    tsr_store_int(self, &self->can_mark, self->assignment != NULL && self->work != NULL);
    g_signal_emit(self, changed_signal, 0);
}

/* Marking */

static void mark(TsrMarking *self)
{
    tsr_task_clear(self->task);
    if (self->assignment != NULL && self->work != NULL)
        tsr_task_start(self->task, &TSR_MARK_BOOK_WORK,
                       tsr_mark_book_order(self->assignment, g_file_peek_path(self->work)),
                       _("Marking…"));
    update(self);
}

static void choose(TsrMarking *self, const char *title, GAsyncReadyCallback chosen)
{
    GFile *near =
        self->assignment != NULL ? tsr_document_get_file(TSR_DOCUMENT(self->assignment)) : NULL;

    TSR_PROMPTER_GET_CLASS(self->prompter)
        ->choose_file(self->prompter, title, self->work != NULL ? self->work : near, NULL,
                      g_task_new(self, NULL, chosen, NULL));
}

static void on_assignment_read(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrMarking) self = user_data;
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrDocument) document = tsr_job_finish(result, &error);

    if (TSR_IS_ASSIGNMENT(document)) {
        g_set_object(&self->assignment, TSR_ASSIGNMENT(document));
        mark(self);
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        tsr_prompter_alert(self->prompter, _("Could Not Open"),
                           error != NULL ? error->message : _("That file is not an assignment."));
    }
}

static void on_assignment_chosen(GObject *self, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);

    if (file != NULL)
        tsr_read_document_async(TSR_MARKING(self)->prompter, file, on_assignment_read,
                                g_object_ref(self));
}

static void on_choose_assignment(TsrMarking *self)
{
    choose(self, _("Choose the Assignment"), on_assignment_chosen);
}

static void on_choose_programs(TsrMarking *self)
{
    g_clear_object(&self->assignment);
    self->assignment = tsr_program_assignment_new();
    mark(self);
}

static void on_work_chosen(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrMarking *self = TSR_MARKING(source);
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);

    if (file != NULL && g_file_peek_path(file) == NULL) {
        tsr_prompter_alert(self->prompter, _("Could Not Open"),
                           _("Copy the work to this computer first."));
    } else if (file != NULL) {
        g_set_object(&self->work, file);
        mark(self);
    }
}

static void on_choose_zip(TsrMarking *self)
{
    choose(self, _("Choose the Class’s ZIP File"), on_work_chosen);
}

static void on_choose_folder(TsrMarking *self)
{
    TSR_PROMPTER_GET_CLASS(self->prompter)
        ->choose_folder(self->prompter, _("Choose the Class’s Folder"),
                        g_task_new(self, NULL, on_work_chosen, NULL));
}

static void on_review(TsrMarking *self, GVariant *cell)
{
    const TsrMarkBook *book = tsr_marking_get_book(self);
    guint index = 0;
    guint task = 0;

    g_variant_get(cell, "(uu)", &index, &task);
    if (index >= book->rows->len || task >= tsr_assignment_count(book->assignment))
        return;

    const TsrPupilRow *row = book->rows->pdata[index];
    if (row->answers != NULL)
        g_signal_emit_by_name(
            self, "desk-wanted",
            &(TsrDeskOrder){TSR_DESK_REVIEW, book->assignment, task, row->answers});
    else
        tsr_prompter_alert(self->prompter, row->pupil, row->note);
}

/* Exporting */

static char *suggest_name(TsrMarking *self, const char *suffix)
{
    g_autofree char *ending = g_strconcat(" - ", _("Marks"), suffix, NULL);
    return tsr_suggest_name(TSR_DOCUMENT(self->assignment), ending);
}

static void on_export(TsrMarking *self, GVariant *suffix)
{
    const TsrExporter *exporter = tsr_exporter_find(g_variant_get_string(suffix, NULL), NULL);
    g_autofree char *name = suggest_name(self, "");

    if (exporter != NULL)
        tsr_export_async(
            self->prompter, exporter,
            (TsrSheetRequest){.marks = tsr_mark_book_ref(tsr_task_get_result(self->task))}, name,
            TSR_PAPER_A4, NULL, NULL);
}

static gboolean is_csv_name(const char *name)
{
    return tsr_name_has_suffix(name, ".csv");
}

static void on_filled_name_chosen(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrMarking) self = user_data;
    g_autoptr(GBytes) worksheet = g_steal_pointer(&self->worksheet);
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);
    g_autofree char *name = file != NULL ? tsr_file_dup_name(file) : NULL;
    g_autoptr(GError) error = NULL;

    g_autofree char *done =
        g_strdup_printf(_("Grades filled in: %u. Upload the file in Moodle"), self->n_filled);

    if (file != NULL && tsr_file_write(file, name, worksheet, &error))
        tsr_prompter_toast(self->prompter, done);
    else if (file != NULL)
        tsr_prompter_alert(self->prompter, _("Could Not Save"), error->message);
}

static void on_worksheet_chosen(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrMarking *self = TSR_MARKING(source);
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);

    if (file == NULL || !self->has_book || self->worksheet != NULL)
        return;

    g_autofree char *source_name = tsr_file_dup_name(file);
    g_autofree char *name = suggest_name(self, " - Moodle.csv");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) blank = tsr_file_check_ordinary(file, source_name, NULL, &error)
                                  ? tsr_file_read(file, source_name, NULL, &error)
                                  : NULL;

    if (blank != NULL)
        self->worksheet = tsr_moodle_fill_worksheet(tsr_marking_get_book(self), blank, source_name,
                                                    &self->n_filled, &error);
    if (self->worksheet != NULL)
        tsr_prompt_save_name_async(
            self->prompter,
            (TsrSaveName){_("Save the Filled Worksheet"), file, name, ".csv", is_csv_name},
            on_filled_name_chosen, g_object_ref(self));
    else
        tsr_prompter_alert(self->prompter, _("Could Not Open"), error->message);
}

static void on_moodle(TsrMarking *self)
{
    choose(self, _("Choose Moodle’s Grading Worksheet"), on_worksheet_chosen);
}

/* The object */

void tsr_marking_add_actions(TsrMarking *self, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"choose-assignment", G_CALLBACK(on_choose_assignment)},
        {"choose-programs", G_CALLBACK(on_choose_programs)},
        {"choose-zip", G_CALLBACK(on_choose_zip)},
        {"choose-folder", G_CALLBACK(on_choose_folder)},
        {"reset", G_CALLBACK(mark), .enabled = "can-mark"},
        {"review", G_CALLBACK(on_review), "(uu)", "has-book"},
        {"export-marks", G_CALLBACK(on_export), "s", "has-book"},
        {"moodle", G_CALLBACK(on_moodle), .enabled = "has-book"},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, self);
}

static void tsr_marking_finalize(GObject *object)
{
    TsrMarking *self = TSR_MARKING(object);

    tsr_task_clear(self->task);
    g_object_unref(self->task);
    g_object_unref(self->prompter);
    g_clear_object(&self->assignment);
    g_clear_object(&self->work);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_marking_parent_class)->finalize(object);
}

static void tsr_marking_class_init(TsrMarkingClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrMarking, assignment_name, STRING),
        TSR_READABLE(TsrMarking, work_name, STRING),
        TSR_READABLE(TsrMarking, summary, STRING),
        TSR_READABLE(TsrMarking, mistakes, STRING),
        TSR_READABLE(TsrMarking, has_book, BOOLEAN),
        TSR_READABLE(TsrMarking, can_mark, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_marking_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    TSR_SIGNAL_NEW_WITH("desk-wanted", klass, G_TYPE_POINTER);
}

static void tsr_marking_init(TsrMarking *self)
{
    self->task = tsr_task_new();
    g_signal_connect_object(self->task, "finished", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

TsrMarking *tsr_marking_new(TsrPrompter *prompter, TsrAssignment *assignment)
{
    TsrMarking *self = g_object_new(TSR_TYPE_MARKING, NULL);

    self->prompter = g_object_ref(prompter);
    if (tsr_assignment_count(assignment) > 0)
        self->assignment = TSR_ASSIGNMENT(tsr_document_duplicate(TSR_DOCUMENT(assignment)));
    g_signal_connect_object(self->task, "job-started", G_CALLBACK(tsr_job_list_add),
                            tsr_prompter_get_jobs(prompter), G_CONNECT_SWAPPED);
    update(self);
    return self;
}
