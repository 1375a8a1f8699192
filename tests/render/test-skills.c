/* For every kind of task: right answers score 100, and one planted slip is found at its step. */
#include "testing.h"

#include "assignment/tsr-assignment-task.h"
#include "core/tsr-examples.h"
#include "line/tsr-line-document.h"
#include "line/tsr-line-drill.h"
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-document.h"
#include "taquin/tsr-taquin-document.h"
#include "track/tsr-route.h"
#include "track/tsr-tile-move.h"
#include "track/tsr-track-document.h"
#include "tsr-run.h"
#include "tsr-screen.h"

enum { N_SEEDS = 4, NO_SLIP = -1 };

static const TsrGenerator *find_generator(const char *id)
{
    guint k = 0;

    while (!g_str_equal(tsr_activity_get_generator(k)->id, id))
        k++;
    return tsr_activity_get_generator(k);
}

static TsrExercise *generate(const TsrGenerator *generator, guint difficulty, guint32 seed)
{
    g_autoptr(TsrAssignmentTask) task =
        tsr_assignment_task_new_generated(generator, difficulty, seed);
    return tsr_assignment_task_dup_exercise(task, seed, NULL, NULL);
}

static TsrExercise *set(const char *skill, const char *name, const char *text)
{
    g_autoptr(TsrDocument) document = test_parse(name, text);
    return tsr_exercise_new(tsr_skill_find(tsr_activity_of(document)->skills, skill), document,
                            NULL, NULL);
}

