#include "tsr-export-form.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "tsr-exporting.h"
#include "tsr-saving.h"
#include "tsr-slides.h"
#include "web/tsr-homework-page.h"

struct _TsrExportForm {
    GObject parent_instance;
    TsrPrompter *prompter;
    TsrDocument *document;
    TsrScene *run_scene;    /* NULL for a lesson or an assignment */
    TsrTask *task;          /* makes the run of the scene in the preview */
    const TsrScene *tasked; /* that scene */
    gboolean previews_last;

    /* Properties: what is chosen, */
    int medium;
    int first;
    int last;
    gboolean by_events;
    gboolean asks;
    gboolean explains;

    /* and what there is to choose. */
    char *subject;
    char *range_label;
    char *events_label;
    char *summary;
    int min;
    int max;
    gboolean has_range;
    gboolean offers_events;
    gboolean offers_questions;
    gboolean offers_explanation;
    gboolean can_export;
};

G_DEFINE_FINAL_TYPE(TsrExportForm, tsr_export_form, G_TYPE_OBJECT)

static guint changed_signal;

static TsrExportOrder make_order(TsrExportForm *self)
{
    TsrExportOrder order = {.is_bare = self->offers_explanation && !self->explains};

    if (self->run_scene == NULL) {
        order.document = tsr_document_copy(self->document);
        order.first_scene = (guint)MAX(self->first - 1, 0);
        order.last_scene = (guint)MAX(self->last - 1, 0);
        return order;
    }
    order.scene = tsr_scene_copy(self->run_scene);
    g_object_unref(order.scene->document);
    order.scene->document = tsr_document_copy(self->document);
    order.scene->step = (guint)self->first;
    order.scene->until = (guint)self->last;
    order.scene->options = (self->by_events && self->offers_events ? TSR_SCENE_SKIP : 0) |
                           (self->asks && self->offers_questions ? TSR_SCENE_PREDICT : 0);
    return order;
}

/* Following the choices */

static void preview_scene(TsrExportForm *self, const TsrScene *scene)
{
    if (scene != self->tasked)
        tsr_task_start_run(self->task, scene->algorithm, scene->document,
                           tsr_scene_get_run_options(scene), NULL);
    self->tasked = scene;
}

static char *dup_summary(TsrExportForm *self, guint count)
{
    if (self->max == 0)
        return g_strdup(_(
            "There are no steps yet. To export a solution or a search, show it in the window first."));
    if (count > TSR_MAX_EXPORTED_STEPS)
        return g_strdup_printf(_("That is more than the limit of %d steps. Choose fewer."),
                               TSR_MAX_EXPORTED_STEPS);
    if (self->by_events && self->last - self->first >= TSR_MAX_EXPORTED_STEPS)
        return g_strdup_printf(_("Steps: %u. For every step, choose a range of at most %d."), count,
                               TSR_MAX_EXPORTED_STEPS);
    return g_strdup_printf(ngettext("%u step", "%u steps", count), count);
}

static void update_run(TsrExportForm *self, TsrRun *run)
{
    TsrStepper *stepper = tsr_run_get_stepper(run);
    const char *events = tsr_stepper_get_event_label(stepper);

    tsr_store_int(self, &self->offers_events, events != NULL && self->max > 0);
    tsr_store_int(self, &self->offers_questions,
                  tsr_stepper_can_ask(stepper) && self->medium != TSR_MEDIUM_ANIMATION);
    /* Translators: %s is the label of a button, such as "Next Tie". */
    tsr_take_string(
        self, &self->events_label,
        g_strdup_printf(_("Only the steps that “%s” goes to"), events != NULL ? events : ""));

    g_auto(TsrExportOrder) order = make_order(self);
    guint count = tsr_storyboard_count_steps(order.scene, stepper);

    tsr_store_int(self, &self->can_export, count <= TSR_MAX_EXPORTED_STEPS);
    tsr_take_string(self, &self->summary, dup_summary(self, count));
}

