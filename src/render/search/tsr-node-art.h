/*
 * What one node of a search looks like: a little board where there is room, and else a dot.
 *
 * Fates differ in shape as well as in colour, for a copier's sake.
 */
#pragma once

#include "search/tsr-tree.h"
#include "tsr-canvas.h"

/* How an activity draws a node's state. */
typedef struct {
    void (*draw)(gpointer data, const TsrTree *tree, guint node, TsrCanvas *canvas,
                 TsrRect rect); /* or NULL */
    gpointer data;
    double aspect;
    double min_ems; /* the least height at which it can be made out */
} TsrStateArt;

typedef enum {
    TSR_FORM_CROWD, /* too close to tell apart */
    TSR_FORM_DOT,
    TSR_FORM_BOARD,
} TsrNodeForm;

typedef enum { TSR_WORDS_NONE, TSR_WORDS_NUMBER, TSR_WORDS_ALL } TsrNodeWords;

typedef struct {
    TsrNodeForm form;
    TsrXY size;
    TsrNodeWords words;
    double text; /* the size of those */
    double em;
} TsrNodeStyle;

/* The width and height that a node with a board of that height takes, with its words and gaps. */
TsrXY tsr_node_art_measure(const TsrStateArt *art, const TsrTree *tree, double height);

/* The largest board that fits in `room`; or if none does, a dot. */
TsrNodeStyle tsr_node_art_fit(const TsrStateArt *art, const TsrTree *tree, TsrXY room, double em);

/* A fate for a vertex of a graph that the search has not come to. */
#define TSR_NODE_UNSEEN TSR_N_FATES

typedef struct {
    const TsrTree *tree;
    guint node;
    TsrNodeFate fate;
    gboolean is_bare;  /* it has no number and no values */
    gboolean is_blank; /* it has its number, but no values */
    gboolean hides_h;
    gboolean hides_f;
} TsrNodeLook;

void tsr_node_art_draw(TsrCanvas *canvas, const TsrStateArt *art, const TsrNodeStyle *style,
                       const TsrNodeLook *look, TsrXY at);
void tsr_node_art_draw_dot(TsrCanvas *canvas, TsrNodeFate fate, TsrXY at, double radius);

/* A ring or a frame round a node. */
void tsr_node_art_light(TsrCanvas *canvas, const TsrNodeStyle *style, TsrXY at, TsrColour colour);

TsrColour tsr_node_art_get_colour(TsrNodeFate fate);
