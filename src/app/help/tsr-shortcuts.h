/* The window that lists the keys. */
#pragma once

#include <adwaita.h>

void tsr_shortcuts_present(GtkWindow *parent);
