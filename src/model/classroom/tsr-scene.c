#include "tsr-scene.h"

#include "text/tsr-text.h"

G_DEFINE_FINAL_TYPE(TsrScene, tsr_scene, G_TYPE_OBJECT)

static void tsr_scene_finalize(GObject *object)
{
    TsrScene *self = TSR_SCENE(object);

    g_clear_object(&self->document);
    g_free(self->title);
    g_free(self->caption);
    g_free(self->note);
    g_free(self->input);
    g_free(self->comments);
    G_OBJECT_CLASS(tsr_scene_parent_class)->finalize(object);
}

static void tsr_scene_class_init(TsrSceneClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_scene_finalize;
}

static void tsr_scene_init(TsrScene *self)
{
}

TsrScene *tsr_scene_new(void)
{
    return g_object_new(TSR_TYPE_SCENE, NULL);
}

TsrScene *tsr_scene_copy(const TsrScene *scene)
{
    TsrScene *copy = tsr_scene_new();

    copy->document = g_object_ref(scene->document);
    copy->algorithm = scene->algorithm;
    copy->step = scene->step;
    copy->until = scene->until;
    copy->options = scene->options;
    copy->zoom = scene->zoom;
    copy->seed = scene->seed;
    copy->title = g_strdup(scene->title);
    copy->caption = g_strdup(scene->caption);
    copy->note = g_strdup(scene->note);
    copy->input = g_strdup(scene->input);
    copy->comments = g_strdup(scene->comments);
    return copy;
}

void tsr_scene_set_text(char **field, const char *text)
{
    g_autofree char *clean = tsr_text_dup_clean(text, strlen(text));

    if (g_utf8_strlen(clean, -1) > TSR_SCENE_MAX_CHARACTERS)
        *g_utf8_offset_to_pointer(clean, TSR_SCENE_MAX_CHARACTERS) = '\0';
    g_free(*field);
    *field = tsr_notes_tidy_name(clean);
}

void tsr_scene_set_input(TsrScene *scene, const char *text)
{
    tsr_scene_set_text(&scene->input, text);
    if (scene->input == NULL)
        scene->input = g_strdup("");
}

char *tsr_scene_dup_title(const TsrScene *scene)
{
    return scene->title != NULL ? g_strdup(scene->title) : tsr_document_dup_title(scene->document);
}
