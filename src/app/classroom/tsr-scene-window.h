/* Editing the words and the steps of one scene of a lesson. */
#pragma once

#include "classroom/tsr-scene.h"

#include <adwaita.h>

#define TSR_TYPE_SCENE_WINDOW (tsr_scene_window_get_type())
G_DECLARE_FINAL_TYPE(TsrSceneWindow, tsr_scene_window, TSR, SCENE_WINDOW, AdwWindow)

/* Is given the parent and the edited scene, unless the window is cancelled. */
typedef void (*TsrSceneFunc)(GtkWindow *parent, TsrScene *scene);

/*
 * `length` is that of the scene's run, or TSR_LAST_STEP if that is not known. If the run has
 * nothing to predict, `advice` says what would have; otherwise it is NULL.
 */
void tsr_scene_window_present(GtkWindow *parent, const char *title, const TsrScene *scene,
                              guint length, const char *advice, TsrSceneFunc done);

/* The scene as it stands, or NULL if nothing has been typed. */
TsrScene *tsr_scene_window_dup_typed(TsrSceneWindow *self);
