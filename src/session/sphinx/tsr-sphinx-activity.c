#include "base/tsr-i18n.h"
#include "core/tsr-catalogue.h"
#include "core/tsr-examples.h"
#include "core/tsr-records.h"
#include "sphinx/tsr-sphinx-figure.h"
#include "sphinx/tsr-sphinx-generator.h"
#include "sphinx/tsr-sphinx-runs.h"
#include "sphinx/tsr-sphinx-sheet.h"
#include "sphinx/tsr-sphinx-skills.h"
#include "tsr-sphinx-generators.h"
#include "tsr-sphinx-session.h"
#include "tsr-sphinx-shared.h"

/* The catalogue, from easy to impossible */

typedef struct {
    const char *path;
    TsrDocument *document;
    TsrSolutionCount *counted;
    TsrGrade grade; /* Hide Answers puts the impossible among the hard */
} Entry;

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

static void list_entry(const Entry *entry, gboolean hide_answers, TsrCatalogueFunc func,
                       gpointer user_data)
{
    TsrSphinxFigure figure = tsr_sphinx_figure(entry->counted->silhouette);
    g_autofree char *key = tsr_sphinx_dup_record_key(entry->counted->silhouette);
    guint total = entry->counted->solutions->len;
    g_autofree char *count = g_strdup_printf(ngettext("%u solution", "%u solutions", total), total);

    func(&(TsrCatalogueItem){entry->path, entry->document, &figure.base,
                             tsr_grade_get_name(entry->grade),
                             total > 0 && !hide_answers ? count : "",
                             tsr_records_get(key, &(guint){0})},
         user_data);
    g_object_unref(entry->document);
    tsr_solution_count_free(entry->counted);
}

static void list_silhouettes(gboolean hide_answers, TsrCatalogueFunc func, gpointer user_data)
{
    g_auto(GStrv) paths = tsr_examples_list("sphinx");
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));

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
        list_entry(&g_array_index(entries, Entry, i), hide_answers, func, user_data);
}

static const TsrCatalogue CATALOGUE = {
    .title = N_("Catalogue"),
    .for_each = list_silhouettes,
    .prompt = N_("Or make a new figure"),
    .measure = N_("Stars"),
    .max = TSR_GRADE_HARD,
    .usual = TSR_GRADE_MEDIUM,
    .generate = generate,
    .clear_moves = tsr_sphinx_clear_tiles,
};

static const TsrDocumentKind DOCUMENTS[] = {
    {tsr_sphinx_document_get_type, "outline:\n0 0\n4 0\n2 2S\n"}, {NULL}};

static const TsrExample EXAMPLES[] = {
    {N_("The Triangle"), "sphinx/triangle.sphinx"},
    {N_("The Sphinx"), "sphinx/sphinx.sphinx"},
    {N_("The House"), "sphinx/house.sphinx"},
    {N_("The Hardest Hexagon"), "sphinx/hexagon.sphinx"},
    {N_("A Figure with a Hole"), "sphinx/window.sphinx"},
    {N_("Two Separate Parts"), "sphinx/two-parts.sphinx"},
    {N_("The Long Plank"), "sphinx/plank.sphinx"},
    {N_("The Blunt Triangle"), "sphinx/blunt.sphinx"},
    {NULL},
};

const TsrActivity TSR_SPHINX_ACTIVITY = {
    .id = "sphinx",
    .title = N_("Sphinx"),
    .tab = "sphinx",
    .documents = DOCUMENTS,
    .precedence = 1,
    .algorithms = TSR_SPHINX_ALGORITHMS,
    .examples = EXAMPLES,
    .fill_sheet = tsr_sphinx_sheet_fill,
    .dup_heading = tsr_sphinx_sheet_dup_heading,
    .get_session_type = tsr_sphinx_session_get_type,
    .predict_advice = N_("To predict whether a tile fits, choose Solve."),
    .skills = TSR_SPHINX_SKILLS,
    .generators = TSR_SPHINX_GENERATORS,
    .catalogue = &CATALOGUE,
};
