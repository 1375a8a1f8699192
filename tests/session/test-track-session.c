#include "track-harness.h"

#include "core/tsr-catalogue.h"
#include "core/tsr-settings.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-track-document.h"

/* The linker puts this in the place of a solver's report on its work. */
void take_status(TsrJob *job, char *status) __asm__("__wrap_tsr_job_take_status");
void really_take_status(TsrJob *job, char *status) __asm__("__real_tsr_job_take_status");

static gboolean do_solvers_stall;

/* A solver that stalls goes no further than its first report, until it is cancelled. */
void take_status(TsrJob *job, char *status)
{
    really_take_status(job, status);
    while (g_atomic_int_get(&do_solvers_stall) &&
           !g_cancellable_is_cancelled(tsr_job_get_cancellable(job)))
        g_usleep(G_TIME_SPAN_MILLISECOND);
}

static void pass_time(Harness *h, double seconds)
{
    g_atomic_int_add(&clock_milliseconds, (int)(seconds * 1000));
    harness_animate(h, seconds);
}

/* Live */

static void test_a_tile_is_dragged_while_the_ball_rolls(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "5 2\nlr ll B hz -\nur ul B B -\n");
    harness_do(h, "track.go");
    harness_drag(h, cell(4, 1), cell(5, 2));
    harness_expect_value(h, "Moves", "2");
    harness_animate(h, 1.2);
    harness_expect_value(h, "Column, row", "2, 2");
    harness_animate(h, 0.9);
    harness_expect_value(h, "Column, row", "1, 1");
}

static void test_a_held_tile_stops_the_ball_until_go(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "4 2\nS hz - G\n- - hz -\n");
    harness_hold(h, cell(3, 2));
    harness_move(h, cell(3, 1));
    roll(h);
    harness_expect(h, "the next tile is being dragged");
    harness_let_go(h);
    harness_animate(h, 10);
    harness_expect_value(h, "This route ends", "at the Goal");
    harness_expect_no(h, WON);
    harness_do(h, "track.go");
    harness_animate(h, 10);
    harness_expect(h, WON);

    harness_do(h, "win.save");
    harness_expect(h, "Saved “a.board”");

    g_autofree char *saved = harness_read("a.board");
    g_assert_cmpstr(saved, ==, "4 2\nS  hz -  G\n-  -  hz -\n# game: live\n# move: 3 2 up\n");
    harness_do(h, "win.reset");
    harness_expect_value(h, "Moves", "0");
}

static void test_the_ball_is_sped_stepped_reversed_and_lit(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "4 2\nS hz ll -\n- B ur G\n");
    harness_expect(h, "Step 0 of 4");
    harness_do(h, "track.faster");
    harness_expect(h, "\n2 tiles/s");
    harness_do(h, "track.slower");
    harness_expect(h, "\n1.5 tiles/s");
    harness_type(h, "-");
    harness_do(h, "timeline.forward timeline.forward timeline.forward timeline.back");
    harness_expect(h, "\n1 tiles/s", "Step 2 of 4", "The ball is now heading down");
    harness_do(h, "track.reverse");
    harness_expect_value(h, "Heading", "left");
    harness_type(h, "r");
    harness_expect_value(h, "Heading", "down");

    g_assert_true(tsr_cell_equal(figure_of(h)->visit.cell, (TsrCell){2, 0}));
    g_assert_true(figure_of(h)->highlight);
    g_settings_set_boolean(tsr_settings_get(), "highlight-ball", FALSE);
    harness_settle(h);
    g_assert_false(figure_of(h)->highlight);
}

static void test_a_game_by_keys_leaves_the_design_alone(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- hz -\n");
    harness_type(h, "→↓ ↑ ");
    roll(h);
    harness_expect(h, WON);
    harness_do(h, "track.mode::edit");
    harness_expect_value(h, "This route ends", "stuck");
    harness_type(h, "1↓⌦");
    harness_do(h, "win.save");
    harness_expect(h, "Saved");

    g_autofree char *edited = harness_read("a.board");
    g_assert_cmpstr(edited, ==, "3 2\nS  hz G\n-  -  -\n");
    harness_do(h, "win.undo win.undo win.save");

    g_autofree char *first = harness_read("a.board");
    g_assert_cmpstr(first, ==, "3 2\nS  -  G\n-  hz -\n# game: live\n# move: 2 2 up\n");
}

