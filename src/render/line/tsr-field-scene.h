/* The whole 256 by 192 field, pixel for pixel, and which part of it a line scene magnifies. */
#pragma once

#include "tsr-line-scene.h"

typedef struct {
    TsrScene base;
    const TsrLineScene *magnified;
} TsrFieldScene;

TsrFieldScene tsr_field_scene(const TsrLineScene *magnified);
