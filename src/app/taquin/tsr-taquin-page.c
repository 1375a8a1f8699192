/* The tab itself: its modes, and what it does for the window. */
#include "tsr-taquin-page-private.h"

#include "base/tsr-i18n.h"
#include "taquin/tsr-taquin-algorithms.h"
#include "tsr-resources.h"
#include "tsr-settings.h"

G_DEFINE_FINAL_TYPE(TsrTaquinPage, tsr_taquin_page, TSR_TYPE_PAGE)

const char *const TSR_TAQUIN_MODE_IDS[] = {"play", "edit", "solve", "search", NULL};

static const TsrTaquinRecord *record_of(gpointer page)
{
    return tsr_taquin_document_get_record(tsr_taquin_page_get_document(page));
}

void tsr_taquin_page_set_mode(TsrTaquinPage *self, TsrTaquinMode mode)
{
    self->stepper_is_stale |= mode != self->mode;
    self->mode = mode;
    self->hinting = self->editing_goal = FALSE;
    self->cursor = self->held = TSR_TAQUIN_NO_SLOT;
    self->typed = 0;
    self->typed_revision = 0;
    self->unedited = *tsr_taquin_record_get_start(record_of(self));
    tsr_taquin_page_retry(self);
    tsr_page_refresh(TSR_PAGE(self));
}

static void edited(TsrPage *page)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);

    self->review_is_stale = TRUE;
    tsr_taquin_page_stop_shuffling(self);
    self->held = TSR_TAQUIN_NO_SLOT;
    if (self->cursor >= tsr_taquin_count_slots(&record_of(self)->end.board))
        self->cursor = TSR_TAQUIN_NO_SLOT;
}

/* A game opens to be reviewed. A bare position opens in whatever mode the teacher was using. */
static void load(TsrPage *page)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);

    g_clear_object(&self->game);
    self->game = tsr_taquin_stepper_new(tsr_taquin_page_get_document(self));
    tsr_page_take_stepper(page, g_object_ref(self->game));
    tsr_taquin_page_stop_shuffling(self);
    g_clear_pointer(&self->review, tsr_taquin_review_unref);
    self->reviewing = record_of(self)->end.moves > 0;
    self->review_is_stale = self->stepper_is_stale = TRUE;
    tsr_taquin_page_set_mode(self, self->reviewing ? TSR_TAQUIN_PLAY : self->mode);
}

/* A game that came from a file is only rewound; a second Reset then clears it. */
static void reset(TsrPage *page)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);
    TsrDocument *document = tsr_page_get_document(page);

    self->hinting = FALSE;
    if (self->mode == TSR_TAQUIN_EDIT)
        tsr_taquin_page_set_start(self, &self->unedited, NULL);

    TsrStepper *stepper = tsr_page_get_stepper(page);
    if (self->mode != TSR_TAQUIN_PLAY ||
        (!tsr_document_get_modified(document) && tsr_stepper_get_position(stepper) > 0)) {
        tsr_stepper_seek(stepper, 0);
    } else if (tsr_stepper_get_length(stepper) > 0) {
        tsr_document_apply(document,
                           tsr_taquin_document_move_restart(TSR_TAQUIN_DOCUMENT(document)));
        tsr_page_show_toast(page, _("The game is cleared; Undo brings it back"));
    }
}

static const char *saved(TsrPage *page)
{
    return g_action_get_enabled(g_action_map_lookup_action(tsr_page_get_actions(page), "keep"))
               ? _("without the solution: Keep Solution adds it")
               : NULL;
}

static guint get_algorithm(const TsrTaquinPage *self)
{
    if (self->mode == TSR_TAQUIN_SOLVE)
        return self->by_rows ? TSR_TAQUIN_ALGORITHM_ROWS : TSR_TAQUIN_ALGORITHM_SHORTEST;
    if (self->mode == TSR_TAQUIN_SEARCH)
        return self->comparing ? TSR_TAQUIN_ALGORITHM_COMPARE
                               : tsr_taquin_algorithm_of_search(self->method);
    return self->mode == TSR_TAQUIN_EDIT ? TSR_TAQUIN_ALGORITHM_PARITY : TSR_TAQUIN_ALGORITHM_GAME;
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);

    request->choice = get_algorithm(self);
    if (self->mode == TSR_TAQUIN_SOLVE || self->mode == TSR_TAQUIN_SEARCH)
        request->attempt = tsr_taquin_document_new(&self->subject);
}

