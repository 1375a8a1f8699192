/* Offers back the unsaved work of any Tessera that ended without asking about it. */
#pragma once

#include "tsr-window.h"

void tsr_recovery_offer(TsrWindow *window);