static void update(TsrExportForm *self)
{
    guint n_scenes = (guint)(self->last - self->first + 1);

    tsr_store_int(self, &self->offers_explanation, self->medium == TSR_MEDIUM_SLIDES);
    if (TSR_IS_LESSON(self->document) && self->can_export) {
        preview_scene(self, tsr_lesson_get_scene(
                                TSR_LESSON(self->document),
                                (guint)(self->previews_last ? self->last : self->first) - 1));
        tsr_take_string(self, &self->summary,
                        g_strdup_printf(ngettext("%u scene, without your notes",
                                                 "%u scenes, without your notes", n_scenes),
                                        n_scenes));
    } else if (self->run_scene != NULL && tsr_task_get_result(self->task) != NULL) {
        update_run(self, tsr_task_get_result(self->task));
    }
    g_signal_emit(self, changed_signal, 0);
}

/* One end of the range pushes the other before it. */
static void on_first(TsrExportForm *self)
{
    self->previews_last = FALSE;
    tsr_store_int(self, &self->first, CLAMP(self->first, self->min, self->max));
    tsr_store_int(self, &self->last, MAX(self->first, self->last));
}

static void on_last(TsrExportForm *self)
{
    self->previews_last = TRUE;
    tsr_store_int(self, &self->last, CLAMP(self->last, self->min, self->max));
    tsr_store_int(self, &self->first, MIN(self->first, self->last));
}

static void set_range(TsrExportForm *self, int min, int max)
{
    tsr_store_int(self, &self->max, max);
    tsr_store_int(self, &self->last, max);
    tsr_store_int(self, &self->min, min);
    tsr_store_int(self, &self->first, min);
}

/* A run that is too long is offered by its events. */
static void on_run_made(TsrExportForm *self)
{
    TsrRun *run = tsr_task_get_result(self->task);

    if (self->run_scene != NULL && run != NULL) {
        set_range(self, 0, (int)MIN(tsr_stepper_get_length(tsr_run_get_stepper(run)), G_MAXINT));
        tsr_store_int(self, &self->by_events, self->max >= TSR_MAX_EXPORTED_STEPS);
    }
    if (tsr_task_get_error(self->task) != NULL && self->run_scene != NULL)
        tsr_store_string(self, &self->summary, tsr_task_get_error(self->task)->message);
    update(self);
}

void tsr_export_form_draw_preview(TsrExportForm *self, cairo_t *cr)
{
    TsrRun *run = tsr_task_get_result(self->task);

    if (run == NULL)
        return;

    g_auto(TsrExportOrder) order = make_order(self);
    g_autoptr(TsrStoryboard) storyboard = tsr_storyboard_new(&order, NULL);

    if (order.scene != NULL && self->previews_last)
        order.scene->step = order.scene->until;

    TsrFrame frame =
        *tsr_storyboard_show(storyboard, order.scene != NULL ? order.scene : self->tasked, run);

    gboolean is_picture = self->medium == TSR_MEDIUM_ANIMATION && !tsr_frame_needs_words(&frame);

    if (is_picture)
        frame.side = NULL;
    tsr_slides_draw(&frame, order.is_bare || is_picture, cr);
}

/* Exporting */

static void order_free(gpointer order)
{
    tsr_export_order_clear(order);
    g_free(order);
}

static gboolean names_a_medium(const char *name)
{
    return tsr_medium_find(name, &(TsrMedium){0}, NULL);
}

/* What the form has said already is not said again. */
static GBytes *make(gpointer data, const char *name, char **note, TsrJob *job, GError **error)
{
    const TsrExportOrder *order = data;
    TsrMedium medium = TSR_MEDIUM_PAGE;
    GBytes *bytes = tsr_medium_find(name, &medium, error)
                        ? tsr_medium_write(medium, order, note, job, error)
                        : NULL;
    g_autofree char *forecast =
        TSR_IS_ASSIGNMENT(order->document)
            ? tsr_homework_page_dup_forecast(TSR_ASSIGNMENT(order->document))
            : NULL;

    if (g_strcmp0(*note, forecast) == 0)
        g_clear_pointer(note, g_free);
    return bytes;
}

static void on_export(TsrExportForm *self)
{
    static const TsrExportWork WORK = {names_a_medium, make, order_free};
    TsrExportOrder order = make_order(self);
    g_autofree char *name = tsr_suggest_name(self->document, "");

    tsr_export_file_async(self->prompter, &WORK, g_memdup2(&order, sizeof order),
                          tsr_document_get_file(self->document), name,
                          TSR_MEDIUM_SUFFIXES[CLAMP(self->medium, 0, TSR_MEDIUM_ANIMATION)], NULL,
                          NULL);
}

