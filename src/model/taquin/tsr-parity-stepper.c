/* After the opening step there is one for each slot, and then one for each part named below. */
#include "tsr-parity-stepper.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"

enum { PART_HOLE = 1, PART_SIDEWAYS, PART_UPRIGHT, PART_GOAL, PART_VERDICT };
enum { CODE_START, CODE_EACH, CODE_PAIRS, CODE_HOLE, CODE_MOVE, CODE_GOAL, CODE_VERDICT };

struct _TsrParityStepper {
    TsrStepper parent_instance;
    TsrTaquin board;
};

G_DEFINE_FINAL_TYPE(TsrParityStepper, tsr_parity_stepper, TSR_TYPE_STEPPER)

/* Returns the PART_ of that step, or 0 or less for the steps that go through the slots. */
static int part_at(TsrParityStepper *self, guint position)
{
    return (int)position - tsr_taquin_count_slots(&self->board);
}

/* Marks the two slots that change, and those between them in reading order. */
static void try_a_move(TsrTaquinDiagram *diagram, TsrSide side)
{
    TsrTaquin *board = &diagram->board;
    int slot = tsr_taquin_slot_beside_hole(board, side);
    int hole = board->hole;

    if (slot == TSR_TAQUIN_NO_SLOT)
        slot = tsr_taquin_slot_beside_hole(board, tsr_side_opposite(side));
    tsr_taquin_slide(board, slot);
    diagram->marks.focus = tsr_bit(hole) | tsr_bit(slot);
    diagram->marks.related = tsr_bit(MAX(hole, slot)) - tsr_bit(MIN(hole, slot) + 1);
}

TsrTaquinDiagram tsr_parity_stepper_get_diagram(TsrParityStepper *self)
{
    guint position = tsr_stepper_get_position(TSR_STEPPER(self));
    int part = part_at(self, position);
    TsrTaquinDiagram diagram = {self->board};
    TsrTaquin *board = &diagram.board;

    if (position > 0 && part <= 0) {
        diagram.marks.focus = tsr_bit((int)position - 1);
        diagram.marks.related = tsr_taquin_find_inversions(board, (int)position - 1);

    } else if (part == PART_HOLE) {
        diagram.marks.focus = tsr_bit(board->hole);
        diagram.marks.target = tsr_bit(tsr_taquin_home_of(board, 0));
    } else if (part == PART_SIDEWAYS || part == PART_UPRIGHT) {
        try_a_move(&diagram, part == PART_SIDEWAYS ? TSR_SIDE_RIGHT : TSR_SIDE_DOWN);
    } else if (part == PART_GOAL) {
        *board = tsr_taquin_goal_of(board);
    }
    if (diagram.marks.focus != 0)
        diagram.marks.dimmed = ~(diagram.marks.focus | diagram.marks.related);
    return diagram;
}

static void explain_slot(TsrStep *step, const TsrTaquinDiagram *diagram, int slot)
{
    int tile = diagram->board.tiles[slot];
    int n = __builtin_popcountll(diagram->marks.related);

    if (n == 0)
        tsr_step_explain(
            step, CODE_PAIRS, "%s",
            _("Nothing later in reading order belongs before this one, so it adds no pair."));
    else if (diagram->marks.related & tsr_bit(diagram->board.hole))
        tsr_step_explain(
            step, CODE_PAIRS,
            ngettext(
                "In reading order, tile %d comes before the hole, which it should follow. That is %d pair in the wrong order.",
                "In reading order, tile %d comes before the hole and others that it should follow. That is %d pairs in the wrong order.",
                (gulong)n),
            tile, n);
    else if (tile == 0)
        tsr_step_explain(
            step, CODE_PAIRS,
            ngettext(
                "The hole counts too. In reading order, %d tile comes after it that belongs before it.",
                "The hole counts too. In reading order, %d tiles come after it that belong before it.",
                (gulong)n),
            n);
    else
        tsr_step_explain(
            step, CODE_PAIRS,
            ngettext(
                "In reading order, tile %d comes before %d tile that it should follow. That is one pair in the wrong order.",
                "In reading order, tile %d comes before %d tiles that it should follow. Each makes a pair in the wrong order.",
                (gulong)n),
            tile, n);
}

