/* The printed board: the puzzle, a shortest solution, and the ball's route as the tiles now lie. */
#pragma once

#include "tsr-sheets.h"

#include "tsr-track-figure.h"

/* The ball stands where it begins. */
TsrTrackFigure tsr_track_sheet_draw_start(const TsrBoard *board);

/* The sheet takes over the diagram. */
TsrTrackFigure tsr_track_sheet_draw_diagram(TsrSheet *sheet, TsrTrackDiagram *diagram);

/* Adds to the present gallery the position before each move, with an arrow and a caption. */
void tsr_track_sheet_add_moves(TsrSheet *sheet, const TsrTrackAnswer *answer);

TsrSheetFunc tsr_track_sheet_fill;
char *tsr_track_sheet_dup_heading(TsrDocument *document);

/* The instructions, lifting and the stock, as far as it has them. */
void tsr_track_sheet_add_rules(TsrSheet *sheet, TsrDocument *document);
