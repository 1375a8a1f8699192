#include "tsr-setting.h"

#include "base/tsr-i18n.h"
#include "tsr-opening.h"
#include "tsr-prompts.h"

static void show_panel(TsrWorkspace *workspace)
{
    g_object_set(workspace->layout, "show-assignment", TRUE, NULL);
}

static void on_new(TsrWorkspace *workspace)
{
    g_autoptr(TsrDocument) blank = tsr_activity_new_document(TSR_TYPE_ASSIGNMENT);

    tsr_setter_follow_tab(workspace->setter, workspace->tabs->tab);
    tsr_open_document(workspace, blank);
}

/* The name of an example, such as "Six Moves to Search For", may be the answer. */
static void on_add_showing(TsrWorkspace *workspace, GVariant *skill)
{
    TsrSession *front = workspace->tabs->front;
    TsrDocument *document = tsr_session_get_document(front);

    tsr_session_prepare_save(front);
    show_panel(workspace);
    tsr_setter_add(workspace->setter, document, g_variant_get_string(skill, NULL),
                   tsr_session_has_stock_name(front) &&
                           tsr_session_get_activity(front)->catalogue == NULL
                       ? NULL
                       : tsr_document_get_name(document));
}

/* A puzzle that the class plays is to be solved, and a run that they watch is to be traced. */
static const char *choose_skill(const TsrScene *scene)
{
    const TsrActivity *activity = tsr_activity_of(scene->document);
    const TsrSkill *usual = activity->skills;
    const TsrSkill *own = tsr_skill_find(usual, scene->algorithm->id);

    if (own == NULL || tsr_skill_find_obstacle(own, scene->document) != NULL)
        return NULL;
    if (usual->marker != NULL && scene->algorithm == activity->algorithms && scene->until == 0 &&
        tsr_skill_find_obstacle(usual, scene->document) == NULL)
        return usual->id;
    return scene->algorithm->id;
}

static void on_add_scene(TsrWorkspace *workspace)
{
    const TsrScene *scene =
        tsr_lesson_get_scene(tsr_lesson_player_get_lesson(workspace->player),
                             (guint)tsr_lesson_player_get_index(workspace->player));

    show_panel(workspace);
    tsr_setter_add(workspace->setter, scene->document, choose_skill(scene), scene->title);
}

/* Files */

static void on_goals_given(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrWorkspace) workspace = user_data;
    TsrDocument *document = g_task_get_task_data(G_TASK(result));

    if (tsr_operation_finish(result))
        tsr_setter_add(workspace->setter, document, NULL, tsr_document_get_name(document));
}

/* Whichever command chose the file, an assignment is opened, and a puzzle is added to one. */
static void on_read(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrWorkspace) workspace = user_data;
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrDocument) document = tsr_job_finish(result, &error);

    if (TSR_IS_ASSIGNMENT(document)) {
        tsr_open_document(workspace, document);
    } else if (document != NULL) {
        show_panel(workspace);
        tsr_prompt_goals_async(TSR_PROMPTER(prompter), document, on_goals_given,
                               g_object_ref(workspace));
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        tsr_prompter_alert(TSR_PROMPTER(prompter), _("Could Not Open"), error->message);
    }
}

static void on_file_chosen(GObject *workspace, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);

    if (file != NULL)
        tsr_read_document_async(TSR_WORKSPACE(workspace)->prompter, file, on_read,
                                g_object_ref(workspace));
}

static void choose(TsrWorkspace *workspace, const char *title)
{
    TSR_PROMPTER_GET_CLASS(workspace->prompter)
        ->choose_file(workspace->prompter, title,
                      tsr_document_get_file(tsr_workspace_get_assignment(workspace)), NULL,
                      g_task_new(workspace, NULL, on_file_chosen, NULL));
}

static void on_edit(TsrWorkspace *workspace)
{
    choose(workspace, _("Edit Assignment"));
}

static void on_add_file(TsrWorkspace *workspace)
{
    choose(workspace, _("Add a Puzzle"));
}

/* Desks */

static void on_try(TsrWorkspace *workspace)
{
    if (tsr_setter_get_index(workspace->setter) >= 0)
        tsr_workspace_open_desk(
            workspace, &(TsrDeskOrder){TSR_DESK_TRIAL, tsr_setter_get_assignment(workspace->setter),
                                       (guint)tsr_setter_get_index(workspace->setter)});
}

/* A slide has nothing to practise. */
static void on_practise(TsrWorkspace *workspace)
{
    const TsrActivity *activity = tsr_session_get_activity(workspace->tabs->front);

    tsr_workspace_open_desk(
        workspace,
        &(TsrDeskOrder){TSR_DESK_PRACTICE,
                        .tab = (activity->skills != NULL ? activity : tsr_activity_at(0))->tab});
}

static void on_code(TsrWorkspace *workspace, GVariant *code)
{
    TsrDeskOrder order = {TSR_DESK_SHEET};

    if (tsr_worksheet_read_code(g_variant_get_string(code, NULL), &order.worksheet))
        tsr_workspace_open_desk(workspace, &order);
    else
        tsr_prompter_alert(
            workspace->prompter, _("Could Not Open"),
            _("No sheet has that code. A code is a letter and four numbers, as in T8-4-2026-07."));
}

void tsr_setting_install(TsrWorkspace *workspace, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"new-assignment", G_CALLBACK(on_new)},
        {"edit-assignment", G_CALLBACK(on_edit)},
        {"add-task", G_CALLBACK(on_add_showing), "s"},
        {"add-task-file", G_CALLBACK(on_add_file)},
        {"add-scene-task", G_CALLBACK(on_add_scene), .enabled = "has-scene"},
        {"try-assignment", G_CALLBACK(on_try)},
        {"practise", G_CALLBACK(on_practise)},
        {"open-code", G_CALLBACK(on_code), "s"},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, workspace);
    tsr_setter_add_actions(workspace->setter, map);
}
