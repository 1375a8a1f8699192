#include "tsr-session.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "tsr-catalogue.h"
#include "tsr-choices.h"
#include "tsr-examples.h"
#include "tsr-settings.h"

#include <math.h>

#define GLIDE_SECONDS 0.16
enum { TICK_MILLISECONDS = 100 };

typedef struct {
    const TsrActivity *activity;
    GSimpleActionGroup *actions;
    GPtrArray *modes;
    GPtrArray *tasks;
    TsrMode *current;
    TsrTreeControl *tree;

    TsrDocument *document;
    GSignalGroup *document_signals;
    char *stock_name;
    gboolean is_from_lesson;

    TsrRun *run;
    GSignalGroup *stepper_signals;
    TsrFigure *figure;
    TsrFigure *side;
    gboolean has_timeline;
    gboolean plays_itself;
    gboolean
        awaits_step; /* a scene's step, zoom and node are to be shown as soon as there is a run */
    guint wanted_step;
    int wanted_zoom;
    guint wanted_node;

    TsrQuiz *quiz;
    gboolean hide_answers;
    gboolean is_revealed;
    gboolean is_active;
    gboolean forbids_hints;
    const TsrPointerInput *pressed; /* of the present mode, from a press until its release */
    double glide_seconds;           /* that are left */
    guint ticker;

    /* While this is above 0, a change is only noted, and one update follows them all. */
    guint n_holds;
    gboolean has_changed;

    /* Properties */
    char *mode;
    char *algorithm;
    char *headline;
    char *note;
    char *banner;
    char *task;
    char *label;
    char *side_label;
    gboolean has_side;
    gboolean is_moving;
    gboolean shows_tools;
    gboolean is_task;
} TsrSessionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrSession, tsr_session, G_TYPE_OBJECT)

enum { CHANGED, JOB_STARTED, TOAST, COPIED, SAVE_AS, OFFERED, N_SIGNALS };
static guint signals[N_SIGNALS];

#define PRIVATE(self) ((TsrSessionPrivate *)tsr_session_get_instance_private(self))

/* Calls a function of a class, if it has one. */
#define CALL(function, ...) ((function) != NULL ? (function)(__VA_ARGS__) : (void)0)

static const TsrModeClass *mode_class(TsrSession *self)
{
    return TSR_MODE_GET_CLASS(PRIVATE(self)->current);
}

/* Working out what is shown */

static void enable_actions(TsrSession *self, const TsrAction *table, gboolean apply,
                           GPtrArray *disabled)
{
    for (const TsrAction *row = table; row != NULL && row->name != NULL; row++)
        tsr_actions_enable(
            PRIVATE(self)->actions, row->name,
            apply && !g_ptr_array_find_with_equal_func(disabled, row->name, g_str_equal, NULL));
}

static gboolean on_tick(gpointer self);

static void publish(TsrSession *self, const TsrDisplay *display)
{
    TsrSessionPrivate *priv = PRIVATE(self);

    priv->side = display->side;
    priv->has_timeline = display->has_timeline;
    priv->plays_itself = display->plays_itself;
    tsr_store_string(self, &priv->mode, mode_class(self)->id);
    tsr_store_string(self, &priv->algorithm, priv->current->algorithm->id);
    tsr_store_string(self, &priv->headline, display->headline->str);
    tsr_store_string(self, &priv->note, display->note->str);
    tsr_store_string(self, &priv->banner, display->banner);
    tsr_store_string(self, &priv->task, display->task);
    tsr_store_string(self, &priv->label, tsr_run_get_label(priv->run));
    tsr_store_string(self, &priv->side_label, display->side_label);
    tsr_store_int(self, &priv->has_side, display->side != NULL);
    tsr_store_int(self, &priv->is_moving, display->is_moving || priv->glide_seconds > 0);

    if (priv->forbids_hints)
        g_ptr_array_add(display->disabled, (char *)"hint");
    enable_actions(self, TSR_SESSION_GET_CLASS(self)->actions, TRUE, display->disabled);
    for (guint i = 0; i < priv->modes->len; i++) {
        TsrMode *mode = priv->modes->pdata[i];

        tsr_store_int(mode, &mode->is_current, mode == priv->current);
        enable_actions(self, TSR_MODE_GET_CLASS(mode)->actions, mode->is_current,
                       display->disabled);
    }

    if (!priv->is_active || !(display->is_ticking || tsr_session_is_working(self)))
        g_clear_handle_id(&priv->ticker, g_source_remove);
    else if (priv->ticker == 0)
        priv->ticker = g_timeout_add(TICK_MILLISECONDS, on_tick, self);
}

