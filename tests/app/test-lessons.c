/* The lessons that are built in. */
#include "testing.h"

#include "classroom/tsr-lesson.h"
#include "tsr-examples.h"
#include "tsr-sheets.h"

static guint count_questions(const TsrScene *scene)
{
    g_autoptr(TsrSheet) sheet = tsr_sheet_new("");
    TsrStill still = {sheet, scene, scene->step};
    guint count = 0;

    tsr_sheets_get_class(scene->document)->take_still(&still);
    g_assert_nonnull(still.scene);
    if (still.stepper == NULL)
        return 0;

    guint length = tsr_stepper_get_length(still.stepper);
    g_assert_true(scene->until <= length || scene->until == TSR_LAST_STEP);
    for (guint step = MIN(scene->step, length);
         scene->options & TSR_SCENE_PREDICT && step <= MIN(scene->until, length); step++) {
        tsr_stepper_seek(still.stepper, step);
        g_autoptr(TsrQuestion) question = tsr_stepper_ask(still.stepper);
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
