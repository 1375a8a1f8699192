#include "tsr-taquin-marker.h"

#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-document.h"
#include "text/tsr-words.h"
#include "tsr-taquin-solver.h"

static const TsrTaquin *start_of(const TsrExercise *exercise)
{
    return tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(exercise->document));
}

static char *dup_text(const char *keys)
{
    return g_strdup_printf("%zu %s\n", strlen(keys), keys);
}

static TsrTaquinAnswer *solve_position(const TsrTaquin *board, TsrLimits limits, TsrJob *job)
{
    TsrTaquinSolver solver = {tsr_pattern_db_store_get_shared(board), tsr_budget_start(limits, job),
                              1};
    return tsr_taquin_solve(&solver, board);
}

static void solve(TsrExercise *exercise, TsrJob *job)
{
    g_autoptr(TsrTaquinAnswer) answer = solve_position(start_of(exercise), TSR_LIMITS_FULL, job);

    if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE)
        exercise->model = g_strdup(TSR_NO_SOLUTION);
    else if (tsr_taquin_answer_is_solution(answer))
        exercise->model = dup_text(answer->keys->str);
    exercise->best = (guint)answer->keys->len;
    if (answer->outcome == TSR_TAQUIN_SHORTEST)
        exercise->par = (int)answer->keys->len;
}

/* The count may be left out, and the keys may have spaces between them: "4 4 8 6 6" is five. */
static char *dup_typed_keys(const char *answer)
{
    g_autofree char *line = g_strdelimit(g_strdup(answer), "\n", ' ');
    g_auto(GStrv) words = tsr_words_split(line);
    g_autofree char *rest = g_strjoinv("", words + (words[0] != NULL ? 1 : 0));
    int count = -1;

    if (words[0] != NULL && tsr_word_to_int(words[0], 0, G_MAXINT, &count) &&
        (((gsize)count == strlen(rest) && g_strv_length(words) == 2) ||
         strspn(words[0], "2468") < strlen(words[0])) &&
        (*rest != '\0' || count == 0))
        return g_steal_pointer(&rest);
    return g_strjoinv("", words);
}

/* Makes the moves until one cannot be made, and returns how many it made. */
static guint play(TsrTaquin *board, const char *keys)
{
    guint n = 0;

    for (; n < TSR_TAQUIN_MAX_KEYS; n++) {
        int slot = tsr_taquin_slot_for_key(board, (guint8)keys[n]);

        if (slot == TSR_TAQUIN_NO_SLOT)
            break;
        tsr_taquin_slide(board, slot);
    }
    return n;
}

char *tsr_taquin_marker_dup_keys(const TsrExercise *exercise, const char *answer)
{
    g_autofree char *keys = dup_typed_keys(answer);
    TsrTaquin board = *start_of(exercise);

    return g_strndup(keys, play(&board, keys));
}

static int find_distance(gconstpointer board, TsrJob *job)
{
    g_autoptr(TsrTaquinAnswer) answer = solve_position(board, TSR_LIMITS_QUICK, job);
    return answer->outcome == TSR_TAQUIN_SHORTEST ? (int)answer->keys->len : TSR_UNKNOWN_PAR;
}

/* On a shortest solution, each move brings the goal one nearer. */
static guint find_detour(TsrExercise *exercise, const char *keys, TsrJob *job)
{
    for (int n = 1; n <= exercise->par; n++) {
        TsrTaquin board = tsr_taquin_after(start_of(exercise), keys, (guint)n);
        int distance = tsr_estimate_with_conflicts(&board);

        if (distance <= exercise->par - n)
            distance =
                tsr_exercise_find_distance(exercise, &board, sizeof board, find_distance, job);
        if (distance != exercise->par - n)
            return distance != TSR_UNKNOWN_PAR ? (guint)n : 0;
    }
    return (guint)exercise->par + 1;
}

static TsrMark mark(TsrExercise *exercise, const char *answer, TsrJob *job)
{
    g_autofree char *keys = dup_typed_keys(answer);
    TsrTaquin board = *start_of(exercise);
    TsrAttempt attempt = {play(&board, keys)};

    attempt.is_solved = tsr_taquin_count_misplaced(&board) == 0;
    if (keys[attempt.n_moves] != '\0')
        attempt.illegal = g_utf8_substring(keys + attempt.n_moves, 0, 1);
    else if (attempt.is_solved && exercise->par > 0 && attempt.n_moves > (guint)exercise->par)
        attempt.first_detour = find_detour(exercise, keys, job);
    return tsr_exercise_mark_attempt(exercise, &attempt);
}

static char *dup_answer(const TsrExercise *exercise, TsrDocument *played)
{
    g_autofree char *keys =
        tsr_taquin_record_dup_moves(tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(played)));

    return *keys != '\0' ? dup_text(keys) : g_strdup("");
}

static TsrDocument *dup_played(const TsrExercise *exercise, const char *answer)
{
    TsrDocument *played = tsr_document_copy(exercise->document);
    g_autofree char *keys = tsr_taquin_marker_dup_keys(exercise, answer);

    tsr_document_apply(played, tsr_taquin_document_move_play(TSR_TAQUIN_DOCUMENT(played), 0, keys));
    return played;
}

const TsrMarker TSR_TAQUIN_MARKER = {solve, mark, dup_answer, dup_played, .may_have_none = TRUE};
