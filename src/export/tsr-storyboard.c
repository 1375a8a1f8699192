#include "tsr-storyboard.h"

#include "base/tsr-i18n.h"
#include "search/tsr-tree-figure.h"
#include "tsr-sheets.h"

struct TsrStoryboard {
    const TsrExportOrder *order;
    TsrJob *job;
    guint n_begun;         /* scenes */
    TsrScene *scene;       /* the present one, as it is played */
    TsrDocument *document; /* the copy that its run has */
    guint n_steps;         /* that the present scene stops at */
    guint n_stepped;
    gboolean is_revealed; /* a scene that hides answers has had its first click */
    TsrFrame frame;
    GString *note;
    GError *error;
};

void tsr_export_order_clear(TsrExportOrder *order)
{
    g_clear_object(&order->scene);
    g_clear_object(&order->document);
}

char *tsr_export_order_dup_title(const TsrExportOrder *order)
{
    return tsr_sheets_dup_heading(order->scene != NULL ? order->scene->document : order->document);
}

guint tsr_storyboard_count_steps(const TsrScene *scene, TsrStepper *stepper)
{
    guint last = MIN(scene->until, tsr_stepper_get_length(stepper));
    guint count = 1;

    if (!(scene->options & TSR_SCENE_SKIP))
        return MIN(last - MIN(scene->step, last), TSR_MAX_EXPORTED_STEPS) + 1;
    for (tsr_stepper_seek(stepper, scene->step);
         count <= TSR_MAX_EXPORTED_STEPS && tsr_stepper_get_position(stepper) < last; count++)
        tsr_stepper_seek(stepper, tsr_scene_find_step(scene, stepper, 1));
    return count;
}

/* One frame */

static TsrStepper *stepper_of(const TsrStoryboard *self)
{
    return tsr_run_get_stepper(self->frame.run);
}

static gboolean is_covered(const TsrStoryboard *self)
{
    return (self->frame.scene->options & TSR_SCENE_HIDE_ANSWERS) != 0 && !self->is_revealed;
}

static void draw(TsrStoryboard *self)
{
    TsrFrame *frame = &self->frame;
    TsrTreeFigure *tree = tsr_tree_figure_cast(tsr_run_draw(frame->run));

    if (tree != NULL) {
        tree->hides_outcome =
            tsr_run_hides_outcome(frame->run) || frame->scene->options & TSR_SCENE_PREDICT;
        if (frame->position == frame->scene->step)
            tsr_tree_figure_choose(tree, frame->scene->node);
    }
    frame->figure = tsr_run_draw(frame->run);
    frame->side = tsr_run_get_side(frame->run);
    frame->figure->quiz =
        tsr_quiz_is_posed(frame->quiz) || !(frame->scene->options & TSR_SCENE_PREDICT)
            ? NULL
            : frame->quiz;
    frame->figure->ink = frame->scene->ink;
    frame->figure->is_exported = TRUE;
    if (frame->side != NULL)
        frame->side->quiz = frame->figure->quiz;
    tsr_figure_set_zoom(frame->figure, frame->scene->zoom);
    if (frame->figure->klass->follow != NULL)
        frame->figure->klass->follow(frame->figure);
}

/* A puzzle for the class to play has no step to explain. */
static char *dup_speech(const TsrFrame *frame)
{
    const TsrScene *scene = frame->scene;

    if (tsr_quiz_get_question(frame->quiz) != NULL)
        return tsr_quiz_dup_speech(frame->quiz);
    if (frame->is_in_lesson && scene->algorithm == tsr_activity_of(scene->document)->algorithms &&
        scene->until == 0)
        return g_strdup("");
    return g_strdup(frame->step->why);
}

static char *dup_numbered(const char *listing)
{
    g_auto(GStrv) lines = g_strsplit(listing, "\n", -1);
    GString *text = g_string_new(NULL);

    for (guint i = 0; lines[i] != NULL && (*lines[i] != '\0' || lines[i + 1] != NULL); i++)
        g_string_append_printf(text, "%s%2u %s", i > 0 ? "\n" : "", i + 1, lines[i]);
    return g_string_free(text, FALSE);
}

