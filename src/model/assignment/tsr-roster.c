#include "tsr-roster.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "document/tsr-file.h"
#include "text/tsr-text.h"
#include "tsr-hand-ins.h"

static void row_free(gpointer data)
{
    TsrPupilRow *row = data;

    g_free(row->pupil);
    g_free(row->id);
    g_free(row->file);
    g_free(row->note);
    g_clear_pointer(&row->answers, tsr_answers_free);
    g_array_unref(row->marks);
    g_free(row);
}

void tsr_pupil_row_add_note(TsrPupilRow *row, const char *format, ...)
{
    g_autofree char *earlier = row->note;
    va_list values;

    va_start(values, format);
    g_autofree char *note = g_strdup_vprintf(format, values);
    va_end(values);
    row->note = g_strconcat(earlier, *earlier != '\0' ? " " : "", note, NULL);
}

/* A course site's folder would take all the room of a note. */
static const char *name_file(const char *path)
{
    const char *folder = strstr(path, "_assignsubmission_");
    return folder != NULL && strchr(folder, '/') != NULL ? strchr(folder, '/') + 1 : path;
}

/* `pupil` is the name in the file, or NULL. */
static TsrPupilRow *add_row(GPtrArray *rows, const TsrHandIn *hand_in, const char *pupil)
{
    const TsrParticipant *sender = &hand_in->sender;
    gboolean has_name = sender->name != NULL && *sender->name != '\0';
    const char *name = pupil != NULL ? pupil : has_name ? sender->name : hand_in->path;
    TsrPupilRow row = {tsr_text_dup_short(name, strlen(name), TSR_MAX_NAME_CHARACTERS),
                       g_strdup(sender->id != NULL ? sender->id : ""),
                       g_strdup(hand_in->path),
                       g_strdup(""),
                       sender->site,
                       .marks = g_array_new(FALSE, TRUE, sizeof(TsrMark))};

    g_array_set_clear_func(row.marks, (GDestroyNotify)tsr_mark_clear);
    g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
    return rows->pdata[rows->len - 1];
}

/* Some systems add ".txt" or " (1)" to the name of a file, or put ".txt" in place of its suffix. */
static gboolean is_named_answers(const char *path)
{
    return g_regex_match_simple("\\.answers( ?\\(\\d+\\))?(\\.txt)?$", path, G_REGEX_CASELESS,
                                G_REGEX_MATCH_DEFAULT);
}

static gboolean may_be_answers(const char *path)
{
    return is_named_answers(path) || tsr_name_has_suffix(path, ".txt");
}

static gboolean may_be_work(const char *path)
{
    return may_be_answers(path) || tsr_activity_type_for_name(path) != G_TYPE_NONE;
}

/* What is not named ".txt" here is a folder that could not be opened. */
static gboolean is_meant_as_answers(const TsrHandIn *hand_in)
{
    g_autofree char *text =
        hand_in->bytes != NULL ? tsr_text_decode(hand_in->bytes, "", NULL) : NULL;

    return is_named_answers(hand_in->path) || !tsr_name_has_suffix(hand_in->path, ".txt") ||
           (text != NULL &&
            g_regex_match_simple("^\\s*pupil\\s*:", text, G_REGEX_CASELESS | G_REGEX_MULTILINE,
                                 G_REGEX_MATCH_DEFAULT));
}

static void take_file(GPtrArray *rows, TsrAssignment *assignment, const TsrHandIn *hand_in)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrAnswers) answers =
        hand_in->bytes != NULL ? tsr_answers_parse(hand_in->bytes, name_file(hand_in->path), &error)
                               : NULL;

    if (answers == NULL) {
        if (is_meant_as_answers(hand_in))
            tsr_pupil_row_add_note(add_row(rows, hand_in, NULL), _("This could not be read: %s"),
                                   error != NULL ? error->message : hand_in->problem);
        return;
    }

    TsrPupilRow *row = add_row(rows, hand_in, answers->pupil);

    if (!tsr_answers_are_for(answers, assignment))
        tsr_pupil_row_add_note(row, _("These answers are for another assignment, “%s”."),
                               answers->assignment);
    else
        row->answers = g_steal_pointer(&answers);
    row->is_misnamed =
        row->site == TSR_SITE_MOODLE && !tsr_name_equal(row->pupil, hand_in->sender.name);
    if (row->is_misnamed)
        tsr_pupil_row_add_note(row, _("It was handed in by %s."), hand_in->sender.name);
}

/* Documents, such as programs, that are handed in as they are */

static gboolean has_answer(const TsrPupilRow *row, guint task)
{
    return row != NULL && row->answers->tasks[task].text != NULL &&
           *row->answers->tasks[task].text != '\0';
}

