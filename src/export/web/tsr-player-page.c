#include "tsr-player-page.h"

#include "base/tsr-i18n.h"
#include "tsr-web-page.h"

static const TsrWebWord WORDS[] = {
    {"scene", N_("Scene")},
    {"back", N_("Back")},
    {"play", N_("Play Steps")},
    {"pause", N_("Pause")},
    {"next", N_("Next")},
    {"timeline", N_("Timeline")},
    {"code", N_("Pseudo-Code")},
    {"values", N_("Values")},
    {"choices", N_("Answers")},
    {"stepOf", N_("Step %u of %u")},
    {"tally", N_("Right: %u of %u")},
    {NULL},
};

typedef struct {
    TsrPictureStore *store;
    JsonArray *scenes;
    JsonArray *frames; /* of the last scene */
    char *code;        /* that the last frame had */
} Recorder;

static void begin_scene(Recorder *self, const TsrFrame *frame)
{
    JsonObject *scene = json_object_new();

    self->frames = json_array_new();
    g_clear_pointer(&self->code, g_free);
    json_object_set_int_member(scene, "number", frame->scene_index + 1);
    json_object_set_string_member(scene, "title", frame->title);
    json_object_set_string_member(scene, "label", tsr_run_get_label(frame->run));
    tsr_web_set_html(scene, "captionHtml",
                     !frame->is_in_lesson && frame->scene->options & TSR_SCENE_SKIP
                         ? _("This page skips the steps between one event and the next.")
                         : frame->scene->caption,
                     TRUE);
    json_object_set_array_member(scene, "frames", self->frames);
    json_array_add_object_element(self->scenes, scene);
}

/* The code is given only where it changes. */
static void set_inspector(Recorder *self, JsonObject *object, const TsrStep *step)
{
    JsonArray *values = json_array_new();

    if (g_strcmp0(self->code, step->code) != 0)
        json_object_set_string_member(object, "code", step->code != NULL ? step->code : "");
    g_free(self->code);
    self->code = g_strdup(step->code);
    json_object_set_int_member(object, "line", step->code_line);
    for (guint i = 0; i < step->values->len; i++) {
        json_array_add_string_element(values, tsr_step_get_value(step, i)->name);
        json_array_add_string_element(values, tsr_step_get_value(step, i)->text);
    }
    json_object_set_array_member(object, "values", values);
}

static JsonArray *list_choices(const TsrFrame *frame)
{
    const TsrQuestion *question = tsr_quiz_get_question(frame->quiz);
    gboolean is_teachers = tsr_quiz_is_posed(frame->quiz);
    JsonArray *choices = json_array_new();

    for (guint i = 0; i < question->n_choices; i++) {
        JsonObject *choice =
            tsr_web_describe_choice(frame->figure, &question->choices[i], i, is_teachers);
        g_autofree char *feedback = tsr_question_dup_feedback(question, i);

        json_object_set_boolean_member(choice, "isRight", question->choices[i].right);
        tsr_web_set_html(choice, "feedbackHtml", feedback, is_teachers);
        json_array_add_object_element(choices, choice);
    }
    return choices;
}

static void add_frame(Recorder *self, const TsrFrame *frame)
{
    JsonObject *object = json_object_new();

    if (frame->opens_scene)
        begin_scene(self, frame);
    json_object_set_int_member(object, "step", frame->position);
    tsr_web_set_pictures(object, self->store, frame->figure, frame->side);
    tsr_web_set_html(object, "speechHtml", frame->speech, tsr_quiz_is_posed(frame->quiz));
    if (frame->has_inspector)
        set_inspector(self, object, frame->step);
    if (tsr_quiz_is_waiting(frame->quiz))
        json_object_set_array_member(object, "choices", list_choices(frame));
    json_array_add_object_element(self->frames, object);
}

GBytes *tsr_player_page_write(const TsrExportOrder *order, char **note, TsrJob *job, GError **error)
{
    g_autoptr(TsrStoryboard) storyboard = tsr_storyboard_new(order, job);
    g_autoptr(TsrPictureStore) store = tsr_picture_store_new();
    g_autoptr(JsonObject) data = json_object_new();
    g_autofree char *title = tsr_export_order_dup_title(order);
    Recorder self = {store, json_array_new()};
    const TsrFrame *frame = NULL;

    json_object_set_array_member(data, "scenes", self.scenes);
    while (tsr_picture_store_get_size(store) < (gsize)TSR_WEB_PAGE_MAX_MB * 1000000 &&
           (frame = tsr_storyboard_next(storyboard)) != NULL)
        add_frame(&self, frame);
    g_free(self.code);
    if (frame != NULL) {
        g_set_error(
            error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
            _("The pictures pass their limit of %d MB at step %u of “%s”. Export fewer steps, or only the events."),
            TSR_WEB_PAGE_MAX_MB, frame->position, frame->title);
        return NULL;
    }
    if (!tsr_storyboard_finish(storyboard, note, error))
        return NULL;
    json_object_set_object_member(data, "store", tsr_picture_store_to_json(store));
    return tsr_web_page_write("player", (const char *[]){"pictures", "player", NULL}, title, WORDS,
                              data);
}
