#include "tsr-catalogue.h"

TsrDocument *tsr_catalogue_dup_unplayed(const TsrCatalogue *self, TsrDocument *document)
{
    TsrDocument *copy = tsr_document_copy(document);

    tsr_document_set_progress(copy, "", FALSE);
    if (self->clear_moves != NULL)
        self->clear_moves(copy);
    return copy;
}

typedef struct {
    TsrDocument *wanted;
    gboolean is_found;
    char *next;
} Search;

static void look_at(const TsrCatalogueItem *item, gpointer user_data)
{
    Search *search = user_data;

    if (!search->is_found)
        search->is_found = tsr_document_equal(item->document, search->wanted);
    else if (search->next == NULL)
        search->next = g_strdup(item->path);
}

gboolean tsr_catalogue_find(const TsrCatalogue *self, TsrDocument *unplayed, gboolean hide_answers,
                            char **next)
{
    Search search = {unplayed};

    self->for_each(hide_answers, look_at, &search);
    *next = search.next;
    return search.is_found;
}