/* Whether the last number in the file's own name is that one, as in "task2.py". */
static gboolean is_numbered(const char *path, guint number)
{
    g_autofree char *pattern = g_strdup_printf("(?<!\\d)0*%u[^\\d/]*$", number);
    return g_regex_match_simple(pattern, path, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

/*
 * The task that such a document answers, or -1. Of those that could take it, its number counts
 * most, then that the pupil's `row`, which may be NULL, has no answer to it, and then its type.
 */
static int find_task(TsrAssignment *assignment, const char *path, GType type,
                     const TsrPupilRow *row)
{
    int best = -1;
    int best_fit = -1;

    for (guint i = 0; type != G_TYPE_NONE && i < tsr_assignment_count(assignment); i++) {
        const TsrAssignmentTask *task = tsr_assignment_get_task(assignment, i);

        if (task->skill->marker == NULL || task->skill->marker->dup_handed_in == NULL)
            continue;

        g_autoptr(TsrDocument) set = task->generator != NULL
                                         ? task->generator->make(&(TsrPuzzleOrder){0})
                                         : g_object_ref(task->document);
        gboolean is_alike = G_OBJECT_TYPE(set) == type;
        int fit = 4 * (is_alike && is_numbered(path, i + 1)) +
                  2 * (is_alike && !has_answer(row, i)) + !has_answer(row, i);

        if (tsr_activity_of(set) == tsr_activity_for_type(type) && fit > best_fit) {
            best = (int)i;
            best_fit = fit;
        }
    }
    return best;
}

/* `own` is a row of the same pupil's, or NULL. Returns the row that took the document, or NULL. */
static TsrPupilRow *take_document(GPtrArray *rows, TsrAssignment *assignment,
                                  const TsrHandIn *hand_in, TsrPupilRow *own)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrDocument) document =
        hand_in->bytes != NULL
            ? tsr_activity_parse_any(hand_in->bytes, name_file(hand_in->path), NULL, &error)
            : NULL;
    int task = find_task(assignment, hand_in->path,
                         document != NULL ? G_OBJECT_TYPE(document)
                                          : tsr_activity_type_for_name(hand_in->path),
                         own);

    if (task >= 0 && document == NULL)
        tsr_pupil_row_add_note(own != NULL ? own : add_row(rows, hand_in, NULL),
                               _("This could not be read: %s"),
                               error != NULL ? error->message : hand_in->problem);
    if (task < 0 || document == NULL)
        return NULL;

    TsrPupilRow *row =
        own != NULL && !has_answer(own, (guint)task) ? own : add_row(rows, hand_in, NULL);

    if (row->answers == NULL)
        row->answers = tsr_answers_new(assignment, row->pupil);
    tsr_work_done_clear(&row->answers->tasks[task]);
    row->answers->tasks[task].text =
        tsr_assignment_get_task(assignment, (guint)task)->skill->marker->dup_handed_in(document);
    return row;
}

/* A folder may be a whole group's, so it is a pupil's own only if it has their name. */
static void register_owner(GHashTable *owners, TsrPupilRow *row)
{
    g_autofree char *folder = g_path_get_dirname(row->file);
    g_autofree char *name = g_path_get_basename(folder);

    g_hash_table_insert(owners, tsr_hand_in_dup_owner(row->file, row->id), row);
    if (tsr_name_equal(name, row->pupil))
        g_hash_table_insert(owners, g_strconcat(folder, "/", NULL), row);
}

/* The rows so far are those of the files of answers. */
static void take_documents(GPtrArray *rows, TsrAssignment *assignment, const GPtrArray *hand_ins)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < rows->len; i++) {
        TsrPupilRow *row = rows->pdata[i];

        g_hash_table_add(taken, row->file);
        if (row->answers != NULL)
            register_owner(owners, row);
    }
    for (guint i = 0; i < hand_ins->len; i++) {
        const TsrHandIn *hand_in = hand_ins->pdata[i];

        if ((hand_in->bytes == NULL && hand_in->problem == NULL) ||
            g_hash_table_contains(taken, hand_in->path))
            continue;

        g_autofree char *owner = tsr_hand_in_dup_owner(hand_in->path, hand_in->sender.id);
        g_autofree char *parent = g_path_get_dirname(hand_in->path);
        g_autofree char *folder = g_strconcat(parent, "/", NULL);
        TsrPupilRow *own =
            g_hash_table_lookup(owners, g_hash_table_contains(owners, owner) ? owner : folder);
        TsrPupilRow *row = take_document(rows, assignment, hand_in, own);

        if (own == NULL && row != NULL)
            register_owner(owners, row);
    }
}

/* Those who handed in only other files */

static gboolean takes_documents(TsrAssignment *assignment)
{
    for (guint i = 0; i < tsr_assignment_count(assignment); i++) {
        const TsrMarker *marker = tsr_assignment_get_task(assignment, i)->skill->marker;

        if (marker != NULL && marker->dup_handed_in != NULL)
            return TRUE;
    }
    return FALSE;
}