/* Any answer can be replayed, as far as the step that its mark points to. */
static void draw_replay(const TsrExercise *exercise, const char *answer, guint step)
{
    g_autoptr(TsrRun) run = exercise->skill->replay(exercise, answer);
    TsrScreen screen = {640, 400, 15, TSR_PALETTE_LIGHT, TRUE};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);

    tsr_stepper_seek(tsr_run_get_stepper(run), step);
    g_assert_cmpuint(tsr_stepper_get_position(tsr_run_get_stepper(run)), ==, step);

    TsrFigure *figure = tsr_run_draw(run);
    tsr_screen_draw(&screen, tsr_screen_fit(&screen, figure), figure, NULL, cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static void expect_right(TsrExercise *exercise, const char *answer)
{
    g_auto(TsrMark) mark = tsr_exercise_mark(exercise, answer, NULL);

    g_assert_cmpstr(mark.feedback, ==, NULL);
    g_assert_cmpint(mark.result, ==, TSR_RESULT_RIGHT);
    g_assert_cmpuint(mark.score, ==, 100);
    g_assert_true(mark.is_finished);
}

/* Returns the score. */
static guint expect_mistake(TsrExercise *exercise, const char *answer, guint step,
                            const char *pattern)
{
    g_auto(TsrMark) mark = tsr_exercise_mark(exercise, answer, NULL);

    g_test_message("%s", answer);
    test_assert_matches(mark.feedback, pattern);
    g_assert_cmpuint(mark.step, ==, step);
    g_assert_cmpuint(mark.score, <, 100);
    g_assert_cmpint(mark.result, ==, mark.score > 0 ? TSR_RESULT_PARTIAL : TSR_RESULT_WRONG);
    if (exercise->skill->replay != NULL)
        draw_replay(exercise, answer, step);
    return mark.score;
}

static void test_every_model_answer_is_right(void)
{
    for (guint k = 0; tsr_activity_get_generator(k) != NULL; k++) {
        const TsrGenerator *generator = tsr_activity_get_generator(k);
        const guint difficulties[] = {generator->min, generator->usual, generator->max};

        for (guint i = 0; i < G_N_ELEMENTS(difficulties); i++) {
            g_autoptr(TsrExercise) exercise = generate(generator, difficulties[i], i);
            g_auto(TsrMark) nothing = tsr_exercise_mark(exercise, " \n", NULL);

            g_test_message("%s %u", generator->id, difficulties[i]);
            g_assert_null(tsr_skill_find_obstacle(exercise->skill, exercise->document));
            if (exercise->skill->new_drill != NULL) {
                g_autoptr(TsrDrill) drill = tsr_exercise_dup_drill(exercise, "");
                g_assert_cmpint(exercise->skill->shows_outcomes, !=, tsr_drill_allows_undo(drill));
            }
            expect_right(exercise, exercise->model);
            g_assert_cmpint(nothing.result, ==, TSR_RESULT_MISSING);
            g_assert_cmpuint(expect_mistake(exercise, "what?", 0, "?*"), ==, 0);
        }
    }
}

/* Traces */

/* Any value that is right, or any that is wrong. FALSE if there is none. */
static gboolean draw_value(const TsrDrillStep *step, gboolean right, GRand *random, int *value)
{
    const TsrQuestion *question = step->question;
    int n_found = 0;

    *value = question->number + (right ? 0 : g_rand_int_range(random, 1, 4));
    for (guint i = 0; !question->is_number && i < question->n_choices; i++)
        if (question->choices[i].right == right && g_rand_int_range(random, 0, ++n_found) == 0)
            *value = question->choices[i].value;
    return question->is_number || n_found > 0;
}

/* Goes wrong once, at the first step from `*slip` where that can be done, and sets it to that. */
static TsrDrill *work_through(const TsrExercise *exercise, int *slip, gboolean corrects,
                              GRand *random)
{
    TsrDrill *drill = exercise->skill->new_drill(exercise->document);
    int wanted = *slip;

    *slip = NO_SLIP;
    for (int i = 0; tsr_drill_get_step(drill) != NULL; i++) {
        int value = 0;

        if (wanted != NO_SLIP && *slip == NO_SLIP && i >= wanted &&
            draw_value(tsr_drill_get_step(drill), FALSE, random, &value))
            *slip = i;
        else
            g_assert_true(draw_value(tsr_drill_get_step(drill), TRUE, random, &value));
        tsr_drill_enter(drill, value, corrects);
    }
    return drill;
}

/* Returns whether the slip could be made. */
static gboolean check_slip(TsrExercise *exercise, int slip, gboolean corrects, GRand *random)
{
    g_autoptr(TsrDrill) drill = work_through(exercise, &slip, corrects, random);
    g_autofree char *answer = tsr_drill_dup_text(drill);
    g_autofree char *pattern = g_strdup_printf("Step %d: *", slip + 1);
    guint n_steps = tsr_stepper_get_length(TSR_STEPPER(drill));

    if (slip == NO_SLIP) {
        expect_right(exercise, answer);
        return FALSE;
    }
    g_assert_cmpfloat_with_epsilon(expect_mistake(exercise, answer, (guint)slip, pattern),
                                   100.0 * (n_steps - 1) / n_steps, 1);
    return TRUE;
}

static void check_trace(TsrExercise *exercise, GRand *random)
{
    g_autoptr(TsrDrill) model = tsr_exercise_dup_drill(exercise, exercise->model);
    int n_steps = (int)tsr_stepper_get_length(TSR_STEPPER(model));
    int n_slips = 0;

    for (int turn = 0; turn < 5; turn++)
        check_slip(exercise, NO_SLIP, FALSE, random);
    for (int step = 0; step < n_steps; step++)
        n_slips += check_slip(exercise, step, g_rand_boolean(random), random);
    g_assert_cmpint(n_slips, >, 0);
}

static void test_one_slip_costs_one_step(gconstpointer id)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    const TsrGenerator *generator = find_generator(id);

    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(TsrExercise) exercise =
            generate(generator, seed == 0 ? generator->max : generator->usual, seed);

        check_trace(exercise, random);
    }
}

static void test_a_drawing_is_a_trace_too(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);

    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(TsrExercise) line = generate(find_generator("line-any"), 8, seed);
        g_autofree char *text = tsr_document_to_text(line->document);
        g_autoptr(TsrExercise) exercise = set("draw", "a.line", text);

        check_trace(exercise, random);
    }
}

