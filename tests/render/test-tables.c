/* The tables that only the window can ask for. The command line's tests have the others. */
#include "testing.h"

#include "taquin/tsr-taquin-runs.h"
#include "tsr-exporter.h"

#define TWO_MOVES "goal: hole-last\n1 2 3\n4 5 6\n0 7 8\n"

static char *export_csv(const char *taquin, const TsrAlgorithm *algorithm)
{
    g_auto(TsrSheetRequest) request = {test_parse("a.taquin", taquin), .algorithm = algorithm};
    g_autoptr(GError) error = NULL;

    tsr_exporter_adapt(tsr_exporter_find(".csv", NULL), &request);
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&request, NULL, NULL);
    g_autoptr(GBytes) bytes =
        tsr_exporter_write(tsr_exporter_find(".csv", NULL), sheet, TSR_PAPER_A4, NULL, &error);

    g_assert_no_error(error);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_every_view_of_a_taquin_has_a_table(void)
{
    for (const TsrAlgorithm *algorithm = TSR_TAQUIN_ALGORITHMS; algorithm->id != NULL;
         algorithm++) {
        g_autofree char *solved = export_csv(TWO_MOVES, algorithm);
        g_autofree char *impossible = export_csv("goal: hole-last\n2 1\n3 0\n", algorithm);

        test_assert_matches(solved, g_str_equal(algorithm->id, "compare")
                                        ? "Method,Nodes made,*,2\r\n"
                                        : "*,1 2 3 / 4 5 6 / 7 8 0,*");
        test_assert_matches(impossible, "Tile,*\r\n2,1 ,1\r\n");
    }
}

static void test_a_search_lists_the_nodes_that_it_took(void)
{
    g_autofree char *csv = export_csv(
        TWO_MOVES, tsr_taquin_algorithm_of_search((TsrLabMethod){TSR_A_STAR, TSR_LAB_MANHATTAN}));

    g_assert_cmpstr(csv, ==,
                    "Order,Node,g,h,f,Parent,Position,Nodes made,Waiting list\r\n"
                    "1,1,0,2,2,0,1 2 3 / 4 5 6 / 0 7 8,3,\"2\u00a0(2), 3\u00a0(4)\"\r\n"
                    "2,2,1,1,2,1,1 2 3 / 4 5 6 / 7 0 8,5,\"4\u00a0(2), 5\u00a0(4), 3\u00a0(4)\"\r\n"
                    "3,4,2,0,2,2,1 2 3 / 4 5 6 / 7 8 0,5,\"5\u00a0(4), 3\u00a0(4)\"\r\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tables/every-view-of-a-taquin-has-a-table",
                    test_every_view_of_a_taquin_has_a_table);
    g_test_add_func("/tables/a-search-lists-the-nodes-that-it-took",
                    test_a_search_lists_the_nodes_that_it_took);
    return g_test_run();
}
