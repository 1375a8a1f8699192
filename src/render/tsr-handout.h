/* A lesson on paper: a picture and the words of each scene. Its solution is the teacher's notes. */
#pragma once

#include "tsr-sheets.h"

TsrSheetFunc tsr_handout_fill;
