#include "tsr-drill-recorder.h"

#include "tsr-choices.h"
#include "tsr-run.h"
#include "tsr-web-page.h"

enum { N_PLACEHOLDERS = 100, UNLIKELY_NUMBER = -9999 };
enum { MAX_STEPS_IN_VARIANT = 4000, FAILED = -1 };

struct TsrDrillRecorder {
    gboolean has_feedback;
    gboolean has_hints;
    TsrJob *job;
    TsrPictureStore *store;
    JsonArray *steps;
    GHashTable *step_numbers; /* from a step's JSON */
    gsize size;               /* of those */
    gsize room;
    const char *label;

    /* Of the variant in hand. */
    TsrRun *run;
    TsrDrill *drill;
    GHashTable *states; /* from the drill's name for one, to its step */
    guint n_visited;
    TsrXY origin; /* of the first picture's world */
};

static int visit(TsrDrillRecorder *self);

gsize tsr_drill_recorder_get_size(const TsrDrillRecorder *self)
{
    return self->size + tsr_picture_store_get_size(self->store);
}

static guint count_entries(const TsrDrillRecorder *self)
{
    return tsr_stepper_get_length(TSR_STEPPER(self->drill));
}

static const TsrEntry *enter(TsrDrillRecorder *self, int value)
{
    tsr_drill_enter(self->drill, value, self->has_feedback);
    return tsr_drill_get_entry(self->drill, count_entries(self) - 1);
}

/* Steps on from the last entry, and then takes that back. */
static gboolean set_next(TsrDrillRecorder *self, JsonObject *transition)
{
    int next = visit(self);

    json_object_set_int_member(transition, "next", next);
    tsr_drill_undo(self->drill);
    return next != FAILED;
}

static void set_verdict(JsonObject *object, const char *name, const TsrEntry *entry)
{
    g_autofree char *verdict = tsr_entry_dup_verdict(entry);

    json_object_set_string_member(object, name, verdict);
}

/* A number to type. "mistakes" has the verdict on each usual slip, and under "" on any other. */
static gboolean set_number(TsrDrillRecorder *self, JsonObject *step, const TsrQuestion *question,
                           const char *word)
{
    JsonObject *number = json_object_new();

    json_object_set_object_member(step, "number", number);
    json_object_set_string_member(number, "word", word);
    if (!self->has_feedback) {
        enter(self, TSR_FIRST_PLACEHOLDER + (int)count_entries(self));
        return count_entries(self) <= N_PLACEHOLDERS && set_next(self, number);
    }

    JsonObject *mistakes = json_object_new();

    json_object_set_object_member(number, "mistakes", mistakes);
    json_object_set_int_member(number, "right", question->number);
    for (guint i = 0; i <= question->n_slips; i++) {
        int value = i < question->n_slips ? question->slips[i].number : UNLIKELY_NUMBER;
        g_autofree char *name = i < question->n_slips ? g_strdup_printf("%d", value) : g_strdup("");

        set_verdict(mistakes, name, enter(self, value));
        tsr_drill_undo(self->drill);
    }
    enter(self, question->number);
    return set_next(self, number);
}

/* `marks` has the part of the picture that each choice stands for. */
static gboolean follow_choice(TsrDrillRecorder *self, JsonObject *choice,
                              const TsrQuestion *question, guint index, const TsrRect *marks)
{
    g_autofree char *before = g_strchomp(tsr_drill_dup_text(self->drill));
    const TsrEntry *entry = enter(self, question->choices[index].value);
    g_autofree char *after = tsr_drill_dup_text(self->drill);

    json_object_set_string_member(choice, "entry", g_strstrip(after + strlen(before)));
    if (self->has_feedback && !entry->is_right)
        set_verdict(choice, "mistake", entry);
    for (guint i = 0; TSR_DRILL_GET_CLASS(self->drill)->has_trail && i < question->n_choices; i++)
        if (question->choices[i].value == entry->taken)
            json_object_set_array_member(choice, "mark", tsr_web_list_rect(marks[i]));
    return set_next(self, choice);
}

static gboolean set_choices(TsrDrillRecorder *self, JsonObject *step, const TsrQuestion *question,
                            const TsrFigure *figure)
{
    g_autofree TsrRect *marks = g_new(TsrRect, question->n_choices);
    JsonArray *choices = json_array_new();

    json_object_set_array_member(step, "choices", choices);
    for (guint i = 0; i < question->n_choices; i++) {
        json_array_add_object_element(
            choices, tsr_web_describe_choice(figure, &question->choices[i], i, FALSE));
        marks[i] = tsr_choices_locate(figure, i).rect;
    }
    for (guint i = 0; i < question->n_choices; i++)
        if (!follow_choice(self, json_array_get_object_element(choices, i), question, i, marks))
            return FALSE;
    return TRUE;
}