static void take_run(TsrSession *self, TsrRun *run)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    TsrStepper *stepper = tsr_run_get_stepper(run);

    g_set_object(&priv->run, run);
    g_signal_group_set_target(priv->stepper_signals, stepper);
    if (priv->awaits_step && tsr_stepper_get_length(stepper) > 0) {
        priv->awaits_step = FALSE;
        tsr_stepper_seek(stepper, priv->wanted_step);
    }
    if (priv->quiz != NULL)
        tsr_quiz_follow(priv->quiz, stepper);
    tsr_run_set_hide_answers(run, tsr_session_hides_answers(self));
}

static void show_tree(TsrSession *self)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    TsrTreeFigure *figure = tsr_tree_figure_cast(priv->figure);

    if (tsr_tree_control_show(priv->tree, priv->current->algorithm, priv->run, figure))
        tsr_session_start_glide(self);
    if (figure != NULL)
        figure->lag = tsr_session_get_glide(self);
}

/* The figure beside a tree follows the chosen node, so choosing one means drawing again. */
static TsrFigure *draw(TsrSession *self)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    TsrFigure *figure = tsr_run_draw(priv->run);

    if (priv->wanted_node == 0 || priv->awaits_step || tsr_tree_figure_cast(figure) == NULL)
        return figure;
    tsr_tree_figure_choose(tsr_tree_figure_cast(figure), priv->wanted_node);
    priv->wanted_node = 0;
    return tsr_run_draw(priv->run);
}

/* A new figure of the same class inherits the old one's zoom and pan. */
static void show(TsrSession *self)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    TsrFigure before = priv->figure != NULL ? *priv->figure : (TsrFigure){NULL};
    g_autoptr(GString) headline = g_string_new(NULL);
    g_autoptr(GString) note = g_string_new(NULL);
    g_autoptr(GPtrArray) disabled = g_ptr_array_new();
    const TsrFigure *old = priv->figure;

    take_run(self, mode_class(self)->get_run(priv->current));
    priv->figure = draw(self);

    gboolean inherits = priv->figure->klass == before.klass && priv->figure != old;
    TsrDisplay display = {
        priv->figure, tsr_run_get_side(priv->run), tsr_run_get_side_label(priv->run), headline,
        note,         .disabled = disabled};

    display.has_timeline = tsr_stepper_get_length(tsr_run_get_stepper(priv->run)) > 0;
    if (inherits)
        *priv->figure = before;
    if (priv->wanted_zoom != 0)
        tsr_figure_set_zoom(priv->figure, priv->wanted_zoom);
    if (!tsr_session_awaits_run(self))
        priv->wanted_zoom = 0;
    priv->figure->quiz = tsr_quiz_is_posed(priv->quiz) ? NULL : priv->quiz;
    if (display.side != NULL)
        display.side->quiz = priv->figure->quiz;
    show_tree(self);
    CALL(mode_class(self)->show, priv->current, &display);
    CALL(TSR_SESSION_GET_CLASS(self)->show, self, &display);
    if (inherits && before.bounds.width > 0)
        tsr_figure_fit(priv->figure, before.bounds, before.em);
    publish(self, &display);
}

static void hold(TsrSession *self)
{
    PRIVATE(self)->n_holds++;
}

/* Showing may itself change something, as when it stops the ball at a question, so it is repeated.
 */
static void release(TsrSession *self)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    gboolean is_due = priv->n_holds == 1 && priv->has_changed && priv->document != NULL;

    while (is_due && priv->has_changed) {
        priv->has_changed = FALSE;
        show(self);
    }
    priv->n_holds--;
    if (is_due)
        g_signal_emit(self, signals[CHANGED], 0);
}

/* Ends a hold during which something has certainly changed. */
static void release_changed(TsrSession *self)
{
    PRIVATE(self)->has_changed = TRUE;
    release(self);
}

static void on_changed(TsrSession *self)
{
    hold(self);
    release_changed(self);
}

static gboolean on_tick(gpointer self)
{
    on_changed(self);
    return G_SOURCE_CONTINUE;
}

void tsr_session_advance(TsrSession *self, double seconds, gboolean glides)
{
    TsrSessionPrivate *priv = PRIVATE(self);

    hold(self);
    priv->glide_seconds = glides ? MAX(priv->glide_seconds - seconds, 0) : 0;
    CALL(mode_class(self)->animate, priv->current, seconds);
    if (!priv->has_changed)
        show(self);
    release(self);
}

void tsr_session_start_glide(TsrSession *self)
{
    PRIVATE(self)->glide_seconds = GLIDE_SECONDS;
}

double tsr_session_get_glide(TsrSession *self)
{
    return pow(PRIVATE(self)->glide_seconds / GLIDE_SECONDS, 3);
}

