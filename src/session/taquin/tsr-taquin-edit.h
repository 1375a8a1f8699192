/*
 * Edit: arranging the start or the goal, with the parity argument on the timeline. Every change
 * is a swap of two slots, so the board always has each tile once.
 */
#pragma once

#include "core/tsr-mode.h"

#define TSR_TYPE_TAQUIN_EDIT (tsr_taquin_edit_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinEdit, tsr_taquin_edit, TSR, TAQUIN_EDIT, TsrMode)

/* Whether it is the goal that is being arranged. */
gboolean tsr_taquin_edit_shows_goal(TsrTaquinEdit *self);
