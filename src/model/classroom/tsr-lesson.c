#include "tsr-lesson.h"

#include "tsr-lesson-format.h"
#include "tsr-macros.h"

struct _TsrLesson {
    TsrDocument parent_instance;
    GPtrArray *cues;
};

G_DEFINE_FINAL_TYPE(TsrLesson, tsr_lesson, TSR_TYPE_DOCUMENT)

static gboolean recognise(const TsrReader *reader)
{
    return g_strcmp0(tsr_reader_get_line(reader, 0)->key, "scene") == 0;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    return tsr_cues_read(TSR_LESSON(document)->cues, reader, error);
}

static void write_text(TsrDocument *document, GString *text)
{
    tsr_cues_write(TSR_LESSON(document)->cues, text);
}

static gpointer share_cue(gconstpointer cue, gpointer user_data)
{
    return tsr_cue_ref((TsrCue *)cue);
}

static void copy(TsrDocument *document, TsrDocument *from)
{
    g_ptr_array_extend(TSR_LESSON(document)->cues, TSR_LESSON(from)->cues, share_cue, NULL);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(GPtrArray *, TSR_LESSON(document)->cues, TSR_LESSON(other)->cues);
}

static void tsr_lesson_finalize(GObject *object)
{
    g_ptr_array_unref(TSR_LESSON(object)->cues);
    G_OBJECT_CLASS(tsr_lesson_parent_class)->finalize(object);
}

static void tsr_lesson_class_init(TsrLessonClass *klass)
{
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_lesson_finalize;
    document_class->suffix = ".lesson";
    document_class->syntax = TSR_LESSON_SYNTAX;
    document_class->recognise = recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->copy = copy;
    document_class->exchange = exchange;
}

static void tsr_lesson_init(TsrLesson *self)
{
    self->cues = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_cue_unref);
}

guint tsr_lesson_count(TsrLesson *self)
{
    return self->cues->len;
}

TsrCue *tsr_lesson_get_cue(TsrLesson *self, guint index)
{
    return g_ptr_array_index(self->cues, index);
}

gboolean tsr_lesson_holds(TsrLesson *self, TsrDocument *document)
{
    for (guint i = 0; i < self->cues->len; i++)
        if (tsr_document_equal(document, tsr_lesson_get_cue(self, i)->document))
            return TRUE;
    return FALSE;
}

/* Every move is a new list, which shares its scenes with the old one. */
typedef struct {
    TsrMove base;
    GPtrArray *cues;
} NewList;

static void new_list_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(GPtrArray *, ((NewList *)move)->cues, TSR_LESSON(subject)->cues);
}

static void new_list_clear(TsrMove *move)
{
    g_ptr_array_unref(((NewList *)move)->cues);
}

static TsrMove *move_to(GPtrArray *cues)
{
    NewList move = {{new_list_swap, new_list_clear}, g_ptr_array_ref(cues)};
    return g_memdup2(&move, sizeof move);
}

TsrMove *tsr_lesson_move_splice(TsrLesson *self, guint index, guint n_removed, TsrCue *cue,
                                GError **error)
{
    g_autoptr(GPtrArray) cues = g_ptr_array_copy(self->cues, share_cue, NULL);

    if (n_removed > 0)
        g_ptr_array_remove_range(cues, index, n_removed);
    if (cue != NULL)
        g_ptr_array_insert(cues, (int)index, tsr_cue_ref(cue));
    return tsr_cues_check_size(cues, error) ? move_to(cues) : NULL;
}

TsrMove *tsr_lesson_move_exchange(TsrLesson *self, guint index)
{
    g_return_val_if_fail(index + 1 < self->cues->len, NULL);

    g_autoptr(GPtrArray) cues = g_ptr_array_copy(self->cues, share_cue, NULL);
    TSR_SWAP(gpointer, cues->pdata[index], cues->pdata[index + 1]);
    return move_to(cues);
}
