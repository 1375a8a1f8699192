#include "tsr-slides.h"

#include "base/tsr-i18n.h"
#include "tsr-cairo-output.h"
#include "tsr-type.h"
#include "tsr-vector-canvas.h"
#include "tsr-writers.h"

#include <cairo-pdf.h>

/* In points. */
enum {
    MARGIN = 26,
    GAP = 12,
    FOOTER = 14,
    SPEECH_HEIGHT = 66,
    SIDE_WIDTH = 150,
    INSPECTOR_WIDTH = 290,
    LISTING_WIDTH = 380
};
enum { TITLE_SIZE = 24, TEXT_SIZE = 17, CODE_SIZE = 13, SMALLEST_SIZE = 6, PICTURE_EM = 15 };
enum { MAX_CODE_LINES = 16, MAX_CODE_LINES_ALONE = 26 };

/* Things take their places from the edges of `room`, and the picture gets what is left. */
typedef struct {
    TsrVectorCanvas canvas;
    PangoContext *context;
    TsrRect room;
} Slide;

/* Text */

static double measure_height(PangoLayout *layout)
{
    int height = 0;

    pango_layout_get_size(layout, NULL, &height);
    return pango_units_to_double(height);
}

/* It shrinks until it fits. */
static PangoLayout *set_text(const Slide *slide, TsrFont font, const char *text, double width,
                             double max_height)
{
    for (;; font.size *= 0.93) {
        g_autoptr(PangoLayout) layout = tsr_type_set(slide->context, font, text);

        pango_layout_set_width(layout, pango_units_from_double(width));
        if (measure_height(layout) <= max_height || font.size < SMALLEST_SIZE)
            return g_steal_pointer(&layout);
    }
}

/* `lit` is a range of bytes whose lines get a wash, or NULL. */
static void show_text(Slide *slide, PangoLayout *layout, TsrXY at, TsrColour colour, const int *lit)
{
    for (const GSList *link = pango_layout_get_lines_readonly(layout); link != NULL;
         link = link->next) {
        PangoLayoutLine *line = link->data;
        PangoRectangle extents;

        pango_layout_line_get_extents(line, NULL, &extents);
        if (lit != NULL && line->start_index >= lit[0] && line->start_index < lit[1])
            tsr_canvas_rectangle(
                &slide->canvas.base,
                (TsrRect){at.x - 3, at.y, pango_units_to_double(pango_layout_get_width(layout)) + 6,
                          pango_units_to_double(extents.height)},
                TSR_COLOUR_NOTICE_WASH);
        tsr_canvas_type(&slide->canvas.base, line,
                        (TsrXY){at.x, at.y - pango_units_to_double(extents.y)}, 1, colour);
        at.y += pango_units_to_double(extents.height);
    }
}

static void take_top(TsrRect *room, double height)
{
    room->y += height;
    room->height -= height;
}

static void add_at_top(Slide *slide, TsrFont font, const char *text, double max_height)
{
    g_autoptr(PangoLayout) layout = set_text(slide, font, text, slide->room.width, max_height);

    show_text(slide, layout, (TsrXY){slide->room.x, slide->room.y}, TSR_COLOUR_INK, NULL);
    take_top(&slide->room, measure_height(layout) + GAP / 2.0);
}

/* The room is the same whatever the text, so that the picture does not jump from slide to slide. */
static void add_at_bottom(Slide *slide, TsrFont font, const char *text, double height)
{
    g_autoptr(PangoLayout) layout = set_text(slide, font, text, slide->room.width, height);

    slide->room.height -= height + GAP;
    show_text(slide, layout, (TsrXY){slide->room.x, slide->room.y + slide->room.height + GAP},
              TSR_COLOUR_INK, NULL);
}

static void add_question(Slide *slide, const TsrFrame *frame)
{
    const TsrQuestion *question = tsr_quiz_get_question(frame->quiz);
    g_autoptr(GString) text = g_string_new(question->prompt);

    for (guint i = 0; i < question->n_choices; i++)
        g_string_append_printf(text, "\n%s %c. %s",
                               tsr_quiz_get_mark(frame->quiz, i) == TSR_MARKED_RIGHT ? "☑" : "☐",
                               (char)question->choices[i].key, question->choices[i].label);
    if (tsr_quiz_is_revealed(frame->quiz))
        g_string_append_printf(text, "\n%s", frame->speech);
    add_at_bottom(slide, (TsrFont){TEXT_SIZE, .has_emphasis = TRUE}, text->str,
                  (question->n_choices + 3) * 1.2 * TEXT_SIZE);
}

/* The inspector */

/* Of a long program, only the lines around the lit one. `lit` is set to where that is. */
static char *dup_code(const TsrStep *step, int lit[2])
{
    g_auto(GStrv) lines = g_strsplit(step->code != NULL ? step->code : "", "\n", -1);
    int count = (int)g_strv_length(lines);
    int room = step->values->len > 0 ? MAX_CODE_LINES : MAX_CODE_LINES_ALONE;
    int first = MAX(MIN(step->code_line - room / 2, count - room), 0);
    GString *code = g_string_new(NULL);

    for (int i = first; i < MIN(count, first + room); i++) {
        int start = (int)code->len;

        g_string_append_printf(code, "%s%s\n", i == step->code_line ? "▸" : " ", lines[i]);
        if (i == step->code_line)
            memcpy(lit, (int[]){start, (int)code->len}, 2 * sizeof(int));
    }
    return g_strchomp(g_string_free(code, FALSE));
}

static char *dup_values(const TsrStep *step)
{
    GString *values = g_string_new(NULL);

    for (guint i = 0; i < step->values->len; i++)
        g_string_append_printf(values, "%s: %s\n", tsr_step_get_value(step, i)->name,
                               tsr_step_get_value(step, i)->text);
    return g_strchomp(g_string_free(values, FALSE));
}