/* The page draws a trail itself, so a picture that has one must never scroll. */
static gboolean is_steady(TsrDrillRecorder *self, const TsrFigure *figure)
{
    if (self->n_visited == 1)
        self->origin = figure->viewport.origin;
    return !TSR_DRILL_GET_CLASS(self->drill)->has_trail ||
           (figure->viewport.origin.x == self->origin.x &&
            figure->viewport.origin.y == self->origin.y);
}

static gboolean describe_step(TsrDrillRecorder *self, JsonObject *step)
{
    const TsrDrillStep *open = tsr_drill_get_step(self->drill);
    g_autoptr(TsrQuiz) quiz = tsr_quiz_new();

    tsr_quiz_follow(quiz, TSR_STEPPER(self->drill));

    TsrFigure *figure = tsr_run_draw(self->run);

    figure->is_minimal = figure->is_exported = TRUE;
    figure->quiz = quiz;
    tsr_web_set_pictures(step, self->store, figure, tsr_run_get_side(self->run));
    if (open == NULL || !is_steady(self, figure))
        return open == NULL;

    g_autoptr(TsrQuestion) question = tsr_question_copy(open->question);

    json_object_set_string_member(step, "prompt", question->prompt);
    if (self->has_hints)
        json_object_set_string_member(step, "hint", open->hint);
    return question->is_number ? set_number(self, step, question, open->word)
                               : set_choices(self, step, question, figure);
}

/* Steps that are alike, with all that follows them, are stored once. */
static int keep_step(TsrDrillRecorder *self, JsonObject *step)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), step);
    g_autofree char *json = json_to_string(node, FALSE);
    gpointer number = NULL;

    if (!g_hash_table_lookup_extended(self->step_numbers, json, NULL, &number)) {
        number = GUINT_TO_POINTER(json_array_get_length(self->steps));
        self->size += strlen(json);
        g_hash_table_insert(self->step_numbers, g_steal_pointer(&json), number);
        json_array_add_element(self->steps, g_steal_pointer(&node));
    }
    return GPOINTER_TO_INT(number);
}

/* Returns the number of the step that the drill stands at, and leaves it there. */
static int visit(TsrDrillRecorder *self)
{
    const TsrDrillClass *klass = TSR_DRILL_GET_CLASS(self->drill);
    g_autofree char *state = klass->dup_state != NULL ? klass->dup_state(self->drill) : NULL;
    g_autoptr(JsonObject) step = json_object_new();
    gpointer known = NULL;

    if (state != NULL && g_hash_table_lookup_extended(self->states, state, NULL, &known))
        return GPOINTER_TO_INT(known);
    self->n_visited += tsr_drill_get_step(self->drill) != NULL || self->n_visited == 0;
    if (self->n_visited > MAX_STEPS_IN_VARIANT || tsr_drill_recorder_get_size(self) > self->room ||
        g_cancellable_is_cancelled(tsr_job_get_cancellable(self->job)) ||
        !describe_step(self, step))
        return FAILED;

    int number = keep_step(self, step);

    if (state != NULL)
        g_hash_table_insert(self->states, g_steal_pointer(&state), GINT_TO_POINTER(number));
    return number;
}

int tsr_drill_recorder_add(TsrDrillRecorder *self, const TsrExercise *exercise)
{
    g_autoptr(TsrRun) run = exercise->skill->replay(exercise, "");
    g_autoptr(GHashTable) states = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    self->run = run;
    self->drill = TSR_DRILL(tsr_run_get_stepper(run));
    self->states = states;
    self->n_visited = 0;
    self->label = tsr_run_get_label(run);
    tsr_run_set_hide_answers(run, TRUE);
    return visit(self);
}

void tsr_drill_recorder_describe(const TsrDrillRecorder *self, JsonObject *task)
{
    json_object_set_array_member(task, "steps", json_array_ref(self->steps));
    json_object_set_object_member(task, "store", tsr_picture_store_to_json(self->store));
    json_object_set_string_member(task, "label", self->label);
}

TsrDrillRecorder *tsr_drill_recorder_new(TsrAssignmentOptions options, gsize room, TsrJob *job)
{
    TsrDrillRecorder self = {(options & TSR_WITH_FEEDBACK) != 0,
                             (options & TSR_WITH_HINTS) != 0,
                             job,
                             tsr_picture_store_new(),
                             json_array_new(),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             .room = room};

    return g_memdup2(&self, sizeof self);
}

void tsr_drill_recorder_free(TsrDrillRecorder *self)
{
    tsr_picture_store_free(self->store);
    json_array_unref(self->steps);
    g_hash_table_unref(self->step_numbers);
    g_free(self);
}
