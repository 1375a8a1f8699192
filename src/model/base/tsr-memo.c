#include "tsr-memo.h"

gpointer tsr_memo_find(TsrMemo *self, gconstpointer key, gsize key_size)
{
    GHashTable *table = g_private_get(&self->table);
    g_autoptr(GBytes) bytes = g_bytes_new_static(key, key_size);

    return table != NULL ? g_hash_table_lookup(table, bytes) : NULL;
}

gpointer tsr_memo_keep(TsrMemo *self, gconstpointer key, gsize key_size, gpointer value)
{
    GHashTable *table = g_private_get(&self->table);

    if (table == NULL || g_hash_table_size(table) == self->limit) {
        table = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                      self->free_value);
        g_private_replace(&self->table, table);
    }
    g_hash_table_insert(table, g_bytes_new(key, key_size), value);
    return value;
}