/* Whether the file lies in or below a subfolder that has work. */
static gboolean is_beside_work(GHashTable *folders, const char *path)
{
    g_autofree char *folder = g_strdup(path);

    for (char *slash; (slash = strrchr(folder, '/')) != NULL;) {
        *slash = '\0';
        if (g_hash_table_contains(folders, folder))
            return TRUE;
    }
    return FALSE;
}

/*
 * The course site knows of such a pupil. Without one, where programs are handed in under any name,
 * any file that belongs with no work may be someone's.
 */
static void take_absentees(GPtrArray *rows, const GPtrArray *hand_ins, gboolean takes_any_name)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean has_programs = FALSE;

    for (guint i = 0; i < rows->len; i++) {
        const TsrPupilRow *row = rows->pdata[i];

        g_hash_table_add(owners, tsr_hand_in_dup_owner(row->file, row->id));
        g_hash_table_add(folders, g_path_get_dirname(row->file));
        has_programs = has_programs || (takes_any_name && !is_named_answers(row->file));
    }
    for (guint i = 0; i < hand_ins->len; i++) {
        const TsrHandIn *hand_in = hand_ins->pdata[i];

        if ((hand_in->sender.id != NULL ||
             (has_programs && !is_beside_work(folders, hand_in->path))) &&
            g_hash_table_add(owners, tsr_hand_in_dup_owner(hand_in->path, hand_in->sender.id)))
            tsr_pupil_row_add_note(add_row(rows, hand_in, NULL),
                                   _("No work that can be marked was handed in, only %s."),
                                   name_file(hand_in->path));
    }
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    const TsrPupilRow *p = *(TsrPupilRow *const *)a;
    const TsrPupilRow *q = *(TsrPupilRow *const *)b;
    g_autofree char *first = tsr_name_dup_key(p->pupil);
    g_autofree char *second = tsr_name_dup_key(q->pupil);
    int order = g_utf8_collate(first, second);

    return order != 0 ? order : strcmp(p->id, q->id);
}

/* Each of a pupil's files is marked, since only the teacher can say which counts. */
static void note_duplicates(const GPtrArray *rows)
{
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < rows->len; i++) {
        TsrPupilRow *row = rows->pdata[i];
        g_autofree char *name = tsr_name_dup_key(row->pupil);
        char *key = g_strjoin("\n", row->id, *row->id == '\0' ? name : NULL, NULL);
        TsrPupilRow *before = g_hash_table_lookup(latest, key);

        if (before != NULL) {
            row->twin = before;
            tsr_pupil_row_add_note(before, _("This pupil also handed in %s."),
                                   name_file(row->file));
            tsr_pupil_row_add_note(row, _("This pupil also handed in %s."),
                                   name_file(before->file));
        }
        g_hash_table_insert(latest, key, row);
    }
}

/* The rows are in order, so those of one name are together, from `first` on. */
static void note_namesakes(const GPtrArray *rows)
{
    for (guint first = 0, end = 0; first < rows->len; first = end) {
        const TsrPupilRow *head = rows->pdata[first];

        while (end < rows->len &&
               tsr_name_equal(head->pupil, ((TsrPupilRow *)rows->pdata[end])->pupil))
            end++;
        if (g_str_equal(head->id, ((TsrPupilRow *)rows->pdata[end - 1])->id))
            continue;
        for (guint i = first; i < end; i++) {
            TsrPupilRow *row = rows->pdata[i];

            row->is_borrowed = row->is_misnamed;
            tsr_pupil_row_add_note(row, "%s", _("Another participant’s work has this name too."));
        }
    }
}

GPtrArray *tsr_roster_take(TsrAssignment *assignment, const char *path, TsrJob *job, GError **error)
{
    g_autoptr(GPtrArray) hand_ins = tsr_hand_ins_read(path, may_be_work, job, error);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(row_free);

    for (guint i = 0; hand_ins != NULL && i < hand_ins->len; i++) {
        const TsrHandIn *hand_in = hand_ins->pdata[i];

        if (!tsr_job_report(job, (double)i / hand_ins->len, error))
            return NULL;
        if ((hand_in->bytes != NULL || hand_in->problem != NULL) &&
            tsr_activity_type_for_name(hand_in->path) == G_TYPE_NONE)
            take_file(rows, assignment, hand_in);
    }
    if (hand_ins == NULL)
        return NULL;
    take_documents(rows, assignment, hand_ins);
    take_absentees(rows, hand_ins, takes_documents(assignment));
    if (rows->len == 0) {
        g_autofree char *source = g_filename_display_name(path);

        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("%s: there is no .answers file here, and no program for a task"), source);
        return NULL;
    }
    g_ptr_array_sort(rows, compare_rows);
    note_duplicates(rows);
    note_namesakes(rows);
    return g_steal_pointer(&rows);
}