/* Leaves the step only what is to be shown. A program's text always is, since it is the subject. */
static void prepare_inspector(TsrFrame *frame)
{
    TsrStep *step = frame->step;
    gboolean is_wanted = !frame->is_in_lesson || frame->scene->options & TSR_SCENE_INSPECTOR;

    for (guint i = step->values->len; i-- > 0;)
        if (!is_wanted || tsr_step_get_value(step, i)->flags & TSR_VALUE_TRACE)
            g_array_remove_index(step->values, i);
    if (step->listing != NULL) {
        g_free(step->code);
        step->code = dup_numbered(step->listing);
        step->code_line = step->listing_line;
    }
    frame->has_inspector = is_wanted || step->listing != NULL;
}

gboolean tsr_frame_needs_words(const TsrFrame *frame)
{
    return frame->is_in_lesson || frame->step->listing != NULL ||
           frame->scene->options & TSR_SCENE_PREDICT;
}

static const TsrFrame *compose(TsrStoryboard *self)
{
    TsrFrame *frame = &self->frame;

    frame->position = tsr_stepper_get_position(stepper_of(self));
    tsr_quiz_follow(frame->quiz, stepper_of(self));
    tsr_run_set_hide_answers(frame->run, tsr_quiz_get_question(frame->quiz) != NULL
                                             ? tsr_quiz_is_unfinished(frame->quiz)
                                             : is_covered(self));
    draw(self);
    g_clear_pointer(&frame->step, tsr_step_free);
    frame->step = tsr_run_describe(frame->run);
    prepare_inspector(frame);
    g_free(frame->speech);
    frame->speech = dup_speech(frame);
    return frame;
}

/* From frame to frame */

static void end_scene(TsrStoryboard *self)
{
    TsrFrame *frame = &self->frame;

    g_clear_object(&frame->quiz);
    g_clear_pointer(&frame->step, tsr_step_free);
    g_clear_object(&frame->run);
    g_clear_object(&self->document);
    g_clear_object(&self->scene);
    g_free(frame->title);
    g_free(frame->speech);
    *frame = (TsrFrame){NULL};
}

static char *dup_title(const TsrScene *scene, gboolean is_in_lesson)
{
    g_autofree char *heading = tsr_sheets_dup_heading(scene->document);
    g_autofree char *algorithm = tsr_algorithm_dup_title(scene->algorithm);

    if (is_in_lesson && scene->title != NULL)
        return g_strdup(scene->title);
    return g_strjoin(" · ", heading,
                     is_in_lesson || strstr(heading, algorithm) != NULL ? NULL : algorithm, NULL);
}

const TsrFrame *tsr_storyboard_show(TsrStoryboard *self, const TsrScene *scene, TsrRun *run)
{
    gboolean is_in_lesson = self->order->scene == NULL;

    end_scene(self);
    self->frame = (TsrFrame){scene,
                             self->order->first_scene + self->n_begun,
                             is_in_lesson,
                             TRUE,
                             dup_title(scene, is_in_lesson),
                             g_object_ref(run),
                             .quiz = tsr_quiz_new()};
    self->n_begun++;
    self->n_stepped = 0;
    self->is_revealed = FALSE;
    tsr_stepper_seek(stepper_of(self), scene->step);
    tsr_quiz_set_predicting(self->frame.quiz, (scene->options & TSR_SCENE_PREDICT) != 0);
    if (scene->question != NULL)
        tsr_quiz_pose(self->frame.quiz, scene->question);
    return compose(self);
}

static void add_note(TsrStoryboard *self, const char *sentence)
{
    if (sentence != NULL)
        tsr_say(self->note, "%s", sentence);
}

/* Returns the scene as it is to be played: one that is too long goes from event to event. */
static TsrScene *dup_playable(TsrStoryboard *self, const TsrScene *scene, TsrStepper *stepper)
{
    guint last = MIN(scene->until, tsr_stepper_get_length(stepper));
    g_autofree char *title = tsr_scene_dup_title(scene);
    g_autoptr(TsrScene) playable = tsr_scene_copy(scene);

    if (self->order->scene != NULL && scene->step > last && scene->step != scene->until) {
        g_set_error(&self->error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("the last step of this run is %u"), last);
        return NULL;
    }
    if (tsr_storyboard_count_steps(scene, stepper) > TSR_MAX_EXPORTED_STEPS &&
        tsr_stepper_get_event_label(stepper) != NULL)
        playable->options |= TSR_SCENE_SKIP;
    self->n_steps = tsr_storyboard_count_steps(playable, stepper);

    g_autofree char *excess =
        g_strdup_printf(_("“%s” has steps %u to %u, and the limit is %d steps."), title,
                        scene->step, last, TSR_MAX_EXPORTED_STEPS);

    if (self->n_steps > TSR_MAX_EXPORTED_STEPS) {
        g_set_error(&self->error, TSR_ERROR, TSR_ERROR_BAD_INPUT, "%s %s", excess,
                    _("Export a range of them."));
        return NULL;
    }
    if (playable->options != scene->options) {
        add_note(self, excess);
        add_note(self, _("So only its events are exported. For every step, export a range."));
    }
    return g_steal_pointer(&playable);
}