void tsr_export_form_add_actions(TsrExportForm *self, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {{"save", G_CALLBACK(on_export), .enabled = "can-export"},
                                        {NULL}};

    tsr_actions_add(map, ACTIONS, self);
    tsr_actions_add_properties(map, self);
}

/* The object */

static void tsr_export_form_finalize(GObject *object)
{
    TsrExportForm *self = TSR_EXPORT_FORM(object);

    tsr_task_clear(self->task);
    g_object_unref(self->task);
    g_object_unref(self->prompter);
    g_object_unref(self->document);
    g_clear_object(&self->run_scene);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_export_form_parent_class)->finalize(object);
}

static void tsr_export_form_class_init(TsrExportFormClass *klass)
{
    static const char *const MEDIA[] = {"page", "slides", "animation", NULL};
    static const TsrProperty PROPERTIES[] = {
        TSR_CHOICE(TsrExportForm, medium, MEDIA, NULL),
        TSR_WRITABLE(TsrExportForm, first, INT, on_first),
        TSR_WRITABLE(TsrExportForm, last, INT, on_last),
        TSR_WRITABLE(TsrExportForm, by_events, BOOLEAN, NULL),
        TSR_WRITABLE(TsrExportForm, asks, BOOLEAN, NULL),
        TSR_WRITABLE(TsrExportForm, explains, BOOLEAN, NULL),
        TSR_READABLE(TsrExportForm, subject, STRING),
        TSR_READABLE(TsrExportForm, range_label, STRING),
        TSR_READABLE(TsrExportForm, events_label, STRING),
        TSR_READABLE(TsrExportForm, summary, STRING),
        TSR_READABLE(TsrExportForm, min, INT),
        TSR_READABLE(TsrExportForm, max, INT),
        TSR_READABLE(TsrExportForm, has_range, BOOLEAN),
        TSR_READABLE(TsrExportForm, offers_events, BOOLEAN),
        TSR_READABLE(TsrExportForm, offers_questions, BOOLEAN),
        TSR_READABLE(TsrExportForm, offers_explanation, BOOLEAN),
        TSR_READABLE(TsrExportForm, can_export, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_export_form_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, G_CALLBACK(update));
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_export_form_init(TsrExportForm *self)
{
    self->explains = self->has_range = TRUE;
    self->task = tsr_task_new();
    g_signal_connect_object(self->task, "finished", G_CALLBACK(on_run_made), self,
                            G_CONNECT_SWAPPED);
}

static void begin_assignment(TsrExportForm *self, TsrAssignment *assignment)
{
    g_autofree char *forecast = tsr_homework_page_dup_forecast(assignment);

    self->has_range = FALSE;
    self->can_export = tsr_assignment_count(assignment) > 0;
    self->summary = g_strjoin(
        "\n\n",
        _("Pupils do its traces in a browser, and download their answers for you to mark as usual."),
        forecast, NULL);
}

TsrExportForm *tsr_export_form_new(TsrWorkspace *workspace, TsrDocument *subject,
                                   TsrPrompter *prompter)
{
    TsrExportForm *self = g_object_new(TSR_TYPE_EXPORT_FORM, NULL);

    self->prompter = g_object_ref(prompter);
    self->range_label = g_strdup(TSR_IS_LESSON(subject) ? _("Scenes") : _("Steps"));
    if (subject == NULL) {
        self->run_scene = tsr_session_make_scene(workspace->tabs->front);
        self->document = g_object_ref(self->run_scene->document);
        self->asks = workspace->tabs->predict;
        self->summary = g_strdup(_("Counting the steps…"));
        preview_scene(self, self->run_scene);
    } else {
        tsr_lesson_player_keep_edits(workspace->player);
        self->document = tsr_document_duplicate(subject);
    }
    if (TSR_IS_ASSIGNMENT(subject))
        begin_assignment(self, TSR_ASSIGNMENT(self->document));
    if (TSR_IS_LESSON(subject) && tsr_lesson_count(TSR_LESSON(subject)) > 0) {
        self->can_export = TRUE;
        set_range(self, 1, (int)tsr_lesson_count(TSR_LESSON(subject)));
    }
    self->subject = tsr_document_dup_title(self->document);
    update(self);
    return self;
}
