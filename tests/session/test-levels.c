#include "track-testing.h"

#include "core/tsr-examples.h"
#include "track/solver/tsr-track-solver.h"

static void test_every_par_is_true_and_they_rise(void)
{
    g_auto(GStrv) paths = tsr_examples_list("levels");
    int last_par = 0;
    int with_par = 0;

    for (GStrv path = paths; *path != NULL; path++) {
        g_autoptr(TsrDocument) level = tsr_examples_load(*path);
        g_autofree char *point = tsr_document_dup_remarks(level);
        int par = tsr_track_document_get_par(TSR_TRACK_DOCUMENT(level));
        g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(
            tsr_track_document_get_board(TSR_TRACK_DOCUMENT(level)), (TsrLimits){0}, FALSE, NULL);

        g_test_message("%s", *path);
        test_assert_warnings(level, "");
        g_assert_cmpstr(point, !=, "");
        g_assert_cmpint(answer->outcome == TSR_ANSWER_SOLVED ? answer->bound : TSR_NO_PAR, ==, par);
        if (par != TSR_NO_PAR) {
            g_assert_cmpint(par, >=, last_par);
            last_par = par;
            with_par++;
        }
    }
    g_assert_cmpint(with_par, >=, 24);
}

static gboolean probes_agree(const TsrBoard *a, const TsrBoard *b)
{
    for (int i = 0; i < a->columns * a->rows * TSR_N_SIDES; i++) {
        TsrPort port = {tsr_board_cell_at(a, i / TSR_N_SIDES), (TsrSide)(i % TSR_N_SIDES)};

        for (guint32 seed = 0; seed < 8 && tsr_port_exists(a, port); seed++) {
            TsrProbe in_a = tsr_probe(a, port, seed);
            TsrProbe in_b = tsr_probe(b, port, seed);

            if (in_a.result != in_b.result || !tsr_port_equal(in_a.out, in_b.out))
                return FALSE;
        }
    }
    return TRUE;
}

static void test_in_deduce_levels_every_hidden_piece_can_be_told(void)
{
    g_auto(GStrv) paths = tsr_examples_list("levels");
    int tried = 0;

    for (GStrv path = paths; *path != NULL; path++) {
        g_autoptr(TsrDocument) level = tsr_examples_load(*path);
        const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(level));

        for (int i = 0; i < board->columns * board->rows * TSR_N_TILE_KINDS; i++) {
            g_autoptr(TsrBoard) other = tsr_board_copy(board);
            TsrPiece *piece = &other->pieces[i / TSR_N_TILE_KINDS];

            if (piece->hidden && piece->kind != i % TSR_N_TILE_KINDS + 1) {
                piece->kind = i % TSR_N_TILE_KINDS + 1; /* another tile, or a Blocker */
                g_assert_false(probes_agree(board, other));
                tried++;
            }
        }
    }
    g_assert_cmpint(tried, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/levels/every-par-is-true-and-they-rise",
                    test_every_par_is_true_and_they_rise);
    g_test_add_func("/levels/in-deduce-levels-every-hidden-piece-can-be-told",
                    test_in_deduce_levels_every_hidden_piece_can_be_told);
    return g_test_run();
}
