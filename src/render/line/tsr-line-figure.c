#include "tsr-line-figure.h"

#include "base/tsr-i18n.h"
#include "tsr-rulers.h"

#include <math.h>

/* In buffer pixels. A line that needs smaller cells than this scrolls instead. */
enum { SMALLEST_CELL = 7, LARGEST_CELL = 26, SMALLEST_ZOOMED = 3 };

/* The rulers along the left and the top, in ems. */
#define RULER_WIDTH 2.8
#define RULER_HEIGHT 1.8

static const TsrLineFigure *figure_of(const TsrFigure *base)
{
    return (const TsrLineFigure *)base;
}

static double get_aspect(const TsrFigure *base)
{
    TsrRect subject = figure_of(base)->subject;
    return CLAMP(subject.width / subject.height, 0.6, 4);
}

/* Grows a stretch of the field about its middle to at least `room`, keeping it on the field. */
static void grow(double *start, double *length, double room, double field)
{
    double grown = MIN(MAX(*length, room), field);

    *start = CLAMP(*start - (grown - *length) / 2, 0, field - grown);
    *length = grown;
}

static void fit(TsrFigure *base, TsrRect area)
{
    TsrRect world = figure_of(base)->subject;
    double left = ceil(RULER_WIDTH * base->em);
    double top = ceil(RULER_HEIGHT * base->em);
    TsrRect grid = {area.x + left, area.y + top, MAX(area.width - left, 1),
                    MAX(area.height - top, 1)};
    double cell = tsr_rect_scale_into(world, grid);

    if (!base->on_paper) {
        gboolean whole = figure_of(base)->keeps_whole;

        cell =
            MAX(floor(CLAMP(cell, whole ? 1 : SMALLEST_CELL, LARGEST_CELL) * base->viewport.zoom),
                whole ? 1 : SMALLEST_ZOOMED);
        grow(&world.x, &world.width, grid.width / cell, TSR_FIELD_WIDTH);
        grow(&world.y, &world.height, grid.height / cell, TSR_FIELD_HEIGHT);
    }
    tsr_viewport_fit(&base->viewport, grid, world, cell);
}

static TsrRange range_of(const TsrFigure *base)
{
    TsrRect subject = figure_of(base)->subject;

    if (base->on_paper)
        return (TsrRange){(int)subject.x, (int)subject.y, (int)(subject.x + subject.width),
                          (int)(subject.y + subject.height)};
    return tsr_viewport_get_range(&base->viewport, TSR_FIELD_WIDTH, TSR_FIELD_HEIGHT);
}

static TsrRect grid_of(const TsrFigure *base)
{
    TsrRange range = range_of(base);
    TsrRect first = tsr_viewport_get_square(&base->viewport, range.left, range.top);

    return (TsrRect){first.x, first.y, (range.right - range.left) * first.width,
                     (range.bottom - range.top) * first.height};
}

static double rule_of(const TsrFigure *base)
{
    if (base->on_paper)
        return MIN(tsr_figure_get_hairline(base), base->viewport.scale / 12);
    return base->viewport.scale > SMALLEST_ZOOMED ? 1 : 0;
}

/* The inside of a cell: each has a grid line along its top and its left. */
static TsrRect cell_of(const TsrFigure *base, TsrPixel pixel)
{
    TsrRect square = tsr_viewport_get_square(&base->viewport, pixel.x, pixel.y);
    double rule = rule_of(base);

    return (TsrRect){square.x + rule, square.y + rule, square.width - rule, square.height - rule};
}

static TsrXY middle_of(const TsrFigure *base, TsrPixel pixel)
{
    return tsr_rect_centre(cell_of(base, pixel));
}

/* Pixels from elsewhere: a program, a pasted answer, Wu's line or the circle */

static TsrDot dot_at(const TsrLineFigure *figure, guint index)
{
    return g_array_index(figure->dots, TsrDot, index);
}

