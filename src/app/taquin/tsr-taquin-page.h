/* The Taquin tab: play a position, set one up, have it solved, or watch it being searched. */
#pragma once

#include "tsr-page.h"

#define TSR_TYPE_TAQUIN_PAGE (tsr_taquin_page_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinPage, tsr_taquin_page, TSR, TAQUIN_PAGE, TsrPage)
