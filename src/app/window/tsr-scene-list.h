/* The rows of a lesson's scenes. */
#pragma once

#include "workspace/tsr-lesson-player.h"

#include <gtk/gtk.h>

void tsr_scene_list_bind(GtkListBox *list, TsrLessonPlayer *player);
