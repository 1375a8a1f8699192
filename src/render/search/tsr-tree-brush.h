/* A pane at one moment, placed on a canvas; and what trees and graphs both draw with it. */
#pragma once

#include "tsr-tree-pane.h"

/* The widths of the present path, and of the shortest path that lies under it. */
#define TSR_PATH_EMS 0.24
#define TSR_SHORTEST_PATH_EMS 0.7

typedef struct {
    const TsrTreePane *pane;
    TsrTreeMoment moment;
    gboolean is_blank; /* its nodes have only their numbers */
    gboolean has_only_dots;
    gboolean on_paper;   /* where a copier loses what is pale */
    gboolean keeps_path; /* the present path bends so as to stay in sight */
    TsrCanvas *canvas;
    TsrRect clip; /* what is outside need not be drawn */
    TsrXY origin; /* where column 0 of row 0 is */
    TsrXY pitch;  /* of columns and of rows */
    double em;
    double board_room; /* in columns: rows with this much room have boards, all of one size */
} TsrTreeBrush;

/* The least room of any row of the pane that can have boards; or else more than any has. */
double tsr_tree_brush_find_board_room(const TsrTreeBrush *brush);

TsrNodeStyle tsr_tree_brush_get_style(const TsrTreeBrush *brush, guint row);

/* From a column and a row to the canvas. */
static inline TsrXY tsr_tree_brush_place(const TsrTreeBrush *brush, TsrXY place)
{
    return (TsrXY){brush->origin.x + place.x * brush->pitch.x,
                   brush->origin.y + place.y * brush->pitch.y};
}

/* The column in which a node of a tree is drawn. */
double tsr_tree_brush_find_column(const TsrTreeBrush *brush, guint node);

/* The rows that show, and one more at each end. The last is excluded. */
void tsr_tree_brush_find_rows(const TsrTreeBrush *brush, guint *first, guint *end);

/* The places in the layout's order of a row's nodes that show. The last is excluded. */
void tsr_tree_brush_find_span(const TsrTreeBrush *brush, guint row, guint *first, guint *end);

/* Finds what shows, if any does, of the edge between two columns and rows. It stops at a board. */
gboolean tsr_tree_brush_clip_edge(const TsrTreeBrush *brush, TsrXY from, TsrXY to, TsrXY ends[2]);
void tsr_tree_brush_draw_edge(const TsrTreeBrush *brush, TsrXY from, TsrXY to, double ems,
                              TsrColour colour);

/* Draws the way from the root to a node. */
void tsr_tree_brush_draw_path(const TsrTreeBrush *brush, guint node, double ems, TsrColour colour);

void tsr_tree_brush_draw_node(const TsrTreeBrush *brush, const TsrNodeStyle *style, guint node,
                              TsrXY at);
void tsr_tree_brush_light(const TsrTreeBrush *brush, guint node, TsrColour colour);