static void paint_dots(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    TsrRange range = range_of(&figure->base);

    for (guint i = 0; i < figure->n_dots; i++) {
        TsrDot dot = dot_at(figure, i);
        gboolean newest = i + 1 == figure->n_dots && !figure->base.on_paper;
        TsrColour plain =
            newest || figure->base.viewport.scale < 4 ? TSR_COLOUR_ACCENT : TSR_COLOUR_PIXEL;

        if (tsr_range_has(range, dot.pixel.x, dot.pixel.y))
            tsr_canvas_rectangle(canvas, cell_of(&figure->base, dot.pixel),
                                 figure->shaded ? tsr_palette_find_tint(dot.ink) : plain);
    }
}

/* The wrong pixel is crossed out, and the one that should be there is framed. */
static void annotate_mistake(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    const TsrJudgement *mistake = figure->mistake;
    TsrRect got = cell_of(&figure->base, mistake->got);
    TsrRect wanted = cell_of(&figure->base, mistake->wanted);
    double width = MAX(got.width / 6, 2 * tsr_figure_get_hairline(&figure->base));

    if (mistake->kind != TSR_OUTPUT_TOO_LONG)
        tsr_canvas_frame(canvas, wanted, width, TSR_COLOUR_GOOD);
    if (figure->n_dots > mistake->n_right &&
        tsr_range_has(range_of(&figure->base), mistake->got.x, mistake->got.y)) {
        tsr_canvas_rectangle(canvas, got,
                             figure->base.on_paper ? TSR_COLOUR_TILE : TSR_COLOUR_PIXEL);
        tsr_canvas_line(canvas, (TsrXY){got.x, got.y},
                        (TsrXY){got.x + got.width, got.y + got.height}, width, TSR_COLOUR_BAD);
        tsr_canvas_line(canvas, (TsrXY){got.x + got.width, got.y},
                        (TsrXY){got.x, got.y + got.height}, width, TSR_COLOUR_BAD);
    }
}

static void annotate_ink(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    TsrRange range = range_of(&figure->base);

    for (guint i = 0; i < figure->n_dots && figure->base.viewport.scale >= 2 * figure->base.em;
         i++) {
        TsrDot dot = dot_at(figure, i);
        TsrXY middle = middle_of(&figure->base, dot.pixel);
        double em = figure->base.em;
        gboolean on_paper = figure->base.on_paper;

        if (!tsr_range_has(range, dot.pixel.x, dot.pixel.y))
            continue;
        if (on_paper) /* a copier may turn the tint black or white, so the number has a patch */
            tsr_canvas_rectangle(canvas, tsr_rect_centred(middle, 1.9 * em, em), TSR_COLOUR_PANEL);
        tsr_canvas_printf(canvas, middle, TSR_ANCHOR_INK, 0.85 * em,
                          dot.ink > 0.6 && !on_paper ? TSR_COLOUR_PANEL : TSR_COLOUR_INK, "%ld",
                          lrint(100 * dot.ink));
    }
}

/* The cells are often too small for the buffer to frame them, so this is a note. */
static void annotate_candidates(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    TsrCandidates candidates;
    TsrRect cells[2];
    double hairline = tsr_figure_get_hairline(&figure->base);

    if (!figure->topic->find_candidates(&figure->segment, figure->step, &candidates))
        return;
    for (int i = 1; i >= 0; i--) {
        gboolean wins = i == candidates.chosen && !figure->hide_answers;

        cells[i] = cell_of(&figure->base, candidates.pixels[i]);
        tsr_canvas_frame(canvas, cells[i], wins ? MAX(cells[i].width / 5, 2 * hairline) : hairline,
                         wins ? TSR_COLOUR_GOOD : TSR_COLOUR_INK);
    }
    tsr_canvas_ring(
        canvas,
        (TsrXY){tsr_rect_centre(cells[0]).x, (cells[0].y + cells[1].y + cells[0].height) / 2}, 0,
        MAX(cells[0].width / 8, 2 * hairline), TSR_COLOUR_NOTICE);
}

