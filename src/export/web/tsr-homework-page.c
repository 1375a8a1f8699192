#include "tsr-homework-page.h"

#include "base/tsr-i18n.h"
#include "tsr-drill-recorder.h"
#include "tsr-web-page.h"

static const TsrWebWord WORDS[] = {
    {"name", N_("Your full name")},
    {"begin", N_("Begin")},
    {"tasks", N_("Tasks")},
    {"choices", N_("Answers")},
    {"number", N_("Your answer")},
    {"minus", N_("Minus")},
    {"enter", N_("Enter")},
    {"goOn", N_("Go On")},
    {"hint", N_("Hint")},
    {"undo", N_("Undo")},
    {"nextTask", N_("Next Task")},
    {"handIn", N_("Download My Answers")},
    {"signOut", N_("Sign Out")},
    {"right", N_("✓ Right.")},
    {"finished", N_("You have finished this task.")},
    {"score", N_("You have finished this task. Mistakes: %u.")},
    {"progress", N_("Finished: %u of %u")},
    {"kept", N_("Your work is kept in this browser as you go.")},
    {"unkept", N_("This browser cannot keep your work. Download your answers before you leave.")},
    {"handedIn", N_("Give the file that was downloaded to your teacher.")},
    {"isThatYou", N_("“%s” has begun this assignment in this browser. Is that you?")},
    {"yes", N_("Yes")},
    {"no", N_("No")},
    {"noFile", N_("If no file was downloaded, copy this text for your teacher")},
    {"addToName", N_("Add to your name, so that it is yours alone")},
    {"needsTessera",
     N_("This task needs Tessera itself. Download your answers, open the assignment there, and choose Go On From My Answers File.")},
    {NULL},
};

/* Why a task is not in the page. */
typedef enum { INCLUDED, IS_PUZZLE, GIVES_AWAY, IS_TOO_LONG, N_FATES } Fate;

static char *dup_note(TsrAssignment *assignment, const Fate *fates)
{
    const char *const reasons[N_FATES] = {
        NULL, _("Puzzles and programs:"),
        _("Only with feedback, since each picture shows how the last step came out:"),
        _("Too long or too large for a page:")};
    g_autoptr(GString) note = g_string_new(NULL);

    for (Fate fate = IS_PUZZLE; fate < N_FATES; fate++) {
        g_autoptr(GString) list = g_string_new(NULL);

        for (guint i = 0; i < tsr_assignment_count(assignment); i++)
            if (fates[i] == fate)
                g_string_append_printf(
                    list, "%s%u (%s)", list->len > 0 ? ", " : "", i + 1,
                    tsr_assignment_task_get_title(tsr_assignment_get_task(assignment, i)));
        if (list->len > 0)
            g_string_append_printf(note, "\n%s %s.", reasons[fate], list->str);
    }
    return note->len > 0
               ? g_strconcat(
                     _("These tasks need Tessera itself, and score 0 unless they are done there."),
                     note->str, NULL)
               : NULL;
}

/* As far as that is known before anything is recorded. */
static void foresee_fates(TsrAssignment *assignment, Fate *fates)
{
    for (guint i = 0; i < tsr_assignment_count(assignment); i++) {
        const TsrSkill *skill = tsr_assignment_get_task(assignment, i)->skill;

        if (skill->new_drill == NULL)
            fates[i] = IS_PUZZLE;
        else if (skill->shows_outcomes && !tsr_assignment_has(assignment, TSR_WITH_FEEDBACK))
            fates[i] = GIVES_AWAY;
    }
}

char *tsr_homework_page_dup_forecast(TsrAssignment *assignment)
{
    Fate fates[TSR_ASSIGNMENT_MAX_TASKS] = {INCLUDED};

    foresee_fates(assignment, fates);
    return dup_note(assignment, fates);
}

/* Returns FALSE if the page cannot hold the task. `puzzles` gains the fingerprint of each variant.
 */
static gboolean record_task(TsrAssignment *assignment, guint index, JsonObject *object,
                            GString *puzzles, gsize *room, TsrJob *job)
{
    const TsrAssignmentTask *task = tsr_assignment_get_task(assignment, index);
    guint n_variants = task->generator != NULL && tsr_assignment_has(assignment, TSR_WITH_VARIANTS)
                           ? TSR_N_VARIANTS
                           : 1;
    g_autoptr(TsrDrillRecorder) recorder =
        tsr_drill_recorder_new(tsr_assignment_get_options(assignment), *room, job);
    g_autoptr(GHashTable) starts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(TsrJob) quiet = tsr_job_new_quiet(job);
    g_autoptr(JsonArray) variants = json_array_new();

    for (guint i = 0; i < n_variants; i++) {
        g_autoptr(TsrExercise) exercise = tsr_assignment_task_dup_exercise(task, i, quiet, NULL);

        if (exercise == NULL || !tsr_job_report(job, (double)i / n_variants, NULL))
            return FALSE;

        char *fingerprint = tsr_exercise_dup_fingerprint(exercise);
        gpointer start = NULL;
        JsonObject *variant = json_object_new();

        if (!g_hash_table_lookup_extended(starts, fingerprint, NULL, &start))
            start = GINT_TO_POINTER(tsr_drill_recorder_add(recorder, exercise));
        json_object_set_string_member(variant, "puzzle", fingerprint);
        json_object_set_int_member(variant, "start", GPOINTER_TO_INT(start));
        json_array_add_object_element(variants, variant);
        g_string_append(puzzles, fingerprint);
        g_hash_table_insert(starts, fingerprint, start);
        if (GPOINTER_TO_INT(start) < 0)
            return FALSE;
    }

    JsonObject *trace = json_object_new();

    json_object_set_int_member(trace, "seed", task->seed);
    json_object_set_array_member(trace, "variants", g_steal_pointer(&variants));
    tsr_drill_recorder_describe(recorder, trace);
    *room -= MIN(*room, tsr_drill_recorder_get_size(recorder));
    json_object_set_object_member(object, "trace", trace);
    return TRUE;
}

