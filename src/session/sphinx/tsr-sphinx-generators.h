/* The Sphinx's generators, some of which draw on the catalogue. */
#pragma once

#include "assignment/tsr-generator.h"

extern const TsrGenerator TSR_SPHINX_GENERATORS[];
