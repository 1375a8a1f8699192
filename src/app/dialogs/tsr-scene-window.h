/* Editing the words and the steps of one scene of a lesson. */
#pragma once

#include "workspace/tsr-scene-editing.h"

#include <adwaita.h>

#define TSR_TYPE_SCENE_WINDOW (tsr_scene_window_get_type())
G_DECLARE_FINAL_TYPE(TsrSceneWindow, tsr_scene_window, TSR, SCENE_WINDOW, AdwWindow)

/* Takes over the form's scene. Done puts it in place of the present one, or else after it. */
void tsr_scene_window_present(GtkWindow *parent, TsrWorkspace *workspace, TsrSceneForm form,
                              gboolean replaces);
