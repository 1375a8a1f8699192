#include "tsr-line-modes.h"

#include "base/tsr-i18n.h"
#include "core/tsr-output.h"
#include "line/tsr-comparison-figure.h"
#include "line/tsr-line-figure.h"
#include "line/tsr-octants.h"

#include <math.h>

/* How near to an end a press on the grid must be, in cells. */
#define REACH 1.2
enum { NO_END = -1, PIXEL_DIGITS = 4 };

/* What the two share */

/* A finished line stays finished, one with new ends begins again, and any other keeps its step. */
static guint carry_over_step(TsrRun *old, const TsrSegment *segment)
{
    const TsrSegment *was = tsr_run_get_kept(old, "segment");
    guint step = tsr_stepper_get_position(tsr_run_get_stepper(old));

    if (tsr_segment_equal(was, segment))
        return step;
    if (step > 0 && step == tsr_stepper_get_length(tsr_run_get_stepper(old)))
        return TSR_LAST_STEP;
    return memcmp(was->ends, segment->ends, sizeof was->ends) == 0 ? step : 0;
}

/* A line's run is made at once, so it needs no task. */
static TsrRun *get_run(TsrMode *mode)
{
    TsrDocument *document = tsr_session_get_document(mode->session);
    TsrSegment segment = tsr_line_segment_of(mode->session);
    TsrRun *old = tsr_session_get_run(mode->session);
    gboolean is_same_document = tsr_run_get_kept(old, "document") == document;

    if (is_same_document && tsr_run_get_kept(old, "algorithm") == mode->algorithm &&
        tsr_segment_equal(tsr_run_get_kept(old, "segment"), &segment))
        return old;

    TsrRun *run = mode->algorithm->run(mode->algorithm, document, (TsrRunOptions){0}, NULL, NULL);
    tsr_run_keep(run, "document", g_object_ref(document), g_object_unref);
    tsr_run_keep(run, "algorithm", (gpointer)mode->algorithm, NULL);
    tsr_run_keep(run, "segment", g_memdup2(&segment, sizeof segment), g_free);
    tsr_stepper_seek(tsr_run_get_stepper(run),
                     is_same_document ? carry_over_step(old, &segment) : 0);
    g_object_set_data_full(G_OBJECT(mode), "run", run, g_object_unref);
    return run;
}

/* The arrows move the second end, or with Shift the first. */
static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    TsrSegment segment = tsr_line_segment_of(mode->session);

    if (!tsr_key_is_arrow(key))
        return FALSE;
    segment.ends[shift ? 0 : 1].x += tsr_side_dx(tsr_key_get_side(key));
    segment.ends[shift ? 0 : 1].y +=
        tsr_side_dy(tsr_key_get_side(key)) * tsr_segment_get_down(&segment);
    tsr_line_move_to(mode->session, segment);
    return TRUE;
}

/* Compare */

struct _TsrLineCompare {
    TsrMode parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrLineCompare, tsr_line_compare, TSR_TYPE_MODE)

static int find_octant(TsrMode *mode, TsrXY at)
{
    return tsr_comparison_figure_find_octant(
        (TsrComparisonFigure *)tsr_session_get_figure(mode->session, FALSE), at);
}

static gboolean is_on_wheel(TsrMode *mode, TsrXY at)
{
    return find_octant(mode, at) >= 0;
}

/* The line turns about its first end, and then slides as far as it must to stay on the field. */
static void on_wheel_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    TsrSegment segment = tsr_line_segment_of(mode->session);
    TsrPixel *start = &segment.ends[0];

    if (!is_on_wheel(mode, at))
        return;

    TsrPixel reach =
        tsr_octant_map(find_octant(mode, at), tsr_segment_to_first_octant(&segment).ends[1]);
    start->x = CLAMP(start->x + reach.x, 0, TSR_FIELD_WIDTH - 1) - reach.x;
    start->y = CLAMP(start->y + reach.y, 0, TSR_FIELD_HEIGHT - 1) - reach.y;
    segment.ends[1] = tsr_pixel_add(*start, reach);
    tsr_line_move_to(mode->session, segment);
}

static void tsr_line_compare_class_init(TsrLineCompareClass *klass)
{
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    mode_class->id = "compare";
    mode_class->get_run = get_run;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){is_on_wheel, on_wheel_press};
}

static void tsr_line_compare_init(TsrLineCompare *self)
{
}

/* Step */

struct _TsrLineStep {
    TsrMode parent_instance;
    int dragged;     /* which end, or NO_END */
    TsrRect subject; /* what the grid last showed, which must not move under a drag */
    TsrJudgement judgement;

    /* Properties */
    char *output; /* markup */
    char *answer; /* someone's pixels, to be checked */
    gboolean takes_answer;
};

G_DEFINE_FINAL_TYPE(TsrLineStep, tsr_line_step, TSR_TYPE_MODE)

static gboolean has_answer(const TsrLineStep *self)
{
    return self->takes_answer && self->answer != NULL && *self->answer != '\0';
}

