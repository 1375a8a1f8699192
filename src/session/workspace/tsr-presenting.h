/* The actions for standing before a class: Present, Next and Back, answering, and the ink. */
#pragma once

#include "tsr-workspace.h"

void tsr_presenting_install(TsrWorkspace *workspace, GActionMap *map);
