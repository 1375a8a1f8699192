/* Turns keys, drags and scrolls into calls on the canvas's owner. */
#include "tsr-figure-view-private.h"

#include "tsr-choices.h"

#include <math.h>

enum { BUFFER_PIXELS_PER_SCROLL = 16 };

static TsrXY to_world(TsrFigureView *self, double x, double y)
{
    int factor = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    TsrMagnifier magnifier = self->magnifier;

    return tsr_viewport_to_world(&self->figure->viewport,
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

static int find_choice(TsrFigureView *self, double x, double y)
{
    self->figure->quiz = self->quiz;
    return tsr_choices_find(self->figure,
                            tsr_viewport_to_canvas(&self->figure->viewport, to_world(self, x, y)));
}

/* The middle button drags the view itself. */
static void pan_to(TsrFigureView *self, double dx, double dy)
{
    double scale = (double)gtk_widget_get_scale_factor(GTK_WIDGET(self)) / self->magnifier.scale;

    tsr_viewport_pan(&self->figure->viewport,
                     (TsrXY){(self->panned.x - dx) * scale, (self->panned.y - dy) * scale});
    self->panned = (TsrXY){dx, dy};
    tsr_figure_view_redraw(self);
}

static void on_drag_begin(TsrFigureView *self, double x, double y, GtkGestureSingle *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->panning = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_MIDDLE;
    self->pressed_at = (TsrXY){x, y};
    self->panned = (TsrXY){0, 0};
    self->answering = !self->panning && find_choice(self, x, y) != TSR_NO_CHOICE;
    if (self->answering)
        tsr_quiz_answer(self->quiz, find_choice(self, x, y));
    else if (!self->panning && self->input->press != NULL)
        self->input->press(self->owner, to_world(self, x, y),
                           gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY);
}

static void on_drag_update(TsrFigureView *self, double dx, double dy)
{
    if (self->panning)
        pan_to(self, dx, dy);
    else if (!self->answering && self->input->drag != NULL)
        self->input->drag(self->owner,
                          to_world(self, self->pressed_at.x + dx, self->pressed_at.y + dy));
}

static void on_drag_end(TsrFigureView *self, double dx, double dy)
{
    on_drag_update(self, dx, dy);
    if (!self->panning && !self->answering && self->input->release != NULL)
        self->input->release(self->owner);
}

static void on_motion(TsrFigureView *self, double x, double y, GtkEventController *controller)
{
    if (gtk_event_controller_get_current_event_state(controller) & GDK_BUTTON1_MASK)
        return;

    gboolean can_grab =
        find_choice(self, x, y) != TSR_NO_CHOICE ||
        (self->input->can_grab != NULL && self->input->can_grab(self->owner, to_world(self, x, y)));
    if (can_grab != (gtk_widget_get_cursor(GTK_WIDGET(self)) != NULL))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), can_grab ? "pointer" : NULL);
}

static gboolean on_scroll(TsrFigureView *self, double dx, double dy, GtkEventController *controller)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    TsrXY by = state & GDK_SHIFT_MASK ? (TsrXY){dy, dx} : (TsrXY){dx, dy};

    if (gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
        GDK_SCROLL_UNIT_WHEEL)
        by = (TsrXY){by.x * BUFFER_PIXELS_PER_SCROLL, by.y * BUFFER_PIXELS_PER_SCROLL};
    if (!(state & GDK_CONTROL_MASK))
        tsr_viewport_pan(&self->figure->viewport, by);
    else if (fabs(dy) >= 1)
        tsr_figure_view_zoom(self, dy < 0 ? 1 : -1);
    tsr_figure_view_redraw(self);
    return GDK_EVENT_STOP;
}

static guint keypad_digit(guint keyval)
{
    switch (keyval) {
    case GDK_KEY_KP_Up:
        return GDK_KEY_KP_8;
    case GDK_KEY_KP_Down:
        return GDK_KEY_KP_2;
    case GDK_KEY_KP_Left:
        return GDK_KEY_KP_4;
    case GDK_KEY_KP_Right:
        return GDK_KEY_KP_6;
    default:
        return keyval;
    }
}

/* Shift is no modifier here, since many keyboards need it for digits or for plus. */
static gboolean on_key(TsrFigureView *self, guint keyval, guint keycode, GdkModifierType state)
{
    int choice = tsr_quiz_find_key(self->quiz, gdk_keyval_to_unicode(keyval));

    if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab ||
        (state & gtk_accelerator_get_default_mod_mask() & ~(guint)GDK_SHIFT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (choice != TSR_NO_CHOICE)
        return tsr_quiz_answer(self->quiz, choice);
    return self->input->key != NULL &&
           self->input->key(self->owner, keypad_digit(keyval), (state & GDK_SHIFT_MASK) != 0);
}

void tsr_figure_view_add_controllers(TsrFigureView *self)
{
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
