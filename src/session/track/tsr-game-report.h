/* The words about a game on a board: its score, and advice or a judgement. */
#pragma once

#include "core/tsr-mode.h"
#include "track/solver/tsr-track-answer.h"
#include "track/tsr-track-game.h"

typedef struct {
    TsrTrackGame *game;
    TsrPlay play;
    const TsrBoard *design;
    const char *record_key;        /* NULL if the game is not to be judged */
    const TsrTrackAnswer *verdict; /* on the design, or NULL */
    gboolean is_hinting;
    const TsrTrackAnswer *hint; /* NULL until it is found */
    gboolean hide_answers;
    const char *instructions; /* the designer's, which may be empty */
} TsrGameReport;

/* Words that say how the game has been won, or NULL if it has not. */
const char *tsr_game_report_get_win(TsrTrackGame *game);

void tsr_game_report_write(const TsrGameReport *report, TsrDisplay *display);
