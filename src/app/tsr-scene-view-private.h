/* What the two halves of the canvas widget share. */
#pragma once

#include "tsr-narration.h"
#include "tsr-scene-view.h"
#include "tsr-screen.h"

struct _TsrSceneView {
    GtkWidget parent_instance;
    GtkWidget *message;
    GtkWidget *follower;
    TsrScene *scene;
    const TsrSceneInput *input;
    gpointer owner;
    TsrIndexedCanvas *buffer;
    TsrMagnifier magnifier;
    TsrQuiz *quiz;
    TsrNarration narration;
    gboolean smooth;
    gboolean answering; /* so the drag is not the owner's */
    TsrXY pressed_at;
    gboolean panning;
    TsrXY panned;
};

void tsr_scene_view_add_controllers(TsrSceneView *self);
