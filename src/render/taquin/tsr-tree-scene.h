/* A search as it grows: part of its tree as small boards, the outline of all of it, and the
 * frontier. */
#pragma once

#include "taquin/lab/tsr-lab-stepper.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    const TsrLabMoment *moment;

} TsrTreeScene;

TsrTreeScene tsr_tree_scene(const TsrLabMoment *moment);
