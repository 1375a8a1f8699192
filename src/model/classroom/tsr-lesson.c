#include "tsr-lesson.h"

#include "base/tsr-macros.h"
#include "tsr-lesson-format.h"

struct _TsrLesson {
    TsrDocument parent_instance;
    GPtrArray *scenes;
};

G_DEFINE_FINAL_TYPE(TsrLesson, tsr_lesson, TSR_TYPE_DOCUMENT)

static gboolean recognise(const TsrReader *reader)
{
    return g_strcmp0(tsr_reader_get_line(reader, 0)->key, "scene") == 0;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    return tsr_scenes_read(TSR_LESSON(document)->scenes, reader, error);
}

static void write_text(TsrDocument *document, GString *text)
{
    tsr_scenes_write(TSR_LESSON(document)->scenes, text);
}

static gpointer share_scene(gconstpointer scene, gpointer user_data)
{
    return g_object_ref((TsrScene *)scene);
}

static void copy(TsrDocument *document, TsrDocument *from)
{
    g_ptr_array_extend(TSR_LESSON(document)->scenes, TSR_LESSON(from)->scenes, share_scene, NULL);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(GPtrArray *, TSR_LESSON(document)->scenes, TSR_LESSON(other)->scenes);
}

static void tsr_lesson_finalize(GObject *object)
{
    g_ptr_array_unref(TSR_LESSON(object)->scenes);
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
    self->scenes = g_ptr_array_new_with_free_func(g_object_unref);
}

guint tsr_lesson_count(TsrLesson *self)
{
    return self->scenes->len;
}

TsrScene *tsr_lesson_get_scene(TsrLesson *self, guint index)
{
    return g_ptr_array_index(self->scenes, index);
}

gboolean tsr_lesson_holds(TsrLesson *self, TsrDocument *document)
{
    for (guint i = 0; i < self->scenes->len; i++)
        if (tsr_document_equal(document, tsr_lesson_get_scene(self, i)->document))
            return TRUE;
    return FALSE;
}

/* Every move is a new list, which shares its scenes with the old one. */
typedef struct {
    TsrMove base;
    GPtrArray *scenes;
} NewList;

static void new_list_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(GPtrArray *, ((NewList *)move)->scenes, TSR_LESSON(subject)->scenes);
}

static void new_list_clear(TsrMove *move)
{
    g_ptr_array_unref(((NewList *)move)->scenes);
}

static TsrMove *move_to(GPtrArray *scenes)
{
    NewList move = {{new_list_swap, new_list_clear}, g_ptr_array_ref(scenes)};
    return g_memdup2(&move, sizeof move);
}

TsrMove *tsr_lesson_move_splice(TsrLesson *self, guint index, guint n_removed, TsrScene *scene,
                                GError **error)
{
    g_autoptr(GPtrArray) scenes = g_ptr_array_copy(self->scenes, share_scene, NULL);

    if (n_removed > 0)
        g_ptr_array_remove_range(scenes, index, n_removed);
    if (scene != NULL)
        g_ptr_array_insert(scenes, (int)index, g_object_ref(scene));
    return tsr_scenes_check_size(scenes, error) ? move_to(scenes) : NULL;
}

TsrMove *tsr_lesson_move_exchange(TsrLesson *self, guint index)
{
    g_return_val_if_fail(index + 1 < self->scenes->len, NULL);

    g_autoptr(GPtrArray) scenes = g_ptr_array_copy(self->scenes, share_scene, NULL);
    TSR_SWAP(gpointer, scenes->pdata[index], scenes->pdata[index + 1]);
    return move_to(scenes);
}
