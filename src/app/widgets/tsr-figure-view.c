#include "tsr-figure-view.h"

#include "tsr-colours.h"
#include "tsr-renderer.h"
#include "tsr-screen.h"

#include <adwaita.h>
#include <math.h>

enum { POINTS_PER_INCH = 72, DEFAULT_DPI = 96, BUFFER_PIXELS_PER_SCROLL = 16 };

struct _TsrFigureView {
    GtkWidget parent_instance;
    TsrSession *session;
    gboolean is_side;
    TsrIndexedCanvas *buffer;
    TsrMagnifier magnifier;
    guint animation;
    gint64 frame_time;

    TsrXY pressed_at;
    gboolean is_panning;
    TsrXY panned;

    TsrNarrator *narrator;
    char *told_step;
    char *told_state;
};

G_DEFINE_FINAL_TYPE(TsrFigureView, tsr_figure_view, GTK_TYPE_WIDGET)

/* NULL while there is nothing to show, or no room to show it. */
static TsrFigure *figure_of(TsrFigureView *self)
{
    return gtk_widget_get_width(GTK_WIDGET(self)) > 0 && gtk_widget_get_height(GTK_WIDGET(self)) > 0
               ? tsr_session_get_figure(self->session, self->is_side)
               : NULL;
}

/* NULL unless this is the main picture of the tab in front. */
static TsrInker *inker_of(TsrFigureView *self)
{
    TsrTabs *tabs = self->narrator->workspace->tabs;

    return !self->is_side && tabs->front == self->session ? tabs->inker : NULL;
}

static gboolean is_inking(TsrFigureView *self)
{
    return inker_of(self) != NULL && tsr_inker_has_tool(inker_of(self));
}

/* Drawing */

static double get_text_size(GtkWidget *widget)
{
    PangoContext *context = gtk_widget_get_pango_context(widget);
    const PangoFontDescription *font = pango_context_get_font_description(context);
    double size = pango_units_to_double(pango_font_description_get_size(font));

    return pango_font_description_get_size_is_absolute(font) ? size
                                                             : size * DEFAULT_DPI / POINTS_PER_INCH;
}

/* `factor` is the device pixels in each of the widget's. */
static TsrScreen get_screen(TsrFigureView *self, int factor)
{
    GtkWidget *widget = GTK_WIDGET(self);

    return (TsrScreen){gtk_widget_get_width(widget) * factor,
                       gtk_widget_get_height(widget) * factor, get_text_size(widget) * factor,
                       tsr_colours_get_palette()};
}

static const TsrInk *ink_of(TsrFigureView *self)
{
    return inker_of(self) != NULL ? tsr_inker_get_ink(inker_of(self)) : NULL;
}

static TsrMagnifier draw(TsrFigureView *self, int factor, cairo_t *cr)
{
    TsrScreen screen = get_screen(self, factor);
    TsrMagnifier magnifier = tsr_screen_fit(&screen, figure_of(self));

    figure_of(self)->ink = ink_of(self);
    tsr_screen_draw(&screen, magnifier, figure_of(self), self->buffer, cr);
    figure_of(self)->ink = NULL;
    return magnifier;
}

/* Whichever of the step and the picture has changed is said first. */
static void describe(TsrFigureView *self)
{
    g_autofree char *state = tsr_narrator_dup_picture(self->narrator, figure_of(self));
    const char *step = self->narrator->description;
    gboolean has_stepped = g_strcmp0(step, self->told_step) != 0;

    if (!has_stepped && g_strcmp0(state, self->told_state) == 0)
        return;

    g_autofree char *text =
        g_strjoin(" ", has_stepped ? step : state, has_stepped ? state : step, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    g_free(self->told_step);
    g_free(self->told_state);
    self->told_step = g_strdup(step);
    self->told_state = g_steal_pointer(&state);
}

static void tsr_figure_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsrFigureView *self = TSR_FIGURE_VIEW(widget);
    int factor = gtk_widget_get_scale_factor(widget);

    if (figure_of(self) == NULL)
        return;

    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));
    cairo_scale(cr, 1.0 / factor, 1.0 / factor);
    self->magnifier = draw(self, factor, cr);
    cairo_destroy(cr);
    describe(self);
}

