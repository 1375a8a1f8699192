#include "tsr-scene-view.h"

#include "tsr-choices.h"
#include "tsr-colours.h"
#include "tsr-screen.h"
#include "tsr-settings.h"

#include <math.h>

#define STEPS_TO_DOUBLE 2 /* of the zoom, which is exact at every doubling */
#define MOST_ZOOM 8.0

enum { BUFFER_PIXELS_PER_SCROLL = 16, POINTS_PER_INCH = 72, DEFAULT_DPI = 96 };

struct _TsrSceneView {
    GtkWidget parent_instance;
    GtkWidget *message;
    GtkWidget *follower;
    TsrScene *scene;
    const TsrSceneInput *input;
    gpointer owner;
    TsrIndexedCanvas *buffer;
    TsrMagnifier magnifier;
    TsrQuiz *quiz;
    gboolean smooth;
    gboolean answering; /* so the drag is not the owner's */
    TsrXY pressed_at;
    gboolean panning;
    TsrXY panned;
};

G_DEFINE_FINAL_TYPE(TsrSceneView, tsr_scene_view, GTK_TYPE_WIDGET)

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
static TsrMagnifier draw(TsrSceneView *self, int factor, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(self);
    TsrScreen screen = {gtk_widget_get_width(widget) * factor,
                        gtk_widget_get_height(widget) * factor, get_text_size(widget) * factor,
                        tsr_colours_get_palette(), self->smooth};

    self->scene->quiz = self->quiz;
    TsrMagnifier magnifier = tsr_screen_fit(&screen, self->scene);
    tsr_screen_draw(&screen, magnifier, self->scene, self->buffer, cr);
    return magnifier;
}

static gboolean has_picture(GtkWidget *widget)
{
    return TSR_SCENE_VIEW(widget)->scene != NULL && gtk_widget_get_width(widget) > 0 &&
           gtk_widget_get_height(widget) > 0;
}

static void tsr_scene_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsrSceneView *self = TSR_SCENE_VIEW(widget);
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
}

GdkTexture *tsr_scene_view_dup_picture(TsrSceneView *self)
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
    gtk_widget_queue_draw(widget); /* which fits the scene to the screen again */
    return tsr_colours_take_image(image);
}

void tsr_scene_view_set_quiz(TsrSceneView *self, TsrQuiz *quiz)
{
    self->quiz = quiz;
}

void tsr_scene_view_redraw(TsrSceneView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->follower != NULL)
        gtk_widget_queue_draw(self->follower);
}

void tsr_scene_view_follow(TsrSceneView *self, TsrSceneView *leader)
{
    leader->follower = GTK_WIDGET(self);
}

static void on_smooth_changed(TsrSceneView *self)
{
    self->smooth = g_settings_get_boolean(tsr_settings_get(), "smooth");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Input */

static TsrXY to_world(TsrSceneView *self, double x, double y)
{
    int factor = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    TsrMagnifier magnifier = self->magnifier;

    return tsr_viewport_to_world(&self->scene->viewport,
                                 (TsrXY){(x * factor - magnifier.origin.x) / magnifier.scale,
                                         (y * factor - magnifier.origin.y) / magnifier.scale});
}

gboolean tsr_scene_view_locate(TsrSceneView *self, GtkWidget *widget, double x, double y, TsrXY *at)
{
    graphene_point_t point;

    if (!gtk_widget_compute_point(widget, GTK_WIDGET(self),
                                  &GRAPHENE_POINT_INIT((float)x, (float)y), &point))
        return FALSE;
    *at = to_world(self, point.x, point.y);
    return gtk_widget_contains(GTK_WIDGET(self), point.x, point.y);
}

static int find_choice(TsrSceneView *self, double x, double y)
{
    self->scene->quiz = self->quiz;
    return tsr_choices_find(self->scene,
                            tsr_viewport_to_canvas(&self->scene->viewport, to_world(self, x, y)));
}

/* The middle button drags the view itself. */
static void pan_to(TsrSceneView *self, double dx, double dy)
{
    double scale = (double)gtk_widget_get_scale_factor(GTK_WIDGET(self)) / self->magnifier.scale;

    tsr_viewport_pan(&self->scene->viewport,
                     (TsrXY){(self->panned.x - dx) * scale, (self->panned.y - dy) * scale});
    self->panned = (TsrXY){dx, dy};
    tsr_scene_view_redraw(self);
}

static void on_drag_begin(TsrSceneView *self, double x, double y, GtkGestureSingle *gesture)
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

static void on_drag_update(TsrSceneView *self, double dx, double dy)
{
    if (self->panning)
        pan_to(self, dx, dy);
    else if (!self->answering && self->input->drag != NULL)
        self->input->drag(self->owner,
                          to_world(self, self->pressed_at.x + dx, self->pressed_at.y + dy));
}

static void on_drag_end(TsrSceneView *self, double dx, double dy)
{
    on_drag_update(self, dx, dy);
    if (!self->panning && !self->answering && self->input->release != NULL)
        self->input->release(self->owner);
}

static void on_motion(TsrSceneView *self, double x, double y, GtkEventController *controller)
{
    if (gtk_event_controller_get_current_event_state(controller) & GDK_BUTTON1_MASK)
        return;

    gboolean can_grab =
        find_choice(self, x, y) != TSR_NO_CHOICE ||
        (self->input->can_grab != NULL && self->input->can_grab(self->owner, to_world(self, x, y)));
    if (can_grab != (gtk_widget_get_cursor(GTK_WIDGET(self)) != NULL))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), can_grab ? "pointer" : NULL);
}

