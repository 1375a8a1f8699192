#include "tsr-statement.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

static gboolean goals_agree(const TsrGoal *a, const TsrGoal *b)
{
    const TsrGoal *listed = a->kind == TSR_GOAL_OTHER ? a : b;
    const TsrTileList *list = &listed->list;
    int columns = list->columns != 0 ? list->columns : tsr_tile_list_get_side((guint)list->n_slots);

    if (listed->kind != TSR_GOAL_OTHER || columns == 0)
        return listed->kind != TSR_GOAL_OTHER && a->kind == b->kind;

    TsrTaquin first = {columns, list->n_slots / columns};
    TsrTaquin second = first;
    return tsr_goal_apply(a, &first) && tsr_goal_apply(b, &second) &&
           tsr_taquin_equal(&first, &second);
}

static gboolean set_goal(TsrStatement *statement, const TsrGoal *goal, const TsrReader *reader,
                         const TsrLine *line, GError **error)
{
    if (statement->goal_line != NULL && !goals_agree(goal, &statement->goal))
        return tsr_reader_fail(
            reader, line, error,
            _("this would be a second goal, after the one on line %u; a file holds one start and one goal"),
            statement->goal_line->number);
    statement->goal_line = line;
    statement->goal = *goal;
    return TRUE;
}

static gboolean read_goal_name(TsrStatement *statement, const TsrReader *reader,
                               const TsrCellRow *row, GError **error)
{
    g_autofree char *name = g_strdelimit(g_strjoinv("-", row->cells), "_", '-');
    int kind = tsr_words_find(TSR_GOAL_IDS, name);
    const char *meant = tsr_words_suggest(TSR_GOAL_IDS, name);

    if (kind >= 0)
        return set_goal(statement, &(TsrGoal){(TsrGoalKind)kind}, reader, row->line, error);
    if (meant != NULL)
        return tsr_reader_fail(reader, row->line, error,
                               _("the goal cannot be “%s”; did you mean “%s”?"), name, meant);
    return tsr_reader_fail(
        reader, row->line, error,
        _("the goal must be hole-first, hole-last, spiral, or the tiles in order"));
}

/* Reads what follows a label, or has none. */
static gboolean read_item(TsrStatement *statement, TsrLabel label, TsrReader *reader, GArray *rows,
                          guint *next, GError **error)
{
    const TsrCellRow *row = tsr_cell_rows_get(rows, *next);
    TsrGoal goal = {TSR_GOAL_OTHER};

    if (label == TSR_LABEL_GOAL && strpbrk(row->text, G_CSET_DIGITS) == NULL &&
        tsr_cell_get_tile(row->cells[row->n_cells - 1]) == TSR_CELL_NOT_A_TILE) {
        ++*next;
        return read_goal_name(statement, reader, row, error);
    }
    if (!tsr_tile_list_read(&goal.list, reader, rows, next, error))
        return FALSE;
    if (label == TSR_LABEL_START && statement->start_line != NULL)
        return tsr_reader_fail(reader, row->line, error,
                               _("this is a second start; the first is on line %u"),
                               statement->start_line->number);
    if (label == TSR_LABEL_GOAL || statement->start_line != NULL)
        return set_goal(statement, &goal, reader, row->line, error);
    statement->start_line = row->line;
    statement->start = goal.list;
    return TRUE;
}

gboolean tsr_statement_read(TsrStatement *statement, TsrReader *reader, GArray *rows,
                            GError **error)
{
    const TsrCellRow *label = NULL;

    for (guint next = 0; next < rows->len;) {
        const TsrCellRow *row = tsr_cell_rows_get(rows, next);

        /* Under a name of its own, a second position might be the start as well as the goal. */
        if (row->label == TSR_LABEL_OTHER && statement->start_line != NULL)
            return tsr_reader_fail(
                reader, row->line, error,
                _("“%s” is not understood; begin a goal with “goal:”, and a comment with #"),
                row->text);
        if (row->label != TSR_LABEL_NONE && label != NULL && label->label == TSR_LABEL_GOAL)
            break;
        if (row->label != TSR_LABEL_NONE) {
            label = row;
            statement->has_labels |= row->label != TSR_LABEL_OTHER;
            next++;
        } else if (read_item(statement, label != NULL ? label->label : TSR_LABEL_NONE, reader, rows,
                             &next, error)) {
            label = NULL;
        } else {
            return FALSE;
        }
    }
    return label == NULL ||
           tsr_reader_fail(reader, label->line, error, _("nothing follows “%s”"), label->text);
}

/* The statement of one line, which must be a goal and no more. */
static gboolean read_goal_line(TsrGoal *goal, TsrReader *reader, const TsrLine *line,
                               GError **error)
{
    g_autoptr(GArray) rows = tsr_cell_rows_new();
    TsrStatement statement = {.start_line = line};

    tsr_cell_rows_add_line(rows, line);
    if (!tsr_statement_read(&statement, reader, rows, error))
        return FALSE;
    *goal = statement.goal;
    return TRUE;
}