/* Cells that are too small for the buffer to rule are ruled here. */
static void annotate_fine_grid(const TsrFigure *base, TsrCanvas *canvas)
{
    TsrRange range = range_of(base);
    TsrXY first = tsr_viewport_to_canvas(&base->viewport, (TsrXY){range.left, range.top});
    TsrXY last = tsr_viewport_to_canvas(&base->viewport, (TsrXY){range.right, range.bottom});
    double cell = base->viewport.scale;
    double rule = tsr_figure_get_hairline(base);

    if (base->on_paper || cell < 5 * rule || cell_of(base, (TsrPixel){0}).width < cell)
        return;
    for (int x = 0; x <= range.right - range.left; x++)
        tsr_canvas_rectangle(canvas, (TsrRect){first.x + x * cell, first.y, rule, last.y - first.y},
                             TSR_COLOUR_GRID);
    for (int y = 0; y <= range.bottom - range.top; y++)
        tsr_canvas_rectangle(canvas, (TsrRect){first.x, first.y + y * cell, last.x - first.x, rule},
                             TSR_COLOUR_GRID);
}

static void annotate_dots(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    annotate_fine_grid(&figure->base, canvas);
    if (figure->topic != NULL && figure->topic->find_candidates != NULL && !figure->base.on_paper)
        annotate_candidates(figure, canvas);
    if (figure->shaded)
        annotate_ink(figure, canvas);
    if (figure->mistake != NULL && figure->n_dots >= figure->mistake->n_right)
        annotate_mistake(figure, canvas);
}

/* The picture */

/* On paper a long line's cells are so small that ruling them all would make the grid solid grey. */
static gboolean is_dense(const TsrFigure *base)
{
    return base->on_paper && base->viewport.scale < base->em / 2;
}

static void paint_grid(const TsrFigure *base, TsrCanvas *canvas)
{
    TsrRange range = range_of(base);
    TsrRect grid = grid_of(base);
    double rule = rule_of(base);
    int every = is_dense(base) ? 10 : 1;

    tsr_canvas_rectangle(canvas, grid, TSR_COLOUR_PANEL);
    for (int x = range.left; x <= range.right; x++)
        if (x % every == 0 || x == range.left || x == range.right)
            tsr_canvas_rectangle(canvas,
                                 (TsrRect){grid.x + (x - range.left) * base->viewport.scale, grid.y,
                                           rule, grid.height + rule},
                                 TSR_COLOUR_GRID);
    for (int y = range.top; y <= range.bottom; y++)
        if (y % every == 0 || y == range.top || y == range.bottom)
            tsr_canvas_rectangle(canvas,
                                 (TsrRect){grid.x, grid.y + (y - range.top) * base->viewport.scale,
                                           grid.width, rule},
                                 TSR_COLOUR_GRID);
}

/* Both candidates are framed; the one that wins has the heavier frame. */
static void paint_candidates(const TsrLineFigure *figure, TsrCanvas *canvas,
                             const TsrBresenham *walk)
{
    for (int diagonal = FALSE; diagonal <= TRUE; diagonal++) {
        TsrRect cell = cell_of(
            &figure->base, tsr_pixel_add(walk->pixel, diagonal ? walk->diagonal : walk->straight));
        gboolean wins = !figure->hide_answers && diagonal == tsr_bresenham_goes_diagonal(walk);

        tsr_canvas_frame(canvas, cell, wins ? MAX(round(cell.width / 5), 2) : 1,
                         wins ? TSR_COLOUR_GOOD : TSR_COLOUR_INK);
    }
}

static void paint(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrLineFigure *figure = figure_of(base);
    TsrBresenham walk = tsr_segment_walk(&figure->segment, 0);
    TsrColour colour = is_dense(base) ? TSR_COLOUR_ACCENT : TSR_COLOUR_PIXEL;

    paint_grid(base, canvas);
    if (figure->dots != NULL)
        paint_dots(figure, canvas);
    if (figure->blank || figure->dots != NULL)
        return;
    for (guint step = 0; step < figure->step && walk.remaining > 0;
         step++, tsr_bresenham_step(&walk))
        tsr_canvas_rectangle(canvas, cell_of(base, walk.pixel), colour);
    tsr_canvas_rectangle(canvas, cell_of(base, walk.pixel),
                         base->on_paper ? colour : TSR_COLOUR_ACCENT);
    if (walk.remaining > 0)
        paint_candidates(figure, canvas, &walk);
}

/* The notes */

