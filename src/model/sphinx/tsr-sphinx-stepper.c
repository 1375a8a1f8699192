#include "tsr-sphinx-stepper.h"

#include "base/tsr-i18n.h"

enum { CODE_FILL, CODE_SOLVED, CODE_CORNER, CODE_EACH, CODE_TEST, CODE_LAY, CODE_BACK };

struct _TsrSphinxStepper {
    TsrStepper parent_instance;
    TsrSilhouette *silhouette;
    TsrSphinxResult *result;
};

G_DEFINE_FINAL_TYPE(TsrSphinxStepper, tsr_sphinx_stepper, TSR_TYPE_STEPPER)

TsrSphinxMoment tsr_sphinx_stepper_get_moment(TsrSphinxStepper *self)
{
    if (self->result == NULL)
        return (TsrSphinxMoment){TSR_ACT_BEGIN};
    return tsr_sphinx_log_get_moment(&self->result->log, self->silhouette,
                                     tsr_stepper_get_position(TSR_STEPPER(self)));
}

guint tsr_sphinx_stepper_count_found(TsrSphinxStepper *self)
{
    if (self->result == NULL)
        return 0;
    return tsr_sphinx_result_count_until(self->result, tsr_stepper_get_position(TSR_STEPPER(self)));
}

/* Most steps are tiles that fail; the events are those that change what lies on the table. */
static gboolean is_event(TsrStepper *stepper, guint position)
{
    const TsrSphinxStepper *self = TSR_SPHINX_STEPPER(stepper);
    TsrSphinxMoment moment =
        tsr_sphinx_log_get_moment(&self->result->log, self->silhouette, position);

    return moment.act != TSR_ACT_CORNER && moment.fit == TSR_FIT;
}

static gboolean takes_lowest(const TsrSphinxStepper *self)
{
    return self->result != NULL && self->result->rule == TSR_CORNER_LOWEST;
}

static void explain_corner(TsrSphinxStepper *self, TsrStep *step, const TsrSphinxMoment *moment)
{
    g_autofree char *point =
        tsr_silhouette_dup_point_for_people(self->silhouette, moment->corner.edge.from);

    if (step->hide_answers)
        tsr_step_explain(step, CODE_CORNER,
                         _("Some tile must fill the corner at (%s): which could?"), point);
    else if (moment->corner.edge.direction == TSR_NO_DIRECTION)
        tsr_step_explain(
            step, CODE_CORNER,
            _("No sides of tiles add up to the length of the edge that starts at (%s), so this is a dead end."),
            point);
    else if (moment->n_fitting == 0)
        tsr_step_explain(step, CODE_CORNER,
                         _("Nothing will fit the corner at (%s), so this is a dead end."), point);
    else if (takes_lowest(self))
        tsr_step_explain(
            step, CODE_CORNER,
            ngettext("The corner at (%s) is the lowest: there is %d way to fit a tile.",
                     "The corner at (%s) is the lowest: there are %d ways to fit a tile.",
                     (gulong)moment->n_fitting),
            point, moment->n_fitting);
    else
        tsr_step_explain(
            step, CODE_CORNER,
            ngettext("The corner at (%s) has the fewest choices: %d way to fit a tile.",
                     "The corner at (%s) has the fewest choices: %d ways to fit a tile.",
                     (gulong)moment->n_fitting),
            point, moment->n_fitting);
}

static void explain_try(TsrStep *step, const TsrSphinxMoment *moment)
{
    char letter = tsr_tile_get_letter(moment->tile.tile);

    if (step->hide_answers)
        tsr_step_explain(step, CODE_TEST, _("Does tile %c fit, with its %d° angle in the corner?"),
                         letter, moment->angle);
    else if (moment->fit == TSR_FIT_TOO_WIDE)
        tsr_step_explain(
            step, CODE_TEST,
            _("Tile %c does not fit this way: its %d° angle is wider than the corner."), letter,
            moment->angle);
    else if (moment->fit == TSR_FIT_STICKS_OUT)
        tsr_step_explain(step, CODE_TEST,
                         _("Tile %c does not fit this way: it crosses the edge of the free space."),
                         letter);
    else
        tsr_step_explain(step, CODE_LAY,
                         _("Tile %c fits, with its %d° angle in the corner, so it stays for now."),
                         letter, moment->angle);
}

