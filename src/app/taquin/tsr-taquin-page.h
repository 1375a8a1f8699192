/* The Taquin tab: keys and clicks become recorded keys, and the timeline replays them. */
#pragma once

#include "tsr-page.h"

#define TSR_TYPE_TAQUIN_PAGE (tsr_taquin_page_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinPage, tsr_taquin_page, TSR, TAQUIN_PAGE, TsrPage)
