/* The Sphinx tab: playing a silhouette, designing one, and watching the solver. */
#pragma once

#include "tsr-page.h"

#define TSR_TYPE_SPHINX_PAGE (tsr_sphinx_page_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxPage, tsr_sphinx_page, TSR, SPHINX_PAGE, TsrPage)
