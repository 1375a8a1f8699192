#include "tsr-scene-editing.h"

#include "base/tsr-i18n.h"
#include "slide/tsr-slide-document.h"

/* A new scene offers at most this many steps, which the teacher can change. */
enum { USUAL_STEPS = 50 };

static guint index_of(TsrWorkspace *workspace)
{
    return (guint)tsr_lesson_player_get_index(workspace->player);
}

static TsrLesson *lesson_of(TsrWorkspace *workspace)
{
    return tsr_lesson_player_get_lesson(workspace->player);
}

static TsrScene *capture(TsrWorkspace *workspace)
{
    tsr_session_prepare_save(workspace->tabs->front);

    TsrScene *scene = tsr_session_make_scene(workspace->tabs->front);
    scene->ink = tsr_ink_ref(tsr_inker_get_ink(workspace->tabs->inker));
    return scene;
}

TsrSceneForm tsr_scene_form_begin_slide(void)
{
    TsrScene *scene = tsr_scene_new();

    scene->document = tsr_activity_new_document(TSR_TYPE_SLIDE_DOCUMENT);
    scene->algorithm = tsr_activity_of(scene->document)->algorithms;
    return (TsrSceneForm){scene};
}

TsrSceneForm tsr_scene_form_begin(TsrWorkspace *workspace, gboolean replaces)
{
    TsrSession *session = workspace->tabs->front;
    g_autoptr(TsrScene) showing = replaces ? tsr_session_make_scene(session) : capture(workspace);
    TsrStepper *stepper = tsr_session_get_stepper(session);
    TsrScene *scene = g_object_ref(
        replaces ? tsr_lesson_get_scene(lesson_of(workspace), index_of(workspace)) : showing);
    TsrSceneForm form = {
        scene, tsr_session_awaits_run(session) ? TSR_LAST_STEP : tsr_stepper_get_length(stepper),
        tsr_stepper_can_ask(stepper) ? NULL : _(tsr_session_get_activity(session)->predict_advice)};

    if (!replaces) {
        form.length = MAX(form.length, scene->step);
        scene->until = scene->step + MIN(form.length - scene->step, USUAL_STEPS);
        if (scene->until == form.length && scene->until > scene->step)
            scene->until = TSR_LAST_STEP; /* the class may mend a route, and make it longer */
        scene->options = (workspace->tabs->predict && form.advice == NULL ? TSR_SCENE_PREDICT : 0) |
                         (workspace->tabs->hide_answers ? TSR_SCENE_HIDE_ANSWERS : 0);
        if (scene->algorithm->takes & TSR_TAKES_GRAPH && scene->until != TSR_LAST_STEP &&
            scene->until > scene->step) {
            scene->until = TSR_LAST_STEP; /* a search is shown for how it ends */
            scene->options |= TSR_SCENE_SKIP;
        }
        return form;
    }

    /* The tab's run is the scene's own only if nothing else has been chosen in it since. */
    if (tsr_lesson_player_get_shown(workspace->player) == NULL ||
        showing->algorithm != scene->algorithm || g_strcmp0(showing->input, scene->input) != 0 ||
        !tsr_document_equal(showing->document, scene->document))
        return (TsrSceneForm){scene, TSR_LAST_STEP};
    return form;
}

/* A new scene of a tab is on the screen already, but for its question. A new slide is not. */
void tsr_scene_form_apply(TsrWorkspace *workspace, TsrScene *scene, gboolean replaces)
{
    gboolean is_showing = !replaces && !TSR_IS_SLIDE_DOCUMENT(scene->document);
    gboolean was_shown = replaces && tsr_lesson_player_get_shown(workspace->player) != NULL;
    g_autoptr(TsrInk) ink = tsr_ink_ref(tsr_inker_get_ink(workspace->tabs->inker));
    guint index = 0;

    g_object_set(workspace->layout, "show-lesson", TRUE, NULL);
    if (!tsr_lesson_player_put(workspace->player, scene, replaces))
        return;
    if (is_showing) {
        tsr_lesson_player_adopt(workspace->player, scene);
        return;
    }
    g_list_store_find(G_LIST_STORE(tsr_lesson_player_get_scenes(workspace->player)), scene, &index);
    if (tsr_lesson_player_get_shown(workspace->player) != scene)
        tsr_lesson_player_go_to(workspace->player, index);
    if (was_shown && ink != NULL && tsr_lesson_player_get_shown(workspace->player) == scene)
        tsr_inker_load(workspace->tabs->inker, ink);
}

/* The words and the options stay, and so does the last step if it is still ahead. */
static void on_retake(TsrWorkspace *workspace)
{
    g_autoptr(TsrScene) scene = capture(workspace);
    const TsrScene *old = tsr_lesson_get_scene(lesson_of(workspace), index_of(workspace));

    scene->title = g_strdup(old->title);
    scene->caption = g_strdup(old->caption);
    scene->note = g_strdup(old->note);
    scene->comments = g_strdup(old->comments);
    scene->question = old->question != NULL ? tsr_question_copy(old->question) : NULL;
    scene->options = old->options;
    scene->until = MAX(scene->step, old->until);
    tsr_scene_form_apply(workspace, scene, TRUE);
}

static void on_delete(TsrWorkspace *workspace)
{
    guint index = index_of(workspace);

    tsr_lesson_player_put(workspace->player, NULL, TRUE);
    tsr_lesson_player_go_to(workspace->player,
                            MIN(index, MAX(tsr_lesson_count(lesson_of(workspace)), 1) - 1));
    tsr_prompter_toast(workspace->prompter, _("The scene is deleted; Undo brings it back"));
}

static void on_move_up(TsrWorkspace *workspace)
{
    tsr_document_apply(tsr_workspace_get_lesson(workspace),
                       tsr_lesson_move_exchange(lesson_of(workspace), index_of(workspace) - 1));
}

static void on_move_down(TsrWorkspace *workspace)
{
    tsr_document_apply(tsr_workspace_get_lesson(workspace),
                       tsr_lesson_move_exchange(lesson_of(workspace), index_of(workspace)));
}

static void on_undo(TsrWorkspace *workspace)
{
    tsr_history_undo(tsr_document_get_history(tsr_workspace_get_lesson(workspace)));
}

static void on_go_to(TsrWorkspace *workspace, GVariant *index)
{
    tsr_lesson_player_go_to(workspace->player, g_variant_get_uint32(index));
}

const TsrAction TSR_SCENE_ACTIONS[] = {
    {"scene", G_CALLBACK(on_go_to), "u"},
    {"retake-scene", G_CALLBACK(on_retake), .enabled = "has-scene"},
    {"delete-scene", G_CALLBACK(on_delete), .enabled = "has-scene"},
    {"scene-up", G_CALLBACK(on_move_up), .enabled = "can-move-scene-up"},
    {"scene-down", G_CALLBACK(on_move_down), .enabled = "can-move-scene-down"},
    {"undo-lesson", G_CALLBACK(on_undo), .enabled = "can-undo-lesson"},
    {NULL},
};
