#include "tsr-assignment.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

enum { FIRST_TASK_KEY = 2, FIRST_PROSE_KEY = 7, FIRST_REPEATED_KEY = 9 };

/* The first is there only to tell a file of answers by. */
static const char *const KEYS[] = {"assignment",   "options",    "document", "do",
                                   "generate",     "difficulty", "seed",     "task",
                                   "instructions", TSR_QUOTE,    NULL};

/* In the order of their bits. */
static const char *const OPTIONS[] = {"variants", "feedback", "hints", "solve", "edit", NULL};

typedef struct {
    char *instructions;
    TsrAssignmentOptions options;
    char *comments; /* the lines of the file that follow those two, or NULL */
    GPtrArray *tasks;
} Contents;

struct _TsrAssignment {
    TsrDocument parent_instance;
    Contents contents;
};

G_DEFINE_FINAL_TYPE(TsrAssignment, tsr_assignment, TSR_TYPE_DOCUMENT)

/* As text */

static gboolean recognise(const TsrReader *reader)
{
    for (guint i = 0; i < reader->lines->len; i++)
        if (g_strcmp0(tsr_reader_get_line(reader, i)->key, "task") == 0)
            return TRUE;
    return FALSE;
}

static void write_text(TsrDocument *document, GString *text)
{
    const Contents *contents = &TSR_ASSIGNMENT(document)->contents;

    tsr_section_write(text, "instructions", contents->instructions);
    tsr_section_write_flags(text, "options", OPTIONS, contents->options);
    /* With no line before them, comments would be read back as the remarks of the whole file. */
    if (contents->comments != NULL && contents->instructions == NULL && contents->options == 0)
        g_string_append(text, "options:\n");
    if (contents->comments != NULL)
        g_string_append(text, contents->comments);
    for (guint i = 0; i < contents->tasks->len; i++)
        tsr_assignment_task_write(contents->tasks->pdata[i], g_string_append_c(text, '\n'));
}

/* The error names no place. */
static gboolean check_size(TsrAssignment *self, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    write_text(TSR_DOCUMENT(self), text);
    if (tsr_assignment_count(self) <= TSR_ASSIGNMENT_MAX_TASKS &&
        text->len <= (gsize)TSR_ASSIGNMENT_MAX_MIB << 20)
        return TRUE;
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                _("the limits of an assignment are %d tasks and %d MiB"), TSR_ASSIGNMENT_MAX_TASKS,
                TSR_ASSIGNMENT_MAX_MIB);
    return FALSE;
}

static gboolean read_terms(Contents *contents, TsrReader *reader, guint *next, GError **error)
{
    static const char *const OWN_KEYS[] = {"instructions", "options", NULL};
    static const TsrSectionSyntax TERMS = {"task", OWN_KEYS, OWN_KEYS + 2, TRUE};

    if (reader->lines->len > 0 && g_strcmp0(tsr_reader_get_line(reader, 0)->key, "assignment") == 0)
        return tsr_reader_fail(
            reader, tsr_reader_get_line(reader, 0), error,
            _("these are a pupil’s answers; open their assignment to go on with them or to mark them"));

    g_autoptr(TsrSection) section = tsr_section_read(reader, next, &TERMS, error);

    if (section != NULL && section->comments->len > 0)
        contents->comments = g_strdup(section->comments->str);
    return section != NULL &&
           tsr_section_read_prose(section, "instructions", &contents->instructions, error) &&
           tsr_section_read_flags(section, "options", OPTIONS, &contents->options, error);
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    static const TsrSectionSyntax TASK = {"task", KEYS + FIRST_TASK_KEY, KEYS + FIRST_REPEATED_KEY};
    TsrAssignment *self = TSR_ASSIGNMENT(document);
    GPtrArray *tasks = self->contents.tasks;
    g_autoptr(GError) excess = NULL;
    guint next = 0;

    if (!read_terms(&self->contents, reader, &next, error))
        return FALSE;
    while (next < reader->lines->len && tasks->len <= TSR_ASSIGNMENT_MAX_TASKS) {
        g_autoptr(TsrSection) section = tsr_section_read(reader, &next, &TASK, error);
        TsrAssignmentTask *task = section != NULL ? tsr_assignment_task_read(section, error) : NULL;

        if (task == NULL)
            return FALSE;
        /* Tasks that are typed alike, with no seeds, should still differ. */
        if (task->generator != NULL && tsr_section_get(section, "seed") == NULL)
            task->seed = tasks->len + 1;
        g_ptr_array_add(tasks, task);
    }
    return check_size(self, &excess) ||
           tsr_reader_fail(reader, tsr_reader_get_line(reader, next - 1), error, "%s",
                           excess->message);
}

