/* The answers to a teacher's own question, as buttons under the picture. */
#pragma once

#include "workspace/tsr-narrator.h"

#include <gtk/gtk.h>

void tsr_answer_buttons_bind(GtkGrid *grid, TsrNarrator *narrator);
