#include "tsr-line-drill.h"

#include "base/tsr-i18n.h"
#include "tsr-judge.h"

typedef struct {
    TsrSegment segment;
    TsrBresenham start;
    GArray *dots;

    /* Only in a trace. */
    gboolean has_value; /* for the pixel that is next */
    int value;
    gboolean was_diagonal;
} TsrLineDrillPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(TsrLineDrill, tsr_line_drill, TSR_TYPE_DRILL)

#define PRIVATE(self)                                                                              \
    ((TsrLineDrillPrivate *)tsr_line_drill_get_instance_private(TSR_LINE_DRILL(self)))

/* Where the pupil is */

/* How far the pixel is from the first end, along the minor axis. */
static int measure_across(const TsrBresenham *start, TsrPixel pixel)
{
    return (pixel.x - start->pixel.x) * (start->diagonal.x - start->straight.x) +
           (pixel.y - start->pixel.y) * (start->diagonal.y - start->straight.y);
}

/* By the invariant, D depends only on where the pixel is, and not on the way there. */
gboolean tsr_line_drill_get_decision(TsrLineDrill *self, TsrDecision *decision)
{
    const TsrLineDrillPrivate *priv = PRIVATE(self);
    const TsrBresenham *start = &priv->start;
    int along = (int)priv->dots->len;

    if (along == 0 || along > start->major)
        return FALSE;

    int across = measure_across(start, g_array_index(priv->dots, TsrDot, along - 1).pixel);
    int value = 2 * start->minor * along - start->major * (2 * across + 1);

    *decision = (TsrDecision){
        {tsr_bresenham_locate(start, along, across),
         tsr_bresenham_locate(start, along, across + 1)},
        value > 0 || (value == 0 && start->ties == TSR_TIES_DIAGONAL) ? TSR_DIAGONAL : TSR_STRAIGHT,
        value == 0,
        value};
    return TRUE;
}

const GArray *tsr_line_drill_get_dots(TsrLineDrill *self)
{
    return PRIVATE(self)->dots;
}

/* Offers the candidates that are on the field. Those that `value` allows are right. */
static void offer_pixels(const TsrLineDrillPrivate *priv, const TsrDecision *decision, int value,
                         TsrQuestion *question)
{
    TsrPixel truth = tsr_segment_walk(&priv->segment, priv->dots->len).pixel;
    gboolean is_forced = !tsr_pixel_is_on_field(decision->candidates[TSR_DIAGONAL]);

    for (int i = 0; i < (is_forced ? 1 : TSR_N_CANDIDATES); i++) {
        TsrPixel pixel = decision->candidates[i];
        gboolean follows = is_forced || (i == TSR_DIAGONAL ? value >= 0 : value <= 0);

        tsr_question_offer(question, tsr_topic_write_pixel(pixel), &(TsrCell){pixel.x, pixel.y},
                           follows || tsr_pixel_equal(pixel, truth));
    }
}

/* A trace */

static void restart_trace(TsrDrill *self)
{
    TsrLineDrillPrivate *priv = PRIVATE(self);

    tsr_dots_add(g_array_set_size(priv->dots, 0), priv->start.pixel, 1);
    priv->has_value = priv->was_diagonal = FALSE;
}

static void take_in_trace(TsrDrill *self, int value)
{
    TsrLineDrillPrivate *priv = PRIVATE(self);
    TsrDecision decision;

    if (!priv->has_value) {
        priv->value = value;
    } else if (tsr_line_drill_get_decision(TSR_LINE_DRILL(self), &decision)) {
        priv->was_diagonal = value == TSR_DIAGONAL;
        tsr_dots_add(priv->dots, decision.candidates[value], 1);
    }
    priv->has_value = !priv->has_value;
}

static void ask_value(const TsrLineDrillPrivate *priv, int truth, TsrDrillStep *step)
{
    gboolean is_steep = priv->start.straight.x == 0;

    step->word = "D";
    step->hint =
        is_steep
            ? _("This line is steep. D starts at 2·dx − dy. After a straight step add 2·dx, and after a diagonal one add 2·dx − 2·dy.")
            : _("D starts at 2·dy − dx. After a straight step add 2·dy, and after a diagonal one add 2·dy − 2·dx.");
    step->mistake = _("That is not D.");
    step->has_truth = TRUE;
    step->truth = truth;
    if (priv->dots->len == 1)
        tsr_bresenham_ask_first_value(&priv->segment, step->question);
    else
        tsr_bresenham_ask_next_value(&priv->segment, priv->value, priv->was_diagonal,
                                     step->question);
}

