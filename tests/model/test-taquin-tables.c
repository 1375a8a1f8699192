#include "taquin-testing.h"

#include "taquin/solver/tsr-round.h"
#include "taquin/tsr-estimates.h"

/* Adds all that the hole can reach among tiles that are `filler`, which costs nothing. */
static void add_region(TsrStateSet *seen, GArray *found, TestPosition position, int filler)
{
    TsrTaquinKey key = tsr_taquin_get_key(&position.board);

    tsr_state_set_add(seen, key.words);
    if (seen->length == found->len)
        return;
    g_array_append_val(found, position);
    for (int side = 0; side < TSR_N_SIDES; side++) {
        int slot = tsr_taquin_slot_beside_hole(&position.board, (TsrSide)side);
        TestPosition next = position;

        if (slot != TSR_TAQUIN_NO_SLOT && next.board.tiles[slot] == filler) {
            tsr_taquin_slide(&next.board, slot);
            add_region(seen, found, next, filler);
        }
    }
}

/* The naive builder works on whole boards, on which all the other tiles have one number. */
static guint check_table(int columns, int rows, guint tiles)
{
    TsrTaquin goal = tsr_taquin_solved(columns, rows, TSR_GOAL_HOLE_FIRST);
    TsrBudget budget = test_budget();
    TsrPatternIndex *index = tsr_pattern_index_new(&goal, __builtin_popcount(tiles));
    g_autoptr(TsrPatternTable) table = tsr_pattern_table_new(index, &goal, tiles, &budget);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(TestPosition));
    TsrStateSet seen = tsr_state_set(tsr_taquin_count_key_words(&goal), 0, &budget);
    int filler = __builtin_ctz(~(tiles | 1));

    for (int slot = 1; slot < columns * rows; slot++)
        goal.tiles[slot] = (guint8)(tiles >> slot & 1 ? slot : filler);
    add_region(&seen, found, (TestPosition){goal}, filler);
    for (guint i = 0; i < found->len; i++) {
        TestPosition position = g_array_index(found, TestPosition, i);

        g_assert_cmpuint(tsr_pattern_table_measure(table, &position.board), ==, position.depth);
        for (int side = 0; side < TSR_N_SIDES; side++) {
            int slot = tsr_taquin_slot_beside_hole(&position.board, (TsrSide)side);
            TestPosition next = {position.board, position.depth + 1};

            if (slot != TSR_TAQUIN_NO_SLOT) {
                tsr_taquin_slide(&next.board, slot);
                add_region(&seen, found, next, filler);
            }
        }
    }
    tsr_state_set_clear(&seen);
    tsr_pattern_index_unref(index);
    return found->len;
}

static void test_tables_match_a_naive_builder(void)
{
    g_assert_cmpuint(check_table(4, 4, 1U << 12), ==, 240);
    g_assert_cmpuint(check_table(4, 4, 0x0032), ==, 43680); /* these three shut the hole in */
    g_assert_cmpuint(check_table(6, 2, 0x0C0C), ==, 95040);
    g_assert_cmpuint(check_table(3, 3, 0x01E8), ==, 60480);
    g_assert_cmpuint(check_table(2, 4, 0x007E), ==, 20160);
    g_assert_cmpuint(check_table(4, 2, 0x00FE), ==, 20160);
}

static guint count_sequences(TsrFilterState *filter, guint state, guint length)
{
    guint count = 1;

    for (int side = 0; length > 0 && side < TSR_N_SIDES; side++)
        if (filter[state][side] != TSR_MOVE_BARRED)
            count += count_sequences(filter, filter[state][side], length - 1);
    return count;
}

static void test_the_filter_leaves_one_way_to_each_position(void)
{
    enum { LENGTH = 9 };
    TsrTaquin board = tsr_taquin_solved(4, 4, TSR_GOAL_HOLE_FIRST);
    TsrBudget budget = test_budget();
    g_autofree TsrFilterState *filter = tsr_move_filter_new(&board, LENGTH, &budget);
    g_autofree TsrFilterState *weak = tsr_move_filter_new(&board, 2, &budget);

    for (int hole = 0; hole < 16; hole++) {
        tsr_taquin_swap(&board, board.hole, hole);
        g_autoptr(GArray) positions = test_list_positions(board, LENGTH);

        g_assert_cmpuint(count_sequences(filter, (guint)hole, LENGTH), ==, positions->len);
        g_assert_cmpuint(count_sequences(weak, (guint)hole, LENGTH), >, positions->len);
    }
}