static void test_either_pixel_of_a_tie_is_right(void)
{
    g_autoptr(TsrExercise) drawing = set("draw", "a.line", "0 0 2 1");
    g_autoptr(TsrExercise) trace = set("bresenham", "a.line", "0 0 2 1");

    expect_right(drawing, "000001000201");
    expect_right(drawing, "0000 0101 0201");
    expect_right(drawing, "(0, 0) (1, 1)\n(2, 1)");
    expect_right(trace, "D 0\nstep straight\nD 2\nstep diagonal");
    expect_right(trace, "d 0\n\nSTEP diagonal\nD −2\nstep straight\n");
    expect_mistake(drawing, "00000101", 2, "It stops before step 3 of 3.");
    expect_mistake(drawing, "0000010102010301", 3, "Step 4: “0301” comes after the end.");
}

static void test_a_pixel_left_out_or_repeated_costs_one_step(void)
{
    g_autoptr(TsrExercise) line = set("draw", "a.line", "0 0 7 4");

    g_assert_cmpuint(
        expect_mistake(line, "0101020103020402050306030704", 0, "Step 1: A pixel is left out.*"),
        ==, 88);
    g_assert_cmpuint(
        expect_mistake(line, "0000020103020402050306030704", 1, "Step 2: A pixel is left out.*"),
        ==, 88);
    g_assert_cmpuint(expect_mistake(line, "000001010101020103020402050306030704", 2, "Step 3: *"),
                     ==, 88);
    g_assert_cmpuint(
        expect_mistake(line, "00000501020103020402050306030704", 1, "Step 2: Another pixel*"), ==,
        88);
}

static void test_keys_may_be_typed_with_spaces(void)
{
    g_autoptr(TsrExercise) taquin =
        set("solve", "a.taquin", "goal: hole-last\n1 2 3\n5 6 0\n4 7 8");

    expect_right(taquin, "4 4 8 6 6");
    expect_right(taquin, "5\n4 4 8 6 6");
    expect_right(taquin, "44866");
}

#define THREE_BY_THREE "goal: hole-last\n1 2 3\n5 0 6\n4 7 8\n"

/* These were worked out by hand. */
static void test_usual_slips_are_named(void)
{
    g_autoptr(TsrExercise) search = set("a-star-manhattan", "a.taquin", THREE_BY_THREE);
    g_autoptr(TsrExercise) parity = set("parity", "a.taquin", THREE_BY_THREE);
    g_autoptr(TsrExercise) line = set("bresenham", "a.line", "0 0 7 4");
    g_autoptr(TsrExercise) ball = set("ball", "a.board", "4 2\nS cr ll -\n- - ur G");

    test_assert_matches(search->model, "h 4\nf 4\n*");
    expect_mistake(search, "h 6", 0, "Step 1: You counted the hole*");
    expect_mistake(search, "h 4\nf 5", 1, "Step 2: You counted the start as a move.*");
    expect_right(parity, "pairs 0\npairs 0\npairs 0\npairs 1\npairs 4\npairs 1\npairs 0\npairs 0\n"
                         "hole 2\nsum 8\nsolvable yes");
    expect_mistake(parity, "pairs 1", 0, "Step 1: You counted the hole*");
    test_assert_matches(line->model, "D 1\nstep diagonal\nD -5\nstep straight\nD 3\n*");
    expect_mistake(line, "D 1\nstep diagonal\nD 9", 2,
                   "Step 3: You used the rule for a straight step.*");
    expect_right(ball, "ball right\nball down\nball right");
    expect_mistake(ball, "ball right\nball right", 1,
                   "Step 2: You went straight through an elbow.*");
}

/* Puzzles */

