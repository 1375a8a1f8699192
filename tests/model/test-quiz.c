/* The right answer to each question must be what the algorithm then does. */
#include "sphinx-testing.h"
#include "track-testing.h"

#include "line/tsr-line-stepper.h"
#include "run/tsr-quiz.h"
#include "sphinx/tsr-sphinx-stepper.h"
#include "track/solver/tsr-log-stepper.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-track-stepper.h"

static const TsrChoice *find_only_right(const TsrQuestion *question)
{
    const TsrChoice *right = NULL;

    g_assert_cmpuint(question->n_choices, >=, 2);
    g_assert_cmpstr(question->prompt, !=, question->reason);
    for (guint i = 0; i < question->n_choices; i++) {
        g_assert_false(right != NULL && question->choices[i].right);
        right = question->choices[i].right ? &question->choices[i] : right;
    }
    g_assert_nonnull(right);
    return right;
}

static TsrQuestion *ask_at(gpointer stepper, guint step)
{
    tsr_stepper_seek(stepper, step);
    return tsr_stepper_ask(stepper, 0);
}

static void test_the_right_pixel_is_drawn_next(void)
{
    const TsrSegment segment = {{{50, 60}, {39, 53}}};

    for (int i = 0; i < 2; i++) {
        const TsrTopic *topic = i == 0 ? &TSR_BRESENHAM_TOPIC : &TSR_CIRCLE_TOPIC;
        g_autoptr(TsrLineStepper) stepper = tsr_line_stepper_new(topic, &segment);
        guint length = tsr_stepper_get_length(TSR_STEPPER(stepper));

        for (guint step = 0; step < length; step++) {
            g_autoptr(TsrQuestion) question = ask_at(stepper, step);
            g_autoptr(GArray) dots = tsr_topic_plot(topic, &segment, step + 1);
            TsrPixel next = g_array_index(dots, TsrDot, dots->len - 1).pixel;

            g_assert_true(
                tsr_cell_equal(find_only_right(question)->place, (TsrCell){next.x, next.y}));
        }
        g_assert_null(ask_at(stepper, length));
    }
}

/* Each wrong number is followed by the mistake that it names. */
static void assert_numbers(const TsrTopic *topic, TsrSegment segment, guint step,
                           const char *pattern)
{
    g_autoptr(TsrLineStepper) stepper = tsr_line_stepper_new(topic, &segment);
    g_autoptr(GString) text = g_string_new(NULL);

    tsr_stepper_seek(TSR_STEPPER(stepper), step);

    g_autoptr(TsrQuestion) question = tsr_stepper_ask(TSR_STEPPER(stepper), TSR_ASK_VALUE);
    for (guint i = 0; i < question->n_choices; i++)
        g_string_append_printf(text, "%s %s ", question->choices[i].label,
                               question->choices[i].right ? "✓" : question->choices[i].mistake);
    test_assert_matches(g_string_append(text, question->reason)->str, pattern);
    g_assert_false(question->has_next);
}

static void test_a_wrong_d_names_its_slip(void)
{
    const TsrSegment gentle = {{{1, 1}, {11, 5}}};
    const TsrSegment steep = {{{9, 20}, {5, 10}}};
    const TsrSegment circle = {{{20, 20}, {27, 20}}};

    assert_numbers(&TSR_BRESENHAM_TOPIC, gentle, 0,
                   "−12 *both* −6 *the 2. −2 ✓ 16 *swapped*2·dy − dx: 8 − 10 = −2.*straight.");
    assert_numbers(&TSR_BRESENHAM_TOPIC, gentle, 2,
                   "−12 *only* −6 ✓ 0 *doubling. 14 *straight step.*2·dy − 2·dx: 6 − 12 = −6.*");
    assert_numbers(&TSR_BRESENHAM_TOPIC, steep, 1,
                   "−14 *diagonal step. 2 * 6 ✓ 8 *add 2·dx: −2 + 8 = 6.*diagonal.");
    assert_numbers(&TSR_CIRCLE_TOPIC, circle, 3,
                   "−5 *only* −3 ✓ 1 *after the step. 9 *straight step.*: 2 − 5 = −3.*inside.");
}

static void test_a_question_with_other_words_is_another_question(void)
{
    g_autoptr(TsrLineStepper) stepper =
        tsr_line_stepper_new(&TSR_BRESENHAM_TOPIC, &(TsrSegment){{{0, 0}, {10, 1}}});
    g_autoptr(TsrLineStepper) longer =
        tsr_line_stepper_new(&TSR_BRESENHAM_TOPIC, &(TsrSegment){{{0, 0}, {13, 1}}});
    g_autoptr(TsrQuestion) question = ask_at(stepper, 1);
    g_autoptr(TsrQuestion) again = ask_at(stepper, 1);
    g_autoptr(TsrQuestion) other = ask_at(longer, 1);

    g_assert_true(tsr_question_equal(question, again));
    g_assert_cmpstr(question->reason, ==, other->reason);
    g_assert_false(tsr_question_equal(question, other));
}

