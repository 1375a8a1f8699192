#include "tsr-timeline.h"

#include "base/tsr-i18n.h"

/* For each speed. */
static const guint MILLISECONDS_PER_STEP[] = {1500, 600, 200, 16};
enum { USUAL_SPEED = 1, TOP_SPEED = G_N_ELEMENTS(MILLISECONDS_PER_STEP) - 1 };

struct _TsrTimeline {
    GObject parent_instance;
    TsrQuiz *quiz;
    TsrSession *session; /* which outlives it */
    TsrStepper *stepper;
    TsrScene *scene;     /* may be NULL */
    guint ticker;        /* runs while playing */
    gboolean is_ticking; /* the stepper is being moved by the ticker */

    /* Properties */
    int position;
    int first;
    int last;
    int speed;
    char *label;
    char *event_label;
    char *play_label;
    char *play_icon;
    gboolean is_shown;
    gboolean has_play;
    gboolean has_predict;
    gboolean has_steps;
    gboolean can_go_back;
    gboolean can_go_on;
};

G_DEFINE_FINAL_TYPE(TsrTimeline, tsr_timeline, G_TYPE_OBJECT)

static void set_ticker(TsrTimeline *self, guint ticker)
{
    g_clear_handle_id(&self->ticker, g_source_remove);
    self->ticker = ticker;
    tsr_store_string(self, &self->play_label, ticker != 0 ? _("Pause Steps") : _("Play Steps"));
    tsr_store_string(self, &self->play_icon,
                     ticker != 0 ? "media-playback-pause-symbolic"
                                 : "media-playback-start-symbolic");
}

void tsr_timeline_pause(TsrTimeline *self)
{
    set_ticker(self, 0);
}

gboolean tsr_timeline_is_racing(TsrTimeline *self)
{
    return self->is_ticking && self->speed == TOP_SPEED;
}

/* Whatever else moves the stepper, such as a move on the board, takes over from playing. */
static void on_stepper_changed(TsrTimeline *self)
{
    if (!self->is_ticking)
        tsr_timeline_pause(self);
}

void tsr_timeline_set_scene(TsrTimeline *self, TsrScene *scene)
{
    if (g_set_object(&self->scene, scene))
        tsr_timeline_follow(self, self->session);
}

void tsr_timeline_follow(TsrTimeline *self, TsrSession *session)
{
    TsrRun *run = tsr_session_get_run(session);
    TsrStepper *stepper = tsr_run_get_stepper(run);
    guint position = tsr_stepper_get_position(stepper);
    guint length = tsr_stepper_get_length(stepper);
    guint first = self->scene != NULL ? MIN(self->scene->step, length) : 0;
    guint last = self->scene != NULL ? MIN(self->scene->until, length) : length;

    self->session = session;
    if (stepper != self->stepper) {
        if (self->stepper != NULL)
            g_signal_handlers_disconnect_by_data(self->stepper, self);
        g_set_object(&self->stepper, stepper);
        g_signal_connect_object(stepper, "changed", G_CALLBACK(on_stepper_changed), self,
                                G_CONNECT_SWAPPED);
        tsr_timeline_pause(self);
    }

    /* The class may have played on beyond a scene's steps. */
    tsr_store_int(self, &self->first, (int)MIN(first, position));
    tsr_store_int(self, &self->last, (int)MAX(last, position));
    tsr_store_int(self, &self->position, (int)position);
    tsr_store_int(self, &self->is_shown,
                  self->scene != NULL ? last > first : tsr_session_has_timeline(session));
    tsr_store_int(self, &self->has_play, !tsr_session_plays_itself(session));
    tsr_store_int(self, &self->has_predict,
                  self->scene == NULL && !tsr_session_is_task(session) &&
                      tsr_stepper_can_ask(stepper));
    tsr_store_int(self, &self->has_steps, last > first);
    tsr_store_int(self, &self->can_go_back, position > first);
    tsr_store_int(self, &self->can_go_on, position < last);
    tsr_store_string(self, &self->event_label, tsr_stepper_get_event_label(stepper));
    tsr_take_string(self, &self->label,
                    tsr_run_hides_outcome(run)
                        ? g_strdup_printf(_("Step %u"), position)
                        : g_strdup_printf(_("Step %u of %u"), position, length));
}

void tsr_timeline_put_question_away(TsrTimeline *self)
{
    if (!tsr_quiz_is_posed(self->quiz))
        return;
    tsr_quiz_pose(self->quiz, NULL);
    tsr_session_set_revealed(self->session, TRUE);
}

static void seek(TsrTimeline *self, guint step)
{
    step = CLAMP(step, (guint)self->first, (guint)self->last);
    if (step > tsr_stepper_get_position(self->stepper))
        tsr_timeline_put_question_away(self);
    tsr_stepper_seek(self->stepper, step);
}

gboolean tsr_timeline_can_step(TsrTimeline *self, int direction)
{
    return direction > 0 ? self->can_go_on : self->can_go_back;
}

