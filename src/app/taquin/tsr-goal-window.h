/* Asks for the goal of a position whose text does not give one, with a picture of each usual goal.
 */
#pragma once

#include "document/tsr-document.h"

#include <adwaita.h>

#define TSR_TYPE_GOAL_WINDOW (tsr_goal_window_get_type())
G_DECLARE_FINAL_TYPE(TsrGoalWindow, tsr_goal_window, TSR, GOAL_WINDOW, AdwWindow)

typedef void (*TsrGoalsFunc)(gboolean given, gpointer user_data);

/*
 * Asks for every goal that `document` lacks, and gives it to the document. `done` is called exactly
 * once: at once if none is lacking, and with FALSE if the user gives up.
 */
void tsr_goal_window_ask(GtkWindow *parent, TsrDocument *document, TsrGoalsFunc done,
                         gpointer user_data);