static void test_undo_in_play_stops_short_of_the_design(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- - -\n");
    harness_type(h, "→↓ ");
    harness_do(h, "track.mode::play");
    harness_type(h, " ↑ ");
    tsr_document_apply(harness_document(h), tsr_document_move_rename(harness_document(h), "Mine"));
    harness_expect_title(h, "• Mine*");
    harness_do(h, "win.undo win.undo");
    g_assert_false(harness_can(h, "win.undo"));
    harness_expect_title(h, "• a.board*");
    harness_expect_value(h, "Moves", "0");
    harness_do(h, "win.redo win.redo");
    roll(h);
    harness_expect(h, WON, "Mine");
}

/* Three tiles, at one and a half a second. */
static void test_live_is_timed_and_the_best_time_is_kept(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "4 1\nS hz hz G\n");
    harness_expect(h, "Time 0:00.0");
    harness_type(h, "g");
    pass_time(h, 1.9);
    harness_expect_no(h, WON);
    pass_time(h, 0.15);
    harness_expect(h, WON, "best so far", "Time 0:02.0" TSR_BETWEEN "Best 0:02.0");

    g_autoptr(GVariant) records = g_settings_get_user_value(tsr_settings_get(), "records");
    g_assert_cmpuint(g_variant_n_children(records), ==, 1);

    g_autoptr(Harness) again = harness_new();
    harness_open(again, "a.board", "4 1\nS hz hz G\n# name: The Same Board\n");
    harness_expect(again, "Time 0:00.0" TSR_BETWEEN "Best 0:02.0");
}

static void test_a_loop_is_closed_while_the_ball_rolls(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "4 3\nlr hz hz ll\n- hz hz ul\nur - - -\n");
    harness_type(h, "g");
    pass_time(h, 1);
    harness_type(h, "↓↓ ↑ ");
    harness_expect(h, "You closed the loop!", "best so far");
}

/* Puzzle and Deduce */

static void test_a_puzzle_counts_moves_and_a_hint_sets_no_record(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- - hz\n");
    harness_set(h, "way", TSR_PLAY_PUZZLE);
    harness_expect(h, "Par 2");
    harness_drag(h, cell(3, 2), cell(1, 2));
    harness_do(h, "track.hint");
    harness_expect(h, "Slide the tile at column 1, row 2 to the right", "2 slides to go");
    drag_by_way_of(h, cell(1, 2), cell(2, 2), cell(2, 1));
    harness_expect(h, "The route is whole", "Moves 4");
    roll(h);
    harness_expect(h, WON, "sets no record");
    harness_expect_no(h, "Best");
    harness_do(h, "win.reset");
    drag_by_way_of(h, cell(3, 2), cell(2, 2), cell(2, 1));
    roll(h);
    harness_expect(h, "Best 2", "cannot be done in fewer");
}

static int count_left(Harness *h, TsrPieceKind kind)
{
    const int *stock = NULL;
    const int *left = NULL;

    tsr_track_session_get_stock(TSR_TRACK_SESSION(harness_session(h)), &stock, &left);
    return left[kind];
}

static void test_tiles_are_lifted_and_taken_from_a_stock(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board",
                 "7 1\nS - - - G B hz\n# play: puzzle\n# rule: lift\n# stock: hz 1, cr *\n");
    harness_expect(h, "Par 3");
    g_assert_cmpint(count_left(h, TSR_PIECE_HORIZONTAL), ==, 1);
    drag_by_way_of(h, cell(7, 1), cell(5, 1), cell(2, 1));
    drag_from_palette(h, TSR_PIECE_HORIZONTAL, cell(3, 1));
    g_assert_cmpint(count_left(h, TSR_PIECE_HORIZONTAL), ==, 0);
    harness_type(h, "→17");
    roll(h);
    harness_expect(h, WON, "Best 3");
}

