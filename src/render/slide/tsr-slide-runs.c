#include "tsr-slide-runs.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "slide/tsr-slide-document.h"
#include "text/tsr-emphasis.h"
#include "tsr-sheets.h"
#include "tsr-slide-image.h"
#include "tsr-type.h"

/* A slide is laid out in a world of its own, so it looks the same on any screen and on paper. */
static const TsrRect WORLD = {0, 0, 1600, 900};
enum { MARGIN = 40, LARGEST_TEXT = 64, SMALLEST_TEXT = 12, PAPER_HEIGHT = 400 };
#define PARAGRAPH_GAP_EMS 0.4
#define INDENT_EMS 1.0

typedef struct {
    TsrFigure base;
    const char *text;
    cairo_surface_t *image; /* may be NULL */
    double text_size;
    TsrRect text_box;
    TsrRect image_box;
} SlideFigure;

static double get_aspect(const TsrFigure *figure)
{
    return WORLD.width / WORLD.height;
}

/* Sets the text from the top of `box` down, and returns its height. Without `canvas`, only that. */
static double set_text(PangoContext *context, const char *text, double size, TsrRect box,
                       const TsrViewport *viewport, TsrCanvas *canvas)
{
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    double y = box.y;

    for (GStrv paragraph = paragraphs; *paragraph != NULL; paragraph++) {
        gboolean is_item = g_str_has_prefix(*paragraph, "- ");
        double indent = is_item ? INDENT_EMS * size : 0;
        g_autoptr(PangoLayout) layout = tsr_type_set(context, (TsrFont){size, .has_emphasis = TRUE},
                                                     *paragraph + (is_item ? strlen("- ") : 0));

        pango_layout_set_width(layout, pango_units_from_double(box.width - indent));
        if (is_item && canvas != NULL)
            tsr_canvas_ring(
                canvas,
                tsr_viewport_to_canvas(viewport, (TsrXY){box.x + indent / 3, y + size * 0.62}), 0,
                viewport->scale * size / 7, TSR_COLOUR_ACCENT);
        for (GSList *link = pango_layout_get_lines_readonly(layout); link != NULL;
             link = link->next) {
            PangoRectangle extents;

            pango_layout_line_get_extents(link->data, NULL, &extents);
            if (canvas != NULL)
                tsr_canvas_type(
                    canvas, link->data,
                    tsr_viewport_to_canvas(
                        viewport, (TsrXY){box.x + indent, y - pango_units_to_double(extents.y)}),
                    viewport->scale, TSR_COLOUR_INK);
            y += pango_units_to_double(extents.height);
        }
        y += paragraph[1] != NULL ? PARAGRAPH_GAP_EMS * size : 0;
    }
    return y - box.y;
}

/* With both, the text has the left half and the image the right. The text is as large as fits. */
static void lay_out(SlideFigure *self)
{
    PangoContext *context = tsr_type_new_context();
    TsrRect box = tsr_rect_inset(WORLD, MARGIN);

    self->image_box = WORLD;
    if (self->image != NULL && *self->text != '\0') {
        box.width = (box.width - MARGIN) / 2;
        self->image_box = (TsrRect){box.x + box.width + MARGIN, box.y, box.width, box.height};
    }
    self->text_size = LARGEST_TEXT;
    while (self->text_size > SMALLEST_TEXT &&
           set_text(context, self->text, self->text_size, box, NULL, NULL) > box.height)
        self->text_size *= 0.88;
    box.y += (box.height - set_text(context, self->text, self->text_size, box, NULL, NULL)) / 2;
    self->text_box = box;
    g_object_unref(context);
}

/* Laying out waits until the slide is shown, since a window that shows none also has one. */
static void fit(TsrFigure *figure, TsrRect area)
{
    if (((SlideFigure *)figure)->text_size == 0)
        lay_out((SlideFigure *)figure);
    tsr_viewport_fit(&figure->viewport, area, WORLD,
                     tsr_rect_scale_into(WORLD, area) * figure->viewport.zoom);
}

static void draw_image(const SlideFigure *self, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &self->base.viewport;
    TsrRect whole = {0, 0, cairo_image_surface_get_width(self->image),
                     cairo_image_surface_get_height(self->image)};
    double scale = tsr_rect_scale_into(whole, self->image_box) * viewport->scale;

    tsr_canvas_photo(
        canvas, self->image,
        tsr_rect_centred(tsr_viewport_to_canvas(viewport, tsr_rect_centre(self->image_box)),
                         whole.width * scale, whole.height * scale));
}

static void annotate(const TsrFigure *figure, TsrCanvas *canvas)
{
    const SlideFigure *self = (const SlideFigure *)figure;
    PangoContext *context = tsr_type_new_context();

    set_text(context, self->text, self->text_size, self->text_box, &figure->viewport, canvas);
    g_object_unref(context);
    if (self->image != NULL)
        draw_image(self, canvas);
    if (figure->on_paper)
        tsr_canvas_frame(canvas, figure->bounds, tsr_figure_get_hairline(figure), TSR_COLOUR_INK);
}

static void describe(const TsrFigure *figure, GString *words)
{
    const SlideFigure *self = (const SlideFigure *)figure;
    g_autofree char *text = tsr_emphasis_dup_spoken(self->text);

    tsr_say(words, "%s", text);
    if (self->image != NULL)
        tsr_say(words, "%s", _("There is an image."));
}

static TsrRun *run_slide(const TsrAlgorithm *algorithm, TsrDocument *document,
                         TsrRunOptions options, TsrJob *job, GError **error)
{
    static const TsrFigureClass CLASS = {sizeof(SlideFigure), get_aspect, .fit = fit,
                                         .annotate = annotate, .describe = describe};
    GBytes *bytes = tsr_slide_document_get_image(TSR_SLIDE_DOCUMENT(document));
    cairo_surface_t *image = bytes != NULL ? tsr_slide_image_decode(bytes) : NULL;
    const char *typed = tsr_slide_document_get_text(TSR_SLIDE_DOCUMENT(document));
    char *text = bytes != NULL && image == NULL
                     ? g_strjoin("\n", typed, _("The image is damaged, or too large."), NULL)
                     : g_strdup(typed);
    SlideFigure figure = {tsr_figure(&CLASS), text, image};

    figure.base.background = TSR_COLOUR_PANEL;

    TsrRun *run = tsr_run_new(tsr_idle_stepper_new(""), &figure.base, _("Slide"), NULL);
    tsr_run_keep(run, "text", text, g_free);
    tsr_run_keep(run, "image", image, (GDestroyNotify)cairo_surface_destroy);
    return run;
}

const TsrAlgorithm TSR_SLIDE_ALGORITHMS[] = {{"show", N_("Slide"), "show", run_slide}, {NULL}};

gboolean tsr_slide_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                              GError **error)
{
    TsrRun *run = tsr_sheet_keep_run(sheet, request->algorithm, request->document,
                                     (TsrRunOptions){0}, job, error);

    if (run == NULL)
        return FALSE;
    tsr_sheet_begin_gallery(sheet, 1, PAPER_HEIGHT);
    tsr_sheet_add_picture(sheet, tsr_run_draw(run), NULL);
    tsr_sheet_add_result_table(sheet,
                               tsr_slide_document_get_text(TSR_SLIDE_DOCUMENT(request->document)));
    return TRUE;
}
