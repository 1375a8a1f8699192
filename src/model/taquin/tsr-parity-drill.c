#include "tsr-parity-drill.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"

/* There is a question for each slot but the last, which has nothing after it; and then these. */
enum { PART_HOLE, PART_SUM, PART_VERDICT };

struct _TsrParityDrill {
    TsrDrill parent_instance;
    TsrTaquin board;
    int n_taken;
    int terms[TSR_TAQUIN_MAX_SLOTS];
    int sum;
};

G_DEFINE_FINAL_TYPE(TsrParityDrill, tsr_parity_drill, TSR_TYPE_DRILL)

/* Less than 0 while it goes through the slots. */
static int get_part(const TsrParityDrill *self)
{
    return self->n_taken - (tsr_taquin_count_slots(&self->board) - 1);
}

static void restart(TsrDrill *drill)
{
    TSR_PARITY_DRILL(drill)->n_taken = 0;
}

static void take(TsrDrill *drill, int value)
{
    TsrParityDrill *self = TSR_PARITY_DRILL(drill);

    if (get_part(self) <= PART_HOLE)
        self->terms[self->n_taken] = value;
    else if (get_part(self) == PART_SUM)
        self->sum = value;
    self->n_taken++;
}

static char *dup_pairs_reason(const TsrTaquin *board, guint64 later)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        g_autofree char *tile = g_strdup_printf(_("tile %d"), board->tiles[slot]);

        if (later & tsr_bit(slot))
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "",
                                   slot == board->hole ? _("the hole") : tile);
    }
    if (later == 0)
        return g_strdup(
            _("Nothing later in reading order belongs before this one, so it adds no pair."));
    /* Translators: %s is a list such as "tile 3, the hole". */
    return g_strdup_printf(_("These come later but belong before it: %s. So the count is %d."),
                           list->str, __builtin_popcountll(later));
}

static void ask_pairs(const TsrTaquin *board, int slot, TsrDrillStep *step)
{
    guint64 later = tsr_taquin_find_inversions(board, slot);
    int n = __builtin_popcountll(later);
    int hole_counts = (later & tsr_bit(board->hole)) != 0;
    int hole_is_later = board->hole > slot;
    const TsrSlip slips[] = {
        {n - hole_counts, _("You left out the hole, which counts here like a tile.")},
        {n + (hole_is_later && !hole_counts),
         _("You counted the hole, but the goal has it later.")},
        {tsr_taquin_count_slots(board) - 1 - slot - n,
         _("You counted those that are in the right order.")},
    };

    step->word = "pairs";
    step->hint = _(
        "Read on from it, row by row. Count each tile, and the hole, that the goal has before it.");
    step->mistake = _("That is not its number of pairs.");
    step->question->prompt =
        slot == board->hole
            ? g_strdup(_("How many tiles come after the hole, but belong before it?"))
            : g_strdup_printf(
                  _("How many come after tile %d, but belong before it? The hole counts too."),
                  board->tiles[slot]);
    step->question->reason = dup_pairs_reason(board, later);
    tsr_question_offer_numbers(step->question, n, slips, G_N_ELEMENTS(slips), 0);
}

static void ask_hole(const TsrTaquin *board, TsrDrillStep *step)
{
    TsrCell at = tsr_taquin_cell_of(board, board->hole);
    TsrCell home = tsr_taquin_cell_of(board, tsr_taquin_home_of(board, 0));
    int rows = ABS(at.row - home.row);
    int columns = ABS(at.column - home.column);
    const TsrSlip slips[] = {{rows, _("You counted only the rows.")},
                             {columns, _("You counted only the columns.")}};

    step->word = "hole";
    step->hint = _("Add the rows and the columns between the hole and its place in the goal.");
    step->mistake = _("That is not the hole’s distance.");
    step->question->prompt = g_strdup(_("How many steps is the hole from its home?"));
    step->question->reason =
        g_strdup_printf(_("Rows and columns: %d + %d = %d."), rows, columns, rows + columns);
    tsr_question_offer_numbers(step->question, rows + columns, slips, G_N_ELEMENTS(slips), 0);
}

static void ask_sum(const TsrParityDrill *self, TsrDrillStep *step)
{
    g_autoptr(GString) terms = g_string_new(NULL);
    int sum = 0;

    for (int i = 0; i < self->n_taken; i++) {
        g_string_append_printf(terms, "%s%d", i > 0 ? " + " : "", self->terms[i]);
        sum += self->terms[i];
    }

    TsrSlip slip = {sum - self->terms[self->n_taken - 1], _("You left out the hole’s distance.")};

    *step = (TsrDrillStep){step->question,
                           "sum",
                           .hint = _("Add all the pairs, and the hole’s distance from home."),
                           .mistake = _("That is not the sum."),
                           .has_truth = TRUE,
                           .truth = tsr_taquin_get_parity_sum(&self->board)};
    step->question->prompt = g_strdup_printf(_("Now add it all up: %s."), terms->str);
    step->question->reason = g_strdup_printf("%s = %d.", terms->str, sum);
    tsr_question_offer_numbers(step->question, sum, &slip, 1, G_MININT);
}

static void ask_verdict(const TsrParityDrill *self, TsrDrillStep *step)
{
    *step = (TsrDrillStep){
        step->question,
        "solvable",
        TSR_YES_OR_NO,
        _("No move changes whether the sum is even or odd, and the goal’s sum is 0."),
        _("You have even and odd the wrong way round."),
        TRUE,
        tsr_taquin_is_solvable(&self->board) ? 0 : 1};
    step->question->prompt =
        g_strdup_printf(_("Your sum is %d. Can the position be solved?"), self->sum);
    step->question->reason =
        g_strdup(_("A position can be solved if its sum is even, and only then."));
    tsr_question_offer_yes_or_no(step->question, self->sum % 2 == 0);
}

static gboolean pose(TsrDrill *drill, TsrDrillStep *step)
{
    const TsrParityDrill *self = TSR_PARITY_DRILL(drill);
    int part = get_part(self);

    if (part < 0)
        ask_pairs(&self->board, self->n_taken, step);
    else if (part == PART_HOLE)
        ask_hole(&self->board, step);
    else if (part == PART_SUM)
        ask_sum(self, step);
    else if (part == PART_VERDICT)
        ask_verdict(self, step);
    return part <= PART_VERDICT;
}

TsrTaquinDiagram tsr_parity_drill_get_diagram(TsrParityDrill *self)
{
    TsrTaquinDiagram diagram = {self->board};

    if (get_part(self) < 0) {
        diagram.marks.focus = tsr_bit(self->n_taken);
        diagram.marks.dimmed = diagram.marks.focus - 1;
    } else if (get_part(self) == PART_HOLE) {
        diagram.marks.focus = tsr_bit(self->board.hole);
    }
    return diagram;
}

static void tsr_parity_drill_class_init(TsrParityDrillClass *klass)
{
    TSR_DRILL_CLASS(klass)->restart = restart;
    TSR_DRILL_CLASS(klass)->pose = pose;
    TSR_DRILL_CLASS(klass)->take = take;
}

static void tsr_parity_drill_init(TsrParityDrill *self)
{
}

TsrDrill *tsr_parity_drill_new(const TsrTaquin *board)
{
    TsrParityDrill *self = g_object_new(TSR_TYPE_PARITY_DRILL, NULL);

    self->board = *board;
    return tsr_drill_begin(self);
}
