#include "tsr-track-marker.h"

#include "text/tsr-words.h"
#include "track/tsr-game-format.h"
#include "track/tsr-track-document.h"
#include "tsr-track-solver.h"

static const TsrBoard *board_of(const TsrExercise *exercise)
{
    return tsr_track_document_get_board(TSR_TRACK_DOCUMENT(exercise->document));
}

static void append_move(GString *text, TsrTileMove move)
{
    g_autofree char *line = tsr_tile_move_dup_text(move);

    g_string_append_printf(text, "%s\n", line);
}

static void solve(TsrExercise *exercise, TsrJob *job)
{
    g_autoptr(TsrTrackAnswer) answer =
        tsr_track_solve(board_of(exercise), TSR_TRACK_LIMITS_STORED, FALSE, job);

    if (answer->outcome == TSR_ANSWER_SOLVED) {
        GString *text = g_string_new(NULL);

        g_string_printf(text, "%u\n", answer->moves->len);
        for (guint i = 0; i < answer->moves->len; i++)
            append_move(text, tsr_track_answer_get_move(answer, i));
        exercise->model = g_string_free(text, FALSE);
        exercise->best = answer->moves->len;
        exercise->par =
            tsr_track_answer_is_shortest(answer) ? (int)answer->moves->len : TSR_UNKNOWN_PAR;
    } else if (answer->outcome != TSR_ANSWER_UNFINISHED) {
        exercise->model = g_strdup(TSR_NO_SOLUTION);
    }
}

/* Sets `illegal` to the first line that is no move that can be made. The count is not needed. */
static TsrTrackAnswer *read_moves(const TsrBoard *start, const char *answer, char **illegal)
{
    TsrTrackAnswer *read = tsr_track_answer_new(start);
    g_autoptr(TsrBoard) board = tsr_board_copy(start);
    g_autofree char *copy = g_strdup(answer);

    for (char *rest = copy; rest != NULL && *illegal == NULL;) {
        const char *line = strsep(&rest, "\n");
        g_auto(GStrv) words = tsr_words_split(line);
        TsrTileMove move;

        if (words[0] == NULL || (words[1] == NULL && read->moves->len == 0 &&
                                 tsr_word_to_int(words[0], 0, G_MAXINT, &(int){0})))
            continue;
        if (tsr_game_format_read_move(words, board, &move) && tsr_tile_move_is_legal(move, board)) {
            tsr_tile_move_make(move, board);
            g_array_append_val(read->moves, move);
        } else {
            *illegal = g_strdup(line);
        }
    }
    read->outcome = tsr_board_is_solved(board) ? TSR_ANSWER_SOLVED : TSR_ANSWER_UNFINISHED;
    return read;
}

TsrTrackAnswer *tsr_track_marker_dup_moves(const TsrExercise *exercise, const char *answer)
{
    g_autofree char *illegal = NULL;
    return read_moves(board_of(exercise), answer, &illegal);
}

static int find_distance(gconstpointer board, TsrJob *job)
{
    g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(board, TSR_TRACK_LIMITS_QUICK, FALSE, job);
    return tsr_track_answer_is_shortest(answer) ? (int)answer->moves->len : TSR_UNKNOWN_PAR;
}

/* On a shortest solution, each move brings the goal one nearer. */
static guint find_detour(TsrExercise *exercise, const TsrTrackAnswer *moves, TsrJob *job)
{
    g_autoptr(TsrBoard) board = tsr_board_copy(moves->board);
    gsize size = sizeof *board + (gsize)board->columns * (gsize)board->rows * sizeof(TsrPiece);

    for (int n = 1; n <= exercise->par; n++) {
        tsr_tile_move_make(tsr_track_answer_get_move(moves, (guint)n - 1), board);

        int distance = tsr_exercise_find_distance(exercise, board, size, find_distance, job);
        if (distance != exercise->par - n)
            return distance != TSR_UNKNOWN_PAR ? (guint)n : 0;
    }
    return (guint)exercise->par + 1;
}

static TsrMark mark(TsrExercise *exercise, const char *answer, TsrJob *job)
{
    TsrAttempt attempt = {0};
    g_autoptr(TsrTrackAnswer) moves = read_moves(board_of(exercise), answer, &attempt.illegal);

    attempt.n_moves = moves->moves->len;
    attempt.is_solved = moves->outcome == TSR_ANSWER_SOLVED;
    if (attempt.illegal == NULL && attempt.is_solved && exercise->par > 0 &&
        attempt.n_moves > (guint)exercise->par)
        attempt.first_detour = find_detour(exercise, moves, job);
    return tsr_exercise_mark_attempt(exercise, &attempt);
}

static char *dup_answer(const TsrExercise *exercise, TsrDocument *played)
{
    g_autoptr(TsrTrackGame) game = tsr_track_game_new(board_of(exercise), 0);
    GString *text = g_string_new(NULL);

    if (tsr_game_format_resume(game, board_of(exercise), 0, tsr_document_get_progress(played)))
        g_string_printf(text, "%u\n", tsr_track_game_get_moves(game));
    for (guint i = 0; i < tsr_track_game_get_moves(game); i++)
        append_move(text, tsr_track_game_get_move(game, i));
    return g_string_free(text, FALSE);
}

static TsrDocument *dup_played(const TsrExercise *exercise, const char *answer)
{
    g_autoptr(TsrTrackAnswer) moves = tsr_track_marker_dup_moves(exercise, answer);
    g_autoptr(TsrTrackGame) game = tsr_track_game_new(board_of(exercise), 0);
    TsrDocument *played = tsr_document_copy(exercise->document);

    tsr_track_game_restart(game, board_of(exercise), TSR_PLAY_PUZZLE, 0);
    for (guint i = 0; i < moves->moves->len; i++)
        tsr_track_game_make(game, tsr_track_answer_get_move(moves, i));

    g_autofree char *progress = tsr_game_format_dup(game);
    tsr_document_set_progress(played, progress, FALSE);
    return played;
}

const TsrMarker TSR_TRACK_MARKER = {solve, mark, dup_answer, dup_played, .may_have_none = TRUE};
