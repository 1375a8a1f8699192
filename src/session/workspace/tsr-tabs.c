#include "tsr-tabs.h"

#include "base/tsr-macros.h"

enum { RACING_MILLISECONDS = 100 };

G_DEFINE_FINAL_TYPE(TsrTabs, tsr_tabs, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(gpointer self)
{
    g_clear_handle_id(&TSR_TABS(self)->late_change, g_source_remove);
    g_signal_emit(self, changed_signal, 0);
}

static void on_session_changed(TsrTabs *self)
{
    tsr_timeline_follow(self->timeline, self->front);
    tsr_inker_follow(self->inker, self->front);
    tsr_store_string(self, &self->mode, TSR_MODE_GET_CLASS(tsr_session_get_mode(self->front))->id);
    if (!tsr_timeline_is_racing(self->timeline))
        emit_changed(self);
    else if (self->late_change == 0)
        self->late_change = g_timeout_add_once(RACING_MILLISECONDS, emit_changed, self);
}

void tsr_tabs_follow(TsrTabs *self, TsrSession *session)
{
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
}

TsrSession *tsr_tabs_find(TsrTabs *self, TsrDocument *document)
{
    for (guint i = 0; i < self->sessions->len; i++)
        if (tsr_activity_at(i) == tsr_activity_of(document))
            return self->sessions->pdata[i];
    return NULL;
}

static void on_predict(TsrTabs *self)
{
    tsr_quiz_set_predicting(self->quiz, self->predict);
    tsr_session_set_quiz(self->front,
                         self->predict || tsr_quiz_is_posed(self->quiz) ? self->quiz : NULL);
}

void tsr_tabs_pose(TsrTabs *self, const TsrQuestion *question)
{
    tsr_quiz_pose(self->quiz, question);
    on_predict(self);
}

static void on_hide_answers(TsrTabs *self)
{
    for (guint i = 0; i < self->sessions->len; i++)
        tsr_session_set_hide_answers(self->sessions->pdata[i], self->hide_answers);
}

void tsr_tabs_show(TsrTabs *self, TsrSession *session)
{
    const TsrActivity *activity = tsr_session_get_activity(session);
    TsrSession *old = self->front;

    self->front = session;
    if (old != session) {
        tsr_session_set_quiz(old, NULL);
        tsr_session_set_active(old, FALSE);
        tsr_tabs_pose(self, NULL);
    }
    tsr_session_set_active(session, TRUE);
    g_hash_table_insert(self->last_pages, (char *)activity->tab, session);
    tsr_store_string(self, &self->tab, activity->tab);
    g_signal_emit_by_name(self, "shown");
}

/* A mode may be that of another activity in the same tab. */
static void on_mode(TsrTabs *self)
{
    for (guint i = 0; i < self->sessions->len; i++) {
        TsrMode *mode = tsr_session_find_mode(self->sessions->pdata[i], self->mode);

        if (mode != NULL && g_str_equal(tsr_activity_at(i)->tab, self->tab)) {
            tsr_session_set_mode(mode->session, mode);
            tsr_tabs_show(self, mode->session);
            return;
        }
    }
}

static void on_tab(TsrTabs *self)
{
    TsrSession *last = g_hash_table_lookup(self->last_pages, self->tab);

    tsr_tabs_show(self, last != NULL ? last : self->front);
}

void tsr_tabs_reset(TsrTabs *self)
{
    tsr_timeline_pause(self->timeline);
    tsr_quiz_clear_tally(self->quiz);
    tsr_quiz_follow(self->quiz, NULL);
    tsr_session_reset(self->front);
}

void tsr_tabs_close(TsrTabs *self)
{
    tsr_timeline_pause(self->timeline);
    g_clear_handle_id(&self->late_change, g_source_remove);
    for (guint i = 0; i < self->sessions->len; i++)
        g_object_run_dispose(self->sessions->pdata[i]);
}

static void tsr_tabs_finalize(GObject *object)
{
    TsrTabs *self = TSR_TABS(object);

    tsr_tabs_close(self);
    g_object_unref(self->inker);
    g_object_unref(self->timeline);
    g_object_unref(self->quiz);
    g_ptr_array_unref(self->sessions);
    g_hash_table_unref(self->last_pages);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_tabs_parent_class)->finalize(object);
}

static void tsr_tabs_class_init(TsrTabsClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrTabs, mode, STRING, on_mode),
        TSR_WRITABLE(TsrTabs, tab, STRING, on_tab),
        TSR_WRITABLE(TsrTabs, hide_answers, BOOLEAN, on_hide_answers),
        TSR_WRITABLE(TsrTabs, predict, BOOLEAN, on_predict),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_tabs_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    TSR_SIGNAL_NEW("shown", klass);
}

static void tsr_tabs_init(TsrTabs *self)
{
    self->sessions = g_ptr_array_new_with_free_func(g_object_unref);
    self->last_pages = g_hash_table_new(g_str_hash, g_str_equal);
    self->quiz = tsr_quiz_new();
    self->timeline = tsr_timeline_new(self->quiz);
    self->inker = g_object_new(TSR_TYPE_INKER, NULL);
    for (guint i = 0; i < tsr_activity_count(); i++) {
        g_ptr_array_add(self->sessions, tsr_session_new(tsr_activity_at(i)));
        g_hash_table_insert(self->last_pages, (char *)tsr_activity_at(i)->id,
                            self->sessions->pdata[i]);
        tsr_tabs_follow(self, self->sessions->pdata[i]);
    }
    self->front = self->sessions->pdata[0];
    self->tab = g_strdup(tsr_activity_at(0)->tab);
    on_session_changed(self);
}
