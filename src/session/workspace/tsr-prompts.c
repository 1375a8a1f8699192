#include "tsr-prompts.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-goalless.h"
#include "document/tsr-file.h"

/* Goals */

static const TsrGoalKind GOALS[TSR_N_GOAL_CHOICES] = {TSR_GOAL_HOLE_LAST, TSR_GOAL_HOLE_FIRST,
                                                      TSR_GOAL_SPIRAL};

/* The moves of a game may rule a goal out, by reaching it before the game is over. */
static TsrGoalChoice make_choice(TsrTaquinDocument *taquin, TsrGoalKind kind)
{
    const char *const names[] = {_("Hole First"), _("Hole Last"), _("Spiral")};
    g_autoptr(TsrDocument) copy = tsr_document_copy(TSR_DOCUMENT(taquin));
    gboolean is_allowed =
        tsr_taquin_document_give_goal(TSR_TAQUIN_DOCUMENT(copy), &(TsrGoal){kind}, NULL);
    const TsrTaquin *start = tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(copy));
    TsrGoalChoice choice = {names[kind], tsr_taquin_solved(start->columns, start->rows, kind),
                            _("The recorded moves go past it"), is_allowed};

    if (is_allowed)
        choice.verdict =
            tsr_taquin_is_solvable(start) ? _("✓ Can be reached") : _("✗ Cannot be reached");
    return choice;
}

static char *dup_goal_question(TsrDocument *document, guint scene)
{
    g_autofree char *title = tsr_document_dup_title(document);

    if (scene > 0)
        return g_strdup_printf(_("Scene %u of “%s” does not say where the tiles should end up."),
                               scene, title);
    if (tsr_document_get_file(document) != NULL)
        return g_strdup_printf(_("“%s” does not say where the tiles should end up."), title);
    return g_strdup(_("This position does not say where the tiles should end up."));
}

static void ask_next_goal(GTask *task);

static void on_goal_chosen(GObject *prompter, GAsyncResult *result, gpointer task)
{
    gssize number = g_task_propagate_int(G_TASK(result), NULL);

    if (number == 0) {
        tsr_operation_return(task, FALSE);
        return;
    }
    tsr_taquin_document_give_goal(tsr_find_goalless(g_task_get_task_data(task), NULL),
                                  &(TsrGoal){GOALS[number - 1]}, NULL);
    ask_next_goal(task);
}

static void ask_next_goal(GTask *task)
{
    TsrPrompter *prompter = g_task_get_source_object(task);
    guint scene = 0;
    TsrTaquinDocument *taquin = tsr_find_goalless(g_task_get_task_data(task), &scene);
    TsrGoalChoice choices[TSR_N_GOAL_CHOICES];

    if (taquin == NULL || tsr_prompter_is_closed(prompter)) {
        tsr_operation_return(task, !tsr_prompter_is_closed(prompter));
        return;
    }
    for (int i = 0; i < TSR_N_GOAL_CHOICES; i++)
        choices[i] = make_choice(taquin, GOALS[i]);

    g_autofree char *question = dup_goal_question(g_task_get_task_data(task), scene);
    TSR_PROMPTER_GET_CLASS(prompter)->ask_goal(prompter, question, choices,
                                               g_task_new(prompter, NULL, on_goal_chosen, task));
}

void tsr_prompt_goals_async(TsrPrompter *prompter, TsrDocument *document, GAsyncReadyCallback done,
                            gpointer user_data)
{
    GTask *task = g_task_new(prompter, NULL, done, user_data);

    g_task_set_task_data(task, g_object_ref(document), g_object_unref);
    ask_next_goal(task);
}

/* A name to save under */

/* A broken link counts too. */
static gboolean exists(GFile *file)
{
    return g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
           G_FILE_TYPE_UNKNOWN;
}

static void on_replace_answered(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    gboolean replaces = tsr_prompter_ask_finish(result) == TSR_ANSWER_DISCARD;

    g_task_return_pointer(task, replaces ? g_object_ref(g_task_get_task_data(task)) : NULL,
                          g_object_unref);
}

static void on_name_chosen(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    const TsrSaveName *wanted = g_task_get_task_data(task);
    g_autoptr(GFile) file = tsr_prompt_file_finish(result);
    g_autofree char *name = file != NULL ? tsr_file_dup_name(file) : NULL;

    /* If the file exists, the chooser has asked about that very name, so it is the one meant. */
    if (file == NULL || wanted->is_complete(name) || exists(file)) {
        g_task_return_pointer(task, g_steal_pointer(&file), g_object_unref);
        return;
    }

    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *suffixed_uri = g_strconcat(uri, wanted->suffix, NULL);
    GFile *suffixed = g_file_new_for_uri(suffixed_uri);
    g_autofree char *suffixed_name = tsr_file_dup_name(suffixed);
    g_autofree char *body =
        g_strdup_printf(_("There is already a file called “%s”."), suffixed_name);

    if (!exists(suffixed)) {
        g_task_return_pointer(task, suffixed, g_object_unref);
        return;
    }
    g_task_set_task_data(task, suffixed, g_object_unref);
    tsr_prompter_ask_async(TSR_PROMPTER(prompter),
                           (TsrQuery){_("Replace the File?"), body, NULL, _("_Replace")},
                           on_replace_answered, g_steal_pointer(&task));
}

void tsr_prompt_save_name_async(TsrPrompter *prompter, TsrSaveName name, GAsyncReadyCallback done,
                                gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(prompter, NULL, done, user_data);

    g_task_set_task_data(task, g_memdup2(&name, sizeof name), g_free);
    if (tsr_prompter_is_closed(prompter))
        g_task_return_pointer(task, NULL, NULL);
    else
        TSR_PROMPTER_GET_CLASS(prompter)->choose_file(
            prompter, name.title, name.near, name.suggestion,
            g_task_new(prompter, NULL, on_name_chosen, g_steal_pointer(&task)));
}

GFile *tsr_prompt_file_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
