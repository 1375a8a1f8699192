#include "tsr-assignment-task.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"

TsrAssignmentTask *tsr_assignment_task_copy(const TsrAssignmentTask *task)
{
    TsrAssignmentTask *copy = g_memdup2(task, sizeof *task);

    copy->title = g_strdup(task->title);
    copy->instructions = g_strdup(task->instructions);
    copy->comments = g_strdup(task->comments);
    copy->document = task->document != NULL ? g_object_ref(task->document) : NULL;
    return copy;
}

void tsr_assignment_task_free(TsrAssignmentTask *task)
{
    g_free(task->title);
    g_free(task->instructions);
    g_free(task->comments);
    g_clear_object(&task->document);
    g_free(task);
}

TsrAssignmentTask *tsr_assignment_task_new(const TsrSkill *skill, TsrDocument *document,
                                           const char *title, const char *instructions)
{
    TsrAssignmentTask task = {.skill = skill, .document = skill->dup_bare(document)};

    tsr_prose_set(&task.title, title != NULL ? title : "");
    tsr_prose_set(&task.instructions, instructions != NULL ? instructions : "");
    return g_memdup2(&task, sizeof task);
}

TsrAssignmentTask *tsr_assignment_task_new_generated(const TsrGenerator *generator,
                                                     guint difficulty, guint32 seed)
{
    const TsrSkill *skill =
        tsr_skill_find(tsr_activity_for_generator(generator)->skills, generator->skill);

    return tsr_assignment_task_copy(&(TsrAssignmentTask){
        .skill = skill, .generator = generator, .difficulty = difficulty, .seed = seed});
}

const char *tsr_assignment_task_get_title(const TsrAssignmentTask *task)
{
    return task->title != NULL ? task->title : _(task->skill->title);
}

char *tsr_assignment_task_dup_summary(const TsrAssignmentTask *task)
{
    if (task->generator == NULL)
        return g_strdup(task->title != NULL ? _(task->skill->title) : _("Your own puzzle"));
    if (tsr_generator_has_one_puzzle(task->generator))
        return g_strdup(_(task->generator->title));
    return g_strdup_printf("%s" TSR_BETWEEN "%s: %u", _(task->generator->title),
                           _(task->generator->measure), task->difficulty);
}

/* Variants */

/* The FNV-1a hash, mixed once more so that names which differ at their ends are spread too. */
guint tsr_assignment_task_choose_variant(const TsrAssignmentTask *task, const char *pupil)
{
    g_autofree char *name = g_utf8_normalize(pupil, -1, G_NORMALIZE_NFC);
    g_autofree char *text = g_strdup_printf("%u %s", task->seed, name);
    guint32 hash = 2166136261U;

    for (const char *at = text; *at != '\0'; at++)
        hash = (hash ^ (guint8)*at) * 16777619U;
    return hash * 2654435761U / (G_MAXUINT32 / TSR_N_VARIANTS + 1);
}

/*
 * Each variant is the last exercise of a worksheet, so its code leads back to it. That is the only
 * one, unless it takes a later place to reach the sort of puzzle that the seed asks for.
 */
TsrExercise *tsr_assignment_task_dup_exercise(const TsrAssignmentTask *task, guint variant,
                                              TsrJob *job, GError **error)
{
    if (task->generator == NULL)
        return tsr_exercise_new(task->skill, task->document, job, error);

    TsrWorksheetOrder order = {task->generator, task->difficulty,
                               1 + task->seed % MAX(task->generator->n_sorts, 1), 1,
                               task->seed * TSR_MAX_VERSIONS + variant};
    g_autoptr(GPtrArray) exercises = tsr_worksheet_make(&order, 0, job, error);

    return exercises != NULL ? tsr_exercise_ref(exercises->pdata[order.count - 1]) : NULL;
}

/* As text */

