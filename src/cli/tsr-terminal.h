/* Reading a terminal key by key. */
#pragma once

#include <glib.h>

/* Turns off line editing and echo on standard input. Returns FALSE if it is no terminal. */
gboolean tsr_terminal_begin_raw(void);
void tsr_terminal_end_raw(void);