TsrRun *tsr_session_get_run(TsrSession *self)
{
    return PRIVATE(self)->run;
}

TsrStepper *tsr_session_get_stepper(TsrSession *self)
{
    return tsr_run_get_stepper(PRIVATE(self)->run);
}

TsrFigure *tsr_session_get_figure(TsrSession *self, gboolean side)
{
    return side ? PRIVATE(self)->side : PRIVATE(self)->figure;
}

const char *tsr_session_get_headline(TsrSession *self)
{
    return PRIVATE(self)->headline != NULL ? PRIVATE(self)->headline : "";
}

const char *tsr_session_get_note(TsrSession *self)
{
    return PRIVATE(self)->note != NULL ? PRIVATE(self)->note : "";
}

const char *tsr_session_get_banner(TsrSession *self)
{
    return PRIVATE(self)->banner != NULL ? PRIVATE(self)->banner : "";
}

const char *tsr_session_get_task(TsrSession *self)
{
    return PRIVATE(self)->task;
}

gboolean tsr_session_has_timeline(TsrSession *self)
{
    return PRIVATE(self)->has_timeline;
}

gboolean tsr_session_plays_itself(TsrSession *self)
{
    return PRIVATE(self)->plays_itself;
}

void tsr_session_redraw(TsrSession *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

/* Modes */

GPtrArray *tsr_session_get_modes(TsrSession *self)
{
    return PRIVATE(self)->modes;
}

TsrMode *tsr_session_get_mode(TsrSession *self)
{
    return PRIVATE(self)->current;
}

void tsr_session_set_mode(TsrSession *self, gpointer mode)
{
    TsrSessionPrivate *priv = PRIVATE(self);

    hold(self);
    tsr_session_release(self);
    if (mode != priv->current) {
        CALL(mode_class(self)->leave, priv->current);
        tsr_mode_stop_tasks(priv->current);
        priv->glide_seconds = 0;
    }
    priv->current = mode;
    priv->current->options = tsr_tree_control_get_options(priv->tree, priv->current->algorithm);
    tsr_mode_enable_tasks(mode, priv->is_active);
    CALL(mode_class(self)->enter, priv->current);
    CALL(TSR_SESSION_GET_CLASS(self)->entered, self);
    release_changed(self);
}

TsrMode *tsr_session_find_mode(TsrSession *self, const char *id)
{
    const GPtrArray *modes = PRIVATE(self)->modes;

    for (guint i = 0; i < modes->len; i++)
        if (g_strcmp0(TSR_MODE_GET_CLASS(modes->pdata[i])->id, id) == 0)
            return modes->pdata[i];
    return NULL;
}

static const TsrAlgorithm *find_variant(TsrMode *mode, int place)
{
    return tsr_algorithm_find_in_mode(PRIVATE(mode->session)->activity->algorithms,
                                      TSR_MODE_GET_CLASS(mode)->id, (guint)place);
}

void tsr_session_set_algorithm(TsrSession *self, const TsrAlgorithm *algorithm)
{
    TsrMode *mode = tsr_session_find_mode(self, algorithm->mode);

    mode->algorithm = algorithm;
    for (int place = 0; find_variant(mode, place) != NULL; place++)
        if (find_variant(mode, place) == algorithm)
            tsr_store_int(mode, &mode->variant, place);
    tsr_session_set_mode(self, mode);
}

static void on_variant_chosen(TsrMode *mode)
{
    if (find_variant(mode, mode->variant) != NULL)
        tsr_session_set_algorithm(mode->session, find_variant(mode, mode->variant));
}

static void on_options_written(TsrSession *self)
{
    tsr_session_set_mode(self, PRIVATE(self)->current);
}

static void on_mode_written(TsrSession *self)
{
    if (tsr_session_find_mode(self, PRIVATE(self)->mode) != NULL)
        tsr_session_set_mode(self, tsr_session_find_mode(self, PRIVATE(self)->mode));
}

static void on_algorithm_written(TsrSession *self)
{
    const TsrAlgorithm *algorithm =
        tsr_algorithm_find(PRIVATE(self)->activity->algorithms, PRIVATE(self)->algorithm);

    if (algorithm != NULL)
        tsr_session_set_algorithm(self, algorithm);
}

void tsr_session_set_active(TsrSession *self, gboolean active)
{
    hold(self);
    tsr_session_release(self);
    PRIVATE(self)->is_active = active;
    tsr_mode_enable_tasks(PRIVATE(self)->current, active);
    release_changed(self);
}

gboolean tsr_session_is_active(TsrSession *self)
{
    return PRIVATE(self)->is_active;
}

gboolean tsr_session_is_working(TsrSession *self)
{
    return tsr_mode_is_working(PRIVATE(self)->current);
}

void tsr_session_set_presenting(TsrSession *self, gboolean presenting)
{
    if (presenting == tsr_session_is_presenting(self))
        return;
    tsr_store_int(self, &PRIVATE(self)->shows_tools, !presenting);
    on_changed(self);
}

gboolean tsr_session_is_presenting(TsrSession *self)
{
    return !PRIVATE(self)->shows_tools;
}

void tsr_session_set_as_task(TsrSession *self, gboolean allows_hints)
{
    PRIVATE(self)->forbids_hints = !allows_hints;
    tsr_store_int(self, &PRIVATE(self)->is_task, TRUE);
    tsr_session_set_hide_answers(self, TRUE);
}

gboolean tsr_session_is_task(TsrSession *self)
{
    return PRIVATE(self)->is_task;
}

/* The document */

TsrDocument *tsr_session_get_document(TsrSession *self)
{
    return PRIVATE(self)->document;
}

void tsr_session_set_document(TsrSession *self, TsrDocument *document)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    TsrDocument *old =
        priv->document; /* the modes refer to it until they have loaded the new one */

    hold(self);
    tsr_session_release(self);
    priv->document = g_object_ref(document);
    g_signal_group_set_target(priv->document_signals, document);
    g_free(priv->stock_name);
    priv->stock_name =
        tsr_document_get_file(document) == NULL ? g_strdup(tsr_document_get_name(document)) : NULL;
    priv->is_revealed = priv->is_from_lesson = priv->awaits_step = FALSE;
    priv->wanted_zoom = 0;
    priv->wanted_node = 0;
    priv->figure = NULL;
    for (guint i = 0; i < priv->modes->len; i++)
        CALL(TSR_MODE_GET_CLASS(priv->modes->pdata[i])->load, priv->modes->pdata[i]);
    CALL(TSR_SESSION_GET_CLASS(self)->load, self);
    tsr_session_set_mode(self, priv->current);
    release_changed(self);
    g_clear_object(&old);
}

