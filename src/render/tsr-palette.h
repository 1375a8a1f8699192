/*
 * Everything is drawn in colour numbers, and this is the one place that turns them into RGB.
 * Swapping the palette is all that it takes to go from light to dark, or from screen to paper.
 */
#pragma once

#include <glib.h>

enum { TSR_N_REDS = 6, TSR_N_GREENS = 6, TSR_N_BLUES = 5, TSR_N_TINTS = 17 };

typedef enum {
    /* 0 to 15 are the VGA colours. */
    TSR_COLOUR_BLACK = 0,
    TSR_COLOUR_LIGHT_GREY = 7,
    TSR_N_VGA_COLOURS = 16,

    /* The rest are named for their use. */
    TSR_COLOUR_BACKGROUND = TSR_N_VGA_COLOURS,
    TSR_COLOUR_PANEL,
    TSR_COLOUR_GRID,
    TSR_COLOUR_INK,
    TSR_COLOUR_FAINT_INK,
    TSR_COLOUR_DARK_INK, /* dark in every palette, for marks on bright tiles */
    TSR_COLOUR_ACCENT,
    TSR_COLOUR_PIXEL,
    TSR_COLOUR_GOOD,
    TSR_COLOUR_BAD,
    TSR_COLOUR_NOTICE,
    TSR_COLOUR_TILE,
    TSR_COLOUR_TILE_EDGE,
    TSR_COLOUR_LIT_TILE,
    TSR_COLOUR_START,
    TSR_COLOUR_GOAL,
    TSR_COLOUR_BLOCKER,
    TSR_COLOUR_COVER,
    TSR_COLOUR_GROOVE,
    TSR_COLOUR_BALL,
    TSR_COLOUR_SHINE,
    TSR_COLOUR_SILHOUETTE,
    TSR_COLOUR_CHOICE,
    TSR_COLOUR_DIGIT_ON_DARK,  /* on the VGA colours that are dark in the standard palettes */
    TSR_COLOUR_FIRST_OF_SEVEN, /* seven that are easy to tell apart */

    /* These are translucent, so they are for notes only. */
    TSR_COLOUR_BAD_WASH = TSR_COLOUR_FIRST_OF_SEVEN + 7,
    TSR_COLOUR_NOTICE_WASH,
    TSR_COLOUR_SHADE,

    /* For photographs: evenly spaced mixes of red, green and blue, the same in every palette. */
    TSR_COLOUR_FIRST_MIX,

    /* For anti-aliasing: even steps from the panel to the accent. */
    TSR_COLOUR_FIRST_TINT = TSR_COLOUR_FIRST_MIX + TSR_N_REDS * TSR_N_GREENS * TSR_N_BLUES,
    TSR_N_COLOURS = TSR_COLOUR_FIRST_TINT + TSR_N_TINTS,
} TsrColour;

typedef enum {
    TSR_PALETTE_LIGHT,
    TSR_PALETTE_DARK,
    TSR_PALETTE_PRINT,

    /* For a washed-out projector. */
    TSR_PALETTE_CONTRAST_LIGHT,
    TSR_PALETTE_CONTRAST_DARK,

    /* For colour blindness: nothing relies on red against green, or blue against green. */
    TSR_PALETTE_SAFE_LIGHT,
    TSR_PALETTE_SAFE_DARK,
    TSR_N_PALETTES,
} TsrPalette;

typedef struct {
    double red;
    double green;
    double blue;
    double alpha;
} TsrRgba;

/* 0xRRGGBB. */
guint32 tsr_palette_get_rgb(TsrPalette palette, TsrColour colour);
TsrRgba tsr_palette_get_rgba(TsrPalette palette, TsrColour colour);

/* The mix that is nearest to a colour whose parts run from 0 to 255, or a little beyond. */
TsrColour tsr_palette_find_mix(int red, int green, int blue);

/* Returns the tint for a pixel that is `ink` covered, from 0 to 1. */
TsrColour tsr_palette_find_tint(double ink);
