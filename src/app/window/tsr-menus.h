/* The menus that are made from tables. */
#pragma once

#include "document/tsr-activity.h"

void tsr_menus_fill_examples(GMenu *menu, const TsrActivity *activity);
void tsr_menus_fill_export(GMenu *menu);