TsrFigure *tsr_figure_view_dup_figure(TsrFigureView *self, TsrScreen *screen)
{
    if (figure_of(self) == NULL)
        return NULL;

    TsrFigure *copy = g_memdup2(figure_of(self), figure_of(self)->klass->size);

    copy->ink = ink_of(self);
    *screen = get_screen(self, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    screen->density = 2;
    return copy;
}

/* Motion comes from the time that has passed, so its speed is the same at any frame rate. */
static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
    TsrFigureView *self = TSR_FIGURE_VIEW(widget);
    gint64 passed = MAX(gdk_frame_clock_get_frame_time(clock) - self->frame_time, 0);

    self->frame_time += passed;
    tsr_session_advance(self->session, (double)passed / G_USEC_PER_SEC,
                        adw_get_enable_animations(widget));
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

/* With no tick callback, an idle window does nothing at all. */
static void follow_motion(TsrFigureView *self)
{
    gboolean is_moving = FALSE;

    g_object_get(self->session, "is-moving", &is_moving, NULL);
    if (self->animation != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->animation);
    self->animation =
        is_moving ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL) : 0;
    self->frame_time = g_get_monotonic_time();
}

/* Input */

static TsrXY to_world(TsrFigureView *self, double x, double y)
{
    int factor = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    TsrMagnifier magnifier = self->magnifier;

    return tsr_viewport_to_world(&figure_of(self)->viewport,
                                 (TsrXY){(x * factor - magnifier.origin.x) / magnifier.scale,
                                         (y * factor - magnifier.origin.y) / magnifier.scale});
}

gboolean tsr_figure_view_locate(TsrFigureView *self, GtkWidget *widget, double x, double y,
                                TsrXY *at)
{
    graphene_point_t point;

    if (!gtk_widget_compute_point(widget, GTK_WIDGET(self),
                                  &GRAPHENE_POINT_INIT((float)x, (float)y), &point))
        return FALSE;
    *at = to_world(self, point.x, point.y);
    return gtk_widget_contains(GTK_WIDGET(self), point.x, point.y);
}

static void pan(TsrFigureView *self, TsrXY by)
{
    tsr_viewport_pan(&figure_of(self)->viewport, by);
    tsr_session_redraw(self->session);
}

/* The middle button drags the view itself. */
static void on_drag_begin(TsrFigureView *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);

    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-picture", NULL);
    self->is_panning = button == GDK_BUTTON_MIDDLE;
    self->pressed_at = (TsrXY){x, y};
    self->panned = (TsrXY){0, 0};
    if (self->is_panning || figure_of(self) == NULL)
        return;
    if (is_inking(self) && !tsr_session_is_on_choice(self->session, to_world(self, x, y)))
        tsr_inker_press(inker_of(self), to_world(self, x, y));
    else
        tsr_session_press(self->session, self->is_side, to_world(self, x, y),
                          button == GDK_BUTTON_SECONDARY);
}

static void on_drag_update(TsrFigureView *self, double dx, double dy)
{
    double scale = (double)gtk_widget_get_scale_factor(GTK_WIDGET(self)) / self->magnifier.scale;

    if (figure_of(self) == NULL)
        return;

    TsrXY at = to_world(self, self->pressed_at.x + dx, self->pressed_at.y + dy);
    if (self->is_panning)
        pan(self, (TsrXY){(self->panned.x - dx) * scale, (self->panned.y - dy) * scale});
    else if (is_inking(self))
        tsr_inker_drag(inker_of(self), at);
    else
        tsr_session_drag(self->session, at);
    self->panned = (TsrXY){dx, dy};
}

static void on_drag_end(TsrFigureView *self, double dx, double dy)
{
    on_drag_update(self, dx, dy);
    tsr_inker_release(self->narrator->workspace->tabs->inker);
    tsr_session_release(self->session);
}

