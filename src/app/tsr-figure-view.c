#include "tsr-figure-view-private.h"

#include "tsr-colours.h"
#include "tsr-renderer.h"
#include "tsr-screen.h"
#include "tsr-settings.h"

#include <math.h>

#define STEPS_TO_DOUBLE 2 /* of the zoom, which is exact at every doubling */
#define MAX_ZOOM 8.0

enum { POINTS_PER_INCH = 72, DEFAULT_DPI = 96 };

G_DEFINE_FINAL_TYPE(TsrFigureView, tsr_figure_view, GTK_TYPE_WIDGET)

static double get_text_size(GtkWidget *widget)
{
    PangoContext *context = gtk_widget_get_pango_context(widget);
    const PangoFontDescription *font = pango_context_get_font_description(context);
    double size = pango_units_to_double(pango_font_description_get_size(font));

    return pango_font_description_get_size_is_absolute(font) ? size
                                                             : size * DEFAULT_DPI / POINTS_PER_INCH;
}

/* `factor` is the device pixels in each of the widget's. */
static TsrMagnifier draw(TsrFigureView *self, int factor, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(self);
    TsrScreen screen = {gtk_widget_get_width(widget) * factor,
                        gtk_widget_get_height(widget) * factor, get_text_size(widget) * factor,
                        tsr_colours_get_palette(), self->smooth};

    self->figure->quiz = self->quiz;
    TsrMagnifier magnifier = tsr_screen_fit(&screen, self->figure);
    tsr_screen_draw(&screen, magnifier, self->figure, self->buffer, cr);
    return magnifier;
}

static gboolean has_picture(GtkWidget *widget)
{
    return TSR_FIGURE_VIEW(widget)->figure != NULL && gtk_widget_get_width(widget) > 0 &&
           gtk_widget_get_height(widget) > 0;
}

static void tsr_figure_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsrFigureView *self = TSR_FIGURE_VIEW(widget);
    int factor = gtk_widget_get_scale_factor(widget);

    if (!has_picture(widget))
        return;

    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));
    cairo_scale(cr, 1.0 / factor, 1.0 / factor);
    self->magnifier = draw(self, factor, cr);
    cairo_destroy(cr);
    gtk_widget_snapshot_child(widget, self->message, snapshot);
    tsr_narration_describe(&self->narration, self->figure, widget);
}

GdkTexture *tsr_figure_view_dup_picture(TsrFigureView *self)
{
    enum { FACTOR = 2 };
    GtkWidget *widget = GTK_WIDGET(self);

    if (!has_picture(widget))
        return NULL;

    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, gtk_widget_get_width(widget) * FACTOR,
                                   gtk_widget_get_height(widget) * FACTOR);
    cairo_t *cr = cairo_create(image);

    draw(self, FACTOR, cr);
    cairo_destroy(cr);
    gtk_widget_queue_draw(widget); /* which fits the figure to the screen again */
    return tsr_renderer_take_image(image);
}

void tsr_figure_view_set_quiz(TsrFigureView *self, TsrQuiz *quiz)
{
    self->quiz = quiz;
}

void tsr_figure_view_redraw(TsrFigureView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->follower != NULL)
        gtk_widget_queue_draw(self->follower);
}

void tsr_figure_view_narrate(TsrFigureView *self, const char *speech, const TsrStep *step)
{
    if (g_strcmp0(speech, self->narration.speech) != 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    tsr_narration_set(&self->narration, speech, step);
    if (self->follower != NULL)
        tsr_figure_view_narrate(TSR_FIGURE_VIEW(self->follower), speech, step);
}

void tsr_figure_view_follow(TsrFigureView *self, TsrFigureView *leader)
{
    leader->follower = GTK_WIDGET(self);
}

static void on_smooth_changed(TsrFigureView *self)
{
    self->smooth = g_settings_get_boolean(tsr_settings_get(), "smooth");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void tsr_figure_view_dispose(GObject *object)
{
    TsrFigureView *self = TSR_FIGURE_VIEW(object);

    g_clear_pointer(&self->message, gtk_widget_unparent);
    tsr_narration_clear(&self->narration);
    g_clear_pointer(&self->buffer, tsr_indexed_canvas_free);
    G_OBJECT_CLASS(tsr_figure_view_parent_class)->dispose(object);
}

static void tsr_figure_view_class_init(TsrFigureViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_figure_view_dispose;
    widget_class->snapshot = tsr_figure_view_snapshot;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "figureview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void tsr_figure_view_init(TsrFigureView *self)
{
    self->buffer = tsr_indexed_canvas_new();
    self->magnifier.scale = 1;
    self->message = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "halign", GTK_ALIGN_CENTER,
                                 "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "can-target", FALSE, NULL);
    gtk_widget_set_parent(self->message, GTK_WIDGET(self));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);

    g_signal_connect_object(tsr_settings_get(), "changed::smooth", G_CALLBACK(on_smooth_changed),
                            self, G_CONNECT_SWAPPED);
    tsr_colours_follow(GTK_WIDGET(self));
    on_smooth_changed(self);
}

void tsr_figure_view_attach(TsrFigureView *self, TsrFigure *figure, const TsrFigureInput *input,
                            gpointer owner)
{
    static const TsrFigureInput NONE = {NULL};

    if (input == NULL)
        input = &NONE;
    if (self->figure == NULL)
        tsr_figure_view_add_controllers(self);
    if (input != self->input)
        gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    self->figure = figure;
    self->input = input;
    self->owner = owner;
}

void tsr_figure_view_set_message(TsrFigureView *self, const char *message, GtkAlign valign)
{
    gtk_label_set_label(GTK_LABEL(self->message), message != NULL ? message : "");
    gtk_widget_set_valign(self->message, valign);
    gtk_widget_set_visible(self->message, message != NULL);
}

int tsr_figure_view_get_zoom(TsrFigureView *self)
{
    return (int)lround(log2(self->figure->viewport.zoom) * STEPS_TO_DOUBLE);
}

void tsr_figure_view_zoom(TsrFigureView *self, int steps)
{
    TsrViewport *viewport = &self->figure->viewport;
    double max = self->figure->klass->get_frame == NULL
                     ? MAX_ZOOM
                     : 1; /* a fixed frame is already as large as fits */
    double zoom = exp2((double)(tsr_figure_view_get_zoom(self) + steps) / STEPS_TO_DOUBLE);

    viewport->zoom = steps == 0 ? 1 : CLAMP(zoom, TSR_MIN_ZOOM, max);
    tsr_figure_view_redraw(self);
}
