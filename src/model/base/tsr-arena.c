#include "tsr-arena.h"

#include "tsr-huge-pages.h"

/* The part of a block that is never touched takes no memory. */
enum { BLOCK_SIZE = 32 << 20 };

typedef struct {
    guint8 *start;
    gsize size;
    gsize used;
} Block;

struct TsrArena {
    GMutex lock;
    GSList *blocks; /* the newest first */
};

TsrArena *tsr_arena_new(void)
{
    TsrArena *self = g_new0(TsrArena, 1);

    g_mutex_init(&self->lock);
    return self;
}

static void block_free(gpointer data)
{
    Block *block = data;

    tsr_huge_pages_free(block->start, block->size);
    g_free(block);
}

void tsr_arena_free(TsrArena *self)
{
    g_slist_free_full(self->blocks, block_free);
    g_mutex_clear(&self->lock);
    g_free(self);
}

static gpointer take(TsrArena *self, gsize size)
{
    Block *block = self->blocks != NULL ? self->blocks->data : NULL;

    if (block == NULL || block->used + size > block->size) {
        block = g_new0(Block, 1);
        block->size = MAX(size, BLOCK_SIZE);
        block->start = tsr_huge_pages_new(block->size);
        self->blocks = g_slist_prepend(self->blocks, block);
    }
    block->used += size;
    return block->start + block->used - size;
}

gconstpointer tsr_arena_copy(TsrArena *self, gconstpointer data, gsize size)
{
    if (size == 0)
        return NULL;
    g_mutex_lock(&self->lock);
    gpointer copy = take(self, size);
    g_mutex_unlock(&self->lock);
    return memcpy(copy, data, size);
}
