/* The Ball Track tab, in its two modes: Play and Edit. */
#pragma once

#include "tsr-page.h"

#define TSR_TYPE_TRACK_PAGE (tsr_track_page_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackPage, tsr_track_page, TSR, TRACK_PAGE, TsrPage)
