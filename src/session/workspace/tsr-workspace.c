#include "tsr-workspace.h"

#include "base/tsr-macros.h"

G_DEFINE_FINAL_TYPE(TsrWorkspace, tsr_workspace, G_TYPE_OBJECT)

static guint changed_signal;
static guint closed_signal;

TsrDocument *tsr_workspace_get_lesson(TsrWorkspace *self)
{
    return TSR_DOCUMENT(tsr_lesson_player_get_lesson(self->player));
}

TsrDocument *tsr_workspace_get_assignment(TsrWorkspace *self)
{
    return TSR_DOCUMENT(tsr_setter_get_assignment(self->setter));
}

TsrDocument *tsr_workspace_get_document(TsrWorkspace *self, guint index)
{
    guint n_sessions = self->tabs->sessions->len;

    if (index < n_sessions)
        return tsr_session_get_document(self->tabs->sessions->pdata[index]);
    if (index == n_sessions)
        return tsr_workspace_get_lesson(self);
    return index == n_sessions + 1 ? tsr_workspace_get_assignment(self) : NULL;
}

TsrDocument *tsr_workspace_get_rival(TsrWorkspace *self, TsrDocument *document)
{
    if (TSR_IS_ASSIGNMENT(document))
        return tsr_workspace_get_assignment(self);
    return TSR_IS_LESSON(document) ? tsr_workspace_get_lesson(self)
                                   : tsr_session_get_document(tsr_tabs_find(self->tabs, document));
}

TsrDocument *tsr_workspace_get_subject(TsrWorkspace *self)
{
    if (self->layout->show_assignment)
        return tsr_workspace_get_assignment(self);
    return self->layout->show_lesson ? tsr_workspace_get_lesson(self)
                                     : tsr_session_get_document(self->tabs->front);
}

void tsr_workspace_show(TsrWorkspace *self, TsrDocument *document)
{
    gboolean is_open = document == tsr_workspace_get_rival(self, document);

    if (TSR_IS_LESSON(document)) {
        if (!is_open)
            tsr_lesson_player_set_lesson(self->player, TSR_LESSON(document));
        g_object_set(self->layout, "show-lesson", TRUE, NULL);
    } else if (TSR_IS_ASSIGNMENT(document)) {
        if (!is_open)
            tsr_setter_set_assignment(self->setter, TSR_ASSIGNMENT(document));
        g_object_set(self->layout, "show-assignment", TRUE, NULL);
    } else {
        if (!is_open)
            tsr_session_set_document(tsr_tabs_find(self->tabs, document), document);
        tsr_tabs_show(self->tabs, tsr_tabs_find(self->tabs, document));
    }
}

gboolean tsr_workspace_tab_has_unsaved_work(TsrWorkspace *self, const char *tab)
{
    for (guint i = 0; i < tsr_activity_count(); i++)
        if (g_str_equal(tsr_activity_at(i)->tab, tab) &&
            tsr_lesson_player_has_unsaved_work(self->player, tsr_workspace_get_document(self, i)))
            return TRUE;
    return FALSE;
}

static gboolean can_go(TsrHistory *history, gboolean for_redo)
{
    return history != NULL &&
           (for_redo ? tsr_history_can_redo(history) : tsr_history_can_undo(history));
}

TsrHistory *tsr_workspace_get_history(TsrWorkspace *self, gboolean for_redo)
{
    TsrHistory *strokes = tsr_inker_get_history(self->tabs->inker);
    TsrHistory *history = tsr_session_get_history(self->tabs->front, for_redo);

    if (can_go(strokes, for_redo))
        return strokes;
    if (!(self->layout->has_lesson || self->layout->has_assignment) || can_go(history, for_redo))
        return history;
    return tsr_document_get_history(tsr_workspace_get_subject(self));
}

TsrSheetRequest tsr_workspace_make_request(TsrWorkspace *self)
{
    if (self->layout->show_lesson || self->layout->show_assignment)
        return (TsrSheetRequest){tsr_document_duplicate(tsr_workspace_get_subject(self)),
                                 .part = TSR_WORKSHEET_EXERCISES};
    return tsr_session_make_request(self->tabs->front);
}

static void update(TsrWorkspace *self)
{
    TsrDocument *subject = tsr_workspace_get_subject(self);
    TsrDocument *front = tsr_session_get_document(self->tabs->front);
    TsrDocument *lesson = tsr_workspace_get_lesson(self);
    g_autofree char *name = tsr_document_dup_title(subject);
    int index = tsr_lesson_player_get_index(self->player);
    const TsrScene *shown = tsr_lesson_player_get_shown(self->player);
    gboolean is_marked = tsr_document_get_modified(subject) ||
                         (shown != NULL && tsr_lesson_player_has_unsaved_work(self->player, front));
    gboolean any = FALSE;

    for (guint i = 0; tsr_workspace_get_document(self, i) != NULL; i++)
        any = any ||
              tsr_lesson_player_has_unsaved_work(self->player, tsr_workspace_get_document(self, i));
    tsr_take_string(self, &self->title,
                    g_strconcat(is_marked ? "• " : "", name, " – Tessera", NULL));
    tsr_store_int(self, &self->has_unsaved_work, any);
    tsr_store_int(self, &self->can_undo,
                  tsr_history_can_undo(tsr_workspace_get_history(self, FALSE)));
    tsr_store_int(self, &self->can_redo,
                  tsr_history_can_redo(tsr_workspace_get_history(self, TRUE)));
    tsr_store_int(self, &self->can_rename, tsr_document_can_be_named(subject));
    tsr_store_int(self, &self->has_table, tsr_activity_of(subject) != NULL);
    tsr_store_int(self, &self->shows_panel, tsr_activity_of(subject) == NULL);
    tsr_store_int(self, &self->has_scene, index >= 0);
    tsr_store_int(self, &self->can_move_scene_up, index > 0);
    tsr_store_int(self, &self->can_move_scene_down,
                  index >= 0 && (guint)index + 1 < tsr_lesson_count(TSR_LESSON(lesson)));
    tsr_store_int(self, &self->can_undo_lesson,
                  tsr_history_can_undo(tsr_document_get_history(lesson)));
    tsr_store_int(self, &self->is_giving, tsr_lesson_player_is_giving(self->player));
    tsr_store_int(self, &self->shows_scene, shown != NULL);
    tsr_store_int(self, &self->can_keep_ink,
                  shown != NULL &&
                      shown->algorithm == tsr_session_get_mode(self->tabs->front)->algorithm &&
                      shown->ink != tsr_inker_get_ink(self->tabs->inker));
    g_signal_emit(self, changed_signal, 0);
}

