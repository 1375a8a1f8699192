/* What is remembered of the games that were won. */
#pragma once

#include "track/tsr-board.h"

char *tsr_track_dup_record_key(const TsrBoard *design, TsrPlay play);

/* The answer to the design has been shown: that of Deduce play, or else that of all three ways. */
void tsr_track_give_away(const TsrBoard *design, gboolean only_covers);
