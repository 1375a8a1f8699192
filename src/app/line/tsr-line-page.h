/* The Lines tab: a magnified grid, an overview of the field, and the output so far. */
#pragma once

#include "tsr-page.h"

#define TSR_TYPE_LINE_PAGE (tsr_line_page_get_type())
G_DECLARE_FINAL_TYPE(TsrLinePage, tsr_line_page, TSR, LINE_PAGE, TsrPage)
