/* The inspector's two grids: the present step's pseudo-code, and its values. */
#pragma once

#include "workspace/tsr-narrator.h"

#include <gtk/gtk.h>

void tsr_inspector_show_code(GtkGrid *grid, TsrNarrator *narrator);
void tsr_inspector_show_values(GtkGrid *grid, TsrNarrator *narrator);
