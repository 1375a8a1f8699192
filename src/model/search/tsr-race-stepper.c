#include "tsr-race-stepper.h"

#include "base/tsr-i18n.h"
#include "tsr-search-stepper.h"
#include "tsr-search-words.h"

struct _TsrRaceStepper {
    TsrStepper parent_instance;
    TsrSearch *searches[2];
};

G_DEFINE_FINAL_TYPE(TsrRaceStepper, tsr_race_stepper, TSR_TYPE_STEPPER)

static void explain(const TsrSearch *search, guint position, GString *why)
{
    g_autofree char *title = tsr_search_dup_title(search);
    guint n_made = tsr_tree_count_made(search->tree, position);

    if (position + 1 < search->steps->len) {
        guint node = tsr_tree_get_present(search->tree, position);

        /* Translators: here and below, %s is the name of a search. */
        tsr_say(why, _("%s is at depth %u."), title, tsr_tree_get_node(search->tree, node)->g);
    } else if (search->length >= 0) {
        tsr_say(why,
                ngettext("%s has reached the goal at depth %d, with %u node.",
                         "%s has reached the goal at depth %d, with %u nodes.", n_made),
                title, search->length, n_made);
    } else {
        tsr_say(why, _("%s has ended without reaching the goal."), title);
    }
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const char *const names[][2] = {{_("Nodes made, left"), _("Waiting, left")},
                                    {_("Nodes made, right"), _("Waiting, right")}};
    g_autoptr(GString) why = g_string_new(NULL);

    for (int side = 0; side < 2; side++) {
        const TsrSearch *search = TSR_RACE_STEPPER(stepper)->searches[side];
        guint position = MIN(tsr_stepper_get_position(stepper), search->steps->len - 1);

        tsr_step_add(step, TSR_VALUE_PLAIN, names[side][0], "%u",
                     tsr_tree_count_made(search->tree, position));
        tsr_step_add(step, TSR_VALUE_PLAIN, names[side][1], "%u",
                     tsr_search_get_step(search, position)->n_waiting);
        explain(search, position, why);
    }
    step->code = g_strdup("");
    tsr_step_explain(step, TSR_NO_CODE_LINE, "%s", why->str);
}

/* The end of the shorter search, and the events of the longer. */
static gboolean is_event(TsrStepper *stepper, guint position)
{
    TsrSearch **searches = TSR_RACE_STEPPER(stepper)->searches;
    int longer = searches[1]->steps->len > searches[0]->steps->len ? 1 : 0;

    return position + 1 == searches[1 - longer]->steps->len ||
           tsr_search_is_event(searches[longer], position);
}

static void tsr_race_stepper_finalize(GObject *object)
{
    tsr_search_unref(TSR_RACE_STEPPER(object)->searches[0]);
    tsr_search_unref(TSR_RACE_STEPPER(object)->searches[1]);
    G_OBJECT_CLASS(tsr_race_stepper_parent_class)->finalize(object);
}

static void tsr_race_stepper_class_init(TsrRaceStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_race_stepper_finalize;
    stepper_class->event_label = N_("Next Stage");
    stepper_class->is_event = is_event;
    stepper_class->describe = describe;
}

static void tsr_race_stepper_init(TsrRaceStepper *self)
{
}

TsrRaceStepper *tsr_race_stepper_new(TsrSearch *left, TsrSearch *right)
{
    TsrRaceStepper *self = g_object_new(TSR_TYPE_RACE_STEPPER, NULL);

    self->searches[0] = tsr_search_ref(left);
    self->searches[1] = tsr_search_ref(right);
    tsr_stepper_set_run(TSR_STEPPER(self), MAX(left->steps->len, right->steps->len) - 1, 0);
    return self;
}
