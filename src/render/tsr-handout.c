#include "tsr-handout.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-lesson.h"
#include "search/tsr-search-run.h"
#include "search/tsr-search-sheet.h"

#define PICTURE_SHARE 0.54
#define TREE_SHARE 0.62
#define SMALL_SHARE 0.3

enum { MAX_STEPS_TO_QUESTION = 100 };

enum { PICTURE_HEIGHT = 205, TREE_HEIGHT = 270, SIDE_HEIGHT = 150 };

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

static gboolean holds_answer_back(const TsrScene *scene)
{
    return scene->options & (TSR_SCENE_PREDICT | TSR_SCENE_HIDE_ANSWERS) || scene->question != NULL;
}

/* A tree begins as a single node, so it is shown as it ends, unless that is for the class to find.
 */
static guint find_tree_step(const TsrScene *scene, gboolean for_teacher)
{
    gboolean is_asked =
        scene->options & TSR_SCENE_PREDICT || scene->question != NULL || scene->node > 0;

    return is_asked || (holds_answer_back(scene) && !for_teacher) ? scene->step : scene->until;
}

/* Ink belongs to the layout of the whole tree. */
static void add_picture(TsrSheet *sheet, const TsrScene *scene, TsrRun *run, TsrQuiz *quiz,
                        gboolean has_listing)
{
    TsrFigure *figure = tsr_run_draw(run);
    TsrTreeFigure *tree = tsr_tree_figure_cast(figure);

    if (tree != NULL && tsr_stepper_get_position(tsr_run_get_stepper(run)) == scene->step) {
        tsr_tree_figure_choose(tree, scene->node);
        tsr_run_draw(run);
    }
    figure->quiz = quiz;
    figure->ink = scene->ink;
    if (tree != NULL && tree->n_panes == 1 && tree->panes[0]->graph == NULL &&
        tsr_ink_count_strokes(scene->ink) == 0)
        tsr_search_sheet_crop(sheet, tree);
    if (tree != NULL)
        tsr_sheet_begin_figure(sheet, figure, TREE_SHARE, TREE_HEIGHT);
    else if (figure->klass->get_frame != NULL ||
             has_listing) /* a taquin has no small print, and a listing needs the room */
        tsr_sheet_begin_figure(sheet, figure, SMALL_SHARE, PICTURE_HEIGHT);
    else
        tsr_sheet_begin_figure(sheet, figure, PICTURE_SHARE, PICTURE_HEIGHT);
}

/* A solver's board and its tree go together. A textbook search has its boards in its tree, and
 * needs its node and its goal only to ask about them. */
static void add_side(TsrSheet *sheet, const TsrScene *scene, TsrRun *run, TsrQuiz *quiz)
{
    TsrFigure *side = tsr_run_get_side(run);
    TsrTreeFigure *tree = tsr_tree_figure_cast(side);

    if (side == NULL ||
        (tsr_search_run_get_search(run) != NULL && scene->node == 0 && quiz == NULL))
        return;
    side->quiz = quiz;
    if (tree != NULL && !holds_answer_back(scene))
        tsr_tree_figure_set_moment(tree, 0,
                                   tsr_tree_get_moment(tree->panes[0]->tree, scene->until));
    if (tree != NULL && tree->moments[0].n_nodes == 1)
        return;
    if (tree != NULL)
        tsr_search_sheet_crop(sheet, tree);
    tsr_sheet_begin_gallery(sheet, 1, SIDE_HEIGHT);
    tsr_sheet_add_picture(sheet, side, NULL);
}

/* But for a tree, a scene is shown where it begins, since its end may answer its caption. */
static void add_scene(TsrSheet *sheet, const TsrScene *scene, guint index, gboolean for_teacher,
                      TsrJob *job)
{
    const TsrActivity *activity = tsr_activity_of(scene->document);
    g_autoptr(TsrDocument) document = tsr_document_copy(scene->document);
    TsrRun *run = tsr_sheet_keep_run(sheet, scene->algorithm, document,
                                     tsr_scene_get_run_options(scene), job, NULL);

    if (run == NULL)
        return;

    TsrStepper *stepper = tsr_run_get_stepper(run);
    g_autofree char *title =
        scene->title != NULL ? g_strdup(scene->title) : tsr_sheets_dup_heading(document);
    g_autofree char *listing =
        activity->dup_listing != NULL ? activity->dup_listing(document) : NULL;
    TsrQuiz *quiz = NULL;

    tsr_run_set_hide_answers(run, holds_answer_back(scene));
    tsr_stepper_seek(stepper, tsr_tree_figure_cast(tsr_run_draw(run)) != NULL
                                  ? find_tree_step(scene, for_teacher)
                                  : scene->step);
    if (scene->options & TSR_SCENE_PREDICT)
        quiz = tsr_sheet_keep(sheet, ask_first_question(scene, stepper), g_object_unref);

    add_picture(sheet, scene, run, quiz, listing != NULL);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%u. %s", index + 1, title);
    if (scene->caption != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_CAPTION, "%s", scene->caption);
    if (activity->add_rules != NULL)
        activity->add_rules(sheet, document);
    if (scene->question != NULL)
        add_own_question(sheet, scene->question, for_teacher);
    else if (tsr_stepper_get_length(stepper) > 0 && !tsr_run_shows_overview(run) &&
             (for_teacher || quiz != NULL || tsr_stepper_get_position(stepper) == scene->step))
        add_explanation(sheet, scene, run, quiz, for_teacher);
    if (listing != NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_SMALL_CODE, "%s", listing);
    if (scene->note != NULL && for_teacher)
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, _("For the teacher: %s"), scene->note);
    add_side(sheet, scene, run, quiz);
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
