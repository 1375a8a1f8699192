/* The lessons that are built in. */
#include "testing.h"

#include "classroom/tsr-lesson.h"
#include "core/tsr-examples.h"
#include "tsr-sheets.h"

static guint count_questions(const TsrScene *scene)
{
    g_autoptr(TsrRun) run = scene->algorithm->run(
        scene->algorithm, scene->document, (TsrRunOptions){scene->seed, scene->input}, NULL, NULL);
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

    g_assert_cmpuint(g_strv_length(paths), ==, 4);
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
            questions += asked;
        }
        g_assert_cmpuint(minutes, ==, 20);
        g_assert_cmpuint(questions, >=, 3);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/each-is-twenty-minutes-with-questions",
                    test_each_is_twenty_minutes_with_questions);
    return g_test_run();
}
