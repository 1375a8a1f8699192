/* A clock that moves only when a test moves it, so that no solver runs out of time. */
#pragma once

#include <glib.h>

static int clock_milliseconds = 1;

/* The linker puts this in the place of g_get_monotonic_time(). */
gint64 clock_read(void) __asm__("__wrap_g_get_monotonic_time");

gint64 clock_read(void)
{
    return g_atomic_int_get(&clock_milliseconds) * G_TIME_SPAN_MILLISECOND;
}
