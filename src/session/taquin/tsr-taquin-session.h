/* The Taquin tab: what its modes share, which is shuffling, the picture, and sliding tiles. */
#pragma once

#include "core/tsr-session.h"
#include "taquin/tsr-photo.h"

#define TSR_TYPE_TAQUIN_SESSION (tsr_taquin_session_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinSession, tsr_taquin_session, TSR, TAQUIN_SESSION, TsrSession)

/* `photo` is NULL for tiles with only their numbers. */
void tsr_taquin_session_set_photo(TsrTaquinSession *self, TsrPhoto *photo);

/* A small figure of the goal, to be shown while the property "shows-goal" is set. */
const TsrFigure *tsr_taquin_session_get_goal(TsrTaquinSession *self);