static TsrXY locate_midpoint(const TsrFigure *base, const TsrBresenham *walk)
{
    TsrXY straight = middle_of(base, tsr_pixel_add(walk->pixel, walk->straight));
    TsrXY diagonal = middle_of(base, tsr_pixel_add(walk->pixel, walk->diagonal));

    return (TsrXY){(straight.x + diagonal.x) / 2, (straight.y + diagonal.y) / 2};
}

/* A place beside the candidates, on the straight one's side, where the line never goes. */
static TsrXY locate_label(const TsrFigure *base, const TsrBresenham *walk, double half_width)
{
    TsrXY at = locate_midpoint(base, walk);
    TsrXY away = {walk->straight.x - walk->diagonal.x, walk->straight.y - walk->diagonal.y};
    TsrRect grid = base->viewport.area;
    double cell = base->viewport.scale +
                  (tsr_quiz_get_question(base->quiz) != NULL ? 2 * TSR_BADGE_EMS * base->em : 0);
    TsrXY reach = {away.x * (cell + (half_width + 0.4) * base->em), away.y * (cell + base->em)};

    /* At the edge of the view it goes on the other side instead. */
    TsrRect room = {grid.x + half_width * base->em, grid.y + base->em / 2,
                    grid.width - 2 * half_width * base->em, grid.height - base->em};
    TsrXY label = {at.x + reach.x, at.y + reach.y};
    if (away.x != 0 ? label.x < room.x || label.x > room.x + room.width
                    : label.y < room.y || label.y > room.y + room.height)
        label = (TsrXY){at.x - reach.x, at.y - reach.y};
    if (at.x > grid.x && at.x < grid.x + grid.width)
        label.x = CLAMP(label.x, room.x, room.x + room.width);
    return label;
}

static void annotate_ties(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    const TsrFigure *base = &figure->base;
    TsrBresenham walk = tsr_segment_walk(&figure->segment, 0);
    double size = MAX(base->viewport.scale / 4, base->em / 3);

    for (guint step = 0; walk.remaining > 0 && !(figure->hide_answers && step >= figure->step);
         step++, tsr_bresenham_step(&walk)) {
        TsrXY at = locate_midpoint(base, &walk);
        const TsrXY diamond[] = {
            {at.x - size, at.y}, {at.x, at.y - size}, {at.x + size, at.y}, {at.x, at.y + size}};

        if (!tsr_bresenham_is_tie(&walk))
            continue;
        tsr_canvas_fill(canvas, diamond, G_N_ELEMENTS(diamond), TSR_COLOUR_NOTICE);
        tsr_canvas_outline(canvas, diamond, G_N_ELEMENTS(diamond), tsr_figure_get_hairline(base),
                           TSR_COLOUR_PANEL);
    }
}

static void annotate_decision(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    const TsrFigure *base = &figure->base;
    TsrBresenham walk = tsr_segment_walk(&figure->segment, figure->step);
    gboolean tie = tsr_bresenham_is_tie(&walk) && !figure->hide_answers;

    if (walk.remaining == 0)
        return;

    g_autofree char *label =
        tie ? g_strdup(_("D = 0, a tie"))
            : g_strdup_printf("D = %s%d", walk.decision < 0 ? "−" : "", ABS(walk.decision));
    double half_width = 0.4 * (double)g_utf8_strlen(label, -1);
    TsrXY at = locate_label(base, &walk, half_width);

    tsr_canvas_rectangle(canvas,
                         (TsrRect){at.x - half_width * base->em, at.y - 0.75 * base->em,
                                   2 * half_width * base->em, 1.5 * base->em},
                         TSR_COLOUR_PANEL);
    tsr_canvas_text(canvas, at, 1.15 * base->em, label, tie ? TSR_COLOUR_NOTICE : TSR_COLOUR_INK);
}

static void draw_guide(const TsrLineFigure *figure, TsrCanvas *canvas, double width,
                       TsrColour colour)
{
    const TsrFigure *base = &figure->base;
    TsrXY from = middle_of(base, figure->segment.ends[0]);
    double circle = tsr_circle_get_radius(&figure->segment) * base->viewport.scale;

    if (figure->guide == TSR_GUIDE_CIRCLE)
        tsr_canvas_ring(canvas, from, MAX(circle - width / 2, 0), circle + width / 2, colour);
    else
        tsr_canvas_line(canvas, from, middle_of(base, figure->segment.ends[1]), width, colour);
}

