/* Choosing a picture file, and reading it on another thread. */
#pragma once

#include "workspace/tsr-workspace.h"

#include <gtk/gtk.h>

/* Not called if the user cancels, or if the file cannot be read. */
typedef void TsrPictureFunc(gpointer receiver, gpointer picture);

/* Gives the taquin's tiles a picture. */
void tsr_picture_chooser_run(TsrWorkspace *workspace);

/* Hands `parent` the GBytes of an image for a slide. */
void tsr_picture_chooser_choose_image(GtkWindow *parent, TsrPrompter *prompter,
                                      TsrPictureFunc *take);
