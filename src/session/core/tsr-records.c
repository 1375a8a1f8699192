#include "tsr-records.h"

#include "tsr-settings.h"

static GHashTable *shown; /* a set of keys */

char *tsr_records_dup_key(const char *contest, const char *puzzle)
{
    enum { DIGITS = 20 };
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, puzzle, -1);

    return g_strdup_printf("%s/%.*s", contest, DIGITS, sum);
}

gboolean tsr_records_get(const char *key, guint *best)
{
    g_autoptr(GVariant) records = g_settings_get_value(tsr_settings_get(), "records");
    return g_variant_lookup(records, key, "u", best);
}

void tsr_records_offer(const char *key, guint score)
{
    guint best = 0;

    if (tsr_records_get(key, &best) && best <= score)
        return;

    g_autoptr(GVariant) records = g_settings_get_value(tsr_settings_get(), "records");
    g_autoptr(GVariantDict) changed = g_variant_dict_new(records);

    g_variant_dict_insert(changed, key, "u", score);
    g_settings_set_value(tsr_settings_get(), "records", g_variant_dict_end(changed));
}

void tsr_records_mark_shown(const char *key)
{
    if (shown == NULL)
        shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(shown, g_strdup(key));
}

gboolean tsr_records_was_shown(const char *key)
{
    return shown != NULL && g_hash_table_contains(shown, key);
}
