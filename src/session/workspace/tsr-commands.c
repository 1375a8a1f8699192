#include "tsr-commands.h"

#include "base/tsr-i18n.h"
#include "core/tsr-examples.h"
#include "tsr-opening.h"
#include "tsr-presenting.h"
#include "tsr-prompts.h"
#include "tsr-saving.h"
#include "tsr-scene-editing.h"
#include "tsr-setting.h"

static TsrDocument *front_document(TsrWorkspace *workspace)
{
    return tsr_session_get_document(workspace->tabs->front);
}

static gboolean is_unsaved(TsrWorkspace *workspace, TsrDocument *document)
{
    return tsr_lesson_player_has_unsaved_work(workspace->player, document);
}

/* Opening */

/* Takes over `document`, which may be NULL. */
static void open_taken(TsrWorkspace *workspace, TsrDocument *document)
{
    if (document != NULL)
        tsr_open_document(workspace, document);
    g_clear_object(&document);
}

static void on_new(TsrWorkspace *workspace)
{
    open_taken(workspace, tsr_activity_new_document(G_OBJECT_TYPE(front_document(workspace))));
}

static void on_new_lesson(TsrWorkspace *workspace)
{
    open_taken(workspace, tsr_activity_new_document(TSR_TYPE_LESSON));
}

static void on_example(TsrWorkspace *workspace, GVariant *path)
{
    open_taken(workspace, tsr_examples_load(g_variant_get_string(path, NULL)));
}

static void on_open_uri(TsrWorkspace *workspace, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

    tsr_open_files_async(workspace, &file, 1, NULL, NULL);
}

static void on_file_chosen(GObject *workspace, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);

    if (file != NULL)
        tsr_open_files_async(TSR_WORKSPACE(workspace), &file, 1, NULL, NULL);
}

static void on_open(TsrWorkspace *workspace)
{
    TSR_PROMPTER_GET_CLASS(workspace->prompter)
        ->choose_file(workspace->prompter, _("Open File"),
                      tsr_document_get_file(tsr_workspace_get_subject(workspace)), NULL,
                      g_task_new(workspace, NULL, on_file_chosen, NULL));
}

/* Saving */

static void on_panel_saved(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrWorkspace *workspace = TSR_WORKSPACE(source);

    if (tsr_operation_finish(result) && is_unsaved(workspace, front_document(workspace)))
        tsr_save_async(workspace, front_document(workspace), NULL, NULL);
}

/* With a panel open, Save is for its document and then for the tab beside it. */
static void on_save(TsrWorkspace *workspace)
{
    TsrDocument *subject = tsr_workspace_get_subject(workspace);
    gboolean is_tab_alone = tsr_lesson_player_get_shown(workspace->player) == NULL &&
                            !is_unsaved(workspace, subject) &&
                            is_unsaved(workspace, front_document(workspace));

    if (subject == front_document(workspace) || is_tab_alone)
        tsr_save_async(workspace, front_document(workspace), NULL, NULL);
    else
        tsr_save_async(workspace, subject, on_panel_saved, NULL);
}

static void on_save_as(TsrWorkspace *workspace)
{
    tsr_save_as_async(workspace, tsr_workspace_get_subject(workspace), NULL, NULL, NULL);
}

static void on_session_save_as(TsrWorkspace *workspace, const char *name, TsrSession *session)
{
    tsr_save_as_async(workspace, tsr_session_get_document(session), name, NULL, NULL);
}

/* Editing and viewing */

static void on_undo(TsrWorkspace *workspace)
{
    TsrHistory *history = tsr_workspace_get_history(workspace, FALSE);

    if (history == tsr_document_get_history(tsr_workspace_get_lesson(workspace)))
        tsr_prompter_toast(workspace->prompter, _("Undid a change to the lesson"));
    tsr_history_undo(history);
}

static void on_redo(TsrWorkspace *workspace)
{
    TsrHistory *history = tsr_workspace_get_history(workspace, TRUE);

    if (history == tsr_document_get_history(tsr_workspace_get_lesson(workspace)))
        tsr_prompter_toast(workspace->prompter, _("Redid a change to the lesson"));
    tsr_history_redo(history);
}

static void on_copy(TsrWorkspace *workspace)
{
    tsr_session_copy(workspace->tabs->front);
}

static void on_reset(TsrWorkspace *workspace)
{
    TsrLessonPlayer *player = workspace->player;

    if (tsr_lesson_player_is_giving(player) && tsr_lesson_player_get_shown(player) != NULL)
        tsr_lesson_player_restart_scene(player);
    else
        tsr_tabs_reset(workspace->tabs);
}

static void on_zoom(TsrWorkspace *workspace, GVariant *steps)
{
    tsr_session_zoom(workspace->tabs->front, CLAMP(g_variant_get_int32(steps), -1, 1));
}

static void on_follow(TsrWorkspace *workspace)
{
    tsr_session_follow_node(workspace->tabs->front);
}

static void on_next_level(TsrWorkspace *workspace)
{
    GActionGroup *actions = tsr_session_get_actions(workspace->tabs->front);

    if (g_action_group_has_action(actions, "next-level"))
        g_action_group_activate_action(actions, "next-level", NULL);
}

void tsr_commands_install(TsrWorkspace *workspace, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"new", G_CALLBACK(on_new)},
        {"new-lesson", G_CALLBACK(on_new_lesson)},
        {"example", G_CALLBACK(on_example), "s"},
        {"open", G_CALLBACK(on_open)},
        {"open-uri", G_CALLBACK(on_open_uri), "s"},
        {"save", G_CALLBACK(on_save)},
        {"save-as", G_CALLBACK(on_save_as)},
        {"undo", G_CALLBACK(on_undo), .enabled = "can-undo"},
        {"redo", G_CALLBACK(on_redo), .enabled = "can-redo"},
        {"copy", G_CALLBACK(on_copy)},
        {"reset", G_CALLBACK(on_reset)},
        {"zoom", G_CALLBACK(on_zoom), "i"},
        {"follow", G_CALLBACK(on_follow)},
        {"next-level", G_CALLBACK(on_next_level)},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, workspace);
    tsr_actions_add(map, TSR_SCENE_ACTIONS, workspace);
    tsr_actions_add_properties(map, workspace->tabs);
    tsr_actions_add_properties(map, workspace->layout);
    tsr_presenting_install(workspace, map);
    tsr_setting_install(workspace, map);
    for (guint i = 0; i < workspace->tabs->sessions->len; i++) {
        gpointer session = workspace->tabs->sessions->pdata[i];

        g_signal_connect_object(session, "offered", G_CALLBACK(tsr_open_document), workspace,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(session, "save-as", G_CALLBACK(on_session_save_as), workspace,
                                G_CONNECT_SWAPPED);
    }
}
