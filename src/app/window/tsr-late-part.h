/*
 * Parts of a window that begin hidden, and so need not delay its first frame. A bin or a popover
 * whose id is later:FILE gets the widget "part" of ui/FILE.ui when it is first shown.
 */
#pragma once

#include <gtk/gtk.h>

/* Returns a builder that has read `file`. */
typedef GtkBuilder *TsrLatePartFunc(gpointer owner, const char *file, GtkWidget *holder);

/* Finds the holders among the builder's objects. `owner` is a GObject. */
void tsr_late_parts_install(GtkBuilder *builder, TsrLatePartFunc *build, gpointer owner);
