#include "tsr-console.h"

#include "base/tsr-i18n.h"

struct _TsrConsole {
    GObject parent_instance;
    TsrLessonPlayer *player;
    TsrScene *next; /* NULL after the last */
    TsrTask *task;
    GDateTime *start;
    guint ticker;

    /* Properties */
    char *clock;
    char *elapsed;
    char *next_title;
    TsrRun *next_run;
};

G_DEFINE_FINAL_TYPE(TsrConsole, tsr_console, G_TYPE_OBJECT)

static gboolean on_tick(gpointer data)
{
    TsrConsole *self = data;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    int minutes = (int)(g_date_time_difference(now, self->start) / G_TIME_SPAN_MINUTE);

    tsr_take_string(self, &self->clock, g_date_time_format(now, "%R"));
    tsr_take_string(
        self, &self->elapsed,
        g_strdup_printf(ngettext("%d minute so far", "%d minutes so far", minutes), minutes));
    return G_SOURCE_CONTINUE;
}

static void on_run_made(TsrConsole *self)
{
    TsrRun *run = tsr_task_get_result(self->task);

    if (run != NULL)
        tsr_stepper_seek(tsr_run_get_stepper(run), self->next->step);
    tsr_store_object(self, &self->next_run, run);
}

static void follow_player(TsrConsole *self)
{
    TsrLesson *lesson = tsr_lesson_player_get_lesson(self->player);
    guint index = (guint)(tsr_lesson_player_get_index(self->player) + 1);
    TsrScene *next = index < tsr_lesson_count(lesson) ? tsr_lesson_get_scene(lesson, index) : NULL;

    tsr_take_string(self, &self->next_title,
                    next != NULL ? tsr_scene_dup_title(next)
                                 : g_strdup(_("The end of the lesson")));
    if (!g_set_object(&self->next, next))
        return;
    tsr_task_clear(self->task);
    tsr_store_object(self, &self->next_run, NULL);
    if (next != NULL)
        tsr_task_start_run(self->task, next->algorithm, next->document,
                           tsr_scene_get_run_options(next), NULL);
}

static void tsr_console_finalize(GObject *object)
{
    TsrConsole *self = TSR_CONSOLE(object);

    g_source_remove(self->ticker);
    tsr_task_clear(self->task);
    g_object_unref(self->task);
    g_object_unref(self->player);
    g_clear_object(&self->next);
    g_date_time_unref(self->start);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_console_parent_class)->finalize(object);
}

static void tsr_console_class_init(TsrConsoleClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrConsole, clock, STRING),
        TSR_READABLE(TsrConsole, elapsed, STRING),
        TSR_READABLE(TsrConsole, next_title, STRING),
        TSR_READABLE(TsrConsole, next_run, OBJECT),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_console_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
}

static void tsr_console_init(TsrConsole *self)
{
    self->task = tsr_task_new();
    self->start = g_date_time_new_now_local();
    self->ticker = g_timeout_add_seconds(1, on_tick, self);
    g_signal_connect_object(self->task, "finished", G_CALLBACK(on_run_made), self,
                            G_CONNECT_SWAPPED);
    on_tick(self);
}

TsrConsole *tsr_console_new(TsrLessonPlayer *player)
{
    TsrConsole *self = g_object_new(TSR_TYPE_CONSOLE, NULL);

    self->player = g_object_ref(player);
    g_signal_connect_object(player, "changed", G_CALLBACK(follow_player), self, G_CONNECT_SWAPPED);
    follow_player(self);
    return self;
}