static void assert_ball_leaves_at(const char *board, guint step, guint n_choices, const char *label)
{
    g_autoptr(TsrTrackGame) game = start_game(board);
    g_autoptr(TsrTrackStepper) stepper = tsr_track_stepper_new(game);
    g_autoptr(TsrQuestion) question = ask_at(stepper, step);

    g_assert_cmpuint(question->n_choices, ==, n_choices);
    g_assert_cmpstr(find_only_right(question)->label, ==, label);
}

static void test_the_ball_comes_out_where_it_is_said_to(void)
{
    assert_ball_leaves_at("3 2\nS hz ll\n- G ul\n", 1, 3, "down from column 3, row 1");
    assert_ball_leaves_at("3 1\nS cr G\n", 0, 3, "right from column 2, row 1");
    assert_ball_leaves_at("3 2\nS hz? ll?\n- G ul?\n", 0, 8, "left from column 3, row 2");
    assert_ball_leaves_at("3 1\nS hz? vt?\n", 0, 6, "Nowhere");
}

static void test_a_kept_move_is_within_the_budget(void)
{
    g_autoptr(TsrBoard) board = parse_board("4 3\nB hz - B\nS vt hz G\nB - B B\n");
    g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, (TsrLimits){0}, TRUE, NULL);
    g_autoptr(TsrLogStepper) stepper = tsr_log_stepper_new(answer);

    for (guint step = 1; step <= 6; step++) {
        g_autoptr(TsrQuestion) question = ask_at(stepper, step);
        const TsrTry *entry = tsr_track_log_get(answer->log, step);

        g_assert_cmpint(find_only_right(question)->key, ==,
                        entry->depth + entry->bound <= entry->budget ? 'Y' : 'N');
    }
}

static void test_a_tile_that_fits_stays(void)
{
    g_autoptr(TsrSphinxResult) result = test_solve("path: 4 60 4 60 4 60");
    g_autoptr(TsrSphinxStepper) stepper = tsr_sphinx_stepper_new(result->silhouette);
    guint n_asked = 0;

    tsr_sphinx_stepper_set_result(stepper, result);
    for (guint step = 0; step < 250; step++) {
        g_autoptr(TsrQuestion) question = ask_at(stepper, step);
        int before = tsr_sphinx_stepper_get_moment(stepper).n_placed;

        test_step_forward(TSR_STEPPER(stepper));
        n_asked += question != NULL;
        if (question != NULL)
            g_assert_cmpint(find_only_right(question)->key == 'Y', ==,
                            tsr_sphinx_stepper_get_moment(stepper).n_placed > before);
    }
    g_assert_cmpuint(n_asked, >, 100);
}

/* D is -2, 4, -6 and then 0. */
static void test_each_answer_counts_once(void)
{
    static const gunichar KEYS[] = {'a', 'A', 0, 'a'};
    static const char *const SPEECHES[] = {"✓ Right. The line passes above*",
                                           "✗ Not this time. The line passes below*",
                                           "The line passes above*", "✓ Either will do. A tie*"};
    g_autoptr(TsrLineStepper) stepper =
        tsr_line_stepper_new(&TSR_BRESENHAM_TOPIC, &(TsrSegment){{{0, 0}, {8, 3}}});
    g_autoptr(TsrQuiz) quiz = tsr_quiz_new();

    g_assert_null(tsr_quiz_dup_tally(quiz));
    for (guint step = 0; step < G_N_ELEMENTS(KEYS); step++) {
        tsr_stepper_seek(TSR_STEPPER(stepper), step);
        tsr_quiz_follow(quiz, TSR_STEPPER(stepper));
        g_assert_true(tsr_quiz_answer(quiz, tsr_quiz_find_key(quiz, KEYS[step])));
        tsr_quiz_follow(quiz, TSR_STEPPER(stepper));
        g_assert_false(tsr_quiz_answer(quiz, 0));

        g_autofree char *speech = tsr_quiz_dup_speech(quiz);
        test_assert_matches(speech, SPEECHES[step]);
    }

    tsr_stepper_seek(TSR_STEPPER(stepper), 1);
    tsr_quiz_follow(quiz, TSR_STEPPER(stepper));
    g_assert_true(tsr_quiz_answer(quiz, 1));

    g_autofree char *tally = tsr_quiz_dup_tally(quiz);
    g_assert_cmpstr(tally, ==, "2 of 3 right");
    test_assert_finalized(&quiz);
    test_assert_finalized(&stepper);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quiz/the-right-pixel-is-drawn-next", test_the_right_pixel_is_drawn_next);
    g_test_add_func("/quiz/a-wrong-d-names-its-slip", test_a_wrong_d_names_its_slip);
    g_test_add_func("/quiz/a-question-with-other-words-is-another-question",
                    test_a_question_with_other_words_is_another_question);
    g_test_add_func("/quiz/the-ball-comes-out-where-it-is-said-to",
                    test_the_ball_comes_out_where_it_is_said_to);
    g_test_add_func("/quiz/a-kept-move-is-within-the-budget",
                    test_a_kept_move_is_within_the_budget);
    g_test_add_func("/quiz/a-tile-that-fits-stays", test_a_tile_that_fits_stays);
    g_test_add_func("/quiz/each-answer-counts-once", test_each_answer_counts_once);
    return g_test_run();
}