/* The document */

static void copy(TsrDocument *document, TsrDocument *from)
{
    Contents *contents = &TSR_ASSIGNMENT(document)->contents;
    const Contents *original = &TSR_ASSIGNMENT(from)->contents;

    contents->instructions = g_strdup(original->instructions);
    contents->options = original->options;
    contents->comments = g_strdup(original->comments);
    for (guint i = 0; i < original->tasks->len; i++)
        g_ptr_array_add(contents->tasks, tsr_assignment_task_copy(original->tasks->pdata[i]));
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(Contents, TSR_ASSIGNMENT(document)->contents, TSR_ASSIGNMENT(other)->contents);
}

static void tsr_assignment_finalize(GObject *object)
{
    Contents *contents = &TSR_ASSIGNMENT(object)->contents;

    g_free(contents->instructions);
    g_free(contents->comments);
    g_ptr_array_unref(contents->tasks);
    G_OBJECT_CLASS(tsr_assignment_parent_class)->finalize(object);
}

static void tsr_assignment_class_init(TsrAssignmentClass *klass)
{
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_assignment_finalize;
    document_class->suffix = ".assignment";
    document_class->syntax = (TsrSyntax){.keys = KEYS, .prose_keys = KEYS + FIRST_PROSE_KEY};
    document_class->recognise = recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->copy = copy;
    document_class->exchange = exchange;
}

static void tsr_assignment_init(TsrAssignment *self)
{
    self->contents.tasks = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_assignment_task_free);
}

guint tsr_assignment_count(TsrAssignment *self)
{
    return self->contents.tasks->len;
}

const TsrAssignmentTask *tsr_assignment_get_task(TsrAssignment *self, guint index)
{
    return g_ptr_array_index(self->contents.tasks, index);
}

const char *tsr_assignment_get_instructions(TsrAssignment *self)
{
    return self->contents.instructions;
}

TsrAssignmentOptions tsr_assignment_get_options(TsrAssignment *self)
{
    return self->contents.options;
}

gboolean tsr_assignment_has(TsrAssignment *self, TsrAssignmentOptions option)
{
    return (self->contents.options & option) != 0;
}

guint tsr_assignment_choose_variant(TsrAssignment *self, guint index, const char *pupil)
{
    const TsrAssignmentTask *task = tsr_assignment_get_task(self, index);

    return tsr_assignment_has(self, TSR_WITH_VARIANTS) && task->generator != NULL
               ? tsr_assignment_task_choose_variant(task, pupil)
               : 0;
}

/* Each move is to an edited copy. */

TsrMove *tsr_assignment_move_splice(TsrAssignment *self, guint index, guint n_removed,
                                    const TsrAssignmentTask *const *added, guint n_added,
                                    GError **error)
{
    g_autoptr(TsrDocument) edited = tsr_document_copy(TSR_DOCUMENT(self));
    GPtrArray *tasks = TSR_ASSIGNMENT(edited)->contents.tasks;

    if (n_removed > 0)
        g_ptr_array_remove_range(tasks, index, n_removed);
    for (guint i = 0; i < n_added; i++)
        g_ptr_array_insert(tasks, (int)(index + i), tsr_assignment_task_copy(added[i]));
    return check_size(TSR_ASSIGNMENT(edited), error)
               ? tsr_document_move_replace(TSR_DOCUMENT(self), edited)
               : NULL;
}

TsrMove *tsr_assignment_move_set_terms(TsrAssignment *self, const char *instructions,
                                       TsrAssignmentOptions options)
{
    g_autoptr(TsrDocument) edited = tsr_document_copy(TSR_DOCUMENT(self));

    tsr_prose_set(&TSR_ASSIGNMENT(edited)->contents.instructions,
                  instructions != NULL ? instructions : "");
    TSR_ASSIGNMENT(edited)->contents.options = options;
    return tsr_document_move_replace(TSR_DOCUMENT(self), edited);
}
