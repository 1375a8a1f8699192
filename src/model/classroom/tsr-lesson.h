/* A lesson: scenes from any tab, in order, and the .lesson file that holds them. */
#pragma once

#include "tsr-scene.h"

#define TSR_TYPE_LESSON (tsr_lesson_get_type())
G_DECLARE_FINAL_TYPE(TsrLesson, tsr_lesson, TSR, LESSON, TsrDocument)

guint tsr_lesson_count(TsrLesson *self);
TsrScene *tsr_lesson_get_scene(TsrLesson *self, guint index);

/* Whether some scene has just this document, so that it is safe in the lesson. */
gboolean tsr_lesson_holds(TsrLesson *self, TsrDocument *document);

/* The move that puts `scene`, unless it is NULL, in place of `n_removed` scenes. NULL past a limit.
 */
TsrMove *tsr_lesson_move_splice(TsrLesson *self, guint index, guint n_removed, TsrScene *scene,
                                GError **error);

/* The move that exchanges a scene with the next. */
TsrMove *tsr_lesson_move_exchange(TsrLesson *self, guint index);