static void on_edited(TsrSession *self)
{
    TsrSessionPrivate *priv = PRIVATE(self);

    priv->awaits_step = FALSE;
    for (guint i = 0; i < priv->modes->len; i++)
        CALL(TSR_MODE_GET_CLASS(priv->modes->pdata[i])->edited, priv->modes->pdata[i]);
    CALL(TSR_SESSION_GET_CLASS(self)->edited, self);
    release_changed(self);
}

void tsr_session_apply(TsrSession *self, TsrMove *move)
{
    tsr_document_apply(PRIVATE(self)->document, move);
}

TsrHistory *tsr_session_get_history(TsrSession *self, gboolean for_redo)
{
    TsrHistory *own = mode_class(self)->get_history != NULL
                          ? mode_class(self)->get_history(PRIVATE(self)->current, for_redo)
                          : NULL;

    return own != NULL ? own : tsr_document_get_history(PRIVATE(self)->document);
}

gboolean tsr_session_has_stock_name(TsrSession *self)
{
    const TsrSessionPrivate *priv = PRIVATE(self);

    return priv->stock_name != NULL &&
           g_strcmp0(priv->stock_name, tsr_document_get_name(priv->document)) == 0;
}

void tsr_session_prepare_save(TsrSession *self)
{
    hold(self);
    CALL(TSR_SESSION_GET_CLASS(self)->prepare_save, self);
    release_changed(self);
}

const char *tsr_session_finish_save(TsrSession *self)
{
    return TSR_SESSION_GET_CLASS(self)->saved != NULL ? TSR_SESSION_GET_CLASS(self)->saved(self)
                                                      : NULL;
}

void tsr_session_copy(TsrSession *self)
{
    const TsrSessionClass *klass = TSR_SESSION_GET_CLASS(self);
    g_autofree char *text = klass->copy_part != NULL ? klass->copy_part(self) : NULL;

    if (text == NULL)
        text = tsr_document_to_text(PRIVATE(self)->document);
    g_signal_emit(self, signals[COPIED], 0, text);
    tsr_session_toast(self, _("Copied as text"));
}

/* Another type of document, such as a program in the other language, is no edit of this one. */
void tsr_session_paste(TsrSession *self, TsrDocument *pasted)
{
    const TsrSessionClass *klass = TSR_SESSION_GET_CLASS(self);
    TsrDocument *document = PRIVATE(self)->document;

    hold(self);
    if (G_OBJECT_TYPE(pasted) != G_OBJECT_TYPE(document))
        tsr_session_offer(self, pasted);
    else if (klass->paste_part == NULL || !klass->paste_part(self, pasted))
        tsr_document_apply(document, tsr_document_move_replace(document, pasted));
    release_changed(self);
}

