/* Positions and goals as courses, books and programs write them. */
#include "testing.h"

#include "classroom/tsr-goalless.h"
#include "taquin/format/tsr-batch-format.h"
#include "taquin/solver/tsr-taquin-shuffle.h"

#define ROWS " 2  8  3\n 1  6  4\n 7  -  5\n"
#define SPIRAL "goal: spiral\n" ROWS

/* Comments are left out of the comparison. */
static void assert_reads(const char *typed, const char *clean)
{
    g_test_message("%s", typed);
    g_autoptr(TsrDocument) document = test_parse("a.txt", typed);
    g_autofree char *text = tsr_document_to_text(document);
    const char *data = text;

    while (*data == '#')
        data = strchr(data, '\n') + 1;
    g_assert_cmpstr(data, ==, clean);
    test_assert_warnings(document, "");
}

static void test_starts(void)
{
    static const char *const FORMS[] = {
        "3\n 2  8  3 \n 1  6  4 \n 7  0  5 \n\n",
        "3 3\n2 8 3\n1 6 4\n7 0 5",
        "8\n2 8 3\n1 6 4\n7 -1 5",
        "3x3\n2 8 3\n1 6 4\n7 9 5",
        "n = 3\n2 8 3\n1 6 4\n7 * 5",
        "size: 3\n283\n164\n7.5",
        "3\n2\n8\n3\n1\n6\n4\n7\n0\n5",
        "3 2 8 3 1 6 4 7 0 5",
        "2 8 3\n1 6 4\n7 b 5",
        "283/164/7_5",
        "2 8 3/1 6 4/7 0 5",
        "283164705",
        "283 164 7x5",
        "(2 8 3 1 6 4 7 B 5)",
        "[2 8 3; 1 6 4; 7 0 5]",
        "((2, 8, 3), (1, 6, 4), (7, None, 5))",
        "[['2','8','3'],['1','6','4'],['7',' ','5']]",
        "puzzle = [\n [2,8,3],\n [1,6,4],\n [7,0,5],\n]",
        "board = np.array([[2, 8, 3],\n [1, 6, 4],\n [7, 0, 5]])",
        "2,8,3,1,6,4,7,,5",
        "int[][] tiles = new int[][] {{2,8,3},{1,6,4},{7,0,5}};",
        "vector<vector<int>> board = {{2,8,3},{1,6,4},{7,0,5}};",
        "start([2,8,3,1,6,4,7,0,5]).",
        "+---+---+---+\n| 2 | 8 | 3 |\n| 1 | 6 | 4 |\n+---+---+---+\n| 7 |   | 5 |",
        "Final\nYear: 2031\nInitial state:\n2 8 3\n1 6 4\n7 _ 5"};

    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autofree char *with_goal = g_strconcat(FORMS[i], "\ngoal: spiral\n", NULL);

        assert_reads(FORMS[i], ROWS);
        assert_reads(with_goal, SPIRAL);
    }
    assert_reads("2 3\n1 2 3\n4 0 5\n", " 1  2  3\n 4  -  5\n");
    assert_reads("2 3\n4 5\n1 0\n", " 2  3\n 4  5\n 1  -\n");
    assert_reads("2 3\n2 3\n4 5\n1 0\n", " 2  3\n 4  5\n 1  -\n");
    assert_reads("17 2 8 3 1 6 4 7 0 5", ROWS);
    assert_reads("12/34/50", " 1  2\n 3  4\n 5  -\n");
    assert_reads("123456789abcdfe0", " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 15 14  -\n");
}

static void test_goals(void)
{
    static const char *const FORMS[] = {
        "283/164/7_5\n123/8_4/765",
        "283164705 -> 123804765",
        "from 283164705 to 123804765",
        "2 8 3 1 6 4 7 0 5 1 2 3 8 0 4 7 6 5",
        ROWS "1 2 3\n8 0 4\n7 6 5",
        "3\n" ROWS "\n3\n1 2 3\n8 0 4\n7 6 5",
        "Start:\n" ROWS "Goal:\n1 2 3\n8 _ 4\n7 6 5",
        "Goal state\n1 2 3\n8 _ 4\n7 6 5\n\nInitial state\n" ROWS,
        "goal: 1 2 3 8 0 4 7 6 5\n" ROWS,
        "# goal: 123/8-4/765 # a snail\n" ROWS,
        ROWS "# Goal: Spiral",
        ROWS "# goal state: 1 2 3 8 0 4 7 6 5",
        "# Goal state\n1 2 3\n8 _ 4\n7 6 5\n\n# Initial state:\n" ROWS,
        "123804765 # goal\n283164705 # start",
        "# Start\n283164705\n# Goal\n123804765",
        "goal=spiral\n" ROWS,
        "target spiral\n" ROWS,
        "goal: spiral\n" ROWS "1 2 3\n8 0 4\n7 6 5",
        "{\"start\": [2,8,3,1,6,4,7,0,5], \"goal\": [1,2,3,8,0,4,7,6,5]}",
        "int start[3][3] = {{2,8,3},{1,6,4},{7,0,5}};\nint goal[3][3] = {{1,2,3},{8,0,4},{7,6,5}};"};

    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
        assert_reads(FORMS[i], SPIRAL);
    assert_reads("1 2 3\n4 0 5\ngoal: 5 4 0 3 2 1\n", "goal: 5 4 - / 3 2 1\n 1  2  3\n 4  -  5\n");
    assert_reads("goal: 5 4 - / 3 2 1\n1 2 3\n4 0 5\n",
                 "goal: 5 4 - / 3 2 1\n 1  2  3\n 4  -  5\n");
    assert_reads("# Goal: under 20 moves\n" ROWS, ROWS);
    assert_reads("# Goal: 1\n" ROWS, ROWS);
}