/* Adds every way to the goal in just so many more moves. */
static void list_taquin_ways(TsrTaquin board, GString *keys, int n_left, GPtrArray *ways)
{
    if (n_left == 0 && tsr_taquin_count_misplaced(&board) == 0)
        g_ptr_array_add(ways, g_strdup(keys->str));
    for (const char *key = "2468"; *key != '\0' && tsr_taquin_count_misplaced(&board) <= n_left;
         key++) {
        if (n_left == 0 || tsr_taquin_slot_for_key(&board, (guint8)*key) == TSR_TAQUIN_NO_SLOT)
            continue;
        list_taquin_ways(tsr_taquin_after(&board, key, 1), g_string_append_c(keys, *key),
                         n_left - 1, ways);
        g_string_truncate(keys, keys->len - 1);
    }
}

static void check_taquin_slips(TsrExercise *exercise, const char *way)
{
    const TsrTaquin *start = tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(exercise->document));

    for (int step = 1; step < exercise->par; step++) {
        TsrTaquin board = tsr_taquin_after(start, way, (guint)step);
        char back = (char)('0' + 10 - (way[step - 1] - '0'));
        g_autofree char *longer = g_strdup_printf("%.*s%c%s", step, way, back, way + step - 1);
        g_autofree char *cut = g_strdup_printf("%d %.*s", step, step, way);

        g_assert_cmpuint(expect_mistake(exercise, longer, (guint)step, "Solved in * moves, where*"),
                         >, 50);
        g_assert_cmpuint(expect_mistake(exercise, cut, (guint)step, "* not solved."), ==, 0);
        for (const char *key = "2468"; *key != '\0'; key++) {
            g_autofree char *illegal = g_strdup_printf("%.*s%c%s", step, way, *key, way + step);

            if (tsr_taquin_slot_for_key(&board, (guint8)*key) == TSR_TAQUIN_NO_SLOT)
                g_assert_cmpuint(
                    expect_mistake(exercise, illegal, (guint)step, "* is not allowed."), ==, 0);
        }
    }
}

static void test_any_shortest_way_solves_a_taquin(void)
{
    guint n_others = 0;

    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(TsrExercise) exercise =
            generate(find_generator(seed < 2 ? "taquin-4x4" : "taquin"), 12, seed);
        g_autoptr(GPtrArray) ways = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(GString) keys = g_string_new(NULL);

        list_taquin_ways(*tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(exercise->document)),
                         keys, 12, ways);
        for (guint i = 0; i < ways->len; i++)
            expect_right(exercise, ways->pdata[i]);
        if (seed < N_SEEDS)
            check_taquin_slips(exercise, ways->pdata[0]);
        n_others += ways->len - 1;
    }
    g_assert_cmpuint(n_others, >, 0);
}

static char *dup_moves(const GArray *moves)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < moves->len; i++) {
        g_autofree char *line = tsr_tile_move_dup_text(g_array_index(moves, TsrTileMove, i));
        g_string_append_printf(text, "%s\n", line);
    }
    return g_string_free(text, FALSE);
}

static void check_track_way(TsrExercise *exercise, const GArray *moves)
{
    g_autofree char *way = dup_moves(moves);

    expect_right(exercise, way);
    for (guint step = 1; step < moves->len; step++) {
        TsrTileMove last = g_array_index(moves, TsrTileMove, step - 1);
        TsrTileMove there_and_back[] = {{last.type, last.kind, last.to, last.from}, last};
        g_autoptr(GArray) longer =
            g_array_insert_vals(g_array_copy((GArray *)moves), step, there_and_back, 2);
        g_autofree char *detour = dup_moves(longer);
        g_autofree char *illegal = dup_moves(g_array_remove_index(longer, step));

        g_assert_cmpuint(expect_mistake(exercise, detour, step, "Solved in * moves, where*"), >,
                         50);
        g_assert_cmpuint(expect_mistake(exercise, illegal, step, "* is not allowed."), ==, 0);
    }
}

