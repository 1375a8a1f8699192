#include "tsr-presenting.h"

#include "base/tsr-i18n.h"
#include "tsr-saving.h"

/* Beginning and ending */

static void on_unblocked(GObject *workspace, GAsyncResult *result, gpointer user_data)
{
    tsr_lesson_player_proceed(TSR_WORKSPACE(workspace)->player, tsr_operation_finish(result));
}

static void on_blocked(TsrWorkspace *workspace, TsrDocument *document)
{
    tsr_confirm_leaving_async(workspace, document, on_unblocked, NULL);
}

static void clear_tabs_and_present(TsrWorkspace *workspace, guint first_tab);

/* The lesson's first scene for that tab, or NULL. */
static TsrScene *find_scene_for(TsrWorkspace *workspace, guint tab)
{
    TsrLesson *lesson = tsr_lesson_player_get_lesson(workspace->player);

    for (guint i = 0; i < tsr_lesson_count(lesson); i++) {
        TsrScene *scene = tsr_lesson_get_scene(lesson, i);

        if (tsr_tabs_find(workspace->tabs, scene->document) ==
            workspace->tabs->sessions->pdata[tab])
            return scene;
    }
    return NULL;
}

/* A scene replaces the discarded document, so that it no longer counts as unsaved. */
static void on_tab_cleared(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrWorkspace *workspace = TSR_WORKSPACE(source);
    guint tab = GPOINTER_TO_UINT(user_data);

    if (!tsr_operation_finish(result) || find_scene_for(workspace, tab) == NULL)
        return;
    tsr_session_show_scene(workspace->tabs->sessions->pdata[tab], find_scene_for(workspace, tab));
    clear_tabs_and_present(workspace, tab + 1);
}

/* Questions about unsaved work come before the lesson, and never in the middle of it. */
static void clear_tabs_and_present(TsrWorkspace *workspace, guint first_tab)
{
    for (guint tab = first_tab; tab < workspace->tabs->sessions->len; tab++) {
        TsrDocument *document = tsr_session_get_document(workspace->tabs->sessions->pdata[tab]);

        if (find_scene_for(workspace, tab) != NULL &&
            tsr_lesson_player_has_unsaved_work(workspace->player, document)) {
            tsr_confirm_leaving_async(workspace, document, on_tab_cleared, GUINT_TO_POINTER(tab));
            return;
        }
    }
    tsr_lesson_player_give(workspace->player);
}

static void on_present(TsrWorkspace *workspace)
{
    if (workspace->layout->has_lesson &&
        tsr_lesson_count(tsr_lesson_player_get_lesson(workspace->player)) > 0)
        clear_tabs_and_present(workspace, 0);
    else
        tsr_layout_set_presenting(workspace->layout, !workspace->layout->is_presenting);
}

static void on_exit_presenting(TsrWorkspace *workspace)
{
    tsr_layout_set_presenting(workspace->layout, FALSE);
}

/* Next and Back */

/* On a blank screen a click only brings the picture back. With no lesson, it steps the run. */
static void click(TsrWorkspace *workspace, int direction, gboolean whole_scene)
{
    if (workspace->layout->blank)
        g_object_set(workspace->layout, "blank", FALSE, NULL);
    else if (!tsr_lesson_player_click(workspace->player, direction > 0, whole_scene))
        tsr_timeline_step(workspace->tabs->timeline, direction);
}

static void on_click(TsrWorkspace *workspace, GVariant *direction)
{
    click(workspace, g_variant_get_int32(direction) > 0 ? 1 : -1, FALSE);
}

static void on_skip_scene(TsrWorkspace *workspace, GVariant *direction)
{
    click(workspace, g_variant_get_int32(direction) > 0 ? 1 : -1, TRUE);
}

/* Questions */

static void on_answer(TsrWorkspace *workspace, GVariant *index)
{
    TsrQuiz *quiz = tsr_session_get_quiz(workspace->tabs->front);

    if (!workspace->layout->blank && tsr_quiz_is_waiting(quiz) &&
        g_variant_get_uint32(index) < tsr_quiz_get_question(quiz)->n_choices)
        tsr_quiz_answer(quiz, (int)g_variant_get_uint32(index));
}

static void on_predict(TsrWorkspace *workspace)
{
    TsrSession *session = workspace->tabs->front;

    if (workspace->tabs->predict && !workspace->layout->show_lesson &&
        !tsr_stepper_can_ask(tsr_session_get_stepper(session)))
        tsr_prompter_toast(workspace->prompter,
                           _(tsr_session_get_activity(session)->predict_advice));
}

/* Ink */

static void on_keep_ink(TsrWorkspace *workspace)
{
    if (tsr_lesson_player_keep_ink(workspace->player))
        tsr_prompter_toast(workspace->prompter, _("The ink is now part of this scene"));
}

void tsr_presenting_install(TsrWorkspace *workspace, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"present", G_CALLBACK(on_present)},
        {"exit-presenting", G_CALLBACK(on_exit_presenting)},
        {"click", G_CALLBACK(on_click), "i"},
        {"skip-scene", G_CALLBACK(on_skip_scene), "i"},
        {"answer", G_CALLBACK(on_answer), "u"},
        {"keep-ink", G_CALLBACK(on_keep_ink), .enabled = "can-keep-ink"},
        {NULL},
    };
    static const TsrAction INK_ACTIONS[] = {
        {"clear-ink", G_CALLBACK(tsr_inker_clear), .enabled = "has-ink"}, {NULL}};

    tsr_actions_add(map, ACTIONS, workspace);
    tsr_actions_add(map, INK_ACTIONS, workspace->tabs->inker);
    tsr_actions_add_properties(map, workspace->tabs->inker);
    g_signal_connect_object(workspace->player, "blocked", G_CALLBACK(on_blocked), workspace,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace->tabs, "notify::predict", G_CALLBACK(on_predict), workspace,
                            G_CONNECT_SWAPPED);
}
