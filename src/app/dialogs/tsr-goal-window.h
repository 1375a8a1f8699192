/* Asks for the goal of a position whose text gives none, with a picture of each usual goal. */
#pragma once

#include "workspace/tsr-prompter.h"

#include <gtk/gtk.h>

/* Takes over `task`, and returns through it the number of the choice from 1, or else 0. */
void tsr_goal_window_present(GtkWindow *parent, const char *question, const TsrGoalChoice *choices,
                             GTask *task);