/* A* relies on the second part: it never has to take a position twice. */
static void test_estimates_never_overshoot_and_change_by_one(void)
{
    TsrTaquin goal = tsr_taquin_solved(4, 2, TSR_GOAL_HOLE_LAST);
    TsrBudget budget = test_budget();
    g_autoptr(TsrPatternDb) database = tsr_pattern_db_new(&goal, 0, 2, &budget);
    g_autoptr(GArray) positions = test_list_positions(goal, G_MAXUINT);
    guint n_conflicts = 0;

    for (guint i = 0; i < positions->len; i++) {
        TestPosition at = g_array_index(positions, TestPosition, i);
        int manhattan = tsr_estimate_manhattan(&at.board);
        int conflicts = tsr_estimate_with_conflicts(&at.board);
        int patterns = tsr_pattern_db_estimate(database, &at.board);

        g_assert_cmpint(tsr_taquin_count_misplaced(&at.board), <=, manhattan);
        g_assert_cmpint(manhattan, <=, MIN(conflicts, patterns));
        g_assert_cmpint(MAX(conflicts, patterns), <=, (int)at.depth);
        n_conflicts += conflicts > manhattan;
        for (const char *key = "2468"; *key != '\0'; key++) {
            if (tsr_taquin_slot_for_key(&at.board, (guint8)*key) == TSR_TAQUIN_NO_SLOT)
                continue;
            TsrTaquin next = tsr_taquin_after(&at.board, key, 1);
            g_assert_cmpint(abs(tsr_estimate_with_conflicts(&next) - conflicts), ==, 1);
            g_assert_cmpint(abs(tsr_pattern_db_estimate(database, &next) - patterns), ==, 1);
        }
    }
    g_assert_cmpuint(n_conflicts, >, 0);
}

static TsrRound deepen(const TsrPatternDb *database, const TsrTaquin *board, guint n_threads)
{
    TsrBudget budget = test_budget();
    TsrRound round = {0};

    for (int bound = tsr_pattern_db_estimate(database, board); !round.solved; bound += 2)
        round = tsr_round_run(database, board, bound, n_threads, &budget);
    return round;
}

static void test_the_solution_depends_on_neither_pattern_db_nor_threads(void)
{
    TsrTaquin classic = tsr_taquin_classic();
    TsrBudget budget = test_budget();
    g_autoptr(TsrPatternDb) low = tsr_pattern_db_new(&classic, 0, 1, &budget);
    g_autoptr(TsrPatternDb) high = tsr_pattern_db_new(&classic, 1, 2, &budget);
    guint64 nodes[2] = {0};

    for (guint32 seed = 0; seed < 20; seed += 2) {
        TsrTaquin board = test_shuffled(4, 4, seed);
        TsrRound slow = deepen(low, &board, 1);
        TsrRound quick = deepen(high, &board, 1);
        TsrRound shared = deepen(high, &board, 3);

        g_assert_cmpmem(slow.path, sizeof slow.path, quick.path, sizeof quick.path);
        g_assert_cmpmem(slow.path, sizeof slow.path, shared.path, sizeof shared.path);
        nodes[0] += slow.nodes;
        nodes[1] += quick.nodes;
    }
    g_assert_cmpuint(nodes[1], <, nodes[0]);
}

static void test_the_store_moves_up_only_when_that_pays(void)
{
    TsrTaquin board = tsr_taquin_classic();
    TsrBudget budget = test_budget();
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, 2);
    g_autoptr(TsrPatternDb) first = tsr_pattern_db_store_choose(store, &board, 0, &budget);
    g_autoptr(TsrPatternDb) same = tsr_pattern_db_store_choose(store, &board, 100000, &budget);
    g_autoptr(TsrPatternDbStore) busy = tsr_pattern_db_store_new(1000, 2);
    g_autoptr(TsrPatternDb) low = tsr_pattern_db_store_choose(busy, &board, 0, &budget);
    g_autoptr(TsrPatternDb) high = tsr_pattern_db_store_choose(busy, &board, 100000, &budget);

    g_assert_true(first == same);
    g_assert_cmpint(low->views[0].tables[0]->index->n_tiles, <,
                    high->views[0].tables[0]->index->n_tiles);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin-tables/tables-match-a-naive-builder",
                    test_tables_match_a_naive_builder);
    g_test_add_func("/taquin-tables/the-filter-leaves-one-way-to-each-position",
                    test_the_filter_leaves_one_way_to_each_position);
    g_test_add_func("/taquin-tables/estimates-never-overshoot-and-change-by-one",
                    test_estimates_never_overshoot_and_change_by_one);
    g_test_add_func("/taquin-tables/the-solution-depends-on-neither-tier-nor-threads",
                    test_the_solution_depends_on_neither_pattern_db_nor_threads);
    g_test_add_func("/taquin-tables/the-store-moves-up-only-when-that-pays",
                    test_the_store_moves_up_only_when_that_pays);
    return g_test_run();
}