typedef struct {
    const TsrCatalogue *catalogue;
    int difficulty;
    guint32 seed;
} Order;

static gpointer generate_in_thread(gpointer input, TsrJob *job, GError **error)
{
    const Order *order = input;
    g_autoptr(TsrDocument) document =
        order->catalogue->generate(order->difficulty, order->seed, job, error);

    return document != NULL ? tsr_document_copy(document) : NULL; /* which is unmodified */
}

static void on_generated(TsrSession *self, TsrTask *task)
{
    if (tsr_task_get_result(task) != NULL)
        tsr_session_offer(self, tsr_task_get_result(task));
}

void tsr_session_generate(TsrSession *self, int difficulty, guint32 seed)
{
    static const TsrWork GENERATE = {generate_in_thread, g_free, g_object_unref};
    Order order = {PRIVATE(self)->activity->catalogue, difficulty, seed};

    tsr_task_start(PRIVATE(self)->tasks->pdata[0], &GENERATE, g_memdup2(&order, sizeof order),
                   _("Generating…"));
}

TsrSheetRequest tsr_session_make_request(TsrSession *self)
{
    const TsrSessionPrivate *priv = PRIVATE(self);
    TsrSheetRequest request = {tsr_document_duplicate(priv->document),
                               !tsr_session_hides_answers(self), priv->current->algorithm,
                               priv->current->options, .step = tsr_session_get_step(self)};

    CALL(mode_class(self)->complete_request, priv->current, &request);
    CALL(TSR_SESSION_GET_CLASS(self)->complete_request, self, &request);
    return request;
}

/* Input */

gboolean tsr_session_press_key(TsrSession *self, gunichar key, gboolean shift)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    int choice = tsr_quiz_find_key(priv->quiz, key);

    if (choice != TSR_NO_CHOICE)
        return tsr_quiz_answer(priv->quiz, choice);
    if (tsr_session_is_presenting(self))
        return FALSE;
    hold(self);

    gboolean is_used =
        tsr_tree_control_press_key(priv->tree, key) ||
        (mode_class(self)->key != NULL && mode_class(self)->key(priv->current, key, shift));
    release_changed(self);
    return is_used;
}

static int find_choice(TsrSession *self, gboolean side, TsrXY at)
{
    const TsrFigure *figure = PRIVATE(self)->figure;

    return side ? TSR_NO_CHOICE
                : tsr_choices_find(figure, tsr_viewport_to_canvas(&figure->viewport, at));
}

gboolean tsr_session_is_on_choice(TsrSession *self, TsrXY at)
{
    return find_choice(self, FALSE, at) != TSR_NO_CHOICE;
}

static TsrTreeFigure *get_tree(TsrSession *self, gboolean side)
{
    return tsr_tree_figure_cast(tsr_session_get_figure(self, side));
}

static void drag_tree(TsrMode *mode, TsrXY at)
{
    tsr_tree_control_drag(PRIVATE(mode->session)->tree, at);
}

static void release_tree(TsrMode *mode)
{
    tsr_tree_control_release(PRIVATE(mode->session)->tree);
}

static const TsrPointerInput TREE_INPUT = {.drag = drag_tree, .release = release_tree};

/* A mode gets no input from a tree, which behaves alike in all. */
static const TsrPointerInput *get_input(TsrSession *self, gboolean side)
{
    if (get_tree(self, side) != NULL)
        return &TREE_INPUT;
    return side ? &mode_class(self)->side_pointer : &mode_class(self)->pointer;
}

gboolean tsr_session_can_grab(TsrSession *self, gboolean side, TsrXY at)
{
    const TsrPointerInput *input = get_input(self, side);
    const TsrTreeFigure *tree = get_tree(self, side);

    return find_choice(self, side, at) != TSR_NO_CHOICE ||
           (tree != NULL && tsr_tree_figure_find(tree, at).node != TSR_NO_NODE) ||
           (input->can_grab != NULL && input->can_grab(PRIVATE(self)->current, at));
}

void tsr_session_press(TsrSession *self, gboolean side, TsrXY at, gboolean secondary)
{
    TsrSessionPrivate *priv = PRIVATE(self);

    hold(self);
    tsr_session_release(self);
    if (find_choice(self, side, at) != TSR_NO_CHOICE) {
        tsr_quiz_answer(priv->quiz, find_choice(self, side, at));
    } else if (get_tree(self, side) != NULL) {
        priv->pressed = &TREE_INPUT;
        tsr_tree_control_press(priv->tree, get_tree(self, side), at);
    } else {
        priv->pressed = get_input(self, side);
        CALL(priv->pressed->press, priv->current, at, secondary);
    }
    release_changed(self);
}

