#include "testing.h"

#include "core/tsr-examples.h"
#include "core/tsr-resources.h"
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-document.h"
#include "taquin/tsr-taquin-document.h"

/* The label is what gets translated, so the name must be the same words. */
static void test_the_menus_list_every_example_by_its_name(void)
{
    for (guint a = 0; a < tsr_activity_count(); a++) {
        const TsrExample *examples = tsr_activity_at(a)->examples;
        guint n = 0;
        g_autofree char *folder =
            g_strconcat(TSR_RESOURCES "examples/", tsr_activity_at(a)->id, NULL);
        g_auto(GStrv) files =
            g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

        for (; examples[n].path != NULL; n++) {
            g_autoptr(TsrDocument) document = tsr_examples_load(examples[n].path);

            g_assert_cmpstr(tsr_document_get_name(document), ==, examples[n].title);
            g_assert_true(tsr_activity_of(document) == tsr_activity_at(a));
            g_assert_false(tsr_document_get_modified(document));
        }

        /* The other figures are in the catalogue, and the programs for all octants are model
         * answers. */
        for (GStrv file = files; *file != NULL; file++)
            n += (guint)g_str_has_prefix(*file, "octants.");
        if (!g_str_equal(tsr_activity_at(a)->id, "sphinx"))
            g_assert_cmpuint(n, ==, g_strv_length(files));
    }
}

static TsrTaquinGame load_game(const char *path)
{
    g_autoptr(TsrDocument) document = tsr_examples_load(path);
    return tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document))->end;
}

static guint count_solutions(const char *path)
{
    g_autoptr(TsrDocument) document = tsr_examples_load(path);
    g_autoptr(TsrSolutionCount) counted =
        tsr_solution_count_take(tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document)));

    return counted->solutions->len;
}

static void test_they_are_what_they_claim(void)
{
    TsrTaquin classic = tsr_taquin_classic();
    TsrTaquinGame start = load_game("taquin/classic.taquin");
    TsrTaquinGame swapped = load_game("taquin/swapped.taquin");
    TsrTaquinGame easy = load_game("taquin/four-moves.taquin");

    for (const char *key = "2424"; *key != '\0'; key++)
        tsr_taquin_game_press(&easy, (guint8)*key);
    g_assert_cmpint(easy.state, ==, TSR_GAME_WON);
    g_assert_true(tsr_taquin_equal(&start.board, &classic));
    g_assert_false(tsr_taquin_is_solvable(&swapped.board));
    g_assert_cmpint(load_game("taquin/recording.taquin").state, ==, TSR_GAME_WON);
    g_assert_cmpuint(count_solutions("sphinx/hexagon.sphinx"), ==, 4);
    g_assert_cmpuint(count_solutions("sphinx/plank.sphinx"), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/examples/the-menus-list-every-example-by-its-name",
                    test_the_menus_list_every_example_by_its_name);
    g_test_add_func("/examples/they-are-what-they-claim", test_they_are_what_they_claim);
    return g_test_run();
}
