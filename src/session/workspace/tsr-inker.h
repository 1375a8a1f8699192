/*
 * Drawing with ink over the picture of the session in front.
 *
 * Ink is no part of a document, but it stays with the picture that it was drawn on for as long as
 * that document is open. The properties are "ink-tool" and "has-ink".
 */
#pragma once

#include "core/tsr-session.h"

#define TSR_TYPE_INKER (tsr_inker_get_type())
G_DECLARE_FINAL_TYPE(TsrInker, tsr_inker, TSR, INKER, GObject)

/* Call it whenever the session in front may have changed. That must outlive the inker. */
void tsr_inker_follow(TsrInker *self, TsrSession *session);

/* The ink on the present picture, or NULL. */
TsrInk *tsr_inker_get_ink(TsrInker *self);

/* Gives the picture a scene's ink, as soon as the scene's run has been made. */
void tsr_inker_load(TsrInker *self, TsrInk *ink);
void tsr_inker_clear(TsrInker *self);

/* NULL if a move has been made in the picture since its ink was last changed. */
TsrHistory *tsr_inker_get_history(TsrInker *self);

/* While it has a tool, the pointer is for these and not the session. Points are in the world. */
gboolean tsr_inker_has_tool(TsrInker *self);
void tsr_inker_press(TsrInker *self, TsrXY at);
void tsr_inker_drag(TsrInker *self, TsrXY at);
void tsr_inker_release(TsrInker *self);
