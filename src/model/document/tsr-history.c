#include "tsr-history.h"

#include "base/tsr-macros.h"

typedef struct {
    TsrMove *move;
    guint64 revision; /* of the state after the move */
    gboolean joined;  /* in one group with the entry before */
} Entry;

struct _TsrHistory {
    GObject parent_instance;
    gpointer subject;
    GArray *entries;
    guint done; /* entries before this are applied; the rest await redo */
    guint64 first_revision;
    guint64 last_revision;
    gboolean grouping;
    guint group_start;
};

G_DEFINE_FINAL_TYPE(TsrHistory, tsr_history, G_TYPE_OBJECT)

static guint changed_signal;

static Entry *entry_at(TsrHistory *self, guint index)
{
    return &g_array_index(self->entries, Entry, index);
}

static void entry_clear(gpointer data)
{
    TsrMove *move = ((Entry *)data)->move;

    if (move->clear != NULL)
        move->clear(move);
    g_free(move);
}

static void tsr_history_finalize(GObject *object)
{
    g_array_unref(TSR_HISTORY(object)->entries);
    G_OBJECT_CLASS(tsr_history_parent_class)->finalize(object);
}

static void tsr_history_class_init(TsrHistoryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_history_finalize;
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_history_init(TsrHistory *self)
{
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(self->entries, entry_clear);
}

TsrHistory *tsr_history_new(gpointer subject)
{
    TsrHistory *self = g_object_new(TSR_TYPE_HISTORY, NULL);
    self->subject = subject;
    return self;
}

void tsr_history_apply(TsrHistory *self, TsrMove *move)
{
    if (move == NULL)
        return;

    Entry entry = {move, ++self->last_revision, self->grouping && self->done > self->group_start};
    g_array_set_size(self->entries, self->done++);
    g_array_append_val(self->entries, entry);
    move->swap(move, self->subject);
    g_signal_emit(self, changed_signal, 0);
}

void tsr_history_begin_group(TsrHistory *self)
{
    self->grouping = TRUE;
    self->group_start = self->done;
}

void tsr_history_end_group(TsrHistory *self)
{
    if (!self->grouping)
        return;
    self->grouping = FALSE;
    if (self->done > self->group_start)
        g_signal_emit(self, changed_signal, 0); /* the group can now be undone */
}

void tsr_history_join(TsrHistory *self)
{
    if (self->done > 1)
        entry_at(self, self->done - 1)->joined = TRUE;
}

gboolean tsr_history_can_undo(TsrHistory *self)
{
    return !self->grouping && self->done > 0;
}

gboolean tsr_history_can_redo(TsrHistory *self)
{
    return !self->grouping && self->done < self->entries->len;
}

void tsr_history_undo(TsrHistory *self)
{
    const Entry *entry = NULL;

    if (!tsr_history_can_undo(self))
        return;
    do {
        entry = entry_at(self, --self->done);
        entry->move->swap(entry->move, self->subject);
    } while (entry->joined);
    g_signal_emit(self, changed_signal, 0);
}

void tsr_history_redo(TsrHistory *self)
{
    if (!tsr_history_can_redo(self))
        return;
    do {
        TsrMove *move = entry_at(self, self->done++)->move;
        move->swap(move, self->subject);
    } while (self->done < self->entries->len && entry_at(self, self->done)->joined);
    g_signal_emit(self, changed_signal, 0);
}

void tsr_history_clear(TsrHistory *self)
{
    self->first_revision = tsr_history_get_revision(self);
    self->done = 0;
    self->grouping = FALSE;
    g_array_set_size(self->entries, 0);
    g_signal_emit(self, changed_signal, 0);
}

guint64 tsr_history_get_revision(TsrHistory *self)
{
    return self->done > 0 ? entry_at(self, self->done - 1)->revision : self->first_revision;
}