static void add_inspector(Slide *slide, const TsrStep *step)
{
    int lit[2] = {0};
    g_autofree char *code = dup_code(step, lit);
    g_autofree char *values = dup_values(step);

    if (*code == '\0' && *values == '\0')
        return;

    double width = step->listing != NULL ? LISTING_WIDTH : INSPECTOR_WIDTH;

    slide->room.width -= width + GAP;

    TsrRect column = {slide->room.x + slide->room.width + GAP, slide->room.y, width,
                      slide->room.height};
    g_autoptr(PangoLayout) listing =
        set_text(slide, (TsrFont){CODE_SIZE, .monospace = TRUE}, code, column.width,
                 column.height * (*values != '\0' ? 0.66 : 1));

    show_text(slide, listing, (TsrXY){column.x, column.y}, TSR_COLOUR_INK, lit);
    take_top(&column, *code != '\0' ? measure_height(listing) + GAP : 0);

    g_autoptr(PangoLayout) table =
        set_text(slide, (TsrFont){CODE_SIZE + 1}, values, column.width, column.height);
    show_text(slide, table, (TsrXY){column.x, column.y}, TSR_COLOUR_INK, NULL);
}

/* Pictures */

static void add_picture(Slide *slide, TsrFigure *figure, TsrRect box)
{
    TsrRect view = tsr_figure_fit_to_shape(figure, box.width / box.height, box.width / PICTURE_EM);
    double scale = tsr_rect_scale_into(view, box);
    cairo_t *cr = slide->canvas.cr;

    tsr_canvas_rectangle(&slide->canvas.base, box, figure->background);
    cairo_save(cr);
    cairo_translate(cr, tsr_rect_centre(box).x, tsr_rect_centre(box).y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -tsr_rect_centre(view).x, -tsr_rect_centre(view).y);
    cairo_rectangle(cr, view.x, view.y, view.width, view.height);
    cairo_clip(cr);
    tsr_figure_paint(figure, &slide->canvas.base);
    tsr_figure_annotate(figure, &slide->canvas.base);
    cairo_restore(cr);
}

static void add_words(Slide *slide, const TsrFrame *frame, gboolean is_bare)
{
    g_autofree char *step = g_strdup_printf(_("Step %u"), frame->position);
    gboolean has_steps = frame->scene->until > frame->scene->step;

    add_at_top(slide, (TsrFont){TITLE_SIZE, .bold = TRUE}, frame->title, 1.3 * TITLE_SIZE);
    if (frame->scene->caption != NULL)
        add_at_top(slide, (TsrFont){TEXT_SIZE, .has_emphasis = TRUE}, frame->scene->caption,
                   SPEECH_HEIGHT);
    if (has_steps)
        tsr_canvas_label(&slide->canvas.base,
                         (TsrXY){TSR_SLIDE_WIDTH - MARGIN, TSR_SLIDE_HEIGHT - FOOTER},
                         TSR_ANCHOR_RIGHT, 10, step, TSR_COLOUR_FAINT_INK);
    /* A question needs the room more than the pseudo-code does. */
    if (frame->step->listing != NULL ||
        (frame->has_inspector && !is_bare &&
         (frame->is_in_lesson || !(frame->scene->options & TSR_SCENE_PREDICT))))
        add_inspector(slide, frame->step);
    if (tsr_quiz_is_posed(frame->quiz))
        add_question(slide, frame);
    else if (frame->scene->options & TSR_SCENE_PREDICT ||
             (!is_bare && (has_steps || *frame->speech != '\0')))
        add_at_bottom(slide, (TsrFont){TEXT_SIZE}, frame->speech, SPEECH_HEIGHT);
}

void tsr_slides_draw(const TsrFrame *frame, gboolean is_bare, cairo_t *cr)
{
    Slide slide = {tsr_vector_canvas(cr, TSR_PALETTE_LIGHT),
                   tsr_type_new_context(),
                   {0, 0, TSR_SLIDE_WIDTH, TSR_SLIDE_HEIGHT}};

    tsr_canvas_rectangle(&slide.canvas.base, slide.room, TSR_COLOUR_PANEL);
    if (tsr_frame_needs_words(frame) || !is_bare) {
        slide.room = tsr_rect_inset(slide.room, MARGIN);
        add_words(&slide, frame, is_bare);
    }
    if (frame->side != NULL) {
        slide.room.width -= SIDE_WIDTH;
        add_picture(&slide, frame->side,
                    (TsrRect){slide.room.x + slide.room.width, slide.room.y, SIDE_WIDTH,
                              slide.room.height});
    }
    add_picture(&slide, frame->figure, slide.room);
    g_object_unref(slide.context);
}

GBytes *tsr_slides_write(const TsrExportOrder *order, char **note, TsrJob *job, GError **error)
{
    g_autoptr(TsrStoryboard) storyboard = tsr_storyboard_new(order, job);
    g_autofree char *title = tsr_export_order_dup_title(order);
    g_autoptr(GString) output = g_string_new(NULL);
    cairo_t *cr = cairo_create(cairo_pdf_surface_create_for_stream(
        tsr_cairo_append, output, TSR_SLIDE_WIDTH, TSR_SLIDE_HEIGHT));

    tsr_pdf_set_title(cairo_get_target(cr), title);
    for (const TsrFrame *frame; (frame = tsr_storyboard_next(storyboard)) != NULL;) {
        tsr_slides_draw(frame, order->is_bare, cr);
        cairo_show_page(cr);
    }

    cairo_status_t status = tsr_cairo_finish(cr);
    return tsr_storyboard_finish(storyboard, note, error)
               ? tsr_cairo_take_output(g_steal_pointer(&output), status, error)
               : NULL;
}