void tsr_workspace_set_typed(TsrWorkspace *self, TsrDocument *document, const char *text)
{
    char *copy = g_strdup(text);

    g_set_object(&self->typed_for, document);
    g_free(self->typed);
    self->typed = copy;
    g_signal_emit(self, changed_signal, 0);
}

void tsr_workspace_forget_typed(TsrWorkspace *self)
{
    tsr_workspace_set_typed(self, NULL, NULL);
}

TsrWorkspace *tsr_workspace_open_another(TsrWorkspace *self)
{
    TsrWorkspace *other = NULL;

    g_signal_emit_by_name(self, "open-another", &other);
    return other;
}

void tsr_workspace_open_desk(TsrWorkspace *self, const TsrDeskOrder *order)
{
    g_signal_emit_by_name(self, "desk-wanted", order);
}

void tsr_workspace_close(TsrWorkspace *self)
{
    tsr_layout_set_presenting(self->layout, FALSE);
    tsr_prompter_close(self->prompter);
    tsr_tabs_close(self->tabs);
    g_signal_emit(self, closed_signal, 0);
}

static void tsr_workspace_finalize(GObject *object)
{
    TsrWorkspace *self = TSR_WORKSPACE(object);

    g_object_unref(self->player);
    g_object_unref(self->setter);
    g_object_unref(self->layout);
    g_object_unref(self->tabs);
    g_object_unref(self->prompter);
    g_clear_object(&self->typed_for);
    g_free(self->typed);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_workspace_parent_class)->finalize(object);
}

static void tsr_workspace_class_init(TsrWorkspaceClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrWorkspace, title, STRING),
        TSR_READABLE(TsrWorkspace, has_unsaved_work, BOOLEAN),
        TSR_READABLE(TsrWorkspace, can_undo, BOOLEAN),
        TSR_READABLE(TsrWorkspace, can_redo, BOOLEAN),
        TSR_READABLE(TsrWorkspace, can_rename, BOOLEAN),
        TSR_READABLE(TsrWorkspace, has_table, BOOLEAN),
        TSR_READABLE(TsrWorkspace, shows_panel, BOOLEAN),
        TSR_READABLE(TsrWorkspace, has_scene, BOOLEAN),
        TSR_READABLE(TsrWorkspace, can_move_scene_up, BOOLEAN),
        TSR_READABLE(TsrWorkspace, can_move_scene_down, BOOLEAN),
        TSR_READABLE(TsrWorkspace, can_undo_lesson, BOOLEAN),
        TSR_READABLE(TsrWorkspace, can_keep_ink, BOOLEAN),
        TSR_READABLE(TsrWorkspace, shows_scene, BOOLEAN),
        TSR_READABLE(TsrWorkspace, is_giving, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_workspace_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    closed_signal = TSR_SIGNAL_NEW("closed", klass);
    TSR_SIGNAL_NEW_WITH("file-used", klass, G_TYPE_FILE);
    TSR_SIGNAL_NEW("typing-recovered", klass);
    TSR_SIGNAL_NEW_WITH("desk-wanted", klass, G_TYPE_POINTER);
    g_signal_new("open-another", TSR_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_POINTER, 0);
}

static void tsr_workspace_init(TsrWorkspace *self)
{
    self->tabs = g_object_new(TSR_TYPE_TABS, NULL);
    self->layout = tsr_layout_new(self->tabs);
}

TsrWorkspace *tsr_workspace_new(TsrPrompter *prompter)
{
    TsrWorkspace *self = g_object_new(TSR_TYPE_WORKSPACE, NULL);

    self->prompter = g_object_ref(prompter);
    self->player = tsr_lesson_player_new(self->layout, prompter);
    self->setter = tsr_setter_new(prompter);
    for (guint i = 0; i < self->tabs->sessions->len; i++) {
        gpointer session = self->tabs->sessions->pdata[i];

        g_signal_connect_object(session, "toast", G_CALLBACK(tsr_prompter_toast), prompter,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(session, "job-started", G_CALLBACK(tsr_job_list_add),
                                tsr_prompter_get_jobs(prompter), G_CONNECT_SWAPPED);
    }
    g_signal_connect_object(self->tabs, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->player, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->setter, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->layout, "notify", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return self;
}
