#include "tsr-setter.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "core/tsr-actions.h"
#include "core/tsr-properties.h"
#include "desk/tsr-desk-order.h"

enum { N_OPTIONS = 5, USUAL_COUNT = 2 };

struct _TsrSetter {
    GObject parent_instance;
    TsrPrompter *prompter;
    TsrAssignment *assignment;
    GSignalGroup *signals;
    int index;

    /* Properties: of the assignment, with its options in the order of their bits; */
    char *name;
    char *instructions;
    char *state;
    gboolean has_variants;
    gboolean has_feedback;
    gboolean allows_hints;
    gboolean allows_solve;
    gboolean allows_edit;
    gboolean has_tasks;

    /* of the chosen task; */
    char *task_title;
    char *task_instructions;
    gboolean can_move_up;
    gboolean can_move_down;

    /* and of the exercises to generate. */
    int kind;
    char *kind_names;
    char *measure;
    gboolean has_choice;
    int min_difficulty;
    int max_difficulty;
    int usual_difficulty;
    int first_difficulty;
    int last_difficulty;
    int count;
};

G_DEFINE_FINAL_TYPE(TsrSetter, tsr_setter, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean *get_option(TsrSetter *self, int bit)
{
    gboolean *const options[N_OPTIONS] = {&self->has_variants, &self->has_feedback,
                                          &self->allows_hints, &self->allows_solve,
                                          &self->allows_edit};
    return options[bit];
}

static const TsrAssignmentTask *get_chosen(TsrSetter *self)
{
    return self->index >= 0 ? tsr_assignment_get_task(self->assignment, (guint)self->index) : NULL;
}

/* Following the document */

/* What is being typed may end in a space, which the document would not keep. */
static void show_text(TsrSetter *self, char **field, const char *text)
{
    g_autofree char *kept = NULL;

    tsr_prose_set(&kept, *field != NULL ? *field : "");
    if (*field == NULL || g_strcmp0(kept, text) != 0)
        tsr_store_string(self, field, text != NULL ? text : "");
}

static void update(TsrSetter *self)
{
    TsrDocument *document = TSR_DOCUMENT(self->assignment);
    int count = (int)tsr_assignment_count(self->assignment);

    self->index = CLAMP(self->index, MIN(count - 1, 0), count - 1);
    show_text(self, &self->name, tsr_document_get_name(document));
    show_text(self, &self->instructions, tsr_assignment_get_instructions(self->assignment));
    show_text(self, &self->task_title, self->index >= 0 ? get_chosen(self)->title : NULL);
    show_text(self, &self->task_instructions,
              self->index >= 0 ? get_chosen(self)->instructions : NULL);
    tsr_take_string(self, &self->state, tsr_document_dup_file_state(document));
    for (int bit = 0; bit < N_OPTIONS; bit++)
        tsr_store_int(self, get_option(self, bit), tsr_assignment_has(self->assignment, 1U << bit));
    tsr_store_int(self, &self->has_tasks, count > 0);
    tsr_store_int(self, &self->can_move_up, self->index > 0);
    tsr_store_int(self, &self->can_move_down, self->index + 1 < count);
    g_signal_emit(self, changed_signal, 0);
}

void tsr_setter_set_assignment(TsrSetter *self, TsrAssignment *assignment)
{
    g_set_object(&self->assignment, assignment);
    g_signal_group_set_target(self->signals, assignment);
    self->index = 0;
    update(self);
}

TsrAssignment *tsr_setter_get_assignment(TsrSetter *self)
{
    return self->assignment;
}

int tsr_setter_get_index(TsrSetter *self)
{
    return self->index;
}

/* Editing */

/* `chosen` is the task to choose afterwards. */
static void splice(TsrSetter *self, guint index, guint n_removed,
                   const TsrAssignmentTask *const *added, guint n_added, int chosen)
{
    g_autoptr(GError) error = NULL;
    TsrMove *move =
        tsr_assignment_move_splice(self->assignment, index, n_removed, added, n_added, &error);

    if (error != NULL) {
        tsr_prompter_alert(self->prompter, _("Could Not Add"), error->message);
        return;
    }
    self->index = chosen;
    tsr_document_apply(TSR_DOCUMENT(self->assignment), move);
    update(self);
}

static void append(TsrSetter *self, const TsrAssignmentTask *const *added, guint n_added)
{
    guint count = tsr_assignment_count(self->assignment);

    splice(self, count, 0, added, n_added, (int)(count + n_added) - 1);
}

void tsr_setter_add(TsrSetter *self, TsrDocument *document, const char *skill, const char *title)
{
    const TsrActivity *activity = tsr_activity_of(document);
    const TsrSkill *table = activity != NULL ? activity->skills : NULL;
    const TsrSkill *row =
        tsr_skill_find(table, skill) != NULL ? tsr_skill_find(table, skill) : table;
    const char *obstacle = row != NULL ? tsr_skill_find_obstacle(row, document)
                                       : _("this kind of document cannot be a task");

    if (obstacle != NULL) {
        g_autofree char *name = title != NULL ? g_strdup(title) : tsr_document_dup_title(document);
        g_autofree char *text = g_strdup_printf(_("%s: %s"), name, obstacle);

        tsr_prompter_alert(self->prompter, _("Could Not Add"), text);
        return;
    }

    g_autoptr(TsrAssignmentTask) task = tsr_assignment_task_new(row, document, title, NULL);
    append(self, (const TsrAssignmentTask *[]){task}, 1);
}

/* The difficulty rises evenly from the first to the last. */
static void on_generate(TsrSetter *self)
{
    g_autoptr(GPtrArray) tasks =
        g_ptr_array_new_with_free_func((GDestroyNotify)tsr_assignment_task_free);
    int count = self->has_choice ? CLAMP(self->count, 1, TSR_ASSIGNMENT_MAX_TASKS) : 1;

    for (int i = 0; i < count; i++) {
        double rise =
            (double)(self->last_difficulty - self->first_difficulty) * i / MAX(count - 1, 1);

        g_ptr_array_add(tasks, tsr_draw_task(tsr_activity_get_generator((guint)self->kind),
                                             (guint)(self->first_difficulty + rise + 0.5)));
    }
    append(self, (const TsrAssignmentTask *const *)tasks->pdata, tasks->len);
}

static void on_kind(TsrSetter *self)
{
    const TsrGenerator *generator = tsr_activity_get_generator((guint)self->kind);

    tsr_store_int(self, &self->max_difficulty, (int)generator->max);
    tsr_store_int(self, &self->min_difficulty, (int)generator->min);
    tsr_store_int(self, &self->usual_difficulty, (int)generator->usual);
    tsr_store_int(self, &self->first_difficulty, (int)generator->usual);
    tsr_store_int(self, &self->last_difficulty, (int)generator->usual);
    tsr_store_int(self, &self->has_choice, !tsr_generator_has_one_puzzle(generator));
    tsr_take_string(self, &self->measure,
                    !self->has_choice
                        ? g_strdup(_("There is only one such exercise."))
                        : g_strdup_printf(_("Difficulty: %s (%u to %u)"), _(generator->measure),
                                          generator->min, generator->max));
}

void tsr_setter_follow_tab(TsrSetter *self, const char *tab)
{
    for (guint i = 0; tsr_activity_get_generator(i) != NULL; i++) {
        if (g_str_equal(tsr_activity_for_generator(tsr_activity_get_generator(i))->tab, tab)) {
            g_object_set(self, "kind", (int)i, NULL);
            return;
        }
    }
}

static void on_name(TsrSetter *self)
{
    TsrDocument *document = TSR_DOCUMENT(self->assignment);

    tsr_document_apply(document, tsr_document_move_rename(document, self->name));
}

static void on_terms(TsrSetter *self)
{
    guint options = 0;

    for (int bit = 0; bit < N_OPTIONS; bit++)
        options |= *get_option(self, bit) ? 1U << bit : 0;
    tsr_document_apply(
        TSR_DOCUMENT(self->assignment),
        tsr_assignment_move_set_terms(self->assignment, self->instructions, options));
}

static void on_task_text(TsrSetter *self)
{
    if (self->index < 0)
        return;

    g_autoptr(TsrAssignmentTask) task = tsr_assignment_task_copy(get_chosen(self));
    tsr_prose_set(&task->title, self->task_title);
    tsr_prose_set(&task->instructions, self->task_instructions);
    splice(self, (guint)self->index, 1, (const TsrAssignmentTask *[]){task}, 1, self->index);
}

static void on_choose(TsrSetter *self, GVariant *index)
{
    self->index = (int)MIN(g_variant_get_uint32(index), TSR_ASSIGNMENT_MAX_TASKS);
    update(self);
}

static void on_delete(TsrSetter *self)
{
    splice(self, (guint)self->index, 1, NULL, 0, self->index);
    tsr_prompter_toast(self->prompter, _("The task is deleted; Undo brings it back"));
}

static void exchange(TsrSetter *self, int first, int chosen)
{
    const TsrAssignmentTask *pair[] = {tsr_assignment_get_task(self->assignment, (guint)first + 1),
                                       tsr_assignment_get_task(self->assignment, (guint)first)};

    splice(self, (guint)first, 2, pair, 2, chosen);
}

static void on_move_up(TsrSetter *self)
{
    exchange(self, self->index - 1, self->index - 1);
}

static void on_move_down(TsrSetter *self)
{
    exchange(self, self->index, self->index + 1);
}

void tsr_setter_add_actions(TsrSetter *self, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"task", G_CALLBACK(on_choose), "u"},
        {"generate-tasks", G_CALLBACK(on_generate)},
        {"delete-task", G_CALLBACK(on_delete), .enabled = "has-tasks"},
        {"task-up", G_CALLBACK(on_move_up), .enabled = "can-move-up"},
        {"task-down", G_CALLBACK(on_move_down), .enabled = "can-move-down"},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, self);
}

