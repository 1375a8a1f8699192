/* Filling a screen while presenting, and with two screens, giving the other to the teacher. */
#pragma once

#include "workspace/tsr-narrator.h"

#include <gtk/gtk.h>

void tsr_screens_install(GtkApplicationWindow *window, TsrNarrator *narrator);