/* The first end is a dot and the second a ring. */
static void annotate_ideal_line(const TsrLineFigure *figure, TsrCanvas *canvas)
{
    const TsrFigure *base = &figure->base;
    TsrXY from = middle_of(base, figure->segment.ends[0]);
    TsrXY to = middle_of(base, figure->segment.ends[1]);
    double radius = base->on_paper ? base->em / 3 : MAX(base->viewport.scale / 4, base->em / 2);
    double width = (base->on_paper         ? 1.8
                    : figure->dots != NULL ? 1
                                           : 2.2) *
                   tsr_figure_get_hairline(base);

    /* On paper it has a white rim, since a copier makes the pixels as black as the line. */
    if (base->on_paper && base->viewport.scale >= base->em)
        draw_guide(figure, canvas, 3 * width, TSR_COLOUR_PANEL);
    draw_guide(figure, canvas, width, TSR_COLOUR_BAD);
    if (figure->shaded)
        return; /* the figures in the cells need the room */
    tsr_canvas_ring(canvas, from, 0, radius, TSR_COLOUR_BAD);
    tsr_canvas_ring(canvas, to, 0, radius, TSR_COLOUR_BAD);
    tsr_canvas_ring(canvas, to, 0, radius * 0.55, TSR_COLOUR_PANEL);
}

static void annotate_rulers(const TsrFigure *base, TsrCanvas *canvas)
{
    TsrRange range = range_of(base);
    TsrRect grid = base->on_paper ? grid_of(base) : base->viewport.area;
    gboolean centred = figure_of(base)->guide == TSR_GUIDE_CIRCLE; /* as its explanations are */
    TsrPixel origin = centred ? figure_of(base)->segment.ends[0] : (TsrPixel){0, 0};
    int across = tsr_rulers_find_stride(base->viewport.scale,
                                        (range.right > 100 || centred ? 2.5 : 1.8) * base->em);
    int down = tsr_rulers_find_stride(base->viewport.scale, 1.3 * base->em);

    if (!base->on_paper || centred) { /* a circle may run off the field, and over the numbers */
        TsrXY from = {base->bounds.x - base->em, base->bounds.y - base->em};
        TsrXY to = tsr_rect_far_corner(grid);

        tsr_canvas_rectangle(canvas, (TsrRect){from.x, from.y, to.x - from.x, grid.y - from.y},
                             base->background);
        tsr_canvas_rectangle(canvas, (TsrRect){from.x, from.y, grid.x - from.x, to.y - from.y},
                             base->background);
    }
    for (int n = -TSR_FIELD_WIDTH; n < TSR_FIELD_WIDTH; n++) {
        TsrXY at = middle_of(base, tsr_pixel_add(origin, (TsrPixel){n, n}));
        char label[sizeof "−2147483648"];

        g_snprintf(label, sizeof label, "%s%d", n < 0 ? "−" : "", ABS(n));
        if (n % across == 0 && origin.x + n >= 0 && at.x > grid.x &&
            at.x < grid.x + grid.width - (base->on_paper ? 0 : base->em))
            tsr_canvas_text(canvas, (TsrXY){at.x, grid.y - RULER_HEIGHT * base->em / 2},
                            0.9 * base->em, label, TSR_COLOUR_FAINT_INK);
        if (n % down == 0 && origin.y + n >= 0 && origin.y + n < range.bottom && at.y > grid.y &&
            at.y < grid.y + grid.height)
            tsr_canvas_text(canvas, (TsrXY){grid.x - RULER_WIDTH * base->em / 2, at.y},
                            0.9 * base->em, label, TSR_COLOUR_FAINT_INK);
    }
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrLineFigure *figure = figure_of(base);

    if (figure->guide != TSR_GUIDE_NONE)
        annotate_ideal_line(figure, canvas);
    if (figure->dots != NULL) {
        annotate_dots(figure, canvas);
    } else if (!figure->blank) {
        annotate_ties(figure, canvas);
        annotate_decision(figure, canvas);
    }
    annotate_rulers(base, canvas);
}

