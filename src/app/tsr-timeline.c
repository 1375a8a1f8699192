#include "tsr-timeline.h"

#include "base/tsr-i18n.h"
#include "tsr-resources.h"

#include <math.h>

/* For each entry of the speed menu. */
static const guint MILLISECONDS_PER_STEP[] = {1500, 600, 200, 16};

struct _TsrTimeline {
    AdwBin parent_instance;
    GtkButton *play_button;
    GtkButton *event_button;
    GtkRange *slider;
    GtkLabel *step_label;
    GtkDropDown *speed;

    TsrStepper *stepper;
    TsrQuiz *quiz;
    GSignalGroup *stepper_signals;
    gboolean hide_answers;
    guint ticker;     /* runs while playing */
    gboolean ticking; /* the stepper is being moved by the ticker */
};

G_DEFINE_FINAL_TYPE(TsrTimeline, tsr_timeline, ADW_TYPE_BIN)

static gboolean is_at_end(TsrTimeline *self)
{
    return tsr_stepper_get_position(self->stepper) == tsr_stepper_get_length(self->stepper);
}

static void update_play_button(TsrTimeline *self)
{
    const char *name = self->ticker != 0 ? _("Pause Steps") : _("Play Steps");

    gtk_button_set_icon_name(self->play_button, self->ticker != 0
                                                    ? "media-playback-pause-symbolic"
                                                    : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play_button), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
}

static void update(TsrTimeline *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    guint position = tsr_stepper_get_position(self->stepper);
    guint length = tsr_stepper_get_length(self->stepper);
    g_autofree char *text = self->hide_answers
                                ? g_strdup_printf(_("Step %u"), position)
                                : g_strdup_printf(_("Step %u of %u"), position, length);

    gtk_label_set_label(self->step_label, text);
    gtk_adjustment_configure(gtk_range_get_adjustment(self->slider), position, 0, MAX(length, 1), 1,
                             MAX(length / 10, 1), 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->slider), length > 0);
    gtk_widget_action_set_enabled(widget, "timeline.first", position > 0);
    gtk_widget_action_set_enabled(widget, "timeline.back", position > 0);
    gtk_widget_action_set_enabled(widget, "timeline.play", length > 0);
    gtk_widget_action_set_enabled(widget, "timeline.forward", position < length);
    gtk_widget_action_set_enabled(widget, "timeline.next-event", position < length);
    gtk_widget_action_set_enabled(widget, "timeline.last", position < length);
}

/* Playing */

void tsr_timeline_pause(TsrTimeline *self)
{
    if (self->ticker == 0)
        return;
    g_clear_handle_id(&self->ticker, g_source_remove);
    update_play_button(self);
}

gboolean tsr_timeline_is_racing(TsrTimeline *self)
{
    return self->ticking &&
           gtk_drop_down_get_selected(self->speed) == G_N_ELEMENTS(MILLISECONDS_PER_STEP) - 1;
}

static gboolean on_tick(gpointer data)
{
    TsrTimeline *self = data;

    self->ticking = TRUE;
    tsr_stepper_forward(self->stepper);
    self->ticking = FALSE;
    if (is_at_end(self) || tsr_quiz_is_waiting(self->quiz))
        tsr_timeline_pause(self);
    return G_SOURCE_CONTINUE;
}

static void start_ticker(TsrTimeline *self)
{
    g_clear_handle_id(&self->ticker, g_source_remove);
    self->ticker = g_timeout_add(MILLISECONDS_PER_STEP[gtk_drop_down_get_selected(self->speed)],
                                 on_tick, self);
    update_play_button(self);
}

static void toggle_playing(TsrTimeline *self)
{
    if (self->ticker != 0) {
        tsr_timeline_pause(self);
    } else if (tsr_quiz_answer(self->quiz, TSR_NO_CHOICE)) {
        start_ticker(self);
    } else if (is_at_end(self)) {
        tsr_stepper_seek(self->stepper, 0);
        if (!tsr_quiz_is_waiting(self->quiz))
            start_ticker(self);
    } else {
        start_ticker(self);
        on_tick(self);
    }
}

static void on_speed_changed(TsrTimeline *self)
{
    if (self->ticker != 0)
        start_ticker(self);
}

/* Whatever else moves the stepper, such as a move on the board, takes over from playing. */
static void on_stepper_changed(TsrTimeline *self)
{
    if (!self->ticking)
        tsr_timeline_pause(self);
    update(self);
}

/* Stepping */

