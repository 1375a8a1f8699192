#include "tsr-huge-pages.h"

#include <sys/mman.h>

gpointer tsr_huge_pages_new(gsize size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (pages == MAP_FAILED)
        g_error("no memory for a table of %" G_GSIZE_FORMAT " bytes", size);
    madvise(pages, size, MADV_HUGEPAGE);
    return pages;
}

void tsr_huge_pages_free(gpointer pages, gsize size)
{
    munmap(pages, size);
}