/* Each letter stands on the far side of its pixel from the other, clear of the line. */
static TsrTarget locate(const TsrFigure *base, guint choice)
{
    TsrCell place = tsr_figure_get_place(base, choice);
    TsrCell other = tsr_figure_get_place(base, 1 - choice);
    TsrRect cell = cell_of(base, (TsrPixel){place.column, place.row});
    TsrXY middle = tsr_rect_centre(cell);
    double radius = TSR_BADGE_EMS * base->em;
    double reach = cell.width / 2 + (cell.width > 3 * radius ? 0 : radius);

    return (TsrTarget){cell,
                       {middle.x + (place.column - other.column) * reach,
                        middle.y + (place.row - other.row) * reach}};
}

TsrLineFigure tsr_line_figure(const TsrSegment *segment)
{
    static const TsrFigureClass CLASS = {sizeof(TsrLineFigure),
                                         get_aspect,
                                         .fit = fit,
                                         .paint = paint,
                                         .describe = tsr_line_figure_describe,
                                         .annotate = annotate,
                                         .locate = locate};
    TsrLineFigure figure = {tsr_figure(&CLASS), *segment};

    tsr_line_figure_frame_segment(&figure);
    return figure;
}

void tsr_line_figure_show_topic(TsrLineFigure *figure, const TsrTopic *topic, const GArray *dots)
{
    figure->dots = topic != &TSR_BRESENHAM_TOPIC ? dots : NULL;
    figure->n_dots = dots->len;
    figure->topic = figure->dots != NULL ? topic : NULL;
    figure->shaded = topic == &TSR_WU_TOPIC;
    figure->guide = topic == &TSR_CIRCLE_TOPIC ? TSR_GUIDE_CIRCLE : TSR_GUIDE_LINE;
    figure->keeps_whole = topic == &TSR_CIRCLE_TOPIC;
    figure->mistake = NULL;
}

void tsr_line_figure_show_output(TsrLineFigure *figure, const GArray *dots, guint n_dots,
                                 const TsrJudgement *judgement)
{
    tsr_line_figure_show_topic(figure, &TSR_BRESENHAM_TOPIC, dots);
    figure->dots = dots;
    figure->n_dots = n_dots;
    figure->guide = judgement != NULL ? TSR_GUIDE_LINE : TSR_GUIDE_NONE;
    if (judgement != NULL) {
        figure->segment = judgement->segment;
        figure->mistake =
            judgement->kind != TSR_OUTPUT_RIGHT && !figure->hide_answers ? judgement : NULL;
    }
    figure->keeps_whole = figure->mistake == NULL;
}

static void include(TsrRange *range, TsrPixel pixel)
{
    *range = (TsrRange){MIN(range->left, pixel.x), MIN(range->top, pixel.y),
                        MAX(range->right, pixel.x), MAX(range->bottom, pixel.y)};
}

void tsr_line_figure_frame_segment(TsrLineFigure *figure)
{
    const TsrPixel *ends = figure->segment.ends;
    int radius = figure->guide == TSR_GUIDE_CIRCLE ? tsr_circle_get_radius(&figure->segment) : 0;
    TsrRange range = {ends[0].x - radius, ends[0].y - radius, ends[0].x + radius,
                      ends[0].y + radius};

    include(&range, ends[1]);
    for (guint i = 0; figure->guide == TSR_GUIDE_NONE && i < figure->dots->len; i++)
        include(&range, dot_at(figure, i).pixel);
    if (figure->mistake != NULL && figure->dots->len > figure->mistake->n_right)
        include(&range, figure->mistake->got);

    range =
        (TsrRange){MAX(range.left - 1, 0), MAX(range.top - 1, 0),
                   MIN(range.right + 2, TSR_FIELD_WIDTH), MIN(range.bottom + 2, TSR_FIELD_HEIGHT)};
    figure->subject =
        (TsrRect){range.left, range.top, range.right - range.left, range.bottom - range.top};
}
