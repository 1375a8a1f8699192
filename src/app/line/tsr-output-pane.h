/* What has been printed so far. It keeps its end in sight, with the newest part in bold. */
#pragma once

#include <adwaita.h>

#define TSR_TYPE_OUTPUT_PANE (tsr_output_pane_get_type())
G_DECLARE_FINAL_TYPE(TsrOutputPane, tsr_output_pane, TSR, OUTPUT_PANE, AdwBin)

/* `output` may be any bytes, of which the last `n_new` are new. Of a long one only the end shows.
 */
void tsr_output_pane_show(TsrOutputPane *self, const char *output, gsize length, gsize n_new);