void tsr_session_drag(TsrSession *self, TsrXY at)
{
    if (PRIVATE(self)->pressed == NULL)
        return;
    hold(self);
    CALL(PRIVATE(self)->pressed->drag, PRIVATE(self)->current, at);
    release_changed(self);
}

void tsr_session_release(TsrSession *self)
{
    const TsrPointerInput *input = g_steal_pointer(&PRIVATE(self)->pressed);

    if (input == NULL)
        return;
    hold(self);
    CALL(input->release, PRIVATE(self)->current);
    release_changed(self);
}

void tsr_session_reset(TsrSession *self)
{
    hold(self);
    tsr_session_release(self);
    PRIVATE(self)->is_revealed = FALSE;
    tsr_session_zoom(self, 0);
    if (mode_class(self)->reset != NULL)
        mode_class(self)->reset(PRIVATE(self)->current);
    else
        tsr_session_seek(self, 0);
    release_changed(self);
}

static int get_zoom(TsrSession *self)
{
    return (int)lround(log2(PRIVATE(self)->figure->viewport.zoom) * TSR_ZOOM_STEPS_TO_DOUBLE);
}

void tsr_session_zoom(TsrSession *self, int steps)
{
    tsr_figure_set_zoom(PRIVATE(self)->figure, steps == 0 ? 0 : get_zoom(self) + steps);
    on_changed(self);
}

void tsr_session_follow_node(TsrSession *self)
{
    if (get_tree(self, FALSE) != NULL)
        get_tree(self, FALSE)->chosen.node = TSR_NO_NODE;
    PRIVATE(self)->figure->viewport.revealing = TRUE;
    tsr_figure_set_zoom(PRIVATE(self)->figure, MAX(get_zoom(self), TSR_LEGIBLE_ZOOM_STEPS));
    on_changed(self);
}

/* Answers */

void tsr_session_set_hide_answers(TsrSession *self, gboolean hide_answers)
{
    PRIVATE(self)->hide_answers = hide_answers;
    PRIVATE(self)->is_revealed = FALSE;
    on_changed(self);
}

gboolean tsr_session_hides_answers(TsrSession *self)
{
    const TsrSessionPrivate *priv = PRIVATE(self);

    if (tsr_quiz_get_question(priv->quiz) != NULL)
        return tsr_quiz_is_unfinished(priv->quiz);
    return priv->hide_answers && !priv->is_revealed;
}

gboolean tsr_session_set_revealed(TsrSession *self, gboolean revealed)
{
    gboolean is_change = PRIVATE(self)->hide_answers && revealed != PRIVATE(self)->is_revealed;

    PRIVATE(self)->is_revealed = revealed;
    on_changed(self);
    return is_change;
}

