/* The examples that are built into the program, from data/examples. */
#pragma once

#include "document/tsr-activity.h"

/* `path` is such as "track/loop.board". Returns NULL if there is no such example. */
TsrDocument *tsr_examples_load(const char *path);

/* The paths of the examples in one folder, in order. */
GStrv tsr_examples_list(const char *folder);
