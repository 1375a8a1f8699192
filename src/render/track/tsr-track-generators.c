#include "tsr-track-skills.h"

#include "base/tsr-i18n.h"
#include "track/tsr-maze-generator.h"
#include "track/tsr-track-document.h"
#include "track/tsr-track-generator.h"

static TsrDocument *make_puzzle(const TsrPuzzleOrder *order)
{
    g_autoptr(TsrBoard) board = tsr_track_generate((int)order->difficulty, order->seed, NULL, NULL);
    return tsr_track_document_new(board, (int)order->difficulty);
}

static TsrDocument *make_maze(const TsrPuzzleOrder *order)
{
    g_autoptr(TsrBoard) board = tsr_maze_generate((int)order->difficulty, order->seed);
    return tsr_track_document_new(board, TSR_NO_PAR);
}

const TsrGenerator TSR_TRACK_GENERATORS[] = {
    {"track", "B", N_("Ball Track"), N_("Slides"), 1, 4, 12, make_puzzle, "solve"},
    {"ball", "R", N_("The Ball’s Route"), N_("Turns"), 3, 7, TSR_MAZE_MAX_TURNS, make_maze, "ball"},
    {NULL},
};
