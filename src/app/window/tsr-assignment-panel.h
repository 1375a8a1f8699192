/* Fills the parts of ui/assignment-panel.ui that bindings cannot: its list, and its menu of skills.
 */
#pragma once

#include "workspace/tsr-workspace.h"

#include <gtk/gtk.h>

void tsr_assignment_panel_bind(GtkBuilder *builder, TsrWorkspace *workspace);
