/* The --goal option, which every command that reads a taquin has. */
#pragma once

#include "taquin/tsr-goal.h"
#include "tsr-cli.h"

GOptionEntry tsr_cli_goal_option(char **text);

/* Reads the option's `text`. If that is NULL, `goal` is kept. */
gboolean tsr_cli_read_goal(const TsrCommand *command, const char *text, TsrGoal *goal,
                           GError **error);

/*
 * As tsr_cli_load(), and with the option's `text`, which may be NULL. It takes the place of a
 * taquin's own goal, and is that of each scene that has none. A goal that nobody gives is an error.
 */
TsrDocument *tsr_cli_load_with_goal(const TsrCommand *command, const char *path, GType type,
                                    const char *text, GError **error);

/* Adds to a TSR_ERROR_NO_GOAL how to give one. */
void tsr_cli_explain_goal(GError **error);