static void explain_part(TsrStep *step, int part, const TsrTaquin *board, const TsrTaquin *shown)
{
    int tile = shown->tiles[board->hole];

    if (part == PART_HOLE)
        tsr_step_explain(step, CODE_HOLE,
                         _("Now add the rows and the columns between the hole and its home."));
    else if (part == PART_SIDEWAYS)
        tsr_step_explain(
            step, CODE_MOVE,
            _("Try sliding tile %d sideways. It swaps places with the hole, so one pair changes, and the hole moves one step. The sum was %d and is now %d."),
            tile, tsr_taquin_get_parity_sum(board), tsr_taquin_get_parity_sum(shown));
    else if (part == PART_UPRIGHT)
        tsr_step_explain(
            step, CODE_MOVE,
            _("Try sliding tile %d up or down instead. Again one pair changes and the hole moves one step. Two more pairs change for each tile between them in reading order. The sum was %d and is now %d."),
            tile, tsr_taquin_get_parity_sum(board), tsr_taquin_get_parity_sum(shown));
    else if (part == PART_GOAL)
        tsr_step_explain(
            step, CODE_GOAL,
            _("At the goal no pair is in the wrong order and the hole is at home, so the sum is 0."));
    else if (step->hide_answers)
        tsr_step_explain(step, CODE_VERDICT, _("So can this sum ever become 0?"));
    else if (tsr_taquin_is_solvable(board))
        tsr_step_explain(
            step, CODE_VERDICT,
            _("This sum is even, like the goal’s, and every such position can be solved: the row-by-row method shows how."));
    else
        tsr_step_explain(
            step, CODE_VERDICT,
            _("This sum is odd and stays odd, so it never becomes 0. Swapping any two numbered tiles would make it even."));
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    TsrParityStepper *self = TSR_PARITY_STEPPER(stepper);
    guint position = tsr_stepper_get_position(stepper);
    int part = part_at(self, position);
    TsrTaquinDiagram diagram = tsr_parity_stepper_get_diagram(self);
    const TsrTaquin *board = &diagram.board;
    int pairs =
        tsr_taquin_count_inversions(board, MIN((int)position, tsr_taquin_count_slots(board)));
    int distance = tsr_taquin_distance_from_home(board, board->hole);
    g_autofree char *hole = part > 0 ? g_strdup_printf("%d", distance) : g_strdup(TSR_NO_VALUE);

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("sum ← 0\n"
                            "for each tile, and the hole:\n"
                            "  add its pairs in the wrong order\n"
                            "add the hole’s distance from home\n"
                            "odd stays odd; even stays even\n"
                            "the goal’s sum is 0\n"
                            "solvable if the sum is even"));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Pairs in the wrong order"), "%d", pairs);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Hole’s distance from home"), "%s", hole);
    if (part > 0)
        tsr_step_add(step, TSR_VALUE_PLAIN, _("Sum"),
                     (pairs + distance) % 2 == 0 ? _("%d, even") : _("%d, odd"), pairs + distance);
    else
        tsr_step_add(step, TSR_VALUE_PLAIN, _("Sum"), "%d", pairs);

    if (position == 0)
        tsr_step_explain(
            step, CODE_START,
            _("Half of all positions can never be solved. Step forward to work out one sum that tells which half this is in."));
    else if (part <= 0)
        explain_slot(step, &diagram, (int)position - 1);
    else
        explain_part(step, part, &self->board, board);
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    return part_at(TSR_PARITY_STEPPER(stepper), position) >= 0;
}

static void tsr_parity_stepper_class_init(TsrParityStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    stepper_class->event_label = N_("Next Point");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
}

static void tsr_parity_stepper_init(TsrParityStepper *self)
{
}

TsrParityStepper *tsr_parity_stepper_new(const TsrTaquin *board)
{
    TsrParityStepper *self = g_object_new(TSR_TYPE_PARITY_STEPPER, NULL);

    self->board = *board;
    tsr_stepper_set_run(TSR_STEPPER(self), (guint)tsr_taquin_count_slots(board) + PART_VERDICT, 0);
    return self;
}
