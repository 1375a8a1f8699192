#include "tsr-try-drill.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "tsr-sphinx-stepper.h"

enum { MAX_TRIES = 10, MAX_ALIKE = 6 };

typedef struct {
    TsrSphinxMoment moment;
    TsrQuestion *question;
} Try;

struct _TsrTryDrill {
    TsrDrill parent_instance;
    GArray *tries;
    guint n_taken;
};

G_DEFINE_FINAL_TYPE(TsrTryDrill, tsr_try_drill, TSR_TYPE_DRILL)

static void try_clear(gpointer data)
{
    tsr_question_free(((Try *)data)->question);
}

/* One in so many tries is asked about. An angle that is too wide is the easiest to see. */
static guint get_odds(TsrFit fit)
{
    if (fit == TSR_FIT)
        return 2;
    return fit == TSR_FIT_TOO_WIDE ? 24 : 8;
}

static GArray *choose_tries(TsrSilhouette *silhouette)
{
    g_autoptr(TsrSphinxResult) result =
        tsr_sphinx_solve(silhouette, TSR_CORNER_TIGHTEST, NULL, NULL);
    g_autoptr(TsrSphinxStepper) search = tsr_sphinx_stepper_new(silhouette);
    GArray *tries = g_array_new(FALSE, FALSE, sizeof(Try));
    const GArray *entries = result->log.entries;
    guint n_alike[2] = {0};

    g_array_set_clear_func(tries, try_clear);
    tsr_sphinx_stepper_set_result(search, result);
    for (guint i = 0; i < entries->len && tries->len < MAX_TRIES; i++) {
        TsrSphinxEntry entry = g_array_index(entries, TsrSphinxEntry, i);
        guint64 chance = tsr_bits_scatter(tsr_bits_scatter(i + entries->len) >> 29) >> 32;

        if (entry.act != TSR_ACT_TRY || chance % get_odds(entry.fit) != 0 ||
            n_alike[entry.fit == TSR_FIT]++ >= MAX_ALIKE)
            continue;
        tsr_stepper_seek(TSR_STEPPER(search), i);

        Try chosen = {tsr_sphinx_stepper_get_moment(search),
                      tsr_stepper_ask(TSR_STEPPER(search), 0)};
        g_array_append_val(tries, chosen);
    }
    return tries;
}

static void restart(TsrDrill *drill)
{
    TSR_TRY_DRILL(drill)->n_taken = 0;
}

static void take(TsrDrill *drill, int value)
{
    TSR_TRY_DRILL(drill)->n_taken++;
}

static gboolean pose(TsrDrill *drill, TsrDrillStep *step)
{
    const TsrTryDrill *self = TSR_TRY_DRILL(drill);

    if (self->n_taken == self->tries->len)
        return FALSE;

    const Try *next = &g_array_index(self->tries, Try, self->n_taken);
    const char *const mistakes[] = {[TSR_FIT] = _("You refused a tile that fits."),
                                    [TSR_FIT_TOO_WIDE] = _("You missed an angle that is too wide."),
                                    [TSR_FIT_STICKS_OUT] = _("You missed a tile that sticks out.")};

    tsr_question_free(step->question);
    *step = (TsrDrillStep){
        tsr_question_copy(next->question), "fits", TSR_YES_OR_NO,
        _("It fits if its angle is no wider than the corner, and no part of it leaves the free space."),
        mistakes[next->moment.fit]};
    return TRUE;
}

static char *dup_state(TsrDrill *drill)
{
    return g_strdup_printf("%u", TSR_TRY_DRILL(drill)->n_taken);
}

const TsrSphinxMoment *tsr_try_drill_get_moment(TsrTryDrill *self)
{
    return &g_array_index(self->tries, Try, MIN(self->n_taken, self->tries->len - 1)).moment;
}

static void tsr_try_drill_finalize(GObject *object)
{
    g_array_unref(TSR_TRY_DRILL(object)->tries);
    G_OBJECT_CLASS(tsr_try_drill_parent_class)->finalize(object);
}

static void tsr_try_drill_class_init(TsrTryDrillClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_try_drill_finalize;
    TSR_DRILL_CLASS(klass)->restart = restart;
    TSR_DRILL_CLASS(klass)->pose = pose;
    TSR_DRILL_CLASS(klass)->take = take;
    TSR_DRILL_CLASS(klass)->dup_state = dup_state;
}

static void tsr_try_drill_init(TsrTryDrill *self)
{
    tsr_drill_forbid_undo(TSR_DRILL(self));
}

/* An exercise makes its first drill before any other thread can see it. */
TsrDrill *tsr_try_drill_new(TsrDocument *document)
{
    TsrTryDrill *self = g_object_new(TSR_TYPE_TRY_DRILL, NULL);

    if (g_object_get_data(G_OBJECT(document), "tries") == NULL)
        g_object_set_data_full(
            G_OBJECT(document), "tries",
            choose_tries(tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document))),
            (GDestroyNotify)g_array_unref);
    self->tries = g_array_ref(g_object_get_data(G_OBJECT(document), "tries"));
    return tsr_drill_begin(self);
}
