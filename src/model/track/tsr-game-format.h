/*
 * A game in progress, as comments after a board's grid. docs/file-formats.md describes them.
 *
 *   # game: puzzle helped
 *   # move: 2 1 down
 */
#pragma once

#include "text/tsr-reader.h"
#include "tsr-track-game.h"

/* Returns the game as those comments, or "" if nothing has been done in it yet. */
char *tsr_game_format_dup(TsrTrackGame *game);

/*
 * Restarts `game` from `design`, and plays what the reader's comments record. Returns FALSE if
 * they record no game. A line that the board does not allow gets a warning.
 */
gboolean tsr_game_format_read(TsrTrackGame *game, const TsrBoard *design, guint32 seed,
                              TsrReader *reader);

/* The same, from what tsr_game_format_dup() gave. */
gboolean tsr_game_format_resume(TsrTrackGame *game, const TsrBoard *design, guint32 seed,
                                const char *lines);

/* Reads what tsr_tile_move_dup_text() writes. The move may not be legal. */
gboolean tsr_game_format_read_move(GStrv words, const TsrBoard *board, TsrTileMove *move);