static void on_motion(TsrFigureView *self, double x, double y, GtkEventController *controller)
{
    if (figure_of(self) == NULL ||
        gtk_event_controller_get_current_event_state(controller) & GDK_BUTTON1_MASK)
        return;

    gboolean can_grab = tsr_session_can_grab(self->session, self->is_side, to_world(self, x, y));
    const char *name = is_inking(self) ? "crosshair" : can_grab ? "pointer" : NULL;
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));

    if (g_strcmp0(name, cursor != NULL ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static gboolean on_scroll(TsrFigureView *self, double dx, double dy,
                          GtkEventControllerScroll *controller)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    double unit = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL
                      ? BUFFER_PIXELS_PER_SCROLL
                      : 1;

    if (state & GDK_CONTROL_MASK && fabs(dy) >= 1)
        tsr_session_zoom(self->session, dy < 0 ? 1 : -1);
    else if (!(state & GDK_CONTROL_MASK) && figure_of(self) != NULL)
        pan(self,
            state & GDK_SHIFT_MASK ? (TsrXY){dy * unit, dx * unit} : (TsrXY){dx * unit, dy * unit});
    return GDK_EVENT_STOP;
}

/* The keypad's arrows are its digits, whatever the state of Num Lock. */
static gunichar read_key(guint keyval)
{
    static const guint KEYS[][2] = {
        {GDK_KEY_Right, TSR_KEY_RIGHT},
        {GDK_KEY_Down, TSR_KEY_DOWN},
        {GDK_KEY_Left, TSR_KEY_LEFT},
        {GDK_KEY_Up, TSR_KEY_UP},
        {GDK_KEY_KP_Right, '6'},
        {GDK_KEY_KP_Down, '2'},
        {GDK_KEY_KP_Left, '4'},
        {GDK_KEY_KP_Up, '8'},
        {GDK_KEY_KP_Enter, TSR_KEY_ENTER},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (KEYS[i][0] == keyval)
            return KEYS[i][1];
    return gdk_keyval_to_unicode(keyval);
}

/* Shift is no modifier here, since many keyboards need it for digits or for plus. */
static gboolean on_key(TsrFigureView *self, guint keyval, guint keycode, GdkModifierType state)
{
    gunichar key = read_key(keyval);

    return key != 0 && key != '\t' &&
           !(state & gtk_accelerator_get_default_mod_mask() & ~(guint)GDK_SHIFT_MASK) &&
           tsr_session_press_key(self->session, key, (state & GDK_SHIFT_MASK) != 0);
}

/* The widget */

static void set_label(TsrFigureView *self)
{
    g_autofree char *label = NULL;

    g_object_get(self->session, self->is_side ? "side-label" : "label", &label, NULL);
    if (label != NULL && *label != '\0')
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                       -1);
}

void tsr_figure_view_attach(TsrFigureView *self, TsrSession *session, gboolean is_side,
                            TsrNarrator *narrator)
{
    self->session = g_object_ref(session);
    self->narrator = g_object_ref(narrator);
    self->is_side = is_side;
    /* At top speed, the side picture follows only as often as the words do. */
    g_signal_connect_object(is_side ? (gpointer)narrator->workspace->tabs : session, "changed",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(narrator, "notify::description", G_CALLBACK(gtk_widget_queue_draw),
                            self, G_CONNECT_SWAPPED);
    gtk_widget_set_focusable(GTK_WIDGET(self), !is_side);
    g_signal_connect_object(session, is_side ? "notify::side-label" : "notify::label",
                            G_CALLBACK(set_label), self, G_CONNECT_SWAPPED);
    set_label(self);
    if (is_side)
        return;
    g_signal_connect_object(session, "notify::is-moving", G_CALLBACK(follow_motion), self,
                            G_CONNECT_SWAPPED);
    follow_motion(self);
}

static void tsr_figure_view_finalize(GObject *object)
{
    TsrFigureView *self = TSR_FIGURE_VIEW(object);

    tsr_indexed_canvas_free(self->buffer);
    g_clear_object(&self->session);
    g_clear_object(&self->narrator);
    g_free(self->told_step);
    g_free(self->told_state);
    G_OBJECT_CLASS(tsr_figure_view_parent_class)->finalize(object);
}

static void tsr_figure_view_class_init(TsrFigureViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_figure_view_finalize;
    widget_class->snapshot = tsr_figure_view_snapshot;
    gtk_widget_class_set_css_name(widget_class, "figureview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static gpointer listen(TsrFigureView *self, gpointer controller, const char *name,
                       GCallback handler)
{
    g_signal_connect_swapped(controller, name, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void tsr_figure_view_init(TsrFigureView *self)
{
    gpointer drag = listen(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));

    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
           G_CALLBACK(on_scroll));
    listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    self->buffer = tsr_indexed_canvas_new();
    self->magnifier.scale = 1;
    tsr_colours_follow(GTK_WIDGET(self));
}