/* The object */

static void tsr_setter_finalize(GObject *object)
{
    g_object_unref(TSR_SETTER(object)->signals);
    g_object_unref(TSR_SETTER(object)->assignment);
    g_object_unref(TSR_SETTER(object)->prompter);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_setter_parent_class)->finalize(object);
}

static void tsr_setter_class_init(TsrSetterClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrSetter, name, STRING, on_name),
        TSR_WRITABLE(TsrSetter, instructions, STRING, on_terms),
        TSR_READABLE(TsrSetter, state, STRING),
        TSR_WRITABLE(TsrSetter, has_variants, BOOLEAN, on_terms),
        TSR_WRITABLE(TsrSetter, has_feedback, BOOLEAN, on_terms),
        TSR_WRITABLE(TsrSetter, allows_hints, BOOLEAN, on_terms),
        TSR_WRITABLE(TsrSetter, allows_solve, BOOLEAN, on_terms),
        TSR_WRITABLE(TsrSetter, allows_edit, BOOLEAN, on_terms),
        TSR_READABLE(TsrSetter, has_tasks, BOOLEAN),
        TSR_WRITABLE(TsrSetter, task_title, STRING, on_task_text),
        TSR_WRITABLE(TsrSetter, task_instructions, STRING, on_task_text),
        TSR_READABLE(TsrSetter, can_move_up, BOOLEAN),
        TSR_READABLE(TsrSetter, can_move_down, BOOLEAN),
        TSR_WRITABLE(TsrSetter, kind, INT, on_kind),
        TSR_READABLE(TsrSetter, kind_names, STRING),
        TSR_READABLE(TsrSetter, measure, STRING),
        TSR_READABLE(TsrSetter, has_choice, BOOLEAN),
        TSR_READABLE(TsrSetter, min_difficulty, INT),
        TSR_READABLE(TsrSetter, max_difficulty, INT),
        TSR_READABLE(TsrSetter, usual_difficulty, INT),
        TSR_WRITABLE(TsrSetter, first_difficulty, INT, NULL),
        TSR_WRITABLE(TsrSetter, last_difficulty, INT, NULL),
        TSR_WRITABLE(TsrSetter, count, INT, NULL),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_setter_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_setter_init(TsrSetter *self)
{
    g_autoptr(TsrDocument) blank = tsr_activity_new_document(TSR_TYPE_ASSIGNMENT);
    GString *names = g_string_new(NULL);

    for (guint i = 0; tsr_activity_get_generator(i) != NULL; i++)
        g_string_append_printf(names, "%s\n", _(tsr_activity_get_generator(i)->title));
    self->kind_names = g_string_free(names, FALSE);
    self->count = USUAL_COUNT;
    on_kind(self);
    self->signals = g_signal_group_new(TSR_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->signals, "changed", G_CALLBACK(update), self);
    g_signal_group_connect_swapped(self->signals, "notify", G_CALLBACK(update), self);
    tsr_setter_set_assignment(self, TSR_ASSIGNMENT(blank));
}

TsrSetter *tsr_setter_new(TsrPrompter *prompter)
{
    TsrSetter *self = g_object_new(TSR_TYPE_SETTER, NULL);

    self->prompter = g_object_ref(prompter);
    return self;
}
