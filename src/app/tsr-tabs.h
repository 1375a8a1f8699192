/* The registry of pages: which tab shows each activity. */
#pragma once

#include "tsr-page.h"

TsrPage *tsr_tabs_new_page(const TsrActivity *activity);