static char *dup_output(TsrMode *mode, const char *separator)
{
    return tsr_dots_dup_hex(tsr_run_get_kept(tsr_session_get_run(mode->session), "dots"),
                            separator);
}

/* An answer that is being checked takes the place of the algorithm's own pixels. */
static void show_answer(TsrLineStep *self, TsrRun *run, TsrLineFigure *figure)
{
    GArray *dots = tsr_run_keep(run, "answer", g_array_new(FALSE, FALSE, sizeof(TsrDot)),
                                (GDestroyNotify)g_array_unref);

    self->judgement = tsr_judge(&figure->segment, self->answer, strlen(self->answer));
    tsr_output_read(self->answer, strlen(self->answer), dots, NULL);
    tsr_line_figure_show_output(figure, dots, dots->len, &self->judgement);
    tsr_line_figure_frame_segment(figure);
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrLineStep *self = TSR_LINE_STEP(mode);
    TsrRun *run = tsr_session_get_run(mode->session);
    TsrLineFigure *figure = (TsrLineFigure *)display->figure;
    const GArray *dots = tsr_run_get_kept(run, "dots");
    TsrPixel newest = g_array_index(dots, TsrDot, dots->len - 1).pixel;
    g_autofree char *hex = dup_output(mode, " ");

    tsr_store_int(self, &self->takes_answer, mode->algorithm->data == &TSR_BRESENHAM_TOPIC);
    if (has_answer(self)) {
        show_answer(self, run, figure);
        newest = self->judgement.wanted;
    }
    if (has_answer(self) && !figure->hide_answers) {
        g_autofree char *verdict = tsr_judgement_dup_report(&self->judgement);
        g_string_assign(display->note, verdict);
    }
    tsr_take_string(self, &self->output,
                    tsr_output_dup_markup(hex, strlen(hex), MIN(strlen(hex), PIXEL_DIGITS)));

    if (self->dragged != NO_END)
        figure->grid.subject = self->subject;
    else
        tsr_pixel_grid_reveal(&figure->grid, newest);
    self->subject = figure->grid.subject;
}

/* The timeline goes to the decision that the answer gets wrong. */
static void on_answer(TsrLineStep *self)
{
    TsrSession *session = TSR_MODE(self)->session;
    TsrSegment segment = tsr_line_segment_of(session);

    if (has_answer(self) && !tsr_session_hides_answers(session))
        tsr_session_seek(
            session, MAX(tsr_judge(&segment, self->answer, strlen(self->answer)).n_right, 1) - 1);
}

static void on_copy_output(TsrMode *mode)
{
    g_autofree char *hex = dup_output(mode, "");

    g_signal_emit_by_name(mode->session, "copied", hex);
    tsr_session_toast(mode->session, _("Copied the output"));
}

/* Dragging an end */

static const TsrPixelGrid *grid_of(TsrMode *mode)
{
    return (const TsrPixelGrid *)tsr_session_get_figure(mode->session, FALSE);
}

static double distance_to_end(TsrMode *mode, int end, TsrXY at)
{
    TsrXY middle =
        tsr_pixel_grid_to_world(grid_of(mode), tsr_line_segment_of(mode->session).ends[end]);

    return hypot(middle.x - at.x, middle.y - at.y);
}

static gboolean is_on_end(TsrMode *mode, TsrXY at)
{
    return MIN(distance_to_end(mode, 0, at), distance_to_end(mode, 1, at)) <= REACH;
}

static void on_drag(TsrMode *mode, TsrXY at)
{
    TsrSegment segment = tsr_line_segment_of(mode->session);

    if (TSR_LINE_STEP(mode)->dragged == NO_END)
        return;
    segment.ends[TSR_LINE_STEP(mode)->dragged] = tsr_pixel_grid_find_pixel(grid_of(mode), at);
    tsr_line_move_to(mode->session, segment);
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    if (secondary || !is_on_end(mode, at))
        return;
    TSR_LINE_STEP(mode)->dragged =
        distance_to_end(mode, 0, at) < distance_to_end(mode, 1, at) ? 0 : 1;
    tsr_history_begin_group(tsr_session_get_history(mode->session, FALSE));
    on_drag(mode, at);
}

static void on_release(TsrMode *mode)
{
    if (TSR_LINE_STEP(mode)->dragged != NO_END)
        tsr_history_end_group(tsr_session_get_history(mode->session, FALSE));
    TSR_LINE_STEP(mode)->dragged = NO_END;
}

static void tsr_line_step_class_init(TsrLineStepClass *klass)
{
    static const TsrAction ACTIONS[] = {{"copy-output", G_CALLBACK(on_copy_output)}, {NULL}};
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrLineStep, output, STRING),
        TSR_WRITABLE(TsrLineStep, answer, STRING, on_answer),
        TSR_READABLE(TsrLineStep, takes_answer, BOOLEAN),
        {NULL},
    };
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    tsr_mode_class_install_properties(klass, PROPERTIES);
    mode_class->id = "step";
    mode_class->actions = ACTIONS;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){is_on_end, on_press, on_drag, on_release};
}

static void tsr_line_step_init(TsrLineStep *self)
{
    self->dragged = NO_END;
}
