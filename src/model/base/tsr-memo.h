/* Things that are slow to make. Each thread remembers its own, by the bytes that they are made
 * from. */
#pragma once

#include <glib.h>

typedef struct {
    GPrivate table;
    guint limit; /* when one more comes, it forgets them all */
    GDestroyNotify free_value;
} TsrMemo;

/* For a static variable. */
#define TSR_MEMO_INIT(limit, free_value)                                                           \
    {                                                                                              \
        G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref), limit, (GDestroyNotify)(free_value)    \
    }

/* NULL if there is none. */
gpointer tsr_memo_find(TsrMemo *self, gconstpointer key, gsize key_size);

/* Takes over `value` and returns it. It lasts until this thread keeps another. */
gpointer tsr_memo_keep(TsrMemo *self, gconstpointer key, gsize key_size, gpointer value);
