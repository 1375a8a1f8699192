#include "tsr-worksheet.h"

#include "base/tsr-i18n.h"

/* Draws in a row that may bring nothing new: to the set, and then to the sheet or as a sheet. */
enum { PATIENCE = 12, LAST_PATIENCE = 200 };

typedef struct {
    const TsrWorksheetOrder *order;
    TsrJob *job;
    GRand *random;
    GHashTable *used; /* the texts of puzzles, and of whole sheets */
    gboolean run_dry; /* so puzzles come round again */
    GPtrArray *documents;
    GData *tools;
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
    double total = maker->order->count * maker->order->pupils;

    tsr_job_begin_phase(maker->job, maker->documents->len / total,
                        (maker->documents->len + 1) / total);
    for (int draw = 0; draw < LAST_PATIENCE; draw++) {
        TsrExerciseOrder order = {maker->order->difficulty, g_rand_int(maker->random), sheet_seed,
                                  texts->len, &maker->tools};
        g_autoptr(TsrDocument) document = tsr_job_report(maker->job, 0, error)
                                              ? maker->order->kind->make(&order, maker->job, error)
                                              : NULL;

        if (document == NULL)
            return FALSE;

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

GPtrArray *tsr_worksheet_make(const TsrWorksheetOrder *order, TsrJob *job, GError **error)
{
    g_autoptr(GRand) random =
        g_rand_new_with_seed_array((const guint32[]){order->seed, order->difficulty}, 2);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func(g_object_unref);
    Maker maker = {order, job, random, used, FALSE, documents};

    gboolean made = TRUE;
    for (guint pupil = 0; made && pupil < order->pupils; pupil++)
        made = add_sheet(&maker, error);
    g_datalist_clear(&maker.tools);
    tsr_job_begin_phase(job, 0, 1);
    return made ? g_steal_pointer(&documents) : NULL;
}

char *tsr_worksheet_dup_code(const TsrWorksheetOrder *order, guint pupil)
{
    return g_strdup_printf("%s%u-%u-%u-%02u", order->kind->code, order->difficulty, order->count,
                           order->seed, pupil + 1);
}
