/* Recent files. The list is the desktop's, so its privacy settings apply. */
#pragma once

#include <gtk/gtk.h>

/* `file` may be NULL. */
void tsr_recent_add(GFile *file);

/* Each item activates "win.open-uri". */
void tsr_recent_fill_menu(GMenu *menu);
