/* A small picture of a figure, drawn smooth, which takes no input. */
#pragma once

#include "tsr-figure.h"

#include <gtk/gtk.h>

/* The figure is copied, but not what it points to. */
GtkWidget *tsr_thumbnail_new(const TsrFigure *figure, int width, int height);

/* Draws a figure that `owner` keeps, again whenever that emits "changed". */
void tsr_thumbnail_follow(GtkDrawingArea *area, const TsrFigure *figure, gpointer owner);
