#pragma once

#include <gio/gio.h>

/* The application's settings, whether it is installed or runs from its build folder. */
GSettings *tsr_settings_get(void);
