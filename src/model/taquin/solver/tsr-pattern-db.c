#include "tsr-pattern-db.h"

#include "base/tsr-threads.h"
#include "tsr-corner.h"

/* A split gives the pattern of each tile of a standard goal as a letter, by the tile's number. */
typedef struct {
    int columns;
    int rows;
    const char *split;
    int filter_length;
    guint price;
} Recipe;

enum { MILLION = 1000000 };

/* The recipes for one size are in order of level. Small boards have few twins to filter out. */
static const Recipe RECIPES[] = {
    {2, 2, ".aaa", 2},
    {3, 2, ".abaab", 2},
    {2, 3, ".aaabb", 2},
    {4, 2, ".abbaabb", 2},
    {2, 4, ".aaabbbb", 2},
    {3, 3, ".aaaabbbb", 2},
    {5, 2, ".aabbaaabb", 12},
    {2, 5, ".aaaaabbbb", 12},
    {6, 2, ".aabbbaaabbb", 12},
    {2, 6, ".aaaaabbbbbb", 12},
    {4, 3, ".abbaabbaabb", 8},
    {3, 4, ".aaaaabbbbbb", 8},
    {5, 3, ".acbbaacbbaaccb", 8},
    {3, 5, ".aaaaacccbbcbbb", 8},
    {5, 3, ".aabbaaabbaabbb", 10, 12 * MILLION},
    {3, 5, ".aaaaaaabbbbbbb", 10, 12 * MILLION},
    {4, 4, ".ccaccaabbbabbaa", 8},
    {4, 4, ".aaaaaaabbbbcbbb", 10, 12 * MILLION},
};

static const Recipe *find_recipe(int columns, int rows, guint level)
{
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + G_N_ELEMENTS(RECIPES); recipe++)
        if (recipe->columns == columns && recipe->rows == rows) {
            if (level == 0)
                return recipe;
            level--;
        }
    return NULL;
}

guint64 tsr_pattern_db_get_price(const TsrTaquin *board, guint level)
{
    const Recipe *recipe = find_recipe(board->columns, board->rows, level);
    return recipe != NULL ? recipe->price : G_MAXUINT64;
}

static gboolean shares_tables(const TsrPatternDb *database)
{
    return tsr_taquin_equal(&database->views[0].goal, &database->views[1].goal);
}

/* Threads share out the parts of a database: the tables of each view, and last the filter. */
typedef struct {
    TsrPatternDb *database;
    guint tiles[TSR_PATTERN_DB_VIEWS][TSR_PATTERN_DB_PATTERNS];
    TsrPatternIndex *indexes[TSR_PATTERN_DB_VIEWS][TSR_PATTERN_MAX_TILES + 1]; /* by n_tiles */
    int filter_length;
    int next_part;
} Builder;

static void build_table(Builder *builder, int v, int p, TsrBudget *budget)
{
    TsrView *view = &builder->database->views[v];
    guint tiles = builder->tiles[v][p];
    TsrPatternIndex **index = &builder->indexes[v][__builtin_popcount(tiles)];

    if (tiles == 0)
        return;
    if (g_once_init_enter(index))
        g_once_init_leave(index, tsr_pattern_index_new(&view->goal, __builtin_popcount(tiles)));
    view->tables[p] = tsr_pattern_table_new(*index, &view->goal, tiles, budget);
}

static void build_parts(gpointer data, TsrBudget *budget)
{
    enum { N_TABLES = TSR_PATTERN_DB_VIEWS * TSR_PATTERN_DB_PATTERNS };
    Builder *builder = data;
    TsrPatternDb *database = builder->database;

    while (tsr_budget_look(budget)) {
        int part = g_atomic_int_add(&builder->next_part, 1);

        if (part > N_TABLES)
            return;
        if (part == N_TABLES)
            database->filter =
                tsr_move_filter_new(&database->views[0].goal, builder->filter_length, budget);
        else
            build_table(builder, part / TSR_PATTERN_DB_PATTERNS, part % TSR_PATTERN_DB_PATTERNS,
                        budget);
    }
}

