#include "tsr-goal-option.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-goalless.h"
#include "document/tsr-activity.h"
#include "taquin/format/tsr-statement.h"

GOptionEntry tsr_cli_goal_option(char **text)
{
    return (GOptionEntry){
        .long_name = "goal",
        .arg = G_OPTION_ARG_STRING,
        .arg_data = text,
        .description =
            N_("The taquin’s goal: hole-first, hole-last, spiral, or the tiles in order"),
        .arg_description = N_("GOAL"),
    };
}

gboolean tsr_cli_read_goal(const TsrCommand *command, const char *text, TsrGoal *goal,
                           GError **error)
{
    g_autoptr(GError) cause = NULL;

    return text == NULL || tsr_goal_parse(goal, text, &cause) ||
           tsr_cli_fail_usage(command, error, "--goal: %s",
                              tsr_error_get_problem(cause, &(guint){0}));
}

void tsr_cli_explain_goal(GError **error)
{
    if (error == NULL || !g_error_matches(*error, TSR_ERROR, TSR_ERROR_NO_GOAL))
        return;

    g_autofree char *problem = (*error)->message;
    /* Translators: %s is such as "a.txt:1: the goal is not given". Keep the names of the goals. */
    (*error)->message = g_strdup_printf(
        _("%s, and courses differ. Add one of these to the command, or as a line such as “goal: hole-last” to the file:\n"
          "  --goal hole-last     1 2 3 / 4 5 6 / 7 8 -\n"
          "  --goal hole-first    - 1 2 / 3 4 5 / 6 7 8\n"
          "  --goal spiral        1 2 3 / 8 - 4 / 7 6 5\n"
          "  --goal \"TILES\"       any other arrangement"),
        problem);
}

/* A file of two puzzles reads as a start and its goal, and the second must not vanish unseen. */
static void report_overriding(TsrTaquinDocument *document, const TsrGoal *goal)
{
    const TsrTaquin *start = tsr_taquin_document_get_start(document);
    g_autofree char *own = tsr_taquin_dup_goal_id(start);
    TsrTaquin overridden = *start;

    if (tsr_taquin_document_get_goalless_line(document) == 0 &&
        tsr_taquin_get_goal_kind(start) == TSR_GOAL_OTHER && tsr_goal_apply(goal, &overridden) &&
        !tsr_taquin_equal(start, &overridden))
        g_printerr(
            _("--goal replaces the file’s own goal, %s. For a list of puzzles, use --batch.\n"),
            own);
}

static gboolean give_goal(TsrDocument *document, const TsrGoal *goal, GError **error)
{
    TsrTaquinDocument *taquin = NULL;

    if (TSR_IS_TAQUIN_DOCUMENT(document)) {
        report_overriding(TSR_TAQUIN_DOCUMENT(document), goal);
        return tsr_taquin_document_give_goal(TSR_TAQUIN_DOCUMENT(document), goal, error);
    }
    while ((taquin = tsr_find_goalless(document, NULL)) != NULL)
        if (!tsr_taquin_document_give_goal(taquin, goal, error))
            return FALSE;
    return TRUE;
}

TsrDocument *tsr_cli_load_with_goal(const TsrCommand *command, const char *path, GType type,
                                    const char *text, GError **error)
{
    g_autofree char *source = g_filename_display_name(path);
    TsrGoal goal = {TSR_GOAL_OTHER};
    g_autoptr(TsrDocument) document =
        tsr_cli_read_goal(command, text, &goal, error) ? tsr_cli_load(path, type, error) : NULL;

    if (document == NULL)
        return NULL;
    if (text != NULL && !give_goal(document, &goal, error)) {
        g_prefix_error(error, "%s: --goal: ", source);
        return NULL;
    }

    guint scene = 0;
    TsrTaquinDocument *goalless = tsr_find_goalless(document, &scene);

    if (goalless == NULL)
        return g_steal_pointer(&document);
    if (scene > 0)
        g_set_error(error, TSR_ERROR, TSR_ERROR_NO_GOAL, _("%s: the goal of scene %u is not given"),
                    source, scene);
    else
        g_set_error(error, TSR_ERROR, TSR_ERROR_NO_GOAL, _("%s:%u: the goal is not given"), source,
                    tsr_taquin_document_get_goalless_line(goalless));
    tsr_cli_explain_goal(error);
    return NULL;
}
