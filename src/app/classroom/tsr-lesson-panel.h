/* The list of a lesson's scenes. It only shows them; its buttons are actions of the window. */
#pragma once

#include "classroom/tsr-lesson.h"

#include <adwaita.h>

#define TSR_TYPE_LESSON_PANEL (tsr_lesson_panel_get_type())
G_DECLARE_FINAL_TYPE(TsrLessonPanel, tsr_lesson_panel, TSR, LESSON_PANEL, AdwBin)

void tsr_lesson_panel_show_lesson(TsrLessonPanel *self, TsrLesson *lesson);

/* `index` is -1 if no scene is showing. */
void tsr_lesson_panel_show_place(TsrLessonPanel *self, TsrLesson *lesson, int index);
