#include "tsr-handout.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-lesson.h"

#define PICTURE_SHARE 0.54
#define SMALL_SHARE 0.3

enum { MAX_STEPS_TO_QUESTION = 100 };

enum { PICTURE_HEIGHT = 205 };

/* A question is left open for the class, and answered for the teacher. */
static void add_explanation(TsrSheet *sheet, const TsrScene *scene, TsrRun *run, TsrQuiz *quiz,
                            gboolean for_teacher)
{
    const TsrQuestion *question = tsr_quiz_get_question(quiz);
    g_autoptr(TsrStep) step = tsr_run_describe(run);
    g_autoptr(TsrStep) revealed = tsr_stepper_describe(tsr_run_get_stepper(run), FALSE);
    const char *asked = question != NULL ? question->prompt : step->why;
    const char *answer = question != NULL ? question->reason : revealed->why;

    tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, "%s", asked);
    if (for_teacher && !g_str_equal(asked, answer))
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, _("Answer: %s"), answer);
    if (scene->options & TSR_SCENE_INSPECTOR && step->code != NULL && *step->code != '\0')
        tsr_sheet_add_text(sheet, TSR_BLOCK_SMALL_CODE, "%s", step->code);
}

static void add_own_question(TsrSheet *sheet, const TsrQuestion *question, gboolean for_teacher)
{
    g_autoptr(GString) text = g_string_new(question->prompt);

    for (guint i = 0; i < question->n_choices; i++)
        g_string_append_printf(text, "\n%s %c. %s",
                               for_teacher && question->choices[i].right ? "☑" : "☐",
                               (char)question->choices[i].key, question->choices[i].label);
    tsr_sheet_add_text(sheet, TSR_BLOCK_CAPTION, "%s", text->str);
    if (for_teacher && *question->reason != '\0')
        tsr_sheet_add_text(sheet, TSR_BLOCK_CAPTION, _("Answer: %s"), question->reason);
}

/* Moves the stepper on to the scene's first question, if one comes soon. */
static TsrQuiz *ask_first_question(const TsrScene *scene, TsrStepper *stepper)
{
    TsrQuiz *quiz = tsr_quiz_new();
    guint first = tsr_stepper_get_position(stepper);

    for (guint step = first; step <= MIN(scene->until, first + MAX_STEPS_TO_QUESTION); step++) {
        tsr_stepper_seek(stepper, step);
        tsr_quiz_follow(quiz, stepper);
        if (tsr_quiz_is_waiting(quiz))
            return quiz;
    }
    tsr_stepper_seek(stepper, first);
    return quiz;
}

/* A scene is shown where it begins, since its end may answer its caption. */
static void add_scene(TsrSheet *sheet, const TsrScene *scene, guint index, gboolean for_teacher,
                      TsrJob *job)
{
    const TsrActivity *activity = tsr_activity_of(scene->document);
    g_autoptr(TsrDocument) document = tsr_document_copy(scene->document);
    TsrRun *run = tsr_sheet_keep_run(sheet, scene->algorithm, document,
                                     (TsrRunOptions){scene->seed, scene->input}, job, NULL);

    if (run == NULL)
        return;

    TsrStepper *stepper = tsr_run_get_stepper(run);
    g_autofree char *title =
        scene->title != NULL ? g_strdup(scene->title) : tsr_sheets_dup_heading(document);
    g_autofree char *listing =
        activity->dup_listing != NULL ? activity->dup_listing(document) : NULL;
    TsrQuiz *quiz = NULL;

    tsr_run_set_hide_answers(run, scene->options & (TSR_SCENE_PREDICT | TSR_SCENE_HIDE_ANSWERS) ||
                                      scene->question != NULL);
    tsr_stepper_seek(stepper, scene->step);
    if (scene->options & TSR_SCENE_PREDICT)
        quiz = tsr_sheet_keep(sheet, ask_first_question(scene, stepper), g_object_unref);

    /* A fixed frame has no small print, and a listing needs the room. */
    TsrFigure *figure = tsr_run_draw(run);
    gboolean small = figure->klass->get_frame != NULL || listing != NULL;

    figure->quiz = quiz;
    figure->ink = scene->ink;
    tsr_sheet_begin_figure(sheet, figure, small ? SMALL_SHARE : PICTURE_SHARE, PICTURE_HEIGHT);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%u. %s", index + 1, title);
    if (scene->caption != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_CAPTION, "%s", scene->caption);
    if (activity->add_rules != NULL)
        activity->add_rules(sheet, document);
    if (scene->question != NULL)
        add_own_question(sheet, scene->question, for_teacher);
    else if (tsr_stepper_get_length(stepper) > 0 && !tsr_run_shows_overview(run))
        add_explanation(sheet, scene, run, quiz, for_teacher);
    if (listing != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_SMALL_CODE, "%s", listing);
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
