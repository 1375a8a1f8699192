/* Work that several threads share, small enough for ThreadSanitizer. */
#include "taquin-testing.h"
#include "track-testing.h"

#include "assignment/tsr-mark-book.h"
#include "base/tsr-arena.h"
#include "taquin/solver/tsr-round.h"
#include "taquin/solver/tsr-taquin-batch.h"
#include "track/solver/tsr-one-hole-bfs.h"
#include "track/solver/tsr-track-answer.h"

enum { N_THREADS = 3, N_BOARDS = 12, N_PUPILS = 4 };

static void test_threads_build_the_tables_and_share_a_round(void)
{
    TsrBudget budget = test_budget();
    TsrTaquin goal = test_shuffled(4, 3, 0);
    g_autoptr(TsrPatternDb) database = tsr_pattern_db_new(&goal, 0, N_THREADS, &budget);

    for (guint32 seed = 0; seed < N_BOARDS; seed += 2) {
        TsrTaquin board = test_shuffled(4, 3, seed);
        TsrRound alone = {0};

        for (int bound = tsr_pattern_db_estimate(database, &board); !alone.solved; bound += 2) {
            TsrRound shared = tsr_round_run(database, &board, bound, N_THREADS, &budget);

            alone = tsr_round_run(database, &board, bound, 1, &budget);
            g_assert_cmpint(shared.solved, ==, alone.solved);
            if (alone.solved)
                g_assert_cmpmem(shared.path, sizeof shared.path, alone.path, sizeof alone.path);
        }
    }
}

static void test_a_batch_shares_its_tables(void)
{
    g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(TsrTaquin));

    for (guint32 seed = 0; seed < N_BOARDS; seed++) {
        TsrTaquin board = test_shuffled(3, 3, seed);
        g_array_append_val(boards, board);
    }

    gpointer batch = tsr_taquin_batch_new(boards, TSR_LIMITS_FULL, N_THREADS);
    g_autoptr(GPtrArray) answers = TSR_TAQUIN_BATCH.run(batch, NULL, NULL);

    TSR_TAQUIN_BATCH.free_input(batch);
    g_assert_cmpuint(answers->len, ==, N_BOARDS);
    for (guint i = 0; i < answers->len; i++)
        test_assert_solves(answers->pdata[i]);
}

static void test_a_class_is_marked_on_shared_exercises(void)
{
    g_autoptr(TsrAssignment) assignment = test_parse(
        "a.assignment", "options: variants\ntask:\ngenerate: basic\ntask:\ngenerate: taquin\n"
                        "task:\ngenerate: a-star\ntask:\ngenerate: ball\ntask:\ngenerate: track\n"
                        "task:\ngenerate: line\ntask:\ngenerate: backtracking\n");
    g_autoptr(GFile) folder = test_file("class");

    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    for (char name[] = "A"; name[0] < 'A' + N_PUPILS; name[0]++) {
        g_autoptr(TsrAnswers) answers = tsr_answers_new(assignment, name);
        g_autofree char *path = g_strdup_printf("%s/%s.answers", g_file_peek_path(folder), name);

        for (guint task = 0; task < tsr_assignment_count(assignment); task++) {
            g_autoptr(TsrExercise) exercise = tsr_assignment_task_dup_exercise(
                tsr_assignment_get_task(assignment, task),
                tsr_assignment_choose_variant(assignment, task, name), NULL, NULL);

            answers->tasks[task].text = g_strdup(exercise->model);
        }

        g_autofree char *text = tsr_answers_dup_text(answers);
        g_assert_true(g_file_set_contents(path, text, -1, NULL));
    }

    g_autoptr(TsrMarkBook) book =
        tsr_mark_book_new(assignment, g_file_peek_path(folder), NULL, NULL);

    g_assert_cmpuint(book->rows->len, ==, N_PUPILS);
    for (guint i = 0; i < N_PUPILS; i++)
        g_assert_cmpfloat(tsr_pupil_row_get_mean(book->rows->pdata[i]), ==, 100);
}

static void test_two_beams_run_side_by_side(void)
{
    TsrTaquin board = test_shuffled(6, 3, 1);
    g_autoptr(TsrTaquinAnswer) answer =
        tsr_taquin_solve(&(TsrTaquinSolver){NULL, test_budget(), N_THREADS}, &board);

    test_assert_solves(answer);
}

static TsrTrackAnswer *search_with_one_hole(const TsrBoard *board, guint n_threads)
{
    TsrTrackAnswer *answer = tsr_track_answer_new(board);
    g_autoptr(TsrBoardGraph) graph = tsr_board_graph_new(board, &answer->budget);
    g_autoptr(TsrOneHoleBfs) bfs = tsr_one_hole_bfs_new(graph, n_threads);

    while (tsr_one_hole_bfs_deepen(bfs, answer->moves) == TSR_LAYER_OPEN)
        continue;
    answer->positions = tsr_one_hole_bfs_count_positions(bfs);
    return answer;
}

static void test_one_hole_gives_one_answer(void)
{
    g_autoptr(TsrBoard) board =
        parse_board("5 4\nB ur ur vt B\nS ul ur hz G\nll - B ll B\nlr lr vt ll ll\n");
    g_autoptr(TsrTrackAnswer) alone = search_with_one_hole(board, 1);
    g_autoptr(TsrTrackAnswer) shared = search_with_one_hole(board, N_THREADS);

    g_assert_cmpuint(alone->positions, >, 100000); /* or no thread would start */
    g_assert_cmpuint(alone->moves->len, ==, 40);
    g_assert_cmpuint(shared->positions, ==, alone->positions);
    g_assert_cmpmem(shared->moves->data, shared->moves->len * sizeof(TsrTileMove),
                    alone->moves->data, alone->moves->len * sizeof(TsrTileMove));
}

static void test_an_arena_keeps_copies_of_any_size(void)
{
    static const gsize SIZES[] = {16, 20 << 20, 20 << 20, 40 << 20, 16};
    TsrArena *arena = tsr_arena_new();
    const guint8 *copies[G_N_ELEMENTS(SIZES)];

    for (guint i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        g_autofree guint8 *data = memset(g_malloc(SIZES[i]), (int)i + 1, SIZES[i]);

        copies[i] = tsr_arena_copy(arena, data, SIZES[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        g_assert_cmpuint(copies[i][0], ==, i + 1);
        g_assert_cmpuint(copies[i][SIZES[i] - 1], ==, i + 1);
    }
    tsr_arena_free(arena);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/threads/build-the-tables-and-share-a-round",
                    test_threads_build_the_tables_and_share_a_round);
    g_test_add_func("/threads/a-batch-shares-its-tables", test_a_batch_shares_its_tables);
    g_test_add_func("/threads/a-class-is-marked-on-shared-exercises",
                    test_a_class_is_marked_on_shared_exercises);
    g_test_add_func("/threads/two-beams-run-side-by-side", test_two_beams_run_side_by_side);
    g_test_add_func("/threads/one-hole-gives-one-answer", test_one_hole_gives_one_answer);
    g_test_add_func("/threads/an-arena-keeps-copies-of-any-size",
                    test_an_arena_keeps_copies_of_any_size);
    return g_test_run();
}