static guint count_scenes(const TsrExportOrder *order)
{
    guint count = order->scene != NULL ? 1 : tsr_lesson_count(TSR_LESSON(order->document));
    return count > order->first_scene ? MIN(order->last_scene, count - 1) + 1 - order->first_scene
                                      : 0;
}

/* The progress bar goes through the scenes, and a fifth of each is for making its run. */
static void begin_phase(TsrStoryboard *self, double from, double to)
{
    double count = count_scenes(self->order);

    tsr_job_begin_phase(self->job, (self->n_begun + from) / count, (self->n_begun + to) / count);
}

static const TsrFrame *begin_scene(TsrStoryboard *self)
{
    const TsrExportOrder *order = self->order;
    const TsrScene *scene =
        order->scene != NULL
            ? order->scene
            : tsr_lesson_get_scene(TSR_LESSON(order->document), order->first_scene + self->n_begun);
    g_autoptr(TsrDocument) document = tsr_document_copy(scene->document);

    begin_phase(self, 0, 0.2);

    g_autoptr(TsrRun) run = scene->algorithm->run(
        scene->algorithm, document, tsr_scene_get_run_options(scene), self->job, &self->error);
    g_autoptr(TsrScene) playable =
        run != NULL ? dup_playable(self, scene, tsr_run_get_stepper(run)) : NULL;

    if (playable == NULL)
        return NULL;
    if (order->scene != NULL && scene->step == 0 &&
        tsr_stepper_get_length(tsr_run_get_stepper(run)) == 0)
        add_note(self, _("This run has no steps, so there is only one picture."));
    if (scene->until >= tsr_stepper_get_length(tsr_run_get_stepper(run)))
        add_note(self, tsr_run_get_stop_reason(run));
    begin_phase(self, 0.2, 1);
    tsr_storyboard_show(self, playable, run);
    self->document = g_steal_pointer(&document);
    self->scene = g_steal_pointer(&playable);
    return &self->frame;
}

/* A click answers a question, or else uncovers what is hidden, or else takes a step. */
static gboolean click(TsrStoryboard *self)
{
    const TsrScene *scene = self->frame.scene;
    TsrQuiz *quiz = self->frame.quiz;

    if (tsr_quiz_advance(quiz))
        return TRUE;
    if (tsr_quiz_is_posed(quiz)) {
        tsr_quiz_pose(quiz, NULL);
        self->is_revealed = TRUE;
        return tsr_scene_has_more_than_question(scene);
    }
    if (is_covered(self) && tsr_quiz_get_question(quiz) == NULL) {
        self->is_revealed = TRUE;
        return TRUE;
    }

    guint next = tsr_scene_find_step(scene, stepper_of(self), 1);

    tsr_stepper_seek(stepper_of(self), next);
    self->n_stepped++;
    return next != self->frame.position;
}

const TsrFrame *tsr_storyboard_next(TsrStoryboard *self)
{
    if (self->error != NULL ||
        !tsr_job_report(self->job, (double)self->n_stepped / MAX(self->n_steps, 1), &self->error))
        return NULL;
    self->frame.opens_scene = FALSE;
    if (self->frame.run != NULL && click(self))
        return compose(self);
    if (self->n_begun < count_scenes(self->order))
        return begin_scene(self);
    if (self->n_begun == 0)
        g_set_error_literal(&self->error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                            _("There is no scene to export."));
    return NULL;
}

gboolean tsr_storyboard_finish(TsrStoryboard *self, char **note, GError **error)
{
    if (self->error != NULL) {
        g_propagate_error(error, g_error_copy(self->error));
        return FALSE;
    }
    *note = self->note->len > 0 ? g_strdup(self->note->str) : NULL;
    return TRUE;
}

TsrStoryboard *tsr_storyboard_new(const TsrExportOrder *order, TsrJob *job)
{
    return g_memdup2(&(TsrStoryboard){order, job, .note = g_string_new(NULL)},
                     sizeof(TsrStoryboard));
}

void tsr_storyboard_free(TsrStoryboard *self)
{
    end_scene(self);
    g_string_free(self->note, TRUE);
    g_clear_error(&self->error);
    g_free(self);
}
