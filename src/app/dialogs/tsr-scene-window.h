/* Editing the words and the steps of one scene of a lesson. */
#pragma once

#include "workspace/tsr-workspace.h"

#include <adwaita.h>

#define TSR_TYPE_SCENE_WINDOW (tsr_scene_window_get_type())
G_DECLARE_FINAL_TYPE(TsrSceneWindow, tsr_scene_window, TSR, SCENE_WINDOW, AdwWindow)

/* For the lesson's present scene if it `replaces` that, and else for a new one. */
void tsr_scene_window_present(GtkWindow *parent, TsrWorkspace *workspace, gboolean replaces);