/* The label that a comment begins with. `is_alone` is set to whether that is all of it. */
static TsrLabel find_label(const TsrLine *comment, gboolean *is_alone)
{
    g_autofree char *text = g_strconcat(comment->text, strchr(comment->text, ':') ? "" : ":", NULL);
    g_autoptr(GArray) rows = tsr_cell_rows_new();

    tsr_cell_rows_add_line(rows, &(TsrLine){comment->number, text, text});
    *is_alone = rows->len == 1;
    return rows->len > 0 ? tsr_cell_rows_get(rows, 0)->label : TSR_LABEL_NONE;
}

gboolean tsr_statement_follow_labels_in_comments(TsrStatement *statement, const TsrReader *reader,
                                                 GError **error)
{
    const TsrLine *goal_label = NULL;

    if (statement->has_labels || statement->goal_line == NULL)
        return TRUE;
    for (guint i = 0; i < reader->comments->len; i++) {
        const TsrLine *comment = g_ptr_array_index(reader->comments, i);
        gboolean is_alone = FALSE;
        TsrLabel label = find_label(comment, &is_alone);

        if (!is_alone || label == TSR_LABEL_NONE || label == TSR_LABEL_OTHER)
            continue;
        if (comment->number <= statement->start_line->number) {
            goal_label = label == TSR_LABEL_GOAL ? comment : NULL;
        } else if (label == TSR_LABEL_GOAL) {
            return TRUE;
        } else if (goal_label != NULL) {
            TSR_SWAP(TsrTileList, statement->start, statement->goal.list);
            TSR_SWAP(const TsrLine *, statement->start_line, statement->goal_line);
            return TRUE;
        }
    }
    return goal_label == NULL ||
           tsr_reader_fail(reader, goal_label, error,
                           _("it is not clear which position is the goal; put “goal:” before it"));
}

/* Other words after "# goal:", as in "# Goal: under 20 moves", are an ordinary comment. */
static void read_comment(TsrStatement *statement, TsrReader *reader, const TsrLine *line)
{
    gboolean is_alone = FALSE;
    TsrGoal goal;

    if (find_label(line, &is_alone) != TSR_LABEL_GOAL || is_alone ||
        !read_goal_line(&goal, reader, line, NULL) ||
        (goal.kind == TSR_GOAL_OTHER &&
         goal.list.n_slots < TSR_TAQUIN_MIN_SIDE * TSR_TAQUIN_MIN_SIDE))
        return;
    if (set_goal(statement, &goal, reader, line, NULL))
        tsr_reader_take_comment(reader, line);
    else
        tsr_reader_warn(reader, line, _("this comment is not the goal; the one on line %u is"),
                        statement->goal_line->number);
}

void tsr_statement_read_comments(TsrStatement *statement, TsrReader *reader)
{
    for (guint i = 0; i < reader->comments->len; i++) {
        const TsrLine *line = g_ptr_array_index(reader->comments, i);

        /* The rest could be prose, such as "# to 1 2 3". */
        if (strchr(line->text, ':') != NULL)
            read_comment(statement, reader, line);
    }
}

gboolean tsr_statement_claims(const TsrLine *line)
{
    enum { SMALLEST = 4, SMALLEST_NAMED = 6 }; /* "Year: 2031" is a title */
    g_autoptr(GArray) rows = tsr_cell_rows_new();
    guint64 tiles = 0;
    int n_cells = 0;
    gboolean spells_hole = FALSE;

    tsr_cell_rows_add_line(rows, line);
    TsrLabel label = rows->len > 0 ? tsr_cell_rows_get(rows, 0)->label : TSR_LABEL_NONE;

    for (guint r = 0; r < rows->len; r++) {
        const TsrCellRow *row = tsr_cell_rows_get(rows, r);
        g_autofree char *name = row->n_cells > 0 ? g_strjoinv("-", row->cells) : NULL;

        if (row->label == TSR_LABEL_GOAL && n_cells >= SMALLEST)
            return TRUE;
        if (label == TSR_LABEL_GOAL && tsr_words_find(TSR_GOAL_IDS, name) >= 0)
            return TRUE;
        for (guint i = 0; i < row->n_cells; i++, n_cells++) {
            int tile = tsr_cell_get_tile(row->cells[i]);

            if (tile == TSR_CELL_NOT_A_TILE || tile > TSR_TAQUIN_MAX_SLOTS)
                return FALSE;
            tiles |= tsr_bit(tile);
            spells_hole |= tile == 0 && strlen(row->cells[i]) > 2;
        }
    }

    gboolean is_whole = n_cells <= TSR_TAQUIN_MAX_SLOTS &&
                        (tiles == tsr_bit(n_cells) - 1 || tiles == (tsr_bit(n_cells) - 1) << 1);
    switch (label) {
    case TSR_LABEL_NONE:
        return (is_whole && n_cells >= SMALLEST) || (spells_hole && n_cells > 1) ||
               strchr(line->text, '[') != NULL;
    case TSR_LABEL_OTHER:
        return (is_whole && n_cells >= SMALLEST_NAMED) || strpbrk(line->text, "[({") != NULL;
    default:
        return TRUE;
    }
}

gboolean tsr_goal_parse(TsrGoal *goal, const char *text, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *layout = g_strconcat("goal: ", valid, NULL);
    g_autoptr(GPtrArray) warnings = tsr_warnings_new();
    TsrReader reader = {.source = (char *)"", .warnings = warnings};

    return read_goal_line(goal, &reader, &(TsrLine){1, layout, layout}, error);
}