void tsr_session_set_quiz(TsrSession *self, TsrQuiz *quiz)
{
    TsrSessionPrivate *priv = PRIVATE(self);

    if (priv->quiz != NULL)
        g_signal_handlers_disconnect_by_data(priv->quiz, self);
    g_set_object(&priv->quiz, quiz);
    if (quiz != NULL)
        g_signal_connect_object(quiz, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_changed(self);
}

TsrQuiz *tsr_session_get_quiz(TsrSession *self)
{
    return PRIVATE(self)->quiz;
}

/* Lessons */

TsrScene *tsr_session_make_scene(TsrSession *self)
{
    TsrScene *scene = tsr_scene_new();
    const TsrTreeFigure *tree = get_tree(self, FALSE);

    scene->document = tsr_document_duplicate(PRIVATE(self)->document);
    scene->algorithm = PRIVATE(self)->current->algorithm;
    scene->search = PRIVATE(self)->current->options;
    scene->step = tsr_session_get_step(self);
    scene->zoom = get_zoom(self);
    if (tree != NULL && tree->chosen.pane + 1 == tree->n_panes)
        scene->node = tree->chosen.node + 1; /* TSR_NO_NODE becomes 0 */
    CALL(mode_class(self)->complete_scene, PRIVATE(self)->current, scene);
    CALL(TSR_SESSION_GET_CLASS(self)->complete_scene, self, scene);
    scene->until = scene->step;
    return scene;
}

/* The copy has no file, so saving it cannot overwrite the one that the scene was made from. */
void tsr_session_show_scene(TsrSession *self, const TsrScene *scene)
{
    TsrSessionPrivate *priv = PRIVATE(self);
    g_autoptr(TsrDocument) copy = tsr_document_copy(scene->document);

    hold(self);
    tsr_session_set_document(self, copy);
    priv->is_from_lesson = priv->awaits_step = TRUE;
    priv->wanted_step = scene->step;
    priv->wanted_zoom = scene->zoom;
    priv->wanted_node = scene->node;
    tsr_tree_control_set_options(priv->tree, scene->search);
    tsr_session_set_algorithm(self, scene->algorithm);
    CALL(TSR_SESSION_GET_CLASS(self)->follow_scene, self, scene);
    release_changed(self);
}

gboolean tsr_session_is_from_lesson(TsrSession *self)
{
    return PRIVATE(self)->is_from_lesson && tsr_document_get_file(PRIVATE(self)->document) == NULL;
}

gboolean tsr_session_awaits_run(TsrSession *self)
{
    return PRIVATE(self)->awaits_step && tsr_session_is_working(self);
}

guint tsr_session_get_step(TsrSession *self)
{
    return tsr_session_awaits_run(self) ? PRIVATE(self)->wanted_step
                                        : tsr_stepper_get_position(tsr_session_get_stepper(self));
}

void tsr_session_seek(TsrSession *self, guint step)
{
    PRIVATE(self)->wanted_step = step;
    tsr_stepper_seek(tsr_session_get_stepper(self), step);
}

/* The object */

void tsr_session_toast(TsrSession *self, const char *text)
{
    g_signal_emit(self, signals[TOAST], 0, text);
}

void tsr_session_ask_to_save_as(TsrSession *self, const char *name)
{
    g_signal_emit(self, signals[SAVE_AS], 0, name);
}

void tsr_session_offer(TsrSession *self, TsrDocument *document)
{
    g_signal_emit(self, signals[OFFERED], 0, document);
}

static void on_job_started(TsrSession *self, TsrJob *job, const char *label)
{
    g_signal_emit(self, signals[JOB_STARTED], 0, job, label);
}

gpointer tsr_session_add_mode(gpointer self, GType type)
{
    TsrMode *mode = g_object_new(type, NULL);

    mode->session = self;
    g_signal_connect(mode, "variant-chosen", G_CALLBACK(on_variant_chosen), NULL);
    g_ptr_array_add(PRIVATE(self)->modes, mode);
    g_signal_connect_object(mode, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(mode, "job-started", G_CALLBACK(on_job_started), self,
                            G_CONNECT_SWAPPED);
    return mode;
}

TsrTask *tsr_session_new_task(gpointer self, GCallback finished)
{
    TsrTask *task = tsr_task_new();

    g_ptr_array_add(PRIVATE(self)->tasks, task);
    g_signal_connect_object(task, "finished", finished, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(task, "job-started", G_CALLBACK(on_job_started), self,
                            G_CONNECT_SWAPPED);
    return task;
}

static void add_actions(TsrSession *self, const TsrAction *table, gpointer object)
{
    GActionMap *map = G_ACTION_MAP(PRIVATE(self)->actions);

    tsr_actions_add_properties(map, object);
    tsr_actions_add(map, table, object);
    for (const TsrAction *row = table; row != NULL && row->name != NULL; row++)
        g_signal_connect_object(g_action_map_lookup_action(map, row->name), "activate",
                                G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

TsrSession *tsr_session_new(const TsrActivity *activity)
{
    TsrSession *self = g_object_new(activity->get_session_type(), NULL);
    TsrSessionPrivate *priv = PRIVATE(self);
    g_autoptr(TsrDocument) first = tsr_examples_load(activity->examples[0].path);

    priv->activity = activity;
    priv->current = priv->modes->pdata[0];
    priv->tree = tsr_tree_control_new(activity->algorithms);
    g_signal_connect_object(priv->tree, "changed", G_CALLBACK(on_options_written), self,
                            G_CONNECT_SWAPPED);
    add_actions(self, NULL, priv->tree);
    add_actions(self, TSR_SESSION_GET_CLASS(self)->actions, self);
    for (guint i = 0; i < priv->modes->len; i++) {
        TsrMode *mode = priv->modes->pdata[i];
        GString *names = g_string_new(NULL);

        for (int place = 0; find_variant(mode, place) != NULL; place++) {
            g_autofree char *title = tsr_algorithm_dup_title(find_variant(mode, place));
            g_string_append_printf(names, "%s\n", title);
        }
        mode->variant_names = g_string_free(names, FALSE);
        if (mode->algorithm == NULL)
            mode->algorithm =
                find_variant(mode, 0) != NULL ? find_variant(mode, 0) : activity->algorithms;
        add_actions(self, TSR_MODE_GET_CLASS(mode)->actions, mode);
    }
    tsr_session_set_document(self, first);
    return self;
}

const TsrActivity *tsr_session_get_activity(TsrSession *self)
{
    return PRIVATE(self)->activity;
}

TsrTreeControl *tsr_session_get_tree_control(TsrSession *self)
{
    return PRIVATE(self)->tree;
}

GActionGroup *tsr_session_get_actions(TsrSession *self)
{
    return G_ACTION_GROUP(PRIVATE(self)->actions);
}

/* A view may still ask for the last figure, so that stays until the session is finalised. */
static void tsr_session_dispose(GObject *object)
{
    TsrSessionPrivate *priv = PRIVATE(TSR_SESSION(object));

    priv->n_holds++;
    g_clear_handle_id(&priv->ticker, g_source_remove);
    tsr_actions_remove_all(priv->actions);
    tsr_mode_stop_tasks(priv->current);
    for (guint i = 0; i < priv->tasks->len; i++)
        tsr_task_clear(priv->tasks->pdata[i]);
    g_signal_group_set_target(priv->document_signals, NULL);
    g_signal_group_set_target(priv->stepper_signals, NULL);
    G_OBJECT_CLASS(tsr_session_parent_class)->dispose(object);
}

static void tsr_session_finalize(GObject *object)
{
    TsrSessionPrivate *priv = PRIVATE(TSR_SESSION(object));

    g_object_unref(priv->document_signals);
    g_object_unref(priv->stepper_signals);
    g_object_unref(priv->actions);
    g_object_unref(priv->tree);
    g_clear_object(&priv->run);
    g_ptr_array_unref(priv->modes);
    g_ptr_array_unref(priv->tasks);
    g_clear_object(&priv->quiz);
    g_clear_object(&priv->document);
    g_free(priv->stock_name);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_session_parent_class)->finalize(object);
}

void tsr_session_class_install_properties(gpointer klass, const TsrProperty *table)
{
    tsr_properties_install(klass, table, 0, G_CALLBACK(on_changed));
}

static void tsr_session_class_init(TsrSessionClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrSessionPrivate, mode, STRING, on_mode_written),
        TSR_WRITABLE(TsrSessionPrivate, algorithm, STRING, on_algorithm_written),
        TSR_READABLE(TsrSessionPrivate, headline, STRING),
        TSR_READABLE(TsrSessionPrivate, note, STRING),
        TSR_READABLE(TsrSessionPrivate, banner, STRING),
        TSR_READABLE(TsrSessionPrivate, task, STRING),
        TSR_READABLE(TsrSessionPrivate, label, STRING),
        TSR_READABLE(TsrSessionPrivate, side_label, STRING),
        TSR_READABLE(TsrSessionPrivate, has_side, BOOLEAN),
        TSR_READABLE(TsrSessionPrivate, is_moving, BOOLEAN),
        TSR_READABLE(TsrSessionPrivate, shows_tools, BOOLEAN),
        TSR_READABLE(TsrSessionPrivate, is_task, BOOLEAN),
        {NULL},
    };

    G_OBJECT_CLASS(klass)->dispose = tsr_session_dispose;
    G_OBJECT_CLASS(klass)->finalize = tsr_session_finalize;
    tsr_properties_install(klass, PROPERTIES, TsrSession_private_offset, G_CALLBACK(on_changed));
    signals[CHANGED] = TSR_SIGNAL_NEW("changed", klass);
    signals[JOB_STARTED] = tsr_job_started_signal_new(klass);
    signals[TOAST] = TSR_SIGNAL_NEW_WITH("toast", klass, G_TYPE_STRING);
    signals[COPIED] = TSR_SIGNAL_NEW_WITH("copied", klass, G_TYPE_STRING);
    signals[SAVE_AS] = TSR_SIGNAL_NEW_WITH("save-as", klass, G_TYPE_STRING);
    signals[OFFERED] = TSR_SIGNAL_NEW_WITH("offered", klass, TSR_TYPE_DOCUMENT);
}

static void tsr_session_init(TsrSession *self)
{
    TsrSessionPrivate *priv = PRIVATE(self);

    priv->shows_tools = TRUE;
    priv->actions = g_simple_action_group_new();
    priv->modes = g_ptr_array_new_with_free_func(g_object_unref);
    priv->tasks = g_ptr_array_new_with_free_func(g_object_unref);
    tsr_session_new_task(self, G_CALLBACK(on_generated));

    /* The hold begins before a stepper that follows the document hears of an edit. */
    priv->document_signals = g_signal_group_new(TSR_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(priv->document_signals, "changed", G_CALLBACK(hold), self);
    g_signal_group_connect_data(priv->document_signals, "changed", G_CALLBACK(on_edited), self,
                                NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_group_connect_swapped(priv->document_signals, "notify", G_CALLBACK(on_changed), self);
    priv->stepper_signals = g_signal_group_new(TSR_TYPE_STEPPER);
    g_signal_group_connect_swapped(priv->stepper_signals, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_object(tsr_settings_get(), "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
}
