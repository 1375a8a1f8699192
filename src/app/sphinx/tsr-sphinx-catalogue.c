/* The catalogue of silhouettes, from easy to impossible, and which of them have been solved. */
#include "tsr-sphinx-page-private.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-sphinx-generator.h"
#include "tsr-examples.h"
#include "tsr-gallery.h"
#include "tsr-records.h"

typedef struct {
    const char *path;
    TsrDocument *document;
    TsrSolutionCount *counted;
    TsrGrade grade; /* Hide Answers puts the impossible among the hard */
} Entry;

static char *dup_record_key(const TsrSilhouette *silhouette)
{
    g_autoptr(GString) text = g_string_new(NULL);

    tsr_rings_write(silhouette->rings, text);
    return tsr_records_dup_key("sphinx", text->str);
}

void tsr_sphinx_page_record_win(TsrSphinxPage *self)
{
    g_autofree char *key = dup_record_key(self->silhouette);

    if (!tsr_records_was_shown(key))
        tsr_records_offer(key, 0);
    tsr_sphinx_page_let_go(self);
}

void tsr_sphinx_page_give_away(TsrSphinxPage *self)
{
    g_autofree char *key = dup_record_key(self->silhouette);

    tsr_records_mark_shown(key);
}

static TsrDocument *generate(int grade, guint32 seed, TsrJob *job, GError **error)
{
    g_autoptr(TsrSilhouette) silhouette = tsr_sphinx_generate((TsrGrade)grade, seed);
    g_autofree char *name =
        g_strdup_printf(ngettext("Generated Figure, %d Star, Seed %u",
                                 "Generated Figure, %d Stars, Seed %u", (gulong)grade),
                        grade, seed);
    TsrDocument *document = tsr_sphinx_document_new(silhouette);

    tsr_document_apply(document, tsr_document_move_rename(document, name));
    return document;
}

static void entry_clear(gpointer data)
{
    Entry *entry = data;

    g_object_unref(entry->document);
    tsr_solution_count_free(entry->counted);
}

static int rank_of(const Entry *entry)
{
    return entry->grade == TSR_GRADE_IMPOSSIBLE ? TSR_GRADE_HARD + 1 : (int)entry->grade;
}

/* Within a grade, the more corners a silhouette has, the more it gives away. */
static int compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *p = a;
    const Entry *q = b;

    return rank_of(p) != rank_of(q) ? rank_of(p) - rank_of(q)
                                    : (int)q->counted->silhouette->region->len -
                                          (int)p->counted->silhouette->region->len;
}

static void add_silhouette(TsrGallery *gallery, const Entry *entry, gboolean hide_answers)
{
    TsrSphinxFigure figure = tsr_sphinx_figure(entry->counted->silhouette);
    g_autofree char *key = dup_record_key(entry->counted->silhouette);
    guint total = entry->counted->solutions->len;
    g_autofree char *count = g_strdup_printf(ngettext("%u solution", "%u solutions", total), total);

    tsr_gallery_add(gallery, &(TsrGalleryItem){entry->path, entry->document, &figure.base,
                                               tsr_grade_get_name(entry->grade),
                                               total > 0 && !hide_answers ? count : "",
                                               tsr_records_get(key, &(guint){0})});
}

void tsr_sphinx_page_open_catalogue(TsrSphinxPage *self)
{
    static const TsrGenerator GENERATOR = {N_("Or make a new figure"), N_("Stars"), TSR_GRADE_HARD,
                                           TSR_GRADE_MEDIUM, generate};
    TsrGallery *gallery = tsr_gallery_new(TSR_PAGE(self), _("Catalogue"), &GENERATOR);
    gboolean hide_answers = tsr_page_get_hide_answers(TSR_PAGE(self));
    g_auto(GStrv) paths = tsr_examples_list("sphinx");
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));

    g_array_set_clear_func(entries, entry_clear);
    for (GStrv path = paths; *path != NULL; path++) {
        Entry entry = {*path, tsr_examples_load(*path)};

        entry.counted = tsr_solution_count_take(
            tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(entry.document)));
        entry.grade = tsr_solution_count_get_grade(entry.counted);
        if (hide_answers && entry.grade == TSR_GRADE_IMPOSSIBLE)
            entry.grade = TSR_GRADE_HARD;
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    for (guint i = 0; i < entries->len; i++)
        add_silhouette(gallery, &g_array_index(entries, Entry, i), hide_answers);
    gtk_window_present(GTK_WINDOW(gallery));
}
