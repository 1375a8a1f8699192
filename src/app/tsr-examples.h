/* The examples that are built into the program. Their menus are in data/examples/menus.ui. */
#pragma once

#include "document/tsr-activity.h"

/* Each item activates "win.example" with a path such as "track/loop.board". */
GMenuModel *tsr_examples_dup_menu(const TsrActivity *activity);

/* NULL if there is no such example. */
TsrDocument *tsr_examples_load(const char *path);

/* The first in the menu: what the tab opens on. */
TsrDocument *tsr_examples_load_first(GMenuModel *menu);

/* The paths of the examples in one folder, in order. */
GStrv tsr_examples_list(const char *folder);
