/* An animated GIF of the main picture, in the colours of the palette. */
#pragma once

#include "tsr-media.h"

TsrMediumFunc tsr_animation_write;