static void test_hidden_pieces_are_probed_guessed_and_revealed(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "4 3\n- - - -\n- hz? ll? -\n- - - -\n# play: deduce\n");
    harness_expect(h, "No ball is on the board");
    harness_click(h, cell(1, 2));
    harness_animate(h, 10);
    harness_expect(h, "Ball 1 came out of column 3, row 2, heading down");
    harness_type(h, "→⇧↓");
    harness_animate(h, 10);
    harness_expect(h, "Ball 2 could not get in");
    harness_expect_value(h, "Ball 1",
                         "went in → at column 2, row 2\ncame out ↓ at column 3, row 2");
    harness_expect_no(h, "hidden (guess: ");
    harness_type(h, "1");
    harness_expect(h, "hidden (guess: ");
    drag_from_palette(h, TSR_PIECE_CROSSOVER, cell(3, 2));
    harness_do(h, "track.reveal");
    harness_expect(h, "1 of 2 pieces right", "You sent 2 balls");
    harness_expect_concise(h);
}

/* Solve */

/* No other test may use this board, since one that has been solved sets no record. */
static void test_the_solution_and_the_search_are_stepped_through(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "4 2\nS - G B\n- - hz B\n");
    harness_do(h, "track.mode::solve");
    harness_expect(h, "Step 0 of 2", "Slide the tile at column 3, row 2 to the left");
    harness_do(h, "timeline.last");
    harness_expect(h, "the ball is sure to reach the Goal");
    harness_do(h, "track.algorithm::search");
    harness_expect_value(h, "Budget", "2");
    harness_expect(h, "A plan is a route");
    harness_do(h, "timeline.forward");
    harness_expect_value(h, "Moves made, g", "1");
    harness_expect_lit_line(h, "else: go on from here");
    harness_do(h, "track.mode::play");
    harness_expect_value(h, "This route ends", "stuck");
}

static void let_solvers_run(gpointer unused)
{
    g_atomic_int_set(&do_solvers_stall, FALSE);
}

/* From now on, jobs are held, and a solver that is let go stalls. */
static void open_hard_board(Harness *h)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "samples", "hard.board", NULL), &text, NULL, NULL));
    harness_open(h, "a.board", text);
    harness_hold_jobs(TRUE);
    g_atomic_int_set(&do_solvers_stall, TRUE);
    g_test_queue_destroy(let_solvers_run, NULL);
}

static void test_a_search_shows_its_bound_and_can_be_cancelled(Harness *h, gconstpointer unused)
{
    open_hard_board(h);
    harness_do(h, "track.mode::solve");
    harness_hold_jobs(FALSE);
    harness_cancel_job(h, "Searching… A whole route, if there is one, takes at least*");
    harness_expect(h, "not decided", "The search was cancelled. A whole route");
    harness_do(h, "track.algorithm::search");
    harness_expect(h, "Tries in all");
}

static gboolean job_bar_has_a_bound(Harness *h)
{
    g_autofree char *label = NULL;

    g_object_get(tsr_prompter_get_jobs(h->workspace->prompter), "label", &label, NULL);
    return label != NULL && strstr(label, "takes at least") != NULL;
}

static void test_a_bound_in_the_job_bar_is_not_said_twice(Harness *h, gconstpointer unused)
{
    open_hard_board(h);
    harness_do(h, "track.mode::solve");
    harness_hold_jobs(FALSE);
    harness_wait_until(h, job_bar_has_a_bound(h));
    tsr_mode_emit_changed(tsr_session_get_mode(harness_session(h)));
    harness_expect_no(h, "takes at least");
    harness_cancel_job(h, "Searching…*");
}

static void test_editing_and_closing_need_not_wait_for_the_verdict(Harness *h, gconstpointer unused)
{
    open_hard_board(h);
    harness_do(h, "track.mode::edit");
    harness_hold_jobs(FALSE);
    harness_wait_for(h, "takes at least");
    harness_type(h, "⌦");
    harness_expect(h, "Free play");

    harness_hold_jobs(TRUE);
    harness_do(h, "win.undo");
    harness_type(h, "→t");
    harness_hold_jobs(FALSE);
    harness_wait_for(h, "takes at least");
}

