/*
 * Each usual fault leaves its own trace in the output. A fault is named only if it accounts for
 * every wrong line, pixel for pixel.
 *
 * Pixels are taken as in the first octant: u steps along the line from its start, and v across it.
 */
#include "tsr-diagnosis.h"

#include "base/tsr-i18n.h"
#include "line/tsr-octants.h"

typedef struct {
    gint64 u;
    gint64 v;
} Offset;

static TsrPixel pixel_at(const TsrTrial *trial, guint index)
{
    return g_array_index(trial->dots, TsrDot, index).pixel;
}

static TsrBresenham walk_of(const TsrTrial *trial)
{
    return tsr_segment_walk(&trial->judgement.segment, 0);
}

static guint count_wanted(const TsrTrial *trial)
{
    return tsr_segment_count_steps(&trial->judgement.segment) + 1;
}

static Offset offset_at(const TsrTrial *trial, guint index)
{
    TsrBresenham walk = walk_of(trial);
    gint64 x = (gint64)(pixel_at(trial, index).x - walk.pixel.x) * walk.diagonal.x;
    gint64 y = (gint64)(pixel_at(trial, index).y - walk.pixel.y) * walk.diagonal.y;

    return walk.straight.x != 0 ? (Offset){x, y} : (Offset){y, x};
}

/* Whether the true line, carried on if need be, passes within half a pixel. */
static gboolean is_near(const TsrTrial *trial, Offset at)
{
    TsrBresenham walk = walk_of(trial);
    return walk.major > 0 ? ABS(2 * (at.u * walk.minor - at.v * walk.major)) <= walk.major
                          : at.v == 0;
}

guint tsr_trial_count_hits(const TsrTrial *trial)
{
    gboolean is_hit[TSR_FIELD_WIDTH] = {FALSE};
    guint n_hits = 0;

    for (guint i = 0; i < trial->dots->len; i++) {
        Offset at = offset_at(trial, i);

        if (at.u >= 0 && at.u < count_wanted(trial) && !is_hit[at.u] && is_near(trial, at)) {
            is_hit[at.u] = TRUE;
            n_hits++;
        }
    }
    return n_hits;
}

/* Faults in which pixels are printed */

static gboolean prints_none(const TsrTrial *trial)
{
    return trial->dots->len == 0 && trial->judgement.kind == TSR_OUTPUT_TOO_SHORT;
}

static gboolean lacks_last(const TsrTrial *trial)
{
    return trial->judgement.kind == TSR_OUTPUT_TOO_SHORT &&
           trial->judgement.n_right + 1 == count_wanted(trial);
}

static gboolean prints_only_first(const TsrTrial *trial)
{
    return trial->judgement.kind == TSR_OUTPUT_TOO_SHORT && trial->judgement.n_right == 1;
}

static gboolean has_one_more(const TsrTrial *trial)
{
    return trial->judgement.kind == TSR_OUTPUT_TOO_LONG &&
           trial->dots->len == count_wanted(trial) + 1;
}

/* Whether pixel i is right for u = first + i * direction, for as many as there should be. */
static gboolean runs_from(const TsrTrial *trial, gint64 first, gint64 direction, guint count)
{
    for (guint i = 0; i < trial->dots->len; i++)
        if (offset_at(trial, i).u != first + i * direction || !is_near(trial, offset_at(trial, i)))
            return FALSE;
    return trial->dots->len == count;
}

static gboolean lacks_first(const TsrTrial *trial)
{
    return runs_from(trial, 1, 1, count_wanted(trial) - 1);
}

static gboolean is_backwards(const TsrTrial *trial)
{
    return runs_from(trial, count_wanted(trial) - 1, -1, count_wanted(trial));
}

/* Faults in how they are printed */

static gboolean is_right_for(const TsrTrial *trial, TsrPixel from, TsrPixel to)
{
    return tsr_judge_dots(&(TsrSegment){{from, to}}, trial->dots).kind == TSR_OUTPUT_RIGHT;
}

static gboolean is_swapped(const TsrTrial *trial)
{
    const TsrPixel *ends = trial->judgement.segment.ends;
    return is_right_for(trial, (TsrPixel){ends[0].y, ends[0].x}, (TsrPixel){ends[1].y, ends[1].x});
}

static gboolean starts_at_origin(const TsrTrial *trial)
{
    const TsrPixel *ends = trial->judgement.segment.ends;
    return is_right_for(trial, (TsrPixel){0, 0},
                        (TsrPixel){ends[1].x - ends[0].x, ends[1].y - ends[0].y});
}

/* Faults in the decision */

/* Whether each pixel has the v that belongs `shift` steps further on. */
static gboolean is_shifted(const TsrTrial *trial, int shift)
{
    for (guint i = 0; i < trial->dots->len; i++) {
        Offset at = offset_at(trial, i);

        if (at.u != i || !is_near(trial, (Offset){MAX(at.u + shift, 0), at.v}))
            return trial->dots->len == 1 && at.u == 0; /* a single point has no slope to go by */
    }
    return trial->dots->len == count_wanted(trial);
}

static gboolean steps_late(const TsrTrial *trial)
{
    return is_shifted(trial, -1);
}