/* A first row of two tiles looks like a size. */
static void test_narrow_boards_reopen_with_any_goal(void)
{
    for (guint32 seed = 0; seed < 600; seed++) {
        TsrTaquin board = tsr_taquin_solved(2, 2 + (int)seed % 3, TSR_GOAL_HOLE_LAST);
        TsrTaquin goal = tsr_taquin_shuffle(&board, seed);

        tsr_taquin_set_goal(&board, goal.tiles);
        board = tsr_taquin_shuffle(&board, seed + 1);

        g_autoptr(TsrDocument) saved = tsr_taquin_document_new(&board);
        g_autofree char *text = tsr_document_to_text(saved);
        assert_reads(text, text);
    }
}

static void test_spirals(void)
{
    TsrTaquin square = tsr_taquin_solved(4, 4, TSR_GOAL_SPIRAL);
    TsrTaquin tall = tsr_taquin_solved(2, 3, TSR_GOAL_SPIRAL);

    g_assert_cmpmem(square.tiles, 16,
                    ((guint8[]){1, 2, 3, 4, 12, 13, 14, 5, 11, 0, 15, 6, 10, 9, 8, 7}), 16);
    g_assert_cmpmem(tall.tiles, 6, ((guint8[]){1, 2, 0, 3, 5, 4}), 6);
}

static void test_what_is_unclear_is_refused(void)
{
    test_assert_refused("a.taquin", "4\n" ROWS, "a.taquin:1: “4” is taken for the size*9 slots");
    test_assert_refused("a.taquin", "2 3\n1 2 3 4 5 0\n", "a.taquin:1: *write it in rows");
    test_assert_refused("a.taquin", "l 2 3\n4 5 6\n7 8 0\n", "a.taquin:3: “0” is a second hole");
    test_assert_refused("a.taquin", "283164705\n123804765\n123456780\n",
                        "a.taquin:3: *second goal*line 2*");
    test_assert_refused("a.taquin", "a = 283164705\nb = 123804765\n",
                        "a.taquin:2: “b =” is not understood*");
    test_assert_refused("a.taquin", "start: 283164705\nstart: 123804765\n",
                        "a.taquin:2: *second start*");
    test_assert_refused("a.taquin", "goal: 123804765\n1 2\n3 0\n",
                        "a.taquin:1: *size of the start*2 by 2");
    test_assert_refused("a.taquin", "goal: hole-lst\n" ROWS,
                        "a.taquin:1: *did you mean “hole-last”?");
    test_assert_refused("a.taquin", "Solved\n123804765\n283164705", "a.taquin:1: *not clear*");
    test_assert_refused("a.taquin", ROWS "goal:\n", "a.taquin:4: nothing follows “goal:”");
}

static gboolean lacks_goal(const char *name, const char *text)
{
    g_autoptr(TsrDocument) document = test_parse(name, text);
    return tsr_find_goalless(document, NULL) != NULL;
}

static void test_the_goal_is_never_guessed(void)
{
    g_autoptr(TsrDocument) saved = test_parse("a.taquin", ROWS);

    test_assert_text(saved, "goal: hole-first\n" ROWS);
    g_assert_true(lacks_goal("a.txt", ROWS));
    g_assert_true(lacks_goal("a.taquin", "2 8 3\n1 6 4\n7 - 5\n"));
    g_assert_true(lacks_goal("a.taquin", "3\n" ROWS));
    g_assert_true(lacks_goal("a.taquin", " 2  8  3\n 1  6  4\n 7  0  5\n"));
    g_assert_false(lacks_goal("a.taquin", " 1  2  3\n 4  6  5\n 8  7  -\n")); /* half are at home */
    g_assert_true(lacks_goal("a.taquin", " 1  2  3\n 4  5  7\n 8  6  -\n"));
    g_assert_true(lacks_goal(
        "a.lesson", "scene:\ndocument: line\n| 0 0 1 1\nscene:\ndocument: taquin\n| 283164705\n"));
}

