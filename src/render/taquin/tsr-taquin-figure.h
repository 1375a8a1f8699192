/* A taquin's board: with plain numerals, or as the classic screen, pixel for pixel. */
#pragma once

#include "taquin/tsr-photo.h"
#include "taquin/tsr-taquin-diagram.h"
#include "tsr-figure.h"

enum { TSR_TAQUIN_PITCH = 32 }; /* from one slot to the next, in pixels */

typedef struct {
    TsrFigure base;
    TsrTaquin board;
    int moved;   /* the slot of a tile that has just left the hole's slot, or TSR_TAQUIN_NO_SLOT */
    double lag;  /* how much of that way it still has to slide, from 1 to 0 */
    TsrXY shift; /* or else how far that tile has been carried from its slot */
    TsrTaquinMarks marks;
    gboolean legible;      /* dark tiles get light digits, which the classic screen does not have */
    gboolean in_type;      /* the numbers are text, which can be read at any size */
    gboolean has_rulers;   /* its rows and columns are numbered */
    const guint8 *picture; /* the solved board in colour numbers, a pitch for each slot; or NULL */
} TsrTaquinFigure;

/* It has plain numerals, on the theme's background. */
TsrTaquinFigure tsr_taquin_figure(const TsrTaquin *board);

/* The classic screen has two LED digits on each tile, and is black. */
void tsr_taquin_figure_set_classic(TsrTaquinFigure *figure, gboolean classic);

/* Makes the `picture` for a board of that size, or returns NULL if `photo` is NULL. */
guint8 *tsr_taquin_figure_dup_picture(const TsrTaquin *board, const TsrPhoto *photo);

/* A tile has the colour of its number; those above 15 begin again at 1. */
TsrColour tsr_taquin_figure_colour_of(int tile);
/* Returns a colour in which the number on that tile can be read. */
TsrColour tsr_taquin_figure_find_legible_ink(int tile);

/* The slot under a point of the buffer, or TSR_TAQUIN_NO_SLOT. */
int tsr_taquin_figure_find_slot(const TsrTaquinFigure *figure, TsrXY point);

/* Adds the picture in words, for a screen reader. */
void tsr_taquin_figure_describe(const TsrFigure *base, GString *words);
