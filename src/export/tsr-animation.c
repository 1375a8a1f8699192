#include "tsr-animation.h"

#include "base/tsr-i18n.h"
#include "tsr-screen.h"
#include "tsr-slides.h"

#include <cgif.h>

G_STATIC_ASSERT(TSR_N_COLOURS < 256); /* which leaves one for "as in the last frame" */

/* In hundredths of a second. */
enum { TWEEN_DELAY = 4, SLID_DELAY = 24, STEP_DELAY = 80, END_DELAY = 250 };
enum { N_TWEENS = 6, EM = 18 };

typedef struct {
    TsrScreen screen;
    CGIF *gif;
    GString *output;
    TsrIndexedCanvas *buffer;
    cairo_surface_t *image;
    guint8 *pixels;              /* of the frame that was last drawn, which is not yet written */
    guint16 delay;               /* its own */
    GHashTable *nearest;         /* from an RGB value to its colour number, plus one */
    const TsrFigureClass *klass; /* of the last step's figure, */
    gpointer memory;             /* and what it remembers of that; or NULL */
} Animation;

/* What needs words is shown as slides. A taquin has just its own frame. */
static TsrScreen choose_screen(const TsrFrame *first)
{
    enum { SCALE = 3, TALLEST_TAQUIN = 480 };
    const TsrFigure *figure = first->figure;

    if (tsr_frame_needs_words(first))
        return (TsrScreen){TSR_SLIDE_WIDTH, TSR_SLIDE_HEIGHT, EM, TSR_PALETTE_LIGHT};
    if (figure->klass->get_frame == NULL)
        return (TsrScreen){SCALE * TSR_BUFFER_WIDTH, SCALE * TSR_BUFFER_HEIGHT, EM,
                           TSR_PALETTE_LIGHT};

    TsrRect frame = figure->klass->get_frame(figure);
    int scale = MAX(TALLEST_TAQUIN / (int)frame.height, 2);

    return (TsrScreen){scale * (int)frame.width, scale * (int)frame.height, EM, TSR_PALETTE_LIGHT};
}

/* From true colour to the palette. Only the smoothed edges of notes are not in it already. */

static int measure_distance(guint32 a, guint32 b)
{
    int distance = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        distance += difference * difference;
    }
    return distance;
}

static guint8 find_nearest(Animation *self, guint32 rgb)
{
    guint best = GPOINTER_TO_UINT(g_hash_table_lookup(self->nearest, GUINT_TO_POINTER(rgb)));
    int least = G_MAXINT;

    if (best > 0)
        return (guint8)(best - 1);
    for (guint colour = 0; colour < TSR_N_COLOURS; colour++) {
        int distance =
            measure_distance(rgb, tsr_palette_get_rgb(self->screen.palette, (TsrColour)colour));

        best = distance < least ? colour : best;
        least = MIN(least, distance);
    }
    g_hash_table_insert(self->nearest, GUINT_TO_POINTER(rgb), GUINT_TO_POINTER(best + 1));
    return (guint8)best;
}

static void reduce(Animation *self)
{
    const guint32 *rgb = (gconstpointer)cairo_image_surface_get_data(self->image);

    for (int i = 0; i < self->screen.width * self->screen.height; i++)
        self->pixels[i] = i > 0 && rgb[i] == rgb[i - 1] ? self->pixels[i - 1]
                                                        : find_nearest(self, rgb[i] & 0xffffff);
}

/* Frames */

static int append(void *output, const uint8_t *data, const size_t size)
{
    g_string_append_len(output, (const char *)data, (gssize)size);
    return 0;
}

static void begin(Animation *self, const TsrFrame *first)
{
    guint8 colours[TSR_N_COLOURS][3];

    self->screen = choose_screen(first);
    for (int i = 0; i < TSR_N_COLOURS * 3; i++)
        colours[i / 3][i % 3] =
            (guint8)(tsr_palette_get_rgb(self->screen.palette, (TsrColour)(i / 3)) >>
                     (16 - 8 * (i % 3)));
    self->gif = cgif_newgif(&(CGIF_Config){.pGlobalPalette = colours[0],
                                           .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                           .width = (guint16)self->screen.width,
                                           .height = (guint16)self->screen.height,
                                           .numGlobalPaletteEntries = TSR_N_COLOURS,
                                           .numLoops = CGIF_INFINITE_LOOP,
                                           .pWriteFn = append,
                                           .pContext = self->output});
    self->image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, self->screen.width, self->screen.height);
    self->pixels = g_malloc((gsize)self->screen.width * (gsize)self->screen.height);
}

