/* A session's catalogue: its puzzles as thumbnails, and a generator of new ones at its foot. */
#pragma once

#include "core/tsr-session.h"

#include <gtk/gtk.h>

void tsr_gallery_present(GtkWindow *parent, TsrSession *session);