static void take_step(TsrTimeline *self, int direction)
{
    seek(self, self->scene != NULL ? tsr_scene_find_step(self->scene, self->stepper, direction)
                                   : (guint)MAX(self->position + direction, 0));
}

void tsr_timeline_step(TsrTimeline *self, int direction)
{
    if (direction > 0 && tsr_quiz_advance(self->quiz))
        return;
    if (direction > 0 && tsr_quiz_is_posed(self->quiz))
        tsr_timeline_put_question_away(self);
    else
        take_step(self, direction);
}

static gboolean on_tick(gpointer data)
{
    TsrTimeline *self = data;

    self->is_ticking = TRUE;
    if (tsr_quiz_is_posed(self->quiz) || !tsr_quiz_advance(self->quiz))
        take_step(self, 1);
    self->is_ticking = FALSE;
    if (!self->can_go_on || tsr_quiz_is_waiting(self->quiz))
        tsr_timeline_pause(self);
    return G_SOURCE_CONTINUE;
}

static void start_ticker(TsrTimeline *self)
{
    set_ticker(self, g_timeout_add(MILLISECONDS_PER_STEP[CLAMP(self->speed, 0, TOP_SPEED)], on_tick,
                                   self));
}

static void on_play(TsrTimeline *self)
{
    if (self->ticker != 0) {
        tsr_timeline_pause(self);
    } else if (tsr_quiz_answer(self->quiz, TSR_NO_CHOICE)) {
        start_ticker(self);
    } else if (!self->can_go_on) {
        seek(self, 0);
        if (!tsr_quiz_is_waiting(self->quiz))
            start_ticker(self);
    } else {
        start_ticker(self);
        on_tick(self);
    }
}

static void on_speed(TsrTimeline *self)
{
    if (self->ticker != 0)
        start_ticker(self);
}

static void on_position(TsrTimeline *self)
{
    seek(self, (guint)MAX(self->position, 0));
}

static void on_forward(TsrTimeline *self)
{
    tsr_timeline_step(self, 1);
}

static void on_back(TsrTimeline *self)
{
    tsr_timeline_step(self, -1);
}

static void on_first(TsrTimeline *self)
{
    seek(self, 0);
}

static void on_last(TsrTimeline *self)
{
    seek(self, G_MAXUINT);
}

static void on_next_event(TsrTimeline *self)
{
    seek(self, tsr_stepper_find_event(self->stepper, 1));
}

static void on_previous_event(TsrTimeline *self)
{
    seek(self, tsr_stepper_find_event(self->stepper, -1));
}

void tsr_timeline_add_actions(TsrTimeline *self, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"first", G_CALLBACK(on_first), .enabled = "can-go-back"},
        {"previous-event", G_CALLBACK(on_previous_event), .enabled = "can-go-back"},
        {"back", G_CALLBACK(on_back), .enabled = "can-go-back"},
        {"play", G_CALLBACK(on_play), .enabled = "has-steps"},
        {"forward", G_CALLBACK(on_forward), .enabled = "can-go-on"},
        {"next-event", G_CALLBACK(on_next_event), .enabled = "can-go-on"},
        {"last", G_CALLBACK(on_last), .enabled = "can-go-on"},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, self);
}

static void tsr_timeline_finalize(GObject *object)
{
    g_clear_handle_id(&TSR_TIMELINE(object)->ticker, g_source_remove);
    g_clear_object(&TSR_TIMELINE(object)->stepper);
    g_clear_object(&TSR_TIMELINE(object)->scene);
    g_object_unref(TSR_TIMELINE(object)->quiz);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_timeline_parent_class)->finalize(object);
}

static void tsr_timeline_class_init(TsrTimelineClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrTimeline, position, INT, on_position),
        TSR_WRITABLE(TsrTimeline, speed, INT, on_speed),
        TSR_READABLE(TsrTimeline, first, INT),
        TSR_READABLE(TsrTimeline, last, INT),
        TSR_READABLE(TsrTimeline, label, STRING),
        TSR_READABLE(TsrTimeline, event_label, STRING),
        TSR_READABLE(TsrTimeline, play_label, STRING),
        TSR_READABLE(TsrTimeline, play_icon, STRING),
        TSR_READABLE(TsrTimeline, is_shown, BOOLEAN),
        TSR_READABLE(TsrTimeline, has_play, BOOLEAN),
        TSR_READABLE(TsrTimeline, has_predict, BOOLEAN),
        TSR_READABLE(TsrTimeline, has_steps, BOOLEAN),
        TSR_READABLE(TsrTimeline, can_go_back, BOOLEAN),
        TSR_READABLE(TsrTimeline, can_go_on, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_timeline_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
}

static void tsr_timeline_init(TsrTimeline *self)
{
    self->speed = USUAL_SPEED;
}

TsrTimeline *tsr_timeline_new(TsrQuiz *quiz)
{
    TsrTimeline *self = g_object_new(TSR_TYPE_TIMELINE, NULL);

    self->quiz = g_object_ref(quiz);
    return self;
}
