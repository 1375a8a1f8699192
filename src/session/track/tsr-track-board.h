/* What every mode of the Ball Track does with the board: its design, its small map, and a cursor.
 */
#pragma once

#include "core/tsr-session.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-figure.h"

TsrTrackDocument *tsr_track_document_of(gpointer mode);
const TsrBoard *tsr_track_design_of(gpointer mode);
TsrTrackFigure *tsr_track_figure_of(gpointer mode);
TsrCell tsr_track_cell_at(TsrXY at);

/* Whether `board` is the design, in all but the way of play that it opens in. */
gboolean tsr_track_is_design(gpointer mode, const TsrBoard *board);

/* The pieces in the order of the palette, and the key that puts each. */
enum { TSR_N_PALETTE_PIECES = 11 };
TsrPieceKind tsr_track_get_palette_piece(int place);
char tsr_track_get_palette_key(int place);

/* TSR_PIECE_NONE if the key is for no piece. */
TsrPieceKind tsr_track_find_palette_key(gunichar key);

typedef struct {
    TsrCell cell;
    gboolean is_shown; /* the keyboard is in use, and not the pointer */
    gboolean on_map;   /* the pointer was pressed on the small map */
} TsrTrackCursor;

/* The modes of a session share one. */
TsrTrackCursor *tsr_track_cursor_of(gpointer mode);

/* These two return TRUE if the pointer is moving the view, by the map. */
gboolean tsr_track_cursor_press(TsrMode *mode, TsrXY at);
gboolean tsr_track_cursor_drag(TsrMode *mode, TsrXY at);

/* Keeps the cursor on the figure's board, and draws it. */
void tsr_track_cursor_show(TsrTrackCursor *cursor, TsrTrackFigure *figure);
