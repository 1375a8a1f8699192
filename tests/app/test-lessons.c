/* The lessons that are built in. */
#include "testing.h"

#include "classroom/tsr-lesson.h"
#include "tsr-examples.h"
#include "tsr-sheets.h"

static guint count_questions(const TsrCue *cue)
{
    g_autoptr(TsrSheet) sheet = tsr_sheet_new("");
    TsrStill still = {sheet, cue, cue->step};
    guint count = 0;

    tsr_sheets_get_class(cue->document)->take_still(&still);
    g_assert_nonnull(still.scene);
    if (still.stepper == NULL)
        return 0;

    guint length = tsr_stepper_get_length(still.stepper);
    g_assert_true(cue->until <= length || cue->until == TSR_LAST_STEP);
    for (guint step = MIN(cue->step, length);
         cue->options & TSR_CUE_PREDICT && step <= MIN(cue->until, length); step++) {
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
            const TsrCue *cue = tsr_lesson_get_cue(lesson, i);
            guint asked = count_questions(cue);

            g_assert_nonnull(cue->caption);
            test_assert_matches(cue->note, "? minute*");
            g_assert_cmpint(asked > 0, ==, (cue->options & TSR_CUE_PREDICT) != 0);
            minutes += g_ascii_strtoull(cue->note, NULL, 10);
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
