/* The controls of a search, which all pages have above and below their side figure. */
#pragma once

#include "core/tsr-session.h"

#include <gtk/gtk.h>

/* Each fills an AdwBin: with what chooses the search's options, or with what zooms its tree. */
void tsr_tree_options_fill(GtkWidget *bin, TsrSession *session);
void tsr_tree_zoom_fill(GtkWidget *bin, TsrSession *session);
