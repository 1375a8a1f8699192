/* A workspace's actions, and the operations with which it answers its own parts. */
#pragma once

#include "tsr-workspace.h"

/* Call it once. The actions keep the workspace's parts alive until they are removed from `map`. */
void tsr_commands_install(TsrWorkspace *workspace, GActionMap *map);
