/*
 * Each stage concerns only the hole and one or two tiles, so a small breadth-first search over just
 * their slots finds its moves. Cells are named as if the hole's home were in the top left quarter.
 */
#include "tsr-row-method.h"

#include "base/tsr-bits.h"
#include "taquin/tsr-taquin-game.h"
#include "tsr-corner.h"

enum { ANYWHERE = TSR_TAQUIN_MAX_SLOTS, N_PLACES };

/* The slots of the hole and of the stage's tiles. */
typedef struct {
    guint8 hole;
    guint8 tile;
    guint8 partner;
} Places;

typedef struct {
    Places places;
    guint8 key;
    guint parent;
} Visit;

typedef struct {
    TsrTaquinAnswer *answer;
    TsrTaquin board;
    TsrTaquin goal;
    guint64 done;
} Method;

static gboolean have_arrived(Places at, Places wanted)
{
    return at.tile == wanted.tile && at.partner == wanted.partner &&
           (wanted.hole == ANYWHERE || at.hole == wanted.hole);
}

static void make_moves(Method *method, const GArray *visits, guint last, const TsrStage *stage)
{
    const Visit *visit = &g_array_index(visits, Visit, last);

    if (last == 0)
        return;
    make_moves(method, visits, visit->parent, stage);
    tsr_taquin_slide(&method->board, visit->places.hole);
    g_string_append_c(method->answer->keys, (char)visit->key);
    g_array_append_val(method->answer->stages, *stage);
}

/* Makes the fewest moves that bring about `wanted` and leave `fixed` alone, if there are any. */
static gboolean run_stage(Method *method, TsrStage stage, Places wanted, guint64 fixed)
{
    const TsrTaquin *board = &method->board;
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    guint64 seen[N_PLACES][N_PLACES] = {{0}}; /* for the two tiles, the set of the hole's slots */
    Visit first = {
        {(guint8)board->hole, (guint8)tsr_taquin_find(board, stage.tile),
         wanted.partner == ANYWHERE ? ANYWHERE : (guint8)tsr_taquin_find(board, stage.partner)}};

    stage.done = method->done;
    stage.target = wanted.tile;
    g_array_append_val(visits, first);
    for (guint i = 0; i < visits->len; i++) {
        Places at = g_array_index(visits, Visit, i).places;

        if (have_arrived(at, wanted)) {
            make_moves(method, visits, i, &stage);
            return TRUE;
        }
        for (int side = 0; side < TSR_N_SIDES; side++) {
            int slot = tsr_taquin_slot_beside(board, at.hole, (TsrSide)side);
            Visit next = {{(guint8)slot, slot == at.tile ? at.hole : at.tile,
                           slot == at.partner ? at.hole : at.partner},
                          tsr_taquin_key_for_hole((TsrSide)side),
                          i};
            guint64 *holes = &seen[next.places.tile][next.places.partner];

            if (slot != TSR_TAQUIN_NO_SLOT &&
                ((*holes | method->done | fixed) & tsr_bit(slot)) == 0) {
                *holes |= tsr_bit(slot);
                g_array_append_val(visits, next);
            }
        }
    }
    return FALSE;
}

static guint8 at(const Method *method, int column, int row)
{
    return (guint8)tsr_corner_mirror_slot(&method->goal, row * method->goal.columns + column);
}

static void place_one(Method *method, guint8 home)
{
    run_stage(method, (TsrStage){.kind = TSR_STAGE_PLACE, .tile = method->goal.tiles[home]},
              (Places){ANYWHERE, home, ANYWHERE}, 0);
    method->done |= tsr_bit(home);
}

/* `behind` is the slot beside `second` that is not in their line. */
static void place_two(Method *method, guint8 first, guint8 second, guint8 behind)
{
    int leader = method->goal.tiles[first];
    int follower = method->goal.tiles[second];
    Places queued = {ANYWHERE, behind, second};

    if (method->board.tiles[first] != leader || method->board.tiles[second] != follower) {
        run_stage(method, (TsrStage){0, TSR_STAGE_PARK, leader, follower},
                  (Places){ANYWHERE, second, ANYWHERE}, 0);
        if (!run_stage(method, (TsrStage){0, TSR_STAGE_QUEUE, follower, leader}, queued,
                       tsr_bit(second)))
            run_stage(method, (TsrStage){0, TSR_STAGE_RESCUE, follower, leader}, queued, 0);
        run_stage(method, (TsrStage){0, TSR_STAGE_TURN_IN, leader, follower},
                  (Places){ANYWHERE, first, second}, 0);
    }
    method->done |= tsr_bit(first) | tsr_bit(second);
}

static void finish(Method *method, guint8 first, guint8 second)
{
    run_stage(
        method,
        (TsrStage){0, TSR_STAGE_FINISH, method->goal.tiles[first], method->goal.tiles[second]},
        (Places){(guint8)method->goal.hole, first, second}, 0);
}

/* `inward` is the row next to it that is still to be done. */
static void place_row(Method *method, int row, int inward)
{
    for (int column = method->goal.columns - 1; column > 1; column--)
        place_one(method, at(method, column, row));
    place_two(method, at(method, 1, row), at(method, 0, row), at(method, 0, inward));
}

/* Finishes one column of the two rows that are left, `top` and the one below it. */
static void place_column(Method *method, int column, int inward, int top)
{
    place_two(method, at(method, column, top + 1), at(method, column, top),
              at(method, inward, top));
}

/* The board shrinks from each side in turn, down to the 2 by 2 square that has the hole's home. */
TsrTaquinAnswer *tsr_taquin_solve_by_rows(const TsrTaquin *board)
{
    Method method = {tsr_taquin_answer_new(board), *board, tsr_taquin_goal_of(board)};
    TsrCell home = tsr_taquin_cell_of(board, tsr_corner_mirror_slot(board, method.goal.hole));

    if (method.answer->outcome == TSR_TAQUIN_IMPOSSIBLE)
        return method.answer;
    for (int row = board->rows - 1; row > home.row + 1; row--)
        place_row(&method, row, row - 1);
    for (int row = 0; row < home.row; row++)
        place_row(&method, row, row + 1);
    for (int column = board->columns - 1; column > home.column + 1; column--)
        place_column(&method, column, column - 1, home.row);
    for (int column = 0; column < home.column; column++)
        place_column(&method, column, column + 1, home.row);
    finish(&method, at(&method, home.column + 1, home.row + 1),
           at(&method, home.column, home.row + 1));
    method.answer->outcome = TSR_TAQUIN_BY_ROWS;
    return method.answer;
}