static gboolean pose_in_trace(TsrDrill *self, TsrDrillStep *step)
{
    static const char *const NAMES[] = {"straight", "diagonal", NULL};
    const TsrLineDrillPrivate *priv = PRIVATE(self);
    g_autofree char *value = tsr_topic_write_signed(priv->value, 0);
    TsrDecision decision;

    if (!tsr_line_drill_get_decision(TSR_LINE_DRILL(self), &decision))
        return FALSE;
    if (!priv->has_value) {
        ask_value(priv, decision.value, step);
        return TRUE;
    }
    *step = (TsrDrillStep){
        step->question, "step", NAMES,
        _("If D is negative, step straight on. If it is positive, step diagonally. At 0 either will do."),
        priv->value < 0 ? _("You stepped diagonally, but D was negative.")
                        : _("You stepped straight on, but D was positive.")};
    step->question->prompt = g_strdup_printf(_("D is %s. Which pixel is next?"), value);
    step->question->reason = g_strdup(step->hint);
    offer_pixels(priv, &decision, priv->value, step->question);
    return TRUE;
}

static char *dup_state(TsrDrill *self)
{
    const TsrLineDrillPrivate *priv = PRIVATE(self);
    TsrPixel last = priv->dots->len > 0
                        ? g_array_index(priv->dots, TsrDot, priv->dots->len - 1).pixel
                        : (TsrPixel){0};

    return g_strdup_printf("%u %d %d %d", priv->dots->len, last.x, last.y,
                           priv->has_value ? 2 : priv->was_diagonal);
}

static void tsr_line_drill_finalize(GObject *object)
{
    g_array_unref(PRIVATE(object)->dots);
    G_OBJECT_CLASS(tsr_line_drill_parent_class)->finalize(object);
}

static void tsr_line_drill_class_init(TsrLineDrillClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_line_drill_finalize;
    TSR_DRILL_CLASS(klass)->restart = restart_trace;
    TSR_DRILL_CLASS(klass)->pose = pose_in_trace;
    TSR_DRILL_CLASS(klass)->take = take_in_trace;
    TSR_DRILL_CLASS(klass)->dup_state = dup_state;
    TSR_DRILL_CLASS(klass)->has_trail = TRUE;
}

static void tsr_line_drill_init(TsrLineDrill *self)
{
    PRIVATE(self)->dots = g_array_new(FALSE, FALSE, sizeof(TsrDot));
}

/* A drawing, in which each entry is a pixel */

G_DECLARE_FINAL_TYPE(TsrDrawingDrill, tsr_drawing_drill, TSR, DRAWING_DRILL, TsrLineDrill)

struct _TsrDrawingDrill {
    TsrLineDrill parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrDrawingDrill, tsr_drawing_drill, TSR_TYPE_LINE_DRILL)

enum { LEFT_OUT = -1 }; /* the entry for a pixel that an answer has skipped */

static int pack(TsrPixel pixel)
{
    return pixel.x * TSR_FIELD_WIDTH + pixel.y;
}

static void restart_drawing(TsrDrill *self)
{
    g_array_set_size(PRIVATE(self)->dots, 0);
}

static void take_in_drawing(TsrDrill *self, int value)
{
    TsrLineDrillPrivate *priv = PRIVATE(self);

    tsr_dots_add(priv->dots,
                 value == LEFT_OUT ? tsr_segment_walk(&priv->segment, priv->dots->len).pixel
                                   : (TsrPixel){value / TSR_FIELD_WIDTH, value % TSR_FIELD_WIDTH},
                 1);
}

