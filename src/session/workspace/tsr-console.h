/*
 * What only the teacher sees during a lesson, besides the narrator's notes. The properties are
 * "clock", "elapsed", "next-title", and "next-run", which stands where the next scene begins.
 */
#pragma once

#include "tsr-lesson-player.h"

#define TSR_TYPE_CONSOLE (tsr_console_get_type())
G_DECLARE_FINAL_TYPE(TsrConsole, tsr_console, TSR, CONSOLE, GObject)

/* The time elapsed is counted from now. */
TsrConsole *tsr_console_new(TsrLessonPlayer *player);
