/*
 * A run or a lesson as a series of frames, one for each click that it takes to present it.
 *
 * Every format that plays a run is a loop over these, so it knows no algorithm. A run is a lesson
 * of one scene.
 */
#pragma once

#include "classroom/tsr-lesson.h"
#include "tsr-run.h"

enum { TSR_MAX_EXPORTED_STEPS = 5000 }; /* of one scene */

/* What is to be exported. On another thread, nothing else may use what it points to. */
typedef struct {
    TsrScene *scene;       /* a run, with its range of steps; or else NULL, and */
    TsrDocument *document; /* a lesson or an assignment */
    guint first_scene;     /* of a lesson, from 0 */
    guint last_scene;
    gboolean is_bare; /* slides have no explanation */
} TsrExportOrder;

void tsr_export_order_clear(TsrExportOrder *order);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrExportOrder, tsr_export_order_clear)

char *tsr_export_order_dup_title(const TsrExportOrder *order);

/* It is valid until the next frame. */
typedef struct {
    const TsrScene *scene;
    guint scene_index;
    gboolean is_in_lesson;
    gboolean opens_scene;
    char *title;
    TsrRun *run;
    guint position;
    TsrFigure *figure;
    TsrFigure *side; /* or NULL */
    TsrStep *step;
    gboolean has_inspector; /* the step's code and values are to be shown */
    TsrQuiz *quiz;          /* whose question, if it has one, is answered by the next frame */
    char *speech;           /* it has a teacher's marks of emphasis if the quiz is posed */
} TsrFrame;

/* Whether its picture alone would make no sense. */
gboolean tsr_frame_needs_words(const TsrFrame *frame);

typedef struct TsrStoryboard TsrStoryboard;

/* The order must outlive it. `job` may be NULL. */
TsrStoryboard *tsr_storyboard_new(const TsrExportOrder *order, TsrJob *job);
void tsr_storyboard_free(TsrStoryboard *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrStoryboard, tsr_storyboard_free)

/* NULL after the last frame, and also if it has been cancelled or a scene is too long. */
const TsrFrame *tsr_storyboard_next(TsrStoryboard *self);

/* Whether all went well. `note` is set to what has been left out and why, or NULL. */
gboolean tsr_storyboard_finish(TsrStoryboard *self, char **note, GError **error);

/* For a preview: the first frame of a scene whose run has been made already. */
const TsrFrame *tsr_storyboard_show(TsrStoryboard *self, const TsrScene *scene, TsrRun *run);

/* The steps that the scene stops at, counted up to one past the limit. It moves the stepper. */
guint tsr_storyboard_count_steps(const TsrScene *scene, TsrStepper *stepper);