static gboolean steps_early(const TsrTrial *trial)
{
    return is_shifted(trial, 1);
}

/* Each decision bounds the first D. One that is far out would not be a slip in its formula. */
static gboolean has_other_first_d(const TsrTrial *trial)
{
    TsrBresenham walk = walk_of(trial);
    gint64 high = 2 * (gint64)(walk.major + walk.minor);
    gint64 low = -high;

    if (trial->dots->len != count_wanted(trial) || trial->judgement.n_right == 0)
        return FALSE;
    for (guint i = 1; i < trial->dots->len; i++) {
        Offset from = offset_at(trial, i - 1);
        Offset to = offset_at(trial, i);
        gint64 added = 2 * (from.u * walk.minor - from.v * walk.major);

        if (to.u != i || to.v < from.v || to.v > from.v + 1)
            return FALSE;
        if (to.v > from.v)
            low = MAX(low, -added);
        else
            high = MIN(high, -added - 1);
    }
    return low <= high;
}

static gboolean is_in_other_octant(const TsrTrial *trial)
{
    return tsr_segment_get_octant(&trial->judgement.segment) != 0;
}

static const struct {
    gboolean (*accounts_for)(const TsrTrial *trial);
    const char *sentence;
    gboolean is_no_attempt;
} FAULTS[] = {
    {prints_none, N_("It prints nothing that can be read as a pixel."), TRUE},
    {lacks_last, N_("The last pixel is missing: the loop stops one step too soon.")},
    {prints_only_first, N_("It prints only the first pixel."), TRUE},
    {lacks_first, N_("The first pixel is missing.")},
    {has_one_more, N_("There is one pixel too many: the loop stops one step too late.")},
    {is_backwards, N_("Some lines are drawn backwards, from the second end to the first.")},
    {is_swapped, N_("x and y are swapped.")},
    {starts_at_origin, N_("Every line starts at (0, 0), and not at (X0, Y0).")},
    {steps_late, N_("Each diagonal step comes one pixel late.")},
    {steps_early,
     N_("Each diagonal step comes one pixel early, as when y changes before the pixel is printed.")},
    {has_other_first_d,
     N_("The first D is wrong, or y is rounded the wrong way: the slope is right, but the steps are out of place.")},
};

static const char *name_fault(const TsrTrial *trial)
{
    const char *const names[] = {
        [TSR_OUTPUT_TOO_SHORT] = _("The program stops before the end of the line."),
        [TSR_OUTPUT_TOO_LONG] = _("The program goes on past the end of the line."),
        [TSR_OUTPUT_WRONG_PIXEL] = _("The program draws a wrong pixel."),
        [TSR_OUTPUT_NOT_HEX] = _("The program prints something that is no pixel."),
        [TSR_OUTPUT_FRACTION] = _("The program prints something that is no pixel."),
    };

    if (trial->state == TSR_MACHINE_LIMITED)
        return _("The program does not stop.");
    return trial->fault != NULL ? _("The program stops with an error.")
                                : names[trial->judgement.kind];
}

/* The shortest lines often go wrong in ways of their own. */
static const char *name_commonest_fault(const GPtrArray *wrong)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    const char *commonest = NULL;

    for (guint i = 0; i < wrong->len; i++) {
        const char *name = name_fault(wrong->pdata[i]);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, name)) + 1;

        if (count > GPOINTER_TO_UINT(g_hash_table_lookup(counts, commonest)))
            commonest = name;
        g_hash_table_insert(counts, (gpointer)name, GUINT_TO_POINTER(count));
    }
    return commonest;
}

static gboolean ignores_input(const GPtrArray *wrong)
{
    enum { MANY = 100 };
    const TsrTrial *first = wrong->pdata[0];
    guint n_same = 0;

    while (n_same < wrong->len &&
           g_string_equal(((TsrTrial *)wrong->pdata[n_same])->output, first->output))
        n_same++;
    return n_same == wrong->len && n_same > MANY && first->dots->len > 0;
}

TsrDiagnosis tsr_diagnose(const GPtrArray *wrong)
{
    guint n_ended = 0;
    guint n_in_others = 0;

    for (guint i = 0; i < wrong->len; i++) {
        n_ended += ((TsrTrial *)wrong->pdata[i])->fault == NULL;
        n_in_others += (guint)is_in_other_octant(wrong->pdata[i]);
    }
    for (gsize fault = 0; n_ended == wrong->len && fault < G_N_ELEMENTS(FAULTS); fault++) {
        guint n_explained = 0;

        while (n_explained < wrong->len && FAULTS[fault].accounts_for(wrong->pdata[n_explained]))
            n_explained++;
        if (n_explained == wrong->len)
            return (TsrDiagnosis){_(FAULTS[fault].sentence), !FAULTS[fault].is_no_attempt};
    }
    if (ignores_input(wrong))
        return (TsrDiagnosis){_("It prints the same pixels whatever its input.")};
    return (TsrDiagnosis){n_in_others == wrong->len
                              ? _("It is right in the first octant, but not in all the others.")
                              : name_commonest_fault(wrong),
                          n_in_others == wrong->len};
}