static gboolean on_slider_moved(TsrTimeline *self, GtkScrollType scroll, double value)
{
    tsr_stepper_seek(self->stepper, (guint)lround(MAX(value, 0)));
    return GDK_EVENT_STOP;
}

static void seek_first(TsrStepper *stepper)
{
    tsr_stepper_seek(stepper, 0);
}

static void seek_last(TsrStepper *stepper)
{
    tsr_stepper_seek(stepper, G_MAXUINT);
}

static const struct {
    const char *action;
    void (*move)(TsrStepper *stepper); /* NULL for play */
    GdkModifierType modifier;
    guint keyvals[2];
} COMMANDS[] = {
    {"timeline.first", seek_first, 0, {GDK_KEY_Home, GDK_KEY_KP_Home}},
    {"timeline.previous-event",
     tsr_stepper_previous_event,
     GDK_SHIFT_MASK,
     {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up}},
    {"timeline.back", tsr_stepper_back, 0, {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up}},
    {"timeline.play", NULL, GDK_CONTROL_MASK, {GDK_KEY_space, GDK_KEY_KP_Space}},
    {"timeline.forward", tsr_stepper_forward, 0, {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down}},
    {"timeline.next-event",
     tsr_stepper_next_event,
     GDK_SHIFT_MASK,
     {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down}},
    {"timeline.last", seek_last, 0, {GDK_KEY_End, GDK_KEY_KP_End}},
};

static void on_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsrTimeline *self = TSR_TIMELINE(widget);

    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (!g_str_equal(action, COMMANDS[i].action))
            continue;
        /* A question that is stepped past is answered first. */
        if (COMMANDS[i].move == tsr_stepper_forward && tsr_quiz_answer(self->quiz, TSR_NO_CHOICE))
            return;
        if (COMMANDS[i].move != NULL)
            COMMANDS[i].move(self->stepper);
        else
            toggle_playing(self);
    }
}

gboolean tsr_timeline_handle_key(TsrTimeline *self, guint keyval, GdkModifierType state)
{
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if ((state & gtk_accelerator_get_default_mod_mask()) == COMMANDS[i].modifier &&
            (keyval == COMMANDS[i].keyvals[0] || keyval == COMMANDS[i].keyvals[1])) {
            gtk_widget_activate_action(GTK_WIDGET(self), COMMANDS[i].action, NULL);
            return TRUE;
        }
    }
    return FALSE;
}

void tsr_timeline_set_stepper(TsrTimeline *self, TsrStepper *stepper, gboolean hide_answers)
{
    gtk_button_set_label(self->event_button, tsr_stepper_get_event_label(stepper));

    /* The window calls this at every step, which on_stepper_changed() shows already. */
    if (stepper == self->stepper && hide_answers == self->hide_answers)
        return;

    self->hide_answers = hide_answers;
    if (g_set_object(&self->stepper, stepper)) {
        tsr_timeline_pause(self);
        g_signal_group_set_target(self->stepper_signals, stepper);
    }
    update(self);
}

void tsr_timeline_set_quiz(TsrTimeline *self, TsrQuiz *quiz)
{
    g_set_object(&self->quiz, quiz);
}

static void tsr_timeline_dispose(GObject *object)
{
    TsrTimeline *self = TSR_TIMELINE(object);

    g_clear_handle_id(&self->ticker, g_source_remove);
    g_clear_object(&self->stepper_signals);
    g_clear_object(&self->stepper);
    g_clear_object(&self->quiz);
    G_OBJECT_CLASS(tsr_timeline_parent_class)->dispose(object);
}

static void tsr_timeline_class_init(TsrTimelineClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_timeline_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrTimeline, play_button);
    gtk_widget_class_bind_template_child(widget_class, TsrTimeline, event_button);
    gtk_widget_class_bind_template_child(widget_class, TsrTimeline, slider);
    gtk_widget_class_bind_template_child(widget_class, TsrTimeline, step_label);
    gtk_widget_class_bind_template_child(widget_class, TsrTimeline, speed);
    gtk_widget_class_bind_template_callback(widget_class, on_slider_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_speed_changed);
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        gtk_widget_class_install_action(widget_class, COMMANDS[i].action, NULL, on_action);
}

static void tsr_timeline_init(TsrTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->stepper_signals = g_signal_group_new(TSR_TYPE_STEPPER);
    g_signal_group_connect_swapped(self->stepper_signals, "changed", G_CALLBACK(on_stepper_changed),
                                   self);
    update_play_button(self);
}
