/* Keys that more than one canvas reads in the same way. */
#pragma once

#include "base/tsr-side.h"

/* Whether `keyval` is an arrow key, and which way it points. */
gboolean tsr_keys_get_arrow(guint keyval, TsrSide *side);