static gboolean refuse_key(const TsrSection *section, const char *key, const char *why,
                           GError **error)
{
    const TsrLine *line = tsr_section_get(section, key);
    return line == NULL || tsr_reader_fail(section->reader, line, error, "%s", why);
}

static TsrAssignmentTask *read_generated(const TsrSection *section, GError **error)
{
    const char *why = _("a task has either “generate:” or a document of its own");
    g_auto(GStrv) ids = tsr_activity_list_generator_ids();
    int index = 0;

    if (!refuse_key(section, "document", why, error) || !refuse_key(section, "do", why, error) ||
        !refuse_key(section, TSR_QUOTE, why, error) ||
        !tsr_reader_choose(section->reader, tsr_section_get(section, "generate"),
                           (const char *const *)ids, &index, error))
        return NULL;

    const TsrGenerator *generator = tsr_activity_get_generator((guint)index);
    guint difficulty = generator->usual;
    guint seed = 0;

    if (!tsr_section_read_number(section, "difficulty", generator->min, generator->max, &difficulty,
                                 error) ||
        !tsr_section_read_number(section, "seed", 0, TSR_MAX_TASK_SEED, &seed, error))
        return NULL;
    return tsr_assignment_task_new_generated(generator, difficulty, seed);
}

static const TsrSkill *read_skill(const TsrSection *section, const TsrSkill *table, GError **error)
{
    const TsrLine *line = tsr_section_get(section, "do");
    g_autoptr(GArray) ids = g_array_new(TRUE, TRUE, sizeof(char *));
    int index = 0;

    if (table == NULL) {
        refuse_key(section, "document", _("this kind of document cannot be a task"), error);
        return NULL;
    }
    for (const TsrSkill *row = table; row->id != NULL; row++)
        g_array_append_val(ids, row->id);
    return line == NULL ||
                   tsr_reader_choose(section->reader, line, (const char **)ids->data, &index, error)
               ? &table[index]
               : NULL;
}

static TsrAssignmentTask *read_own(const TsrSection *section, GError **error)
{
    const char *why = _("this is only for a task that has “generate:”");
    g_autoptr(TsrDocument) document = tsr_section_read_document(section, error);

    if (document == NULL || !refuse_key(section, "difficulty", why, error) ||
        !refuse_key(section, "seed", why, error))
        return NULL;

    const TsrSkill *skill = read_skill(section, tsr_activity_of(document)->skills, error);
    const char *obstacle = skill != NULL ? tsr_skill_find_obstacle(skill, document) : NULL;

    if (skill == NULL || (obstacle != NULL && !refuse_key(section, "document", obstacle, error)))
        return NULL;
    return tsr_assignment_task_new(skill, document, NULL, NULL);
}

TsrAssignmentTask *tsr_assignment_task_read(const TsrSection *section, GError **error)
{
    g_autoptr(TsrAssignmentTask) task = tsr_section_get(section, "generate") != NULL
                                            ? read_generated(section, error)
                                            : read_own(section, error);

    if (task == NULL || !tsr_section_read_prose(section, "task", &task->title, error) ||
        !tsr_section_read_prose(section, "instructions", &task->instructions, error))
        return NULL;
    if (section->comments->len > 0)
        task->comments = g_strdup(section->comments->str);
    return g_steal_pointer(&task);
}

void tsr_assignment_task_write(const TsrAssignmentTask *task, GString *text)
{
    tsr_section_write(text, "task", task->title != NULL ? task->title : "");
    tsr_section_write(text, "instructions", task->instructions);
    if (task->generator != NULL) {
        g_string_append_printf(text, "generate: %s\ndifficulty: %u\nseed: %u\n",
                               task->generator->id, task->difficulty, task->seed);
    } else {
        if (task->skill != tsr_activity_of(task->document)->skills)
            tsr_section_write(text, "do", task->skill->id);
        tsr_section_write_document(text, task->document);
    }
    if (task->comments != NULL)
        g_string_append(text, task->comments);
}