static void flush(Animation *self)
{
    if (self->delay > 0)
        cgif_addframe(self->gif, &(CGIF_FrameConfig){.pImageData = self->pixels,
                                                     .delay = self->delay,
                                                     .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY |
                                                                 CGIF_FRAME_GEN_USE_DIFF_WINDOW});
}

static void add_picture(Animation *self, const TsrFrame *frame, TsrFigure *figure, guint16 delay)
{
    TsrFrame slide = *frame;
    cairo_t *cr = cairo_create(self->image);

    flush(self);
    slide.figure = figure;
    if (tsr_frame_needs_words(frame))
        tsr_slides_draw(&slide, FALSE, cr);
    else
        tsr_screen_draw(&self->screen, tsr_screen_fit(&self->screen, figure), figure, self->buffer,
                        cr);
    cairo_destroy(cr);
    cairo_surface_flush(self->image);
    reduce(self);
    self->delay = delay;
}

/* What rolls is still rolling when it arrives, so its last picture is drawn here too. */
static TsrMotion add_tweens(Animation *self, const TsrFrame *frame)
{
    const TsrFigure *figure = frame->figure;
    TsrMotion motion = TSR_MOTION_NONE;

    for (int i = 1; i < N_TWEENS + (motion == TSR_MOTION_ROLL); i++) {
        g_autofree TsrFigure *between = g_memdup2(figure, figure->klass->size);

        motion = figure->klass->tween(between, self->memory, 1 - (double)i / N_TWEENS);
        if (motion == TSR_MOTION_NONE)
            break;
        add_picture(self, frame, between, TWEEN_DELAY);
    }
    return motion;
}

static void add_frame(Animation *self, const TsrFrame *frame)
{
    TsrFigure *figure = frame->figure;

    if (frame->opens_scene && self->delay > 0)
        self->delay = END_DELAY;

    TsrMotion motion = !frame->opens_scene && self->memory != NULL && figure->klass == self->klass
                           ? add_tweens(self, frame)
                           : TSR_MOTION_NONE;

    self->klass = figure->klass;
    g_free(self->memory);
    self->memory = figure->klass->remember != NULL ? figure->klass->remember(figure) : NULL;
    if (motion != TSR_MOTION_ROLL)
        add_picture(self, frame, figure,
                    tsr_quiz_get_question(frame->quiz) != NULL ? END_DELAY
                    : motion == TSR_MOTION_SLIDE               ? SLID_DELAY
                                                               : STEP_DELAY);
}

GBytes *tsr_animation_write(const TsrExportOrder *order, char **note, TsrJob *job, GError **error)
{
    g_autoptr(TsrStoryboard) storyboard = tsr_storyboard_new(order, job);
    g_autoptr(GString) output = g_string_new(NULL);
    g_autoptr(TsrIndexedCanvas) buffer = tsr_indexed_canvas_new();
    g_autoptr(GHashTable) nearest = g_hash_table_new(NULL, NULL);
    Animation self = {.output = output, .buffer = buffer, .nearest = nearest};
    gboolean is_written = TRUE;

    for (const TsrFrame *frame; (frame = tsr_storyboard_next(storyboard)) != NULL;) {
        if (self.gif == NULL)
            begin(&self, frame);
        add_frame(&self, frame);
    }
    if (self.gif != NULL) {
        self.delay = END_DELAY;
        flush(&self);
        is_written = cgif_close(self.gif) == CGIF_OK;
    }
    cairo_surface_destroy(self.image);
    g_free(self.pixels);
    g_free(self.memory);
    if (!is_written)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("The animation could not be made."));
    return is_written && tsr_storyboard_finish(storyboard, note, error)
               ? g_string_free_to_bytes(g_steal_pointer(&output))
               : NULL;
}