static gboolean pose_in_drawing(TsrDrill *self, TsrDrillStep *step)
{
    const TsrLineDrillPrivate *priv = PRIVATE(self);
    TsrPixel truth = tsr_segment_walk(&priv->segment, priv->dots->len).pixel;
    g_autofree char *nearest = tsr_topic_write_pixel(truth);
    TsrQuestion *question = step->question;
    TsrDecision decision;

    *step = (TsrDrillStep){
        question,
        "pixel",
        NULL,
        _("Look at the dot midway between the two pixels, and take the one on the line’s side of it."),
        _("Another pixel is nearer to the line."),
        TRUE,
        pack(truth)};
    question->prompt = g_strdup(_("Which pixel is next?"));
    question->reason = g_strdup_printf(_("The line’s own pixel there is %s."), nearest);
    question->slips[question->n_slips++] = (TsrSlip){LEFT_OUT, _("A pixel is left out.")};
    if (priv->dots->len == 0)
        tsr_question_offer(question, g_strdup(nearest), &(TsrCell){truth.x, truth.y}, TRUE);
    else if (tsr_line_drill_get_decision(TSR_LINE_DRILL(self), &decision))
        offer_pixels(priv, &decision, decision.value, question);
    for (guint i = 0; i < question->n_choices; i++)
        question->choices[i].value =
            pack((TsrPixel){question->choices[i].place.column, question->choices[i].place.row});
    return question->n_choices > 0;
}

/*
 * Enters the first of `n_left` pixels, and returns how many it has used. One that is left out or
 * given twice costs one step, and does not shift all those after it.
 */
static guint enter_pixel(TsrDrill *self, const TsrDot *dots, int n_left)
{
    const TsrLineDrillPrivate *priv = PRIVATE(self);
    const TsrBresenham *start = &priv->start;
    int along = (dots->pixel.x - start->pixel.x) * start->straight.x +
                (dots->pixel.y - start->pixel.y) * start->straight.y;
    gboolean is_surplus =
        along < (int)priv->dots->len && (int)priv->dots->len + n_left > start->major + 1;

    while ((int)priv->dots->len < along && along + n_left <= start->major + 1)
        tsr_drill_enter(self, LEFT_OUT, FALSE);
    tsr_drill_enter(self, pack(dots->pixel), FALSE);
    return is_surplus ? 2 : 1;
}

/* A pupil who begins is given the first pixel, and that alone is no answer. */
static void read_drawing(TsrDrill *self, const char *text)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    g_autofree char *hex = g_strstrip(tsr_list_dup_as_hex(&PRIVATE(self)->segment, line));
    g_autoptr(GArray) dots = g_array_new(FALSE, FALSE, sizeof(TsrDot));
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(gsize));
    gsize n_read = 0;

    tsr_output_read(hex, strlen(hex), dots, ends);
    if (*hex == '\0')
        tsr_drill_enter(self, pack(PRIVATE(self)->start.pixel), FALSE);
    for (guint i = 0; i < dots->len && tsr_drill_get_step(self) != NULL;) {
        i += enter_pixel(self, &g_array_index(dots, TsrDot, i), (int)(dots->len - i));
        n_read = g_array_index(ends, gsize, i - 1);
    }
    if (hex[n_read] != '\0')
        tsr_drill_refuse(self, hex + n_read);
}

static void write_drawing(TsrDrill *self, GString *text)
{
    if (tsr_drill_get_entry(self, 1) == NULL)
        return;
    for (guint i = 0; tsr_drill_get_entry(self, i) != NULL; i++)
        if (tsr_drill_get_entry(self, i)->value != LEFT_OUT)
            g_string_append_printf(text, "%04X", (guint)tsr_drill_get_entry(self, i)->value);
    g_string_append_c(text, '\n');
}

static void tsr_drawing_drill_class_init(TsrDrawingDrillClass *klass)
{
    TsrDrillClass *drill_class = TSR_DRILL_CLASS(klass);

    drill_class->restart = restart_drawing;
    drill_class->pose = pose_in_drawing;
    drill_class->take = take_in_drawing;
    drill_class->read = read_drawing;
    drill_class->write = write_drawing;
}

static void tsr_drawing_drill_init(TsrDrawingDrill *self)
{
}

static TsrDrill *new_drill(GType type, const TsrSegment *segment)
{
    TsrDrill *self = g_object_new(type, NULL);

    PRIVATE(self)->segment = *segment;
    PRIVATE(self)->start = tsr_segment_walk(segment, 0);
    return tsr_drill_begin(self);
}

TsrDrill *tsr_line_drill_new_trace(const TsrSegment *segment)
{
    return new_drill(TSR_TYPE_LINE_DRILL, segment);
}

TsrDrill *tsr_line_drill_new_drawing(const TsrSegment *segment)
{
    return new_drill(tsr_drawing_drill_get_type(), segment);
}
