/* Making and changing the scenes of a workspace's lesson. */
#pragma once

#include "tsr-workspace.h"

/* What the dialog for a scene begins with. */
typedef struct {
    TsrScene *scene;    /* a new reference */
    guint length;       /* of its run, or TSR_LAST_STEP if that is not known */
    const char *advice; /* if the run has nothing to predict, what would have; or else NULL */
} TsrSceneForm;

/* For the present scene if it `replaces` that, and else for a new one of what is showing. */
TsrSceneForm tsr_scene_form_begin(TsrWorkspace *workspace, gboolean replaces);
TsrSceneForm tsr_scene_form_begin_slide(void);
void tsr_scene_form_apply(TsrWorkspace *workspace, TsrScene *scene, gboolean replaces);

/* The actions that need no dialog. */
extern const TsrAction TSR_SCENE_ACTIONS[];
