/* A small picture of a scene, drawn smooth, which takes no input. */
#pragma once

#include "tsr-scene.h"

#include <gtk/gtk.h>

/* The scene is copied, but not what it points to. */
GtkWidget *tsr_thumbnail_new(const TsrScene *scene, int width, int height);
void tsr_thumbnail_show(GtkDrawingArea *area, const TsrScene *scene);
