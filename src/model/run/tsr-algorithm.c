#include "tsr-algorithm.h"

#include "base/tsr-i18n.h"

const TsrAlgorithm *tsr_algorithm_find(const TsrAlgorithm *table, const char *id)
{
    while (table->id != NULL && g_strcmp0(table->id, id) != 0)
        table++;
    return table->id != NULL ? table : NULL;
}

const TsrAlgorithm *tsr_algorithm_find_in_mode(const TsrAlgorithm *table, const char *mode,
                                               guint index)
{
    for (guint n_found = 0; table->id != NULL; table++)
        if (g_str_equal(table->mode, mode) && n_found++ == index)
            return table;
    return NULL;
}

GStrv tsr_algorithm_list_ids(const TsrAlgorithm *table)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

    for (; table->id != NULL; table++)
        g_strv_builder_add(ids, table->id);
    return g_strv_builder_end(ids);
}

char *tsr_algorithm_dup_title(const TsrAlgorithm *algorithm)
{
    return algorithm->dup_title != NULL ? algorithm->dup_title(algorithm)
                                        : g_strdup(_(algorithm->title));
}