/* `goal` is a standard one. */
static void plan_view(Builder *builder, const TsrTaquin *goal, guint level, gboolean reflected)
{
    TsrView *view = &builder->database->views[reflected];
    int columns = reflected ? goal->rows : goal->columns;
    int rows = reflected ? goal->columns : goal->rows;
    const char *split = find_recipe(columns, rows, level)->split;

    for (int slot = 0; slot < columns * rows; slot++) {
        TsrCell cell = tsr_taquin_cell_of(goal, slot);

        view->slots[slot] = (guint8)(reflected ? cell.column * columns + cell.row : slot);
    }
    view->goal = tsr_corner_standard_goal(columns, rows, view->slots[goal->hole]);
    for (int tile = 1; tile < columns * rows; tile++) {
        int seen = view->goal.tiles[view->slots[tsr_taquin_home_of(goal, tile)]];

        view->tiles[tile] = (guint8)seen;
        view->patterns[tile] = (guint8)(split[seen] - 'a');
        if (!reflected || !shares_tables(builder->database))
            builder->tiles[reflected][view->patterns[tile]] |= 1U << seen;
    }
}

static TsrTaquin find_standard_goal(const TsrTaquin *board)
{
    TsrTaquin normal = tsr_corner_normalise(board);
    return tsr_taquin_goal_of(&normal);
}

gboolean tsr_pattern_db_serves(const TsrPatternDb *database, const TsrTaquin *board)
{
    TsrTaquin goal = find_standard_goal(board);
    return tsr_taquin_equal(&goal, &database->views[0].goal);
}

TsrPatternDb *tsr_pattern_db_new(const TsrTaquin *board, guint level, guint n_threads,
                                 TsrBudget *budget)
{
    g_autoptr(TsrPatternDb) database = g_atomic_rc_box_new0(TsrPatternDb);
    Builder builder = {
        database, .filter_length = find_recipe(board->columns, board->rows, level)->filter_length};
    TsrTaquin goal = find_standard_goal(board);

    plan_view(&builder, &goal, level, FALSE);
    plan_view(&builder, &goal, level, TRUE);
    gboolean built =
        tsr_threads_run(MIN(n_threads, TSR_PATTERN_DB_PATTERNS), build_parts, &builder, budget);

    for (int v = 0; v < TSR_PATTERN_DB_VIEWS; v++)
        for (int n = 1; n <= TSR_PATTERN_MAX_TILES; n++)
            g_clear_pointer(&builder.indexes[v][n], tsr_pattern_index_unref);
    if (shares_tables(database))
        memcpy(database->views[1].tables, database->views[0].tables,
               sizeof database->views[0].tables);
    return built ? g_steal_pointer(&database) : NULL;
}

static void pattern_db_clear(gpointer data)
{
    TsrPatternDb *database = data;

    for (int v = 0; v < (shares_tables(database) ? 1 : TSR_PATTERN_DB_VIEWS); v++)
        for (int p = 0; p < TSR_PATTERN_DB_PATTERNS; p++)
            g_clear_pointer(&database->views[v].tables[p], tsr_pattern_table_free);
    g_free(database->filter);
}

TsrPatternDb *tsr_pattern_db_ref(TsrPatternDb *database)
{
    return g_atomic_rc_box_acquire(database);
}

void tsr_pattern_db_unref(TsrPatternDb *database)
{
    g_atomic_rc_box_release_full(database, pattern_db_clear);
}

TsrTaquin tsr_view_show(const TsrView *view, const TsrTaquin *board)
{
    TsrTaquin seen = view->goal;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++)
        seen.tiles[view->slots[slot]] = view->tiles[board->tiles[slot]];
    seen.hole = view->slots[board->hole];
    return seen;
}

int tsr_pattern_db_estimate(const TsrPatternDb *database, const TsrTaquin *board)
{
    TsrTaquin normal = tsr_corner_normalise(board);
    guint best = 0;

    for (const TsrView *view = database->views; view < database->views + TSR_PATTERN_DB_VIEWS;
         view++) {
        TsrTaquin seen = tsr_view_show(view, &normal);
        guint sum = 0;

        for (int p = 0; p < TSR_PATTERN_DB_PATTERNS && view->tables[p] != NULL; p++)
            sum += tsr_pattern_table_measure(view->tables[p], &seen);
        best = MAX(best, sum);
    }
    return (int)best;
}
