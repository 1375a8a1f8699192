#include "tsr-solution-stepper.h"

#include "base/tsr-i18n.h"

enum { CODE_FIND, CODE_FOR_EACH, CODE_MOVE, CODE_ROLL };

struct _TsrSolutionStepper {
    TsrStepper parent_instance;
    TsrTrackAnswer *answer;
};

G_DEFINE_FINAL_TYPE(TsrSolutionStepper, tsr_solution_stepper, TSR_TYPE_STEPPER)

static const TsrTrackAnswer *answer_of(TsrStepper *stepper)
{
    return TSR_SOLUTION_STEPPER(stepper)->answer;
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    return position == 0 ||
           !tsr_cell_equal(tsr_track_answer_get_move(answer_of(stepper), position - 1).to,
                           tsr_track_answer_get_move(answer_of(stepper), position).from);
}

static void explain(TsrStep *step, const TsrTrackAnswer *answer, guint position)
{
    gboolean at_end = position == answer->moves->len;

    if (at_end && answer->outcome == TSR_ANSWER_SOLVED) {
        g_autoptr(TsrTrackDiagram) diagram = tsr_track_diagram_of_solution(answer, position);
        g_autofree char *doubt =
            tsr_track_answer_is_open(answer)
                ? g_strconcat(" ", _("This solution is not proved shortest."), NULL)
                : g_strdup("");

        tsr_step_explain(
            step, CODE_ROLL, "%s%s",
            diagram->reversed
                ? _("The route is whole. If the ball sets out the other way, it is sure to reach the Goal.")
                : _("The route is whole: the ball is sure to reach the Goal."),
            doubt);
    } else if (step->hide_answers) {
        tsr_step_explain(step, CODE_FOR_EACH, _("Which move comes next?"));
    } else if (at_end) {
        g_autofree char *verdict = tsr_track_answer_dup_verdict(answer);
        tsr_step_explain(step, CODE_FIND, "%s", verdict);
    } else {
        g_autofree char *instruction =
            tsr_tile_move_dup_instruction(tsr_track_answer_get_move(answer, position));
        tsr_step_explain(step, CODE_MOVE, "%s", instruction);
    }
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrTrackAnswer *answer = answer_of(stepper);
    guint position = tsr_stepper_get_position(stepper);
    g_autofree char *left = g_strdup_printf("%u", tsr_stepper_get_length(stepper) - position);

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup(_("find the fewest moves\n"
                            "for each of them:\n"
                            "  move the tile\n"
                            "send the ball"));
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Moves made"), "%u", position);
    tsr_step_add(step, TSR_VALUE_ANSWER, _("Moves to go"), "%s",
                 answer != NULL && answer->outcome == TSR_ANSWER_SOLVED ? left : TSR_NO_VALUE);
    if (answer != NULL)
        explain(step, answer, position);
    else
        tsr_step_explain(step, CODE_FIND, _("The search is not over yet."));
}

static void tsr_solution_stepper_finalize(GObject *object)
{
    g_clear_pointer(&TSR_SOLUTION_STEPPER(object)->answer, tsr_track_answer_unref);
    G_OBJECT_CLASS(tsr_solution_stepper_parent_class)->finalize(object);
}

static void tsr_solution_stepper_class_init(TsrSolutionStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_solution_stepper_finalize;
    stepper_class->event_label = N_("Next Tile");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
}

static void tsr_solution_stepper_init(TsrSolutionStepper *self)
{
}

TsrSolutionStepper *tsr_solution_stepper_new(TsrTrackAnswer *answer)
{
    TsrSolutionStepper *self = g_object_new(TSR_TYPE_SOLUTION_STEPPER, NULL);

    if (answer != NULL) {
        self->answer = tsr_track_answer_ref(answer);
        tsr_stepper_set_run(TSR_STEPPER(self), answer->moves->len, 0);
    }
    return self;
}
