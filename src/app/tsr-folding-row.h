/* Two children side by side; or, where long words or large text leave no room, one above the other.
 */
#pragma once

#include <gtk/gtk.h>

#define TSR_TYPE_FOLDING_ROW (tsr_folding_row_get_type())
G_DECLARE_FINAL_TYPE(TsrFoldingRow, tsr_folding_row, TSR, FOLDING_ROW, GtkWidget)
