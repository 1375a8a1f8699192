#include "tsr-scene.h"

#include "text/tsr-text.h"

TsrScene *tsr_scene_new(void)
{
    return g_atomic_rc_box_new0(TsrScene);
}

TsrScene *tsr_scene_copy(const TsrScene *scene)
{
    TsrScene *copy = g_atomic_rc_box_dup(sizeof *scene, (TsrScene *)scene);

    g_object_ref(copy->document);
    copy->title = g_strdup(scene->title);
    copy->caption = g_strdup(scene->caption);
    copy->note = g_strdup(scene->note);
    copy->input = g_strdup(scene->input);
    copy->comments = g_strdup(scene->comments);
    return copy;
}

TsrScene *tsr_scene_ref(TsrScene *scene)
{
    return g_atomic_rc_box_acquire(scene);
}

static void scene_clear(gpointer data)
{
    TsrScene *scene = data;

    g_clear_object(&scene->document);
    g_free(scene->title);
    g_free(scene->caption);
    g_free(scene->note);
    g_free(scene->input);
    g_free(scene->comments);
}

void tsr_scene_unref(TsrScene *scene)
{
    g_atomic_rc_box_release_full(scene, scene_clear);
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
