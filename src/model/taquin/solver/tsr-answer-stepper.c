#include "tsr-answer-stepper.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-game.h"

enum { CODE_WHILE, CODE_FIND, CODE_SLIDE, CODE_DONE };
enum { CODE_ROWS, CODE_PLACE, CODE_PARK, CODE_QUEUE, CODE_TURN_IN, CODE_FINISH };

struct _TsrAnswerStepper {
    TsrStepper parent_instance;
    TsrTaquinAnswer *answer;
};

G_DEFINE_FINAL_TYPE(TsrAnswerStepper, tsr_answer_stepper, TSR_TYPE_STEPPER)

/* NULL if that move belongs to no stage. */
static const TsrStage *stage_at(const TsrTaquinAnswer *answer, guint index)
{
    return index < answer->stages->len ? &g_array_index(answer->stages, TsrStage, index) : NULL;
}

gboolean tsr_taquin_answer_begins_stage(const TsrTaquinAnswer *answer, guint index)
{
    const TsrStage *stage = stage_at(answer, index);
    const TsrStage *before = stage_at(answer, index - 1);

    return stage != NULL &&
           (before == NULL || before->kind != stage->kind || before->tile != stage->tile);
}

TsrTaquinDiagram tsr_answer_stepper_get_diagram(TsrAnswerStepper *self)
{
    const TsrTaquinAnswer *answer = self->answer;
    guint position = tsr_stepper_get_position(TSR_STEPPER(self));
    const TsrStage *stage = stage_at(answer, position);
    TsrTaquinDiagram diagram = {tsr_taquin_after(&answer->board, answer->keys->str, position),
                                {.next_key = (guint8)answer->keys->str[position]}};

    if (stage != NULL) {
        diagram.marks.dimmed = diagram.marks.done = stage->done;
        diagram.marks.focus = tsr_bit(tsr_taquin_find(&diagram.board, stage->tile));
        diagram.marks.target = tsr_bit(stage->target);
        if (stage->partner != 0)
            diagram.marks.related = tsr_bit(tsr_taquin_find(&diagram.board, stage->partner));
    }
    return diagram;
}

char *tsr_stage_dup_aim(const TsrStage *stage)
{
    int tile = stage->tile;
    int partner = stage->partner;

    switch (stage->kind) {
    case TSR_STAGE_PLACE:
        return g_strdup_printf(_("Bring tile %d home."), tile);
    case TSR_STAGE_PARK:
        return g_strdup_printf(
            _("Tiles %1$d and %2$d must go in together, so first park %1$d in the home of %2$d."),
            tile, partner);
    case TSR_STAGE_QUEUE:
        return g_strdup_printf(_("Line up tile %d behind tile %d."), tile, partner);
    case TSR_STAGE_RESCUE:
        return g_strdup_printf(
            _("Tile %1$d is shut in by tile %2$d. Take them apart, park %2$d again, and line up %1$d behind it."),
            tile, partner);
    case TSR_STAGE_TURN_IN:
        return g_strdup_printf(
            _("Take the hole to the home of tile %1$d; then %1$d and %2$d slide in one after the other."),
            tile, partner);
    default:
        return g_strdup(_("Send the last three tiles round their square until they are home."));
    }
}

char *tsr_taquin_dup_instruction(const TsrTaquin *board, guint8 key)
{
    TsrSide direction = TSR_SIDE_RIGHT;

    tsr_taquin_slide_for_key(key, &direction);
    /* Translators: %s is left, right, up or down. */
    return g_strdup_printf(_("Slide tile %d %s."),
                           board->tiles[tsr_taquin_slot_for_key(board, key)],
                           tsr_side_get_name(direction));
}

static gboolean takes_tile_away(const TsrTaquin *board, guint8 key)
{
    TsrTaquin after = tsr_taquin_after(board, (const char *)&key, 1);
    return tsr_estimate_manhattan(&after) > tsr_estimate_manhattan(board);
}

static void explain_move(TsrStep *step, const TsrTaquinDiagram *diagram, gboolean is_proved)
{
    g_autofree char *instruction =
        tsr_taquin_dup_instruction(&diagram->board, diagram->marks.next_key);

    if (step->hide_answers)
        tsr_step_explain(step, CODE_FIND, _("Which tile should move next?"));
    else if (!takes_tile_away(&diagram->board, diagram->marks.next_key))
        tsr_step_explain(step, CODE_SLIDE, "%s %s", instruction,
                         _("That brings it nearer its home."));
    else
        tsr_step_explain(
            step, CODE_SLIDE, "%s %s", instruction,
            is_proved
                ? _("That takes it away from its home, yet no other move leads to the goal sooner.")
                : _("That takes it away from its home, to make way for other tiles."));
}