static void test_no_mode_says_a_sentence_twice(Harness *h, gconstpointer unused)
{
    static const char *const BOARDS[] = {"3 2\nS - G\nhz - -\n# play: puzzle\n", "3 1\nS hz G\n",
                                         "4 1\nS - G vt\n", "2 1\nS hz\n",
                                         "3 1\n- hz? -\n# play: deduce\n"};
    static const char *const VIEWS[] = {"track.mode::play", "track.mode::edit",
                                        "track.algorithm::solution", "track.algorithm::search"};

    for (gsize board = 0; board < G_N_ELEMENTS(BOARDS); board++) {
        harness_open(h, "a.board", BOARDS[board]);
        for (gsize view = 0; view < G_N_ELEMENTS(VIEWS); view++) {
            harness_do(h, VIEWS[view]);
            harness_expect_concise(h);
            tsr_session_seek(harness_session(h), TSR_LAST_STEP);
            harness_settle(h);
            harness_expect_concise(h);
        }
    }
}

/* Levels */

static void add_path(const TsrCatalogueItem *item, gpointer paths)
{
    g_ptr_array_add(paths, g_strconcat("win.example::", item->path, NULL));
}

static void test_a_level_is_chosen_and_a_board_is_generated(Harness *h, gconstpointer unused)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);

    harness_do(h, "win.tab::track");

    const TsrCatalogue *catalogue = tsr_session_get_activity(harness_session(h))->catalogue;
    catalogue->for_each(FALSE, add_path, levels);
    harness_do(h, levels->pdata[1]);
    harness_expect_title(h, "*Round the Corner*");
    harness_expect(h, "Par 2", "Tiles never turn");
    tsr_session_generate(harness_session(h), catalogue->usual, 1);
    harness_settle(h);
    harness_expect_title(h, "Generated Board*");
    harness_expect(h, "Par 8");
}

static const TsrBoard *design_of(Harness *h)
{
    return tsr_track_document_get_board(TSR_TRACK_DOCUMENT(harness_document(h)));
}

static TsrXY middle_of(TsrCell at)
{
    return cell(at.column + 1, at.row + 1);
}

static void solve_and_roll(Harness *h)
{
    g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(design_of(h), TSR_LIMITS_FULL, FALSE, NULL);

    for (guint i = 0; i < answer->moves->len; i++)
        harness_drag(h, middle_of(tsr_track_answer_get_move(answer, i).from),
                     middle_of(tsr_track_answer_get_move(answer, i).to));
    g_assert_false(harness_can(h, "track.next-level"));
    roll(h);
    harness_expect(h, WON);
}

static void guess_all_and_reveal(Harness *h)
{
    const TsrBoard *board = design_of(h);

    for (int i = 0; i < board->columns * board->rows; i++)
        if (board->pieces[i].hidden)
            drag_from_palette(h, board->pieces[i].kind, middle_of(tsr_board_cell_at(board, i)));
    harness_do(h, "track.reveal");
    harness_expect(h, "You worked it out!");
}

static void test_a_won_level_offers_the_next(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::levels/01-the-first-slide.board");
    solve_and_roll(h);
    g_assert_true(harness_get_int(h, "offers-next"));
    harness_do(h, "track.mode::edit");
    g_assert_false(harness_get_int(h, "offers-next"));
    harness_do(h, "track.mode::play track.next-level");
    harness_expect_title(h, "Round the Corner*");
    g_assert_false(harness_get_int(h, "offers-next"));

    harness_do(h, "win.example::levels/27-four-covers.board track.reveal");
    g_assert_false(harness_get_int(h, "offers-next"));
    harness_do(h, "win.reset");
    guess_all_and_reveal(h);
    harness_do(h, "track.next-level");
    harness_expect_title(h, "The Hidden Middle*");
}

static void test_only_a_level_with_one_after_it_offers_the_next(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::levels/29-chance-in-the-box.board");
    guess_all_and_reveal(h);
    g_assert_false(harness_get_int(h, "offers-next"));

    harness_do(h, "win.example::levels/01-the-first-slide.board");

    g_autoptr(TsrScene) scene = tsr_session_make_scene(harness_session(h));
    tsr_session_show_scene(harness_session(h), scene);
    solve_and_roll(h);
    g_assert_false(harness_get_int(h, "offers-next"));

    harness_do(h, "win.example::levels/01-the-first-slide.board track.mode::edit");
    harness_do(h, "track.grow::bottom track.mode::play");
    solve_and_roll(h);
    g_assert_false(harness_get_int(h, "offers-next"));
    harness_expect_title(h, "• The First Slide*");
}