static void set_checksum(JsonObject *object, const char *name, const char *text)
{
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    json_object_set_string_member(object, name, checksum);
}

/*
 * Browsers keep work under this id, so its recipe must not change. `puzzles` says whether there is
 * feedback, and has the fingerprints. Two traces that are alike get two ids.
 */
static void set_trace_id(JsonObject *object, const TsrAssignmentTask *task, const char *puzzles,
                         GHashTable *taken)
{
    GString *basis = g_string_new(NULL);

    g_string_printf(basis, "%s %u %s", task->skill->id, task->seed, puzzles);
    while (g_hash_table_contains(taken, basis->str))
        g_string_append_c(basis, '+');
    set_checksum(json_object_get_object_member(object, "trace"), "id", basis->str);
    g_hash_table_add(taken, g_string_free(basis, FALSE));
}

static JsonObject *describe_task(const TsrAssignmentTask *task)
{
    JsonObject *object = json_object_new();
    g_autoptr(GString) text = g_string_new(task->instructions);

    tsr_say(text, "%s", _(task->skill->instructions));
    json_object_set_string_member(object, "title", tsr_assignment_task_get_title(task));
    json_object_set_string_member(object, "instructions", text->str);
    return object;
}

GBytes *tsr_homework_page_write(const TsrExportOrder *order, char **note, TsrJob *job,
                                GError **error)
{
    TsrAssignment *assignment = TSR_ASSIGNMENT(order->document);
    guint count = tsr_assignment_count(assignment);
    Fate fates[TSR_ASSIGNMENT_MAX_TASKS] = {INCLUDED};
    guint n_included = 0;
    g_autofree char *title = tsr_export_order_dup_title(order);
    g_autoptr(GString) whole = g_string_new(title); /* for formerId, whose recipe must not change */
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(JsonObject) data = json_object_new();
    JsonArray *tasks = json_array_new();
    gsize room = (gsize)TSR_WEB_PAGE_MAX_MB * 1000000;

    foresee_fates(assignment, fates);
    json_object_set_array_member(data, "tasks", tasks);
    for (guint i = 0; i < count; i++) {
        JsonObject *task = describe_task(tsr_assignment_get_task(assignment, i));
        g_autoptr(GString) puzzles = g_string_new(NULL);

        json_array_add_object_element(tasks, task);
        g_string_printf(puzzles, "\n%d ", tsr_assignment_has(assignment, TSR_WITH_FEEDBACK));
        tsr_job_begin_phase(job, (double)i / count, (i + 1.0) / count);
        if (fates[i] == INCLUDED && !record_task(assignment, i, task, puzzles, &room, job))
            fates[i] = IS_TOO_LONG;
        if (fates[i] == INCLUDED)
            set_trace_id(task, tsr_assignment_get_task(assignment, i), puzzles->str, taken);
        g_string_append(whole, puzzles->str);
        n_included += fates[i] == INCLUDED;
        if (!tsr_job_report(job, 1, error))
            return NULL;
    }

    g_autofree char *left_out = dup_note(assignment, fates);
    if (n_included == 0) {
        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT, "%s %s",
                    _("No task of this assignment can be done in a web page."),
                    left_out != NULL ? left_out : "");
        return NULL;
    }

    const char *instructions = tsr_assignment_get_instructions(assignment);

    set_checksum(data, "id", title);
    set_checksum(data, "formerId", whole->str);
    json_object_set_string_member(data, "title", title);
    json_object_set_string_member(data, "instructions", instructions != NULL ? instructions : "");
    json_object_set_boolean_member(data, "hasFeedback",
                                   tsr_assignment_has(assignment, TSR_WITH_FEEDBACK));
    json_object_set_int_member(data, "firstPlaceholder", TSR_FIRST_PLACEHOLDER);
    *note = g_steal_pointer(&left_out);
    return tsr_web_page_write("homework", (const char *[]){"pictures", "locker", "homework", NULL},
                              title, WORDS, data);
}
