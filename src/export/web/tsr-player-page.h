/* A web page that steps through the frames of a run or a lesson. player.js plays it. */
#pragma once

#include "tsr-media.h"

TsrMediumFunc tsr_player_page_write;
