/* Cuts the taquin's tiles from a picture file that the user chooses. */
#pragma once

#include "workspace/tsr-workspace.h"

void tsr_picture_chooser_run(TsrWorkspace *workspace);
