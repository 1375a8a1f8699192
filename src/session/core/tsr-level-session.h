/*
 * A session whose activity has a catalogue. Winning one of its levels offers the one after it.
 *
 * The property "offers-next" says whether it does, and the action "next-level" opens that level.
 */
#pragma once

#include "tsr-session.h"

#define TSR_TYPE_LEVEL_SESSION (tsr_level_session_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrLevelSession, tsr_level_session, TSR, LEVEL_SESSION, TsrSession)

struct _TsrLevelSessionClass {
    TsrSessionClass parent_class;
};

/* For a subclass's `show`: whether Play is showing a game that has been won. */
void tsr_level_session_set_won(TsrLevelSession *self, gboolean is_won);
