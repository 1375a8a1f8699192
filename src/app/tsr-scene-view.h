/* The canvas widget: shows a scene, and hands keys and drags to whoever owns it. */
#pragma once

#include "tsr-scene.h"

#include <adwaita.h>

/* Points are in the scene's world. Any of these may be NULL. */
typedef struct {
    /* A key with no modifier but Shift. Returns whether it was used. */
    gboolean (*key)(gpointer owner, guint keyval, gboolean shift);

    gboolean (*can_grab)(gpointer owner, TsrXY at);
    void (*press)(gpointer owner, TsrXY at, gboolean secondary);
    void (*drag)(gpointer owner, TsrXY at);
    void (*release)(gpointer owner);
} TsrSceneInput;

#define TSR_TYPE_SCENE_VIEW (tsr_scene_view_get_type())
G_DECLARE_FINAL_TYPE(TsrSceneView, tsr_scene_view, TSR, SCENE_VIEW, GtkWidget)

/*
 * The owner keeps the scene, and calls tsr_scene_view_redraw() after changing it or this. `input`
 * may be NULL.
 */
void tsr_scene_view_attach(TsrSceneView *self, TsrScene *scene, const TsrSceneInput *input,
                           gpointer owner);

void tsr_scene_view_redraw(TsrSceneView *self);

/* What a screen reader is told of the last step, besides what the scene says of itself. */
void tsr_scene_view_narrate(TsrSceneView *self, const char *speech, const TsrStep *step);

/* Makes this view, which must come after `leader` in the same page, redraw whenever that does. */
void tsr_scene_view_follow(TsrSceneView *self, TsrSceneView *leader);

/* Finds where a point of another widget is in the scene's world. FALSE if it is off the view. */
gboolean tsr_scene_view_locate(TsrSceneView *self, GtkWidget *widget, double x, double y,
                               TsrXY *at);

/* Words to show over the picture, or NULL. */
void tsr_scene_view_set_message(TsrSceneView *self, const char *message, GtkAlign valign);

/* Zooms in or out by that many steps; 0 goes back to the scene's own size. */
void tsr_scene_view_zoom(TsrSceneView *self, int steps);
int tsr_scene_view_get_zoom(TsrSceneView *self);

/* While its question waits, a click on a choice answers it, and so does its letter. May be NULL. */
void tsr_scene_view_set_quiz(TsrSceneView *self, TsrQuiz *quiz);

/* The picture as it is showing, but large enough for a slide. NULL if it is not showing. */
GdkTexture *tsr_scene_view_dup_picture(TsrSceneView *self);
