/* What moves on screen: the rolling ball, and the ball and tiles gliding between steps. */
#include "tsr-track-page-private.h"

#include "base/tsr-i18n.h"
#include "track/tsr-piece-art.h"

/* In tiles a second. */
static const double SPEEDS[] = {0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12};

enum { FIRST_SPEED = 3, GLIDE_MILLISECONDS = 180 };

static void place_ball(TsrTrackPage *self, const TsrBall *ball)
{
    TsrTrackFigure *figure = &self->figure;
    TsrVisit visit = tsr_ball_get_visit(ball);
    TsrXY heading;

    /* The view follows the ball only when it moves, so that a large board can be panned. */
    if (!tsr_visit_equal(visit, figure->visit) || ball->progress != figure->progress)
        tsr_viewport_reveal(&figure->base.viewport,
                            tsr_piece_art_locate(visit, ball->progress, &heading));
    figure->visit = visit;
    figure->progress = ball->progress;
    tsr_figure_view_redraw(tsr_page_get_view(TSR_PAGE(self)));
}

/* The distance comes from the time that has passed, so the speed is the same at any frame rate. */
static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(widget);
    gint64 now = MAX(gdk_frame_clock_get_frame_time(clock), self->rolled_until);
    double seconds = (double)(now - self->rolled_until) / G_USEC_PER_SEC;

    self->rolled_until = now;
    tsr_track_game_roll(self->game, seconds * SPEEDS[self->speed]);
    place_ball(self, tsr_track_game_get_ball(self->game));
    return G_SOURCE_CONTINUE;
}

static void on_glide_frame(double step, gpointer page)
{
    TsrTrackPage *self = page;
    TsrBall ghost = *tsr_track_game_get_ball(self->game);

    tsr_ball_set_step(&ghost, step);
    place_ball(self, &ghost);
}

/* Whether the ball on screen is on this same route, one step from where it now belongs. */
static gboolean is_one_step_away(TsrTrackPage *self, const TsrBall *ball)
{
    guint step = tsr_ball_get_step(ball);
    TsrBall before = *ball;

    if (step + 1 != self->shown_step && self->shown_step + 1 != step)
        return FALSE;
    tsr_ball_set_step(&before, self->shown_step);
    return tsr_visit_equal(tsr_ball_get_visit(&before), self->figure.visit) &&
           before.progress == self->figure.progress;
}

void tsr_track_page_show_ball(TsrTrackPage *self)
{
    const TsrBall *ball = tsr_track_game_get_ball(self->game);
    gboolean rolling = tsr_track_game_is_rolling(self->game);

    if (rolling && self->roller == 0) {
        self->rolled_until = g_get_monotonic_time();
        self->roller = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    } else if (!rolling && self->roller != 0) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->roller);
        self->roller = 0; /* with no tick callback, an idle window does nothing at all */
    }

    gboolean gliding = adw_animation_get_state(self->glide) == ADW_ANIMATION_PLAYING;
    self->figure.has_ball = tsr_ball_exists(ball);
    self->figure.at_rest = !rolling;
    if (gliding && !rolling && tsr_ball_exists(ball) && tsr_ball_get_step(ball) == self->shown_step)
        return;
    if (gliding)
        adw_animation_pause(self->glide);
    if (!tsr_ball_exists(ball))
        return;

    if (!rolling && is_one_step_away(self, ball)) {
        g_object_set(self->glide, "value-from", (double)self->shown_step, "value-to",
                     (double)tsr_ball_get_step(ball), NULL);
        adw_animation_play(self->glide);
    } else {
        place_ball(self, ball);
    }
    self->shown_step = tsr_ball_get_step(ball);
}

void tsr_track_page_change_speed(TsrTrackPage *self, int steps)
{
    int fastest = G_N_ELEMENTS(SPEEDS) - 1;

    self->speed = (guint)CLAMP((int)self->speed + steps, 0, fastest);
    /* Translators: the speed of the ball, in tiles a second. */
    g_autofree char *text = g_strdup_printf(_("%g tiles/s"), SPEEDS[self->speed]);
    gtk_label_set_label(self->speed_label, text);
    tsr_page_enable_action(TSR_PAGE(self), "slower", self->speed > 0);
    tsr_page_enable_action(TSR_PAGE(self), "faster", (int)self->speed < fastest);
}

/* Whatever happened to the game meanwhile, a glide ends where the ball really is. */
static void on_glide_done(TsrTrackPage *self)
{
    place_ball(self, tsr_track_game_get_ball(self->game));
}

static void on_tile_glide_frame(double left, gpointer page)
{
    TsrTrackPage *self = page;

    self->figure.shift = (TsrXY){self->tile_glide_from.x * left, self->tile_glide_from.y * left};
    tsr_figure_view_redraw(tsr_page_get_view(page));
}

void tsr_track_page_glide_tile(TsrTrackPage *self, TsrCell from, TsrCell to)
{
    self->figure.shifted = to;
    self->tile_glide_from = (TsrXY){from.column - to.column, from.row - to.row};
    on_tile_glide_frame(1, self);
    adw_animation_play(self->tile_glide);
}

void tsr_track_page_init_motion(TsrTrackPage *self)
{
    self->glide =
        adw_timed_animation_new(GTK_WIDGET(self), 0, 1, GLIDE_MILLISECONDS,
                                adw_callback_animation_target_new(on_glide_frame, self, NULL));
    g_signal_connect_swapped(self->glide, "done", G_CALLBACK(on_glide_done), self);
    self->tile_glide =
        adw_timed_animation_new(GTK_WIDGET(self), 1, 0, GLIDE_MILLISECONDS,
                                adw_callback_animation_target_new(on_tile_glide_frame, self, NULL));
    tsr_track_page_change_speed(self, FIRST_SPEED);
}
