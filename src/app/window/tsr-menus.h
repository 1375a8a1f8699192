/* The menus that are made from tables. */
#pragma once

#include "document/tsr-activity.h"

GMenuModel *tsr_menus_new_examples(const TsrActivity *activity);
void tsr_menus_fill_export(GMenu *menu);
