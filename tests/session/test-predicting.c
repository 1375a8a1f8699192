/* Predict: the class is asked before each decision, and one tally is kept. */
#include "workspace-testing.h"

static void test_playing_a_search_stops_at_its_question(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.example::taquin/twelve-moves.taquin win.predict");
    harness_expect(h, "To predict which node the search takes next, choose Search.");
    harness_do(h, "win.mode::search");
    harness_expect(h, "The frontier holds");
    g_object_set(h->workspace->tabs->timeline, "speed", 3, NULL);
    harness_do(h, "timeline.play");
    harness_wait_until(h, tsr_quiz_is_waiting(h->workspace->tabs->quiz) &&
                              strstr(h->narrator->speech, "?") != NULL);
    harness_expect(h, "Node 2 is new. What is its h", "Play Steps");
    harness_do(h, "timeline.forward");
    harness_expect(h, "The tiles that count are");
    harness_do(h, "timeline.forward");
    harness_expect(h, "Which of the waiting nodes");
    harness_do(h, "timeline.forward");
    harness_expect(h, "no waiting node has a smaller f");
    harness_expect_no(h, " right\n"); /* a question that is passed is not counted */
}

static void click_choice(Harness *h, guint choice)
{
    const TsrFigure *figure = harness_figure(h, FALSE);

    harness_click(
        h, tsr_viewport_to_world(&figure->viewport, figure->klass->locate(figure, choice).badge));
}

static void test_one_tally_is_kept_from_tab_to_tab(Harness *h, gconstpointer unused)
{
    harness_do(h, "win.predict win.tab::track track.go");
    harness_animate(h, 10);
    harness_expect(h, "Where does it come out?", "B: down from column 3, row 1.");
    harness_type(h, "c");
    harness_expect(h, "✗ Not this time. An elbow", "0 of 1 right");

    harness_do(h, "win.tab::line");
    harness_expect(h, "is the next pixel (41, 30) or (41, 31)?", "Next step: hidden\n");
    click_choice(h, 0);
    harness_expect(h, "✓ Right. The line passes above", "1 of 2 right");

    harness_do(h, "win.tab::sphinx win.mode::solve");
    harness_expect(h, "of 44186");
    harness_do(h, "timeline.next-event");
    harness_expect(h, "Does tile F fit");
    harness_type(h, "y");
    harness_expect(h, "✓ Right. Tile F fits", "2 of 3 right");
}

int main(int argc, char **argv)
{
    harness_init(&argc, &argv);
    harness_add("/predicting/playing-a-search-stops-at-its-question",
                test_playing_a_search_stops_at_its_question);
    harness_add("/predicting/one-tally-is-kept-from-tab-to-tab",
                test_one_tally_is_kept_from_tab_to_tab);
    return g_test_run();
}