static void test_revealing_in_deduce_leaves_the_puzzle_unhelped(Harness *h, gconstpointer unused)
{
    harness_open(h, "a.board", "3 2\nS - G\n- hz hz?\n");
    harness_set(h, "way", TSR_PLAY_DEDUCE);
    harness_do(h, "track.reveal");
    harness_set(h, "way", TSR_PLAY_PUZZLE);
    g_assert_null(strstr(tsr_document_get_progress(harness_document(h)), "helped"));
}

static void test_undo_brings_back_the_game_that_another_way_of_play_ended(Harness *h,
                                                                          gconstpointer unused)
{
    harness_open(h, "a.board", "4 2\nS - - G\n- hz hz -\n# play: puzzle\n");
    harness_drag(h, (TsrXY){1.5, 1.5}, (TsrXY){1.5, 0.5});
    harness_set(h, "way", TSR_PLAY_LIVE);
    harness_expect(h, "Row 1: Start, empty, empty, Goal.");
    harness_do(h, "win.undo");
    harness_expect(h, "Moves 1", "Row 1: Start, Horizontal straight, empty, Goal.");
    g_assert_cmpint(harness_get_int(h, "way"), ==, TSR_PLAY_PUZZLE);
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/track/a-tile-is-dragged-while-the-ball-rolls",
                test_a_tile_is_dragged_while_the_ball_rolls);
    harness_add("/track/a-held-tile-stops-the-ball-until-go",
                test_a_held_tile_stops_the_ball_until_go);
    harness_add("/track/the-ball-is-sped-stepped-reversed-and-lit",
                test_the_ball_is_sped_stepped_reversed_and_lit);
    harness_add("/track/a-game-by-keys-leaves-the-design-alone",
                test_a_game_by_keys_leaves_the_design_alone);
    harness_add("/track/undo-in-play-stops-short-of-the-design",
                test_undo_in_play_stops_short_of_the_design);
    harness_add("/track/live-is-timed-and-the-best-time-is-kept",
                test_live_is_timed_and_the_best_time_is_kept);
    harness_add("/track/a-loop-is-closed-while-the-ball-rolls",
                test_a_loop_is_closed_while_the_ball_rolls);
    harness_add("/track/a-puzzle-counts-moves-and-a-hint-sets-no-record",
                test_a_puzzle_counts_moves_and_a_hint_sets_no_record);
    harness_add("/track/tiles-are-lifted-and-taken-from-a-stock",
                test_tiles_are_lifted_and_taken_from_a_stock);
    harness_add("/track/hidden-pieces-are-probed-guessed-and-revealed",
                test_hidden_pieces_are_probed_guessed_and_revealed);
    harness_add("/track/the-solution-and-the-search-are-stepped-through",
                test_the_solution_and_the_search_are_stepped_through);
    harness_add("/track/a-bound-in-the-job-bar-is-not-said-twice",
                test_a_bound_in_the_job_bar_is_not_said_twice);
    harness_add("/track/a-search-shows-its-bound-and-can-be-cancelled",
                test_a_search_shows_its_bound_and_can_be_cancelled);
    harness_add("/track/editing-and-closing-need-not-wait-for-the-verdict",
                test_editing_and_closing_need_not_wait_for_the_verdict);
    harness_add("/track/no-mode-says-a-sentence-twice", test_no_mode_says_a_sentence_twice);
    harness_add("/track/a-level-is-chosen-and-a-board-is-generated",
                test_a_level_is_chosen_and_a_board_is_generated);
    harness_add("/track/a-won-level-offers-the-next", test_a_won_level_offers_the_next);
    harness_add("/track/only-a-level-with-one-after-it-offers-the-next",
                test_only_a_level_with_one_after_it_offers_the_next);
    harness_add("/track/revealing-in-deduce-leaves-the-puzzle-unhelped",
                test_revealing_in_deduce_leaves_the_puzzle_unhelped);
    harness_add("/track-session/undo-brings-back-the-game-that-another-way-of-play-ended",
                test_undo_brings_back_the_game_that_another_way_of_play_ended);
    return g_test_run();
}
