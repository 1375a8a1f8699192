/* The four sides of a cell in a grid whose rows run downward. A side is also a direction. */
#pragma once

#include <glib.h>

/* Clockwise. */
typedef enum { TSR_SIDE_RIGHT, TSR_SIDE_DOWN, TSR_SIDE_LEFT, TSR_SIDE_UP } TsrSide;
enum { TSR_N_SIDES = 4 };

/* Counted from 0 here, and from 1 wherever people read it. */
typedef struct {
    int column;
    int row;
} TsrCell;

static inline TsrSide tsr_side_opposite(TsrSide side)
{
    return (TsrSide)((side + 2) % TSR_N_SIDES);
}

static inline int tsr_side_dx(TsrSide side)
{
    static const int DX[TSR_N_SIDES] = {[TSR_SIDE_RIGHT] = 1, [TSR_SIDE_LEFT] = -1};

    return DX[side];
}

static inline int tsr_side_dy(TsrSide side)
{
    static const int DY[TSR_N_SIDES] = {[TSR_SIDE_DOWN] = 1, [TSR_SIDE_UP] = -1};

    return DY[side];
}

static inline TsrCell tsr_cell_beside(TsrCell cell, TsrSide side)
{
    return (TsrCell){cell.column + tsr_side_dx(side), cell.row + tsr_side_dy(side)};
}

/* The Manhattan distance. */
static inline int tsr_cell_distance(TsrCell a, TsrCell b)
{
    return ABS(a.column - b.column) + ABS(a.row - b.row);
}

static inline gboolean tsr_cell_equal(TsrCell a, TsrCell b)
{
    return a.column == b.column && a.row == b.row;
}

/* The words for the sides in files and results, ending in NULL. */
extern const char *const TSR_SIDE_IDS[];

/* The translated word for the direction, such as "left". */
const char *tsr_side_get_name(TsrSide side);
const char *tsr_side_get_arrow(TsrSide side);