static gboolean on_scroll(TsrSceneView *self, double dx, double dy, GtkEventController *controller)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    TsrXY by = state & GDK_SHIFT_MASK ? (TsrXY){dy, dx} : (TsrXY){dx, dy};

    if (gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
        GDK_SCROLL_UNIT_WHEEL)
        by = (TsrXY){by.x * BUFFER_PIXELS_PER_SCROLL, by.y * BUFFER_PIXELS_PER_SCROLL};
    if (!(state & GDK_CONTROL_MASK))
        tsr_viewport_pan(&self->scene->viewport, by);
    else if (fabs(dy) >= 1)
        tsr_scene_view_zoom(self, dy < 0 ? 1 : -1);
    tsr_scene_view_redraw(self);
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
static gboolean on_key(TsrSceneView *self, guint keyval, guint keycode, GdkModifierType state)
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

static void add_controllers(TsrSceneView *self)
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

static void tsr_scene_view_dispose(GObject *object)
{
    TsrSceneView *self = TSR_SCENE_VIEW(object);

    g_clear_pointer(&self->message, gtk_widget_unparent);
    g_clear_pointer(&self->buffer, tsr_indexed_canvas_free);
    G_OBJECT_CLASS(tsr_scene_view_parent_class)->dispose(object);
}

static void tsr_scene_view_class_init(TsrSceneViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_scene_view_dispose;
    widget_class->snapshot = tsr_scene_view_snapshot;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "sceneview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void tsr_scene_view_init(TsrSceneView *self)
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

void tsr_scene_view_attach(TsrSceneView *self, TsrScene *scene, const TsrSceneInput *input,
                           gpointer owner)
{
    static const TsrSceneInput NONE = {NULL};

    if (input == NULL)
        input = &NONE;
    if (self->scene == NULL)
        add_controllers(self);
    if (input != self->input)
        gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    self->scene = scene;
    self->input = input;
    self->owner = owner;
}

void tsr_scene_view_set_message(TsrSceneView *self, const char *message, GtkAlign valign)
{
    gtk_label_set_label(GTK_LABEL(self->message), message != NULL ? message : "");
    gtk_widget_set_valign(self->message, valign);
    gtk_widget_set_visible(self->message, message != NULL);
}

int tsr_scene_view_get_zoom(TsrSceneView *self)
{
    return (int)lround(log2(self->scene->viewport.zoom) * STEPS_TO_DOUBLE);
}

void tsr_scene_view_zoom(TsrSceneView *self, int steps)
{
    TsrViewport *viewport = &self->scene->viewport;
    double most = self->scene->klass->get_frame == NULL
                      ? MOST_ZOOM
                      : 1; /* a fixed frame is already as large as fits */
    double zoom = exp2((double)(tsr_scene_view_get_zoom(self) + steps) / STEPS_TO_DOUBLE);

    viewport->zoom = steps == 0 ? 1 : CLAMP(zoom, TSR_LEAST_ZOOM, most);
    tsr_scene_view_redraw(self);
}