static void explain_stage(TsrStep *step, const TsrTaquinDiagram *diagram, const TsrStage *stage)
{
    static const int LINES[] = {CODE_PLACE, CODE_PARK,    CODE_QUEUE,
                                CODE_QUEUE, CODE_TURN_IN, CODE_FINISH};
    const TsrTaquinMarks *marks = &diagram->marks;
    gboolean moves_it = (tsr_bit(tsr_taquin_slot_for_key(&diagram->board, marks->next_key)) &
                         (marks->focus | marks->related)) != 0;
    g_autofree char *aim = tsr_stage_dup_aim(stage);
    g_autofree char *instruction = tsr_taquin_dup_instruction(&diagram->board, marks->next_key);

    if (step->hide_answers)
        tsr_step_explain(step, LINES[stage->kind], "%s", aim);
    else if (moves_it || stage->kind == TSR_STAGE_FINISH)
        tsr_step_explain(step, LINES[stage->kind], "%s %s", aim, instruction);
    else
        /* Translators: two sentences, such as "Bring tile 3 home." and "Slide tile 9 up." */
        tsr_step_explain(step, LINES[stage->kind],
                         _("%s The hole must first go round to where it is needed. %s"), aim,
                         instruction);
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrTaquinAnswer *answer = TSR_ANSWER_STEPPER(stepper)->answer;
    guint position = tsr_stepper_get_position(stepper);
    TsrTaquinDiagram diagram = tsr_answer_stepper_get_diagram(TSR_ANSWER_STEPPER(stepper));
    gboolean searched = answer->outcome != TSR_TAQUIN_BY_ROWS;

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(
        searched ? _("until the tiles are in order:\n"
                     "  find a move that leads nearer\n"
                     "  slide that tile\n"
                     "done")
                 /* Translators: pseudo-code. Keep the number and the order of the lines. */
                 : _("for each row, then each column:\n"
                     "  place all tiles but the last two\n"
                     "  park the first of those two\n"
                     "  line up the second behind it\n"
                     "  slide both in\n"
                     "move the last three round to home"));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Moves"), "%u", position);
    tsr_step_add(step, TSR_VALUE_ANSWER, _("Moves to go"), "%u",
                 (guint)answer->keys->len - position);
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Manhattan distance"), "%d",
                 tsr_estimate_manhattan(&diagram.board));

    if (diagram.marks.next_key == 0 && answer->outcome == TSR_TAQUIN_SHORT)
        tsr_step_explain(step, CODE_DONE, "%s %s", _("Every tile is home."),
                         _("This solution is not proved shortest."));
    else if (diagram.marks.next_key == 0)
        tsr_step_explain(step, searched ? CODE_DONE : CODE_FINISH, _("Every tile is home."));
    else if (searched)
        explain_move(step, &diagram, answer->outcome == TSR_TAQUIN_SHORTEST);
    else
        explain_stage(step, &diagram, stage_at(answer, position));
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    const TsrTaquinAnswer *answer = TSR_ANSWER_STEPPER(stepper)->answer;
    TsrTaquin board = tsr_taquin_after(&answer->board, answer->keys->str, position);

    if (answer->outcome == TSR_TAQUIN_BY_ROWS)
        return tsr_taquin_answer_begins_stage(answer, position);
    return takes_tile_away(&board, (guint8)answer->keys->str[position]);
}

static void tsr_answer_stepper_finalize(GObject *object)
{
    tsr_taquin_answer_unref(TSR_ANSWER_STEPPER(object)->answer);
    G_OBJECT_CLASS(tsr_answer_stepper_parent_class)->finalize(object);
}

static void tsr_answer_stepper_class_init(TsrAnswerStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_answer_stepper_finalize;
    stepper_class->event_label = N_("Next Detour");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
}

static void tsr_answer_stepper_init(TsrAnswerStepper *self)
{
}

TsrAnswerStepper *tsr_answer_stepper_new(TsrTaquinAnswer *answer)
{
    TsrAnswerStepper *self = g_object_new(TSR_TYPE_ANSWER_STEPPER, NULL);

    self->answer = tsr_taquin_answer_ref(answer);
    if (answer->outcome == TSR_TAQUIN_BY_ROWS)
        tsr_stepper_set_event_label(TSR_STEPPER(self), N_("Next Stage"));
    tsr_stepper_set_run(TSR_STEPPER(self), (guint)answer->keys->len, 0);
    return self;
}