/* Returns how many ways there are in just so many more slides. */
static guint check_track_ways(TsrExercise *exercise, TsrBoard *board, GArray *moves, int n_left)
{
    guint n_ways = n_left == 0 && tsr_board_is_solved(board);

    if (n_ways > 0)
        check_track_way(exercise, moves);
    for (int i = 0; n_left > 0 && i < board->columns * board->rows * TSR_N_SIDES; i++) {
        TsrCell from = tsr_board_cell_at(board, i / TSR_N_SIDES);
        TsrTileMove move =
            tsr_tile_move(board, from, tsr_cell_beside(from, (TsrSide)(i % TSR_N_SIDES)));

        if (!tsr_tile_move_is_legal(move, board))
            continue;
        tsr_tile_move_make(move, board);
        n_ways += check_track_ways(exercise, board, g_array_append_val(moves, move), n_left - 1);
        g_array_set_size(moves, moves->len - 1);
        tsr_tile_move_take_back(move, board);
    }
    return n_ways;
}

static void test_any_shortest_way_solves_a_board(void)
{
    guint n_ways = 0;

    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(TsrExercise) exercise = generate(find_generator("track"), 4, seed);
        g_autoptr(TsrBoard) board =
            tsr_board_copy(tsr_track_document_get_board(TSR_TRACK_DOCUMENT(exercise->document)));
        g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(TsrTileMove));

        n_ways += check_track_ways(exercise, board, moves, 4);
    }
    g_assert_cmpuint(n_ways, >, N_SEEDS);
}

/* Its last tile is taken from `other`. */
static char *dup_arrangement(TsrSilhouette *silhouette, const TsrArrangement *arrangement,
                             const TsrArrangement *other)
{
    GString *text = g_string_new(NULL);

    for (int tile = TSR_N_TILES - 1; tile >= 0; tile--) {
        g_autofree char *line = tsr_silhouette_dup_tile(
            silhouette, &(tile == TSR_N_TILES - 1 ? other : arrangement)->tiles[tile]);
        g_string_append_printf(text, "%s\n", line);
    }
    return g_string_free(text, FALSE);
}

static void test_any_arrangement_fills_a_figure(void)
{
    guint n_slips = 0;

    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(TsrExercise) exercise = generate(find_generator("sphinx-pictures"), 1, seed);
        TsrSilhouette *silhouette =
            tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(exercise->document));
        g_autoptr(TsrSolutionCount) all = tsr_solution_count_take(silhouette);

        for (guint i = 0; i < all->solutions->len; i++) {
            const TsrArrangement *one = tsr_solution_count_get_solution(all, i);
            g_autofree char *right = dup_arrangement(silhouette, one, one);
            g_autofree char *mixed =
                dup_arrangement(silhouette, one, tsr_solution_count_get_solution(all, 0));

            expect_right(exercise, right);
            expect_mistake(exercise, strchr(right, '\n'), 6,
                           "Tiles that are down: 6 of the seven.");

            /* The two may have that tile in one place. */
            g_auto(TsrMark) mark = tsr_exercise_mark(exercise, mixed, NULL);
            if (mark.result != TSR_RESULT_RIGHT)
                n_slips += expect_mistake(exercise, mixed, 7, "Tile G overlaps another.") == 0;
        }
    }
    g_assert_cmpuint(n_slips, >, 0);
}

static void test_a_puzzle_may_have_no_solution(void)
{
    g_autoptr(TsrExercise) odd = set("solve", "a.taquin", "goal: hole-last\n2 1\n3 0");
    g_autoptr(TsrExercise) even = set("solve", "a.taquin", THREE_BY_THREE);

    expect_right(odd, "None\n");
    expect_mistake(odd, "1 4", 1, "It does not say that there is no solution.");
    expect_mistake(even, "none", 0, "*, but there is one.");
}

static char *dup_example(const char *path, const char *old, const char *new)
{
    g_autoptr(TsrDocument) example = tsr_examples_load(path);
    g_autofree char *text = tsr_document_to_text(example);
    GString *edited = g_string_new(text);

    g_assert_cmpuint(g_string_replace(edited, old, new, 1), ==, 1);
    return g_string_free(edited, FALSE);
}

