#include "tsr-heap.h"

GArray *tsr_heap_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(guint64));
}

/* Places count from 1. */
static guint64 *at(GArray *heap, guint place)
{
    return &g_array_index(heap, guint64, place - 1);
}

void tsr_heap_push(GArray *heap, guint64 number)
{
    guint place = g_array_append_val(heap, number)->len;

    for (; place > 1 && *at(heap, place / 2) > number; place /= 2)
        *at(heap, place) = *at(heap, place / 2);
    *at(heap, place) = number;
}

guint64 tsr_heap_pop(GArray *heap)
{
    guint64 min = *at(heap, 1);
    guint64 last = *at(heap, heap->len);
    guint place = 1;

    for (guint child = 2; child < heap->len; place = child, child *= 2) {
        child += *at(heap, child + 1) < *at(heap, child);
        if (last <= *at(heap, child))
            break;
        *at(heap, place) = *at(heap, child);
    }
    *at(heap, place) = last;
    g_array_set_size(heap, heap->len - 1);
    return min;
}
