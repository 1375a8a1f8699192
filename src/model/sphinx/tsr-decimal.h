/* Guessing the exact value behind a decimal such as 0.866. */
#pragma once

#include "tsr-exact.h"

/* Finds the simplest value that rounds to `value` at so many decimal places, if any is simple. */
gboolean tsr_decimal_match(double value, gsize places, TsrExact *number);