static void test_a_program_is_marked_by_the_lines_that_it_draws(void)
{
    g_autoptr(TsrExercise) exercise = generate(find_generator("basic"), 1, 0);
    g_autofree char *other_ties = dup_example("program/line.bas", "D >= 0", "D > 0");
    g_autofree char *late = dup_example("program/line.bas", "D = 2 * DY - DX", "D = -DX");
    g_auto(TsrMark) mark = tsr_exercise_mark(exercise, late, NULL);

    expect_right(exercise, other_ties);
    g_assert_cmpint(mark.result, ==, TSR_RESULT_PARTIAL);
    test_assert_matches(
        mark.feedback,
        "Each diagonal step comes one pixel late. The smallest line *. Pixel 2 of 2 is *");
    expect_mistake(exercise, "A:\nGOTO A", 0, "The program does not stop. The smallest line *");

    g_autofree char *slow =
        dup_example("program/line.bas", "DX = X1 - X0",
                    "FOR I = 1 TO 20000 : NEXT I\nFOR J = 1 TO 90000 : NEXT J\nDX = X1 - X0");
    g_auto(TsrMark) late_mark = tsr_exercise_mark(exercise, slow, NULL);
    test_assert_matches(late_mark.feedback, "The program is too slow*");
}

static void test_a_closed_tile_is_asked_about_like_any_other(void)
{
    g_autoptr(TsrExercise) ball = set("ball", "a.board", "3 1\nS cr vt");
    g_autoptr(TsrDrill) drill = tsr_exercise_dup_drill(ball, "ball right");

    g_assert_cmpstr(ball->model, ==, "ball right\nball stuck\n");
    g_assert_cmpstr(tsr_drill_get_step(drill)->question->choices[0].label, ==,
                    "right from column 3, row 1");
}

int main(int argc, char **argv)
{
    static const char *const TRACES[] = {"parity", "breadth-first", "greedy",   "a-star",
                                         "ball",   "line",          "line-any", "backtracking"};

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/skills/every-model-answer-is-right", test_every_model_answer_is_right);
    for (gsize i = 0; i < G_N_ELEMENTS(TRACES); i++) {
        g_autofree char *path = g_strconcat("/skills/one-slip-costs-one-step/", TRACES[i], NULL);
        g_test_add_data_func(path, TRACES[i], test_one_slip_costs_one_step);
    }
    g_test_add_func("/skills/a-drawing-is-a-trace-too", test_a_drawing_is_a_trace_too);
    g_test_add_func("/skills/either-pixel-of-a-tie-is-right", test_either_pixel_of_a_tie_is_right);
    g_test_add_func("/skills/a-pixel-left-out-or-repeated-costs-one-step",
                    test_a_pixel_left_out_or_repeated_costs_one_step);
    g_test_add_func("/skills/keys-may-be-typed-with-spaces", test_keys_may_be_typed_with_spaces);
    g_test_add_func("/skills/usual-slips-are-named", test_usual_slips_are_named);
    g_test_add_func("/skills/any-shortest-way-solves-a-taquin",
                    test_any_shortest_way_solves_a_taquin);
    g_test_add_func("/skills/any-shortest-way-solves-a-board",
                    test_any_shortest_way_solves_a_board);
    g_test_add_func("/skills/any-arrangement-fills-a-figure", test_any_arrangement_fills_a_figure);
    g_test_add_func("/skills/a-puzzle-may-have-no-solution", test_a_puzzle_may_have_no_solution);
    g_test_add_func("/skills/a-program-is-marked-by-the-lines-that-it-draws",
                    test_a_program_is_marked_by_the_lines_that_it_draws);
    g_test_add_func("/skills/a-closed-tile-is-asked-about-like-any-other",
                    test_a_closed_tile_is_asked_about_like_any_other);
    return g_test_run();
}
