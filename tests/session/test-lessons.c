/* The lessons that are built in. */
#include "testing.h"

#include "classroom/tsr-lesson.h"
#include "core/tsr-examples.h"
#include "search/tsr-search-run.h"
#include "search/tsr-tree-figure.h"
#include "tsr-sheets.h"

static TsrRun *run_scene(const TsrScene *scene)
{
    return scene->algorithm->run(scene->algorithm, scene->document,
                                 tsr_scene_get_run_options(scene), NULL, NULL);
}

static guint count_questions(const TsrScene *scene)
{
    g_autoptr(TsrRun) run = run_scene(scene);
    TsrStepper *stepper = tsr_run_get_stepper(run);
    guint count = 0;

    g_assert_nonnull(tsr_run_draw(run));

    guint length = tsr_stepper_get_length(stepper);
    g_assert_true(scene->until <= length || scene->until == TSR_LAST_STEP);
    for (guint step = MIN(scene->step, length);
         scene->options & TSR_SCENE_PREDICT && step <= MIN(scene->until, length); step++) {
        tsr_stepper_seek(stepper, step);
        g_autoptr(TsrQuestion) question = tsr_stepper_ask(stepper, 0);
        count += question != NULL;
    }
    return count;
}

static void test_each_is_twenty_minutes_with_questions(void)
{
    g_auto(GStrv) paths = tsr_examples_list("lesson");

    g_assert_cmpuint(g_strv_length(paths), ==, 6);
    for (GStrv path = paths; *path != NULL; path++) {
        g_autoptr(TsrLesson) lesson = TSR_LESSON(tsr_examples_load(*path));
        guint64 minutes = 0;
        guint questions = 0;

        for (guint i = 0; i < tsr_lesson_count(lesson); i++) {
            const TsrScene *scene = tsr_lesson_get_scene(lesson, i);
            guint asked = count_questions(scene);

            g_assert_nonnull(scene->caption);
            test_assert_matches(scene->note, "? minute*");
            g_assert_cmpint(asked > 0, ==, (scene->options & TSR_SCENE_PREDICT) != 0);
            minutes += g_ascii_strtoull(scene->note, NULL, 10);
            questions += asked + (scene->question != NULL ? 1 : 0);
        }
        g_assert_cmpuint(minutes, ==, 20);
        g_assert_cmpuint(questions, >=, 3);
        g_assert_cmpstr(tsr_lesson_get_scene(lesson, tsr_lesson_count(lesson) - 1)->title, ==,
                        "Your turn");
    }
}

typedef enum { NODES, MOVES, RIVAL_NODES, RIVAL_MOVES, STATES, EDGES, GOALS, PRUNED } Measure;

static guint count_fate(const TsrTree *tree, TsrNodeFate fate)
{
    guint count = 0;

    for (guint node = 0; node < tree->nodes->len; node++)
        count += tsr_tree_get_node(tree, node)->fate == fate ? 1 : 0;
    return count;
}

/* Of the whole search, wherever the scene stops. */
static guint measure(const TsrScene *scene, Measure what)
{
    g_autoptr(TsrRun) run = run_scene(scene);
    const TsrTreeFigure *figure = tsr_tree_figure_cast(tsr_run_draw(run));
    const TsrTreePane *pane = figure->panes[figure->n_panes - 1];

    switch (what) {
    case NODES:
        return pane->tree->nodes->len;
    case MOVES:
        return (guint)tsr_search_run_get_search(run)->length;
    case RIVAL_NODES:
        return tsr_search_run_get_rival(run)->tree->nodes->len;
    case RIVAL_MOVES:
        return (guint)tsr_search_run_get_rival(run)->length;
    case STATES:
        return pane->graph->tree->nodes->len;
    case EDGES:
        return pane->graph->edges->len;
    default:
        return count_fate(pane->tree, what == GOALS ? TSR_NODE_GOAL : TSR_NODE_PRUNED);
    }
}

static void test_quoted_figures_are_true(void)
{
    static const struct {
        const char *lesson;
        guint scene; /* counted from 1 */
        Measure what;
        const char *words; /* with # for the figure */
    } quotes[] = {
        {"states-and-paths", 4, EDGES, "There are # lines"},
        {"states-and-paths", 5, MOVES, "goal in # moves"},
        {"states-and-paths", 8, NODES, "made only # of them"},
        {"states-and-paths", 8, MOVES, "at distance #."},
        {"states-and-paths", 9, STATES, "has # states"},
        {"states-and-paths", 9, MOVES, "at distance #,"},
        {"states-and-paths", 9, NODES, "makes # nodes"},
        {"states-and-paths", 10, MOVES, "goal is at distance #:"},
        {"parity-and-search", 3, STATES, "the # on this ring"},
        {"parity-and-search", 4, STATES, "only # of them"},
        {"depth-and-limits", 2, NODES, "all # nodes"},
        {"depth-and-limits", 2, MOVES, "at depth #,"},
        {"depth-and-limits", 6, MOVES, "take # moves"},
        {"depth-and-limits", 6, RIVAL_MOVES, "where # would do"},
        {"depth-and-limits", 7, NODES, "That is #,"},
        {"depth-and-limits", 9, NODES, "has # nodes"},
        {"estimates-and-a-star", 4, MOVES, "goal in # moves"},
        {"estimates-and-a-star", 7, MOVES, "both find # moves"},
        {"estimates-and-a-star", 7, RIVAL_NODES, "search makes # nodes"},
        {"estimates-and-a-star", 7, NODES, "A* makes #."},
        {"estimates-and-a-star", 8, MOVES, "A* finds # moves"},
        {"estimates-and-a-star", 9, NODES, "it makes # nodes"},
        {"estimates-and-a-star", 9, RIVAL_NODES, "A* makes #,"},
        {"estimates-and-a-star", 9, MOVES, "has # moves"},
        {"estimates-and-a-star", 9, RIVAL_MOVES, "A* finds #."},
        {"estimates-and-a-star", 10, NODES, "A* makes # nodes"},
        {"backtracking", 6, NODES, "are # nodes"},
        {"backtracking", 6, PRUNED, "with # dead ends"},
        {"backtracking", 7, NODES, "needs #."},
        {"backtracking", 7, GOALS, "same # solutions"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(quotes); i++) {
        g_autofree char *path = g_strdup_printf("lesson/%s.lesson", quotes[i].lesson);
        g_autoptr(TsrLesson) lesson = TSR_LESSON(tsr_examples_load(path));
        const TsrScene *scene = tsr_lesson_get_scene(lesson, quotes[i].scene - 1);
        const TsrQuestion *question = scene->question;
        g_autofree char *said =
            g_strjoin(" ", scene->caption, scene->note, question != NULL ? question->prompt : "",
                      question != NULL ? question->reason : "", NULL);
        g_autofree char *figure = g_strdup_printf("%u", measure(scene, quotes[i].what));
        g_autoptr(GString) words = g_string_new(quotes[i].words);

        g_string_replace(words, "#", figure, 1);
        if (strstr(said, words->str) == NULL)
            g_test_fail_printf("Scene %u of %s should say: %s", quotes[i].scene, path, words->str);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/each-is-twenty-minutes-with-questions",
                    test_each_is_twenty_minutes_with_questions);
    g_test_add_func("/lessons/quoted-figures-are-true", test_quoted_figures_are_true);
    return g_test_run();
}
