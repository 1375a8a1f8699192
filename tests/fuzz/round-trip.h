/* What must hold for any bytes at all. The fuzzer and the replay of its findings both check it. */
#pragma once

#include <glib.h>

/* Loads the bytes as a file of that name. If it opens: draws it, saves it, loads that, and
 * compares. */
void check_round_trip(const char *name, GBytes *bytes);
