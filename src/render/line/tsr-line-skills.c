#include "tsr-line-skills.h"

#include "base/tsr-i18n.h"
#include "document/tsr-activity.h"
#include "line/tsr-line-document.h"
#include "line/tsr-line-drill.h"
#include "tsr-line-figure.h"
#include "tsr-run.h"

static const TsrSegment *segment_of(TsrDocument *document)
{
    return tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document));
}

static TsrDocument *dup_bare(TsrDocument *document)
{
    TsrDocument *bare = tsr_activity_new_document(TSR_TYPE_LINE_DOCUMENT);

    tsr_document_apply(bare,
                       tsr_line_document_move_to(TSR_LINE_DOCUMENT(bare), *segment_of(document)));
    return bare;
}

static const char *find_obstacle(const TsrSkill *skill, TsrDocument *document)
{
    return tsr_segment_count_steps(segment_of(document)) == 0 ? _("this line is a single pixel")
                                                              : NULL;
}

static TsrDrill *new_drawing(TsrDocument *document)
{
    return tsr_line_drill_new_drawing(segment_of(document));
}

static TsrDrill *new_trace(TsrDocument *document)
{
    return tsr_line_drill_new_trace(segment_of(document));
}

static void draw(TsrRun *run, gpointer drill, TsrFigure *base, gboolean hide_answers)
{
    TsrLineFigure *figure = (TsrLineFigure *)base;

    figure->dots = tsr_line_drill_get_dots(drill);
    figure->n_dots = figure->dots->len;
    figure->decider = NULL;
    figure->has_open = tsr_line_drill_get_decision(drill, &figure->open);
    if (figure->has_open)
        tsr_pixel_grid_reveal(&figure->grid, figure->open.candidates[TSR_STRAIGHT]);
}

static TsrRun *replay(const TsrExercise *exercise, const char *answer)
{
    TsrLineFigure figure = tsr_line_figure(segment_of(exercise->document));

    return tsr_run_new(tsr_exercise_dup_drill(exercise, answer), &figure.grid.base,
                       _("Magnified Grid"), draw);
}

const TsrSkill TSR_LINE_SKILLS[] = {
    {"draw", N_("Draw the Line"), N_("At each step, choose the pixel that is nearer to the line."),
     dup_bare, find_obstacle, new_drawing, NULL, replay, &TSR_DRAWING_PRINTER},
    {"bresenham", N_("Be Bresenham’s Algorithm"),
     N_("At each step, work out D, and then choose the pixel that it calls for."), dup_bare,
     find_obstacle, new_trace, NULL, replay, &TSR_BRESENHAM_PRINTER},
    {NULL},
};
