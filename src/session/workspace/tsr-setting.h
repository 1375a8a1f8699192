/* The commands that join the assignment's panel to the tabs, the lesson, files and desks. */
#pragma once

#include "tsr-workspace.h"

void tsr_setting_install(TsrWorkspace *workspace, GActionMap *map);