static void explain(TsrSphinxStepper *self, TsrStep *step, const TsrSphinxMoment *moment)
{
    g_autofree char *verdict = NULL;

    switch (moment->act) {
    case TSR_ACT_BEGIN:
        tsr_step_explain(
            step, CODE_FILL,
            _("Can the seven tiles fill this figure? Step forward to watch the search."));
        break;
    case TSR_ACT_CORNER:
        explain_corner(self, step, moment);
        break;
    case TSR_ACT_TRY:
        explain_try(step, moment);
        break;
    case TSR_ACT_BACK:
        tsr_step_explain(
            step, CODE_BACK,
            _("Everything that could follow tile %c here has been tried, so it is taken back."),
            tsr_tile_get_letter(moment->tile.tile));
        break;
    case TSR_ACT_SOLVED:
        if (step->hide_answers)
            tsr_step_explain(step, TSR_NO_CODE_LINE,
                             _("The tiles at this step are covered while answers are hidden."));
        else
            tsr_step_explain(
                step, CODE_SOLVED,
                _("All seven tiles are down and nothing is left free: this is solution %u."),
                tsr_sphinx_stepper_count_found(self));
        break;
    default:
        verdict = tsr_sphinx_result_dup_verdict(self->result);
        tsr_step_explain(step, TSR_NO_CODE_LINE, "%s",
                         step->hide_answers ? _("The search is over: what did it find?") : verdict);
    }
}

static char *dup_letters(const TsrSphinxMoment *moment, gboolean hide_answers)
{
    GString *letters = g_string_new(NULL);

    for (int i = moment->n_placed - 1; i >= 0; i--)
        g_string_append_printf(letters, "%c ", tsr_tile_get_letter(moment->placed[i].tile));
    if (moment->act == TSR_ACT_TRY && moment->fit == TSR_FIT && !hide_answers)
        g_string_append_c(letters, tsr_tile_get_letter(moment->tile.tile));
    if (letters->len == 0)
        g_string_append(letters, TSR_NO_VALUE);
    return g_strchomp(g_string_free(letters, FALSE));
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    TsrSphinxStepper *self = TSR_SPHINX_STEPPER(stepper);
    TsrSphinxMoment moment = tsr_sphinx_stepper_get_moment(self);
    g_autofree char *area = tsr_silhouette_dup_area(self->silhouette);
    g_autofree char *laid = dup_letters(&moment, step->hide_answers);

    /* Translators: pseudo-code. Keep the number and the order of the lines. */
    step->code = g_strdup_printf(_("fill(free space):\n"
                                   "  if no space is left: solved\n"
                                   "  %s\n"
                                   "  for each tile, each way round:\n"
                                   "    if it fits there:\n"
                                   "      lay it; fill(the rest)\n"
                                   "      take it back"),
                                 takes_lowest(self) ? _("choose the lowest corner")
                                                    : _("choose the tightest corner"));
    tsr_step_add(step, TSR_VALUE_ANSWER | TSR_VALUE_ASIDE, _("Area (tile A is 1)"), "%s", area);
    tsr_step_add(step, moment.act == TSR_ACT_SOLVED ? TSR_VALUE_ANSWER : TSR_VALUE_PLAIN,
                 _("Tiles down"), "%s", laid);
    tsr_step_add(step, TSR_VALUE_ANSWER | TSR_VALUE_ASIDE, _("Tiles laid so far"), "%u",
                 self->result != NULL ? tsr_sphinx_log_find_newest(
                                            &self->result->log, tsr_stepper_get_position(stepper))
                                      : 0);
    tsr_step_add(step, TSR_VALUE_ANSWER, _("Solutions so far"), "%u",
                 tsr_sphinx_stepper_count_found(self));
    explain(self, step, &moment);
}

static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    TsrSphinxMoment moment = tsr_sphinx_stepper_get_moment(TSR_SPHINX_STEPPER(stepper));

    if (moment.act != TSR_ACT_TRY)
        return;
    question->prompt = g_strdup_printf(
        _("Does tile %c fit, if it slides without turning until the two dots meet?"),
        tsr_tile_get_letter(moment.tile.tile));
    tsr_question_offer_yes_or_no(question, moment.fit == TSR_FIT);
}

static void tsr_sphinx_stepper_finalize(GObject *object)
{
    TsrSphinxStepper *self = TSR_SPHINX_STEPPER(object);

    tsr_silhouette_unref(self->silhouette);
    g_clear_pointer(&self->result, tsr_sphinx_result_unref);
    G_OBJECT_CLASS(tsr_sphinx_stepper_parent_class)->finalize(object);
}

static void tsr_sphinx_stepper_class_init(TsrSphinxStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_sphinx_stepper_finalize;
    stepper_class->event_label = N_("Next Change");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
    stepper_class->ask = ask;
}

static void tsr_sphinx_stepper_init(TsrSphinxStepper *self)
{
}

TsrSphinxStepper *tsr_sphinx_stepper_new(TsrSilhouette *silhouette)
{
    TsrSphinxStepper *self = g_object_new(TSR_TYPE_SPHINX_STEPPER, NULL);
    self->silhouette = tsr_silhouette_ref(silhouette);
    return self;
}

void tsr_sphinx_stepper_set_result(TsrSphinxStepper *self, TsrSphinxResult *result)
{
    g_return_if_fail(self->result == NULL && result->silhouette == self->silhouette);

    self->result = tsr_sphinx_result_ref(result);
    tsr_stepper_set_run(TSR_STEPPER(self), result->log.entries->len - 1, 0);
}

const TsrSphinxResult *tsr_sphinx_stepper_get_result(TsrSphinxStepper *self)
{
    return self->result;
}
