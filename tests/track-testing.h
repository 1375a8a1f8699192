/* What the tests of the ball track share. */
#pragma once

#include "testing.h"

#include "track/tsr-track-document.h"
#include "track/tsr-track-game.h"

static inline TsrBoard *parse_board(const char *text)
{
    g_autoptr(TsrTrackDocument) document = test_parse("a.board", text);
    return tsr_board_copy(tsr_track_document_get_board(document));
}

static inline void assert_board(const TsrBoard *board, const char *text)
{
    g_autoptr(TsrBoard) expected = parse_board(text);
    g_autoptr(TsrDocument) wanted = tsr_track_document_new(expected, TSR_NO_PAR);
    g_autoptr(TsrDocument) got = tsr_track_document_new(board, TSR_NO_PAR);
    g_autofree char *wanted_text = tsr_document_to_text(wanted);

    test_assert_text(got, wanted_text);
}

/* It is played in the way that the text says. */
static inline TsrTrackGame *start_game(const char *text)
{
    g_autoptr(TsrBoard) board = parse_board(text);
    TsrTrackGame *game = tsr_track_game_new(board, 0);

    tsr_track_game_restart(game, board, board->rules.play, 0);
    return game;
}

static inline void slide(TsrTrackGame *game, TsrCell from, TsrCell to)
{
    g_assert_true(tsr_track_game_grab(game, from));
    tsr_track_game_drag(game, to);
    tsr_track_game_drop(game);
}
