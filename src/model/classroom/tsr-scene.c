#include "tsr-scene.h"

#include "base/tsr-i18n.h"

G_DEFINE_FINAL_TYPE(TsrScene, tsr_scene, G_TYPE_OBJECT)

static void tsr_scene_finalize(GObject *object)
{
    TsrScene *self = TSR_SCENE(object);

    g_clear_object(&self->document);
    g_free(self->title);
    g_free(self->caption);
    g_free(self->note);
    g_free(self->input);
    g_clear_pointer(&self->question, tsr_question_free);
    tsr_ink_unref(self->ink);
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
    copy->search = scene->search;
    copy->node = scene->node;
    copy->title = g_strdup(scene->title);
    copy->caption = g_strdup(scene->caption);
    copy->note = g_strdup(scene->note);
    copy->input = g_strdup(scene->input);
    copy->question = scene->question != NULL ? tsr_question_copy(scene->question) : NULL;
    copy->ink = tsr_ink_ref(scene->ink);
    copy->comments = g_strdup(scene->comments);
    return copy;
}

/* Like tsr_prose_set(), but never NULL. */
static char *dup_line(const char *text)
{
    char *line = NULL;

    tsr_prose_set(&line, text);
    return line != NULL ? line : g_strdup("");
}

void tsr_scene_set_input(TsrScene *scene, const char *text)
{
    g_free(scene->input);
    scene->input = dup_line(text);
}

void tsr_scene_set_question(TsrScene *scene, const char *prompt, const char *reason)
{
    g_clear_pointer(&scene->question, tsr_question_free);
    scene->question = g_new0(TsrQuestion, 1);
    scene->question->prompt = dup_line(prompt);
    scene->question->reason = dup_line(reason);
}

void tsr_scene_add_choice(TsrScene *scene, const char *label, gboolean is_right)
{
    tsr_question_offer(scene->question, dup_line(label), NULL, is_right);
}

const char *tsr_scene_check_question(const TsrScene *scene)
{
    const TsrQuestion *question = scene->question;
    gboolean has_right = FALSE;

    if (question == NULL)
        return NULL;
    if (*question->prompt == '\0')
        return _("There are answers, but no question.");
    if (question->n_choices < 2)
        return _("A question needs at least two answers.");
    for (guint i = 0; i < question->n_choices; i++) {
        if (*question->choices[i].label == '\0')
            return _("One of the answers is empty.");
        has_right = has_right || question->choices[i].right;
    }
    return has_right ? NULL : _("None of the answers is marked as right.");
}

guint tsr_scene_find_step(const TsrScene *scene, TsrStepper *stepper, int direction)
{
    guint step = tsr_stepper_get_position(stepper);
    guint last = MIN(scene->until, tsr_stepper_get_length(stepper));

    if (direction > 0 ? step >= last : step <= scene->step || last <= scene->step)
        return step;
    if (step > last) /* the class has played on */
        return last;
    if (!(scene->options & TSR_SCENE_SKIP))
        return direction > 0 ? step + 1 : step - 1;
    return direction > 0 ? MIN(tsr_stepper_find_event(stepper, 1), last)
                         : MAX(tsr_stepper_find_event(stepper, -1), scene->step);
}

TsrRunOptions tsr_scene_get_run_options(const TsrScene *scene)
{
    return (TsrRunOptions){scene->seed, scene->input, scene->search, .is_scene = TRUE};
}

char *tsr_scene_dup_title(const TsrScene *scene)
{
    return scene->title != NULL ? g_strdup(scene->title) : tsr_document_dup_title(scene->document);
}

gboolean tsr_scene_has_more_than_question(const TsrScene *scene)
{
    return scene->until > scene->step ||
           scene->options & (TSR_SCENE_HIDE_ANSWERS | TSR_SCENE_PREDICT);
}