/* A figure's game has only the keys that moved a tile, and its solvers begin at its start. */
static void complete_scene(TsrPage *page, TsrScene *scene)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);

    scene->algorithm = get_algorithm(self);
    if (self->mode == TSR_TAQUIN_PLAY)
        scene->step = tsr_taquin_stepper_get_game(self->game).moves;
    else
        tsr_document_apply(scene->document,
                           tsr_taquin_document_move_set_start(TSR_TAQUIN_DOCUMENT(scene->document),
                                                              &self->subject));
}

static void follow_scene(TsrPage *page, const TsrScene *scene)
{
    static const TsrTaquinMode MODES[] = {TSR_TAQUIN_PLAY, TSR_TAQUIN_EDIT, TSR_TAQUIN_SOLVE,
                                          TSR_TAQUIN_SOLVE, TSR_TAQUIN_SEARCH};
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);

    self->reviewing = FALSE;
    self->by_rows = scene->algorithm == TSR_TAQUIN_ALGORITHM_ROWS;
    self->comparing = scene->algorithm == TSR_TAQUIN_ALGORITHM_COMPARE;
    if (scene->algorithm >= TSR_TAQUIN_ALGORITHM_FIRST_SEARCH)
        self->method = tsr_taquin_algorithm_get_search(
            scene->algorithm, tsr_taquin_record_get_start(record_of(self)));
    tsr_stepper_seek(TSR_STEPPER(self->game), 0);
    tsr_taquin_page_forget_run(self);
    tsr_taquin_page_set_mode(self, MODES[MIN(scene->algorithm, TSR_TAQUIN_ALGORITHM_COMPARE)]);
}

/* The widget. Nothing is solved for a tab that is not showing. */

static void tsr_taquin_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tsr_taquin_page_parent_class)->map(widget);
    tsr_page_refresh(TSR_PAGE(widget));
}

static void tsr_taquin_page_unmap(GtkWidget *widget)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(widget);

    GTK_WIDGET_CLASS(tsr_taquin_page_parent_class)->unmap(widget);
    if (!self->solving_is_shown)
        tsr_inquiry_clear(&self->solving);
    tsr_taquin_page_pause_review(self);
}

static void tsr_taquin_page_dispose(GObject *object)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(object);

    tsr_inquiry_clear(&self->solving);
    tsr_inquiry_clear(&self->review_inquiry);
    tsr_taquin_page_forget_lab(self);
    tsr_taquin_page_stop_shuffling(self);
    g_clear_object(&self->slide);
    g_clear_object(&self->game);
    g_clear_pointer(&self->store, tsr_pattern_db_store_unref);
    g_clear_pointer(&self->answer, tsr_taquin_answer_unref);
    g_clear_pointer(&self->review, tsr_taquin_review_unref);
    g_clear_pointer(&self->distance, g_free);
    g_clear_pointer(&self->photo, tsr_photo_unref);
    g_clear_pointer(&self->picture, g_free);
    G_OBJECT_CLASS(tsr_taquin_page_parent_class)->dispose(object);
}

static void tsr_taquin_page_class_init(TsrTaquinPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_taquin_page_dispose;
    widget_class->map = tsr_taquin_page_map;
    widget_class->unmap = tsr_taquin_page_unmap;
    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = tsr_taquin_page_refresh;
    page_class->reset = reset;
    page_class->saved = saved;
    page_class->complete_request = complete_request;
    page_class->complete_scene = complete_scene;
    page_class->follow_scene = follow_scene;
    page_class->predict_advice = N_("To predict which node is expanded next, choose Search.");
    page_class->paste_part = tsr_taquin_page_paste;

    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "taquin-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, mode_controls);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, status);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, columns);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, rows);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, goal_choice);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, search_choice);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, heuristic_choice);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, shortest_button);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, shuffle_button);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, chart_view);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, goal_card);
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, goal_picture);
}

static void tsr_taquin_page_init(TsrTaquinPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    self->store = tsr_pattern_db_store_new(0, g_get_num_processors());
    self->method = (TsrLabMethod){TSR_LAB_A_STAR, TSR_LAB_PATTERNS};
    tsr_taquin_page_add_actions(self);
    tsr_taquin_page_init_setup(self);
    tsr_taquin_page_init_showing(self);
    g_signal_connect_object(tsr_settings_get(), "changed::show-distance",
                            G_CALLBACK(tsr_page_refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tsr_settings_get(), "changed::light-digits",
                            G_CALLBACK(tsr_page_refresh), self, G_CONNECT_SWAPPED);
}
