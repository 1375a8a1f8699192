/* A lesson on paper: a picture and the words of each scene. Its solution is the teacher's notes. */
#include "tsr-sheets.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-lesson.h"

#define PICTURE_SHARE 0.54
#define SMALL_SHARE 0.3

enum { MAX_STEPS_TO_QUESTION = 100 };

enum { PICTURE_HEIGHT = 205 };

gpointer tsr_still_take_stepper(TsrStill *still, gpointer stepper)
{
    still->stepper = tsr_sheet_keep(still->sheet, stepper, g_object_unref);
    tsr_stepper_seek(stepper, still->step);
    return stepper;
}

void tsr_still_copy_figure(TsrStill *still, const TsrFigure *figure)
{
    still->figure = tsr_sheet_keep(still->sheet, g_memdup2(figure, figure->klass->size), g_free);
}

/* A question is left open for the class, and answered for the teacher. */
static void add_explanation(const TsrStill *still, gboolean for_teacher)
{
    const TsrQuestion *question = tsr_quiz_get_question(still->figure->quiz);
    g_autoptr(TsrStep) step = tsr_stepper_describe(still->stepper, still->hide_answers);

    g_autoptr(TsrStep) told = tsr_stepper_describe(still->stepper, FALSE);
    const char *asked = question != NULL ? question->prompt : step->why;
    const char *answer = question != NULL ? question->reason : told->why;

    tsr_sheet_add_text(still->sheet, TSR_BLOCK_REMARK, "%s", asked);
    if (for_teacher && !g_str_equal(asked, answer))
        tsr_sheet_add_text(still->sheet, TSR_BLOCK_REMARK, _("Answer: %s"), answer);
    if (still->scene->options & TSR_SCENE_INSPECTOR && step->code != NULL && *step->code != '\0')
        tsr_sheet_add_text(still->sheet, TSR_BLOCK_SMALL_CODE, "%s", step->code);
}

/* A picture is made of one moment, so it is taken again if the first question comes later. */
static void put_first_question(TsrStill *still)
{
    TsrQuiz *quiz = tsr_sheet_keep(still->sheet, tsr_quiz_new(), g_object_unref);
    guint first = tsr_stepper_get_position(still->stepper);

    for (guint step = first; step <= MIN(still->scene->until, first + MAX_STEPS_TO_QUESTION) &&
                             !tsr_quiz_is_waiting(quiz);
         step++) {
        tsr_stepper_seek(still->stepper, step);
        tsr_quiz_follow(quiz, still->stepper);
        if (tsr_quiz_is_waiting(quiz))
            still->step = step;
    }
    if (tsr_stepper_get_position(still->stepper) != first)
        tsr_sheets_get_class(still->scene->document)->take_still(still);
    still->figure->quiz = quiz;
}

/* A scene is shown where it begins, since its end may answer its caption. */
static void add_scene(TsrSheet *sheet, const TsrScene *scene, guint index, gboolean for_teacher,
                      TsrJob *job)
{
    gboolean asks = (scene->options & (TSR_SCENE_PREDICT | TSR_SCENE_HIDE_ANSWERS)) != 0;
    TsrStill still = {sheet, scene, scene->step, asks, job};
    g_autofree char *title = tsr_scene_dup_title(scene);

    tsr_sheets_get_class(scene->document)->take_still(&still);
    if (still.figure == NULL)
        return;
    if (scene->options & TSR_SCENE_PREDICT && still.stepper != NULL)
        put_first_question(&still);

    /* A fixed frame has no small print, and a listing needs the room. */
    gboolean small = still.figure->klass->get_frame != NULL || still.listing != NULL;
    tsr_sheet_begin_figure(sheet, still.figure, small ? SMALL_SHARE : PICTURE_SHARE,
                           PICTURE_HEIGHT);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%u. %s", index + 1, title);
    if (scene->caption != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", scene->caption);
    if (still.rules != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", still.rules);
    if (still.stepper != NULL && tsr_stepper_get_length(still.stepper) > 0)
        add_explanation(&still, for_teacher);
    if (still.listing != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_SMALL_CODE, "%s", still.listing);
    if (scene->note != NULL && for_teacher)
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, _("For the teacher: %s"), scene->note);
}

gboolean tsr_handout_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                          GError **error)
{
    TsrLesson *lesson = TSR_LESSON(request->document);
    g_autofree char *remarks = tsr_document_dup_remarks(request->document);
    guint count = tsr_lesson_count(lesson);

    sheet->has_solution = TRUE;
    tsr_sheet_begin_part(sheet, sheet->title,
                         request->solution ? _("Tessera · Lesson, with the teacher’s notes")
                                           : _("Tessera · Lesson"));
    if (request->solution && *remarks != '\0')
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, "%s", remarks);
    for (guint i = 0; i < count; i++) {
        tsr_job_begin_phase(job, (double)i / count, (i + 1.0) / count);
        add_scene(sheet, tsr_lesson_get_scene(lesson, i), i, request->solution, job);
        if (!tsr_job_report(job, 1, error))
            return FALSE;
    }
    return TRUE;
}
