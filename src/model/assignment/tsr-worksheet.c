#include "tsr-worksheet.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"

/* Draws in a row that may bring nothing new: to the set, and then to the sheet or as a sheet. */
enum { PATIENCE = 12, LAST_PATIENCE = 200 };

typedef struct {
    const TsrWorksheetOrder *order;
    TsrJob *job;
    GRand *random;
    GHashTable *used; /* the texts of puzzles, and of whole sheets */
    gboolean run_dry; /* so puzzles come round again */
    GPtrArray *documents;
    gboolean essences_repeat; /* every order of them has been dealt */
} Maker;

static gboolean fail_too_few(GError **error)
{
    g_set_error_literal(
        error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
        _("There are too few different puzzles of that difficulty. Make them harder, or ask for fewer."));
    return FALSE;
}

/* Adds a puzzle that is not yet among `texts`, which are those of its sheet. */
static gboolean add_puzzle(Maker *maker, guint32 sheet_seed, GPtrArray *texts, GError **error)
{
    double done = (double)maker->documents->len / maker->order->count / maker->order->pupils;

    for (int draw = 0; draw < LAST_PATIENCE; draw++) {
        TsrPuzzleOrder order = {maker->order->difficulty, g_rand_int(maker->random), sheet_seed,
                                texts->len};

        if (!tsr_job_report(maker->job, done, error))
            return FALSE;

        g_autoptr(TsrDocument) document = maker->order->kind->make(&order);
        g_autofree char *text = tsr_document_to_text(document);
        maker->run_dry |= draw == PATIENCE;
        if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL) &&
            (g_hash_table_add(maker->used, g_strdup(text)) || maker->run_dry)) {
            g_ptr_array_add(texts, g_steal_pointer(&text));
            g_ptr_array_add(maker->documents, g_steal_pointer(&document));
            return TRUE;
        }
    }
    return fail_too_few(error);
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The same puzzles in another order are the same sheet. */
static char *dup_puzzles(GPtrArray *texts)
{
    GString *signature = g_string_new("sheet\n");

    g_ptr_array_sort(texts, compare_texts);
    for (guint i = 0; i < texts->len; i++)
        g_string_append(signature, g_ptr_array_index(texts, i));
    return g_string_free(signature, FALSE);
}

/* Those of the newest sheet, in their order. */
static char *dup_essences(const Maker *maker)
{
    GString *signature = g_string_new("essences\n");

    for (guint i = maker->documents->len - maker->order->count; i < maker->documents->len; i++) {
        g_autofree char *essence =
            maker->order->kind->dup_essence(g_ptr_array_index(maker->documents, i));
        g_string_append(signature, essence);
    }
    return g_string_free(signature, FALSE);
}

/*
 * No two pupils should have the same essences, such as slopes, in the same order. There may be
 * fewer orders than pupils, and it is then enough that their puzzles differ.
 */
static gboolean claim_sheet(Maker *maker, GPtrArray *texts)
{
    if (tsr_generator_has_one_puzzle(maker->order->kind))
        return TRUE;
    if (maker->order->kind->dup_essence == NULL || maker->essences_repeat)
        return g_hash_table_add(maker->used, dup_puzzles(texts));
    if (!g_hash_table_add(maker->used, dup_essences(maker)))
        return FALSE;
    g_hash_table_add(maker->used, dup_puzzles(texts));
    return TRUE;
}

static gboolean add_sheet(Maker *maker, GError **error)
{
    guint first = maker->documents->len;

    for (int draw = 0; draw < 2 * LAST_PATIENCE; draw++) {
        g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
        guint32 sheet_seed = g_rand_int(maker->random);

        maker->essences_repeat |= draw == LAST_PATIENCE;
        g_ptr_array_set_size(maker->documents, (int)first);
        while (texts->len < maker->order->count)
            if (!add_puzzle(maker, sheet_seed, texts, error))
                return FALSE;
        if (claim_sheet(maker, texts))
            return TRUE;
    }
    return fail_too_few(error);
}

static GPtrArray *make_documents(const TsrWorksheetOrder *order, TsrJob *job, GError **error)
{
    g_autoptr(GRand) random =
        g_rand_new_with_seed_array((const guint32[]){order->seed, order->difficulty}, 2);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func(g_object_unref);
    Maker maker = {order, job, random, used, FALSE, documents};

    for (guint pupil = 0; pupil < order->pupils; pupil++)
        if (!add_sheet(&maker, error))
            return NULL;
    return g_steal_pointer(&documents);
}

GPtrArray *tsr_worksheet_make(const TsrWorksheetOrder *order, guint first_pupil, TsrJob *job,
                              GError **error)
{
    g_autoptr(GPtrArray) documents = make_documents(order, job, error);
    g_autoptr(GPtrArray) exercises =
        g_ptr_array_new_with_free_func((GDestroyNotify)tsr_exercise_unref);

    if (documents == NULL)
        return NULL;
    for (guint i = first_pupil * order->count; i < documents->len; i++) {
        TsrDocument *document = documents->pdata[i];
        TsrExercise *exercise =
            tsr_exercise_new(tsr_skill_find(tsr_activity_of(document)->skills, order->kind->skill),
                             document, job, error);

        if (exercise == NULL)
            return NULL;
        exercise->is_generated = TRUE;
        exercise->code = tsr_worksheet_dup_code(order, i / order->count);
        g_ptr_array_add(exercises, exercise);
    }
    return g_steal_pointer(&exercises);
}

char *tsr_worksheet_dup_code(const TsrWorksheetOrder *order, guint pupil)
{
    return g_strdup_printf("%s%u-%u-%u-%02u", order->kind->code, order->difficulty, order->count,
                           order->seed, pupil + 1);
}

static const TsrGenerator *find_generator(char letter)
{
    for (guint i = 0; tsr_activity_get_generator(i) != NULL; i++)
        if (*tsr_activity_get_generator(i)->code == g_ascii_toupper(letter))
            return tsr_activity_get_generator(i);
    return NULL;
}

static gboolean read_part(const char *digits, guint min, guint max, guint *value)
{
    guint64 number = 0;
    gboolean is_read = g_ascii_string_to_unsigned(digits, 10, min, max, &number, NULL);

    *value = (guint)number;
    return is_read;
}

gboolean tsr_worksheet_read_code(const char *code, TsrWorksheetOrder *order)
{
    g_auto(GStrv) words = tsr_words_split(code);
    g_autofree char *plain = g_strjoinv("", words);

    order->kind = find_generator(*plain);
    if (order->kind == NULL)
        return FALSE;

    g_auto(GStrv) parts = g_strsplit(plain + 1, "-", -1);
    return g_strv_length(parts) == 4 &&
           read_part(parts[0], order->kind->min, order->kind->max, &order->difficulty) &&
           read_part(parts[1], 1, TSR_WORKSHEET_MAX_COUNT, &order->count) &&
           read_part(parts[2], 0, G_MAXUINT32, &order->seed) &&
           read_part(parts[3], 1, TSR_MAX_VERSIONS, &order->pupils);
}