static void test_a_goal_that_is_given_later(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrDocument) document = test_parse("a.txt", "1 2\n0 3\nmoves: 62\n");
    TsrTaquinDocument *taquin = TSR_TAQUIN_DOCUMENT(document);

    g_assert_false(tsr_taquin_document_give_goal(taquin, &(TsrGoal){TSR_GOAL_HOLE_LAST}, &error));
    g_assert_cmpstr(error->message, ==, "move 1 wins the game, but more moves follow it");
    g_assert_true(tsr_taquin_document_give_goal(taquin, &(TsrGoal){TSR_GOAL_HOLE_FIRST}, NULL));
    test_assert_text(document, "goal: hole-first\n 1  2\n -  3\nmoves: 62\n");
    g_assert_false(tsr_document_get_modified(document));
}

static void test_a_course_file_is_not_saved_over(void)
{
    g_autoptr(GFile) file = test_file("puzzle04.txt");
    g_autoptr(GBytes) bytes = g_bytes_new_static("3\n" ROWS, strlen("3\n" ROWS));
    g_autoptr(TsrDocument) document = tsr_activity_parse_any(bytes, "puzzle04.txt", file, NULL);

    g_assert_false(tsr_document_can_save_in_place(document));
}

static GArray *read_batch(const char *text, const TsrGoal *goal, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GPtrArray) warnings = tsr_warnings_new();

    return tsr_batch_format_read(bytes, "b", goal, warnings, error);
}

static void test_batches(void)
{
    g_autoptr(TsrDocument) document = test_parse("a.txt", SPIRAL);
    g_autoptr(GError) no_goal = NULL;
    g_autoptr(GError) short_line = NULL;
    g_autoptr(GArray) boards = read_batch(
        "Week 3\n# goal: spiral\n2 8 3 1 6 4 7 0 5\n 3   2 8 3 1 6 4 7 0 5\n100,2,8,3,1,6,4,7,0,5\n"
        "4. 283164705\n5) [2, 8, 3, 1, 6, 4, 7, 0, 5]\n6 283/164/7_5\n283164705\n",
        NULL, NULL);

    g_assert_cmpuint(boards->len, ==, 7);
    for (guint i = 0; i < boards->len; i++)
        g_assert_true(
            tsr_taquin_equal(&g_array_index(boards, TsrTaquin, i),
                             tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(document))));
    g_assert_null(read_batch("283164705\n", NULL, &no_goal));
    g_assert_error(no_goal, TSR_ERROR, TSR_ERROR_NO_GOAL);
    g_assert_null(read_batch("283164705\n2 8 3 1\n", &(TsrGoal){TSR_GOAL_SPIRAL}, &short_line));
    test_assert_matches(short_line->message, "b:2: *");
}

static void test_a_picture_is_saved(void)
{
    static const guint8 PIXELS[] = {1, 2, 3, 250, 251, 252};
    g_autoptr(GBytes) pixels = g_bytes_new_static(PIXELS, sizeof PIXELS);
    g_autoptr(TsrPhoto) photo = tsr_photo_new(2, 1, pixels);
    g_autoptr(TsrDocument) document = test_parse("a.txt", SPIRAL);

    tsr_document_apply(document,
                       tsr_taquin_document_move_set_photo(TSR_TAQUIN_DOCUMENT(document), photo));
    g_autoptr(GString) text = g_string_new(SPIRAL);
    test_assert_text(document, g_string_append(text, photo->text)->str);

    g_autoptr(TsrDocument) again = test_parse("a.taquin", text->str);
    g_assert_true(
        g_bytes_equal(tsr_taquin_document_get_photo(TSR_TAQUIN_DOCUMENT(again))->pixels, pixels));
    g_string_replace(text, "picture: 2 1", "picture: 1 1", 1);
    test_assert_refused("a.taquin", text->str, "a.taquin:5: the picture is damaged*");
    test_assert_refused("a.taquin", SPIRAL "picture: 9 9\n", "a.taquin:5: the picture is damaged*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/taquin-forms/starts", test_starts);
    g_test_add_func("/taquin-forms/goals", test_goals);
    g_test_add_func("/taquin-forms/narrow-boards-reopen-with-any-goal",
                    test_narrow_boards_reopen_with_any_goal);
    g_test_add_func("/taquin-forms/spirals", test_spirals);
    g_test_add_func("/taquin-forms/what-is-unclear-is-refused", test_what_is_unclear_is_refused);
    g_test_add_func("/taquin-forms/the-goal-is-never-guessed", test_the_goal_is_never_guessed);
    g_test_add_func("/taquin-forms/a-goal-that-is-given-later", test_a_goal_that_is_given_later);
    g_test_add_func("/taquin-forms/a-course-file-is-not-saved-over",
                    test_a_course_file_is_not_saved_over);
    g_test_add_func("/taquin-forms/batches", test_batches);
    g_test_add_func("/taquin-forms/a-picture-is-saved", test_a_picture_is_saved);
    return g_test_run();
}
