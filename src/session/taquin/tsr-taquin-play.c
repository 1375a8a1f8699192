#include "tsr-taquin-play.h"

#include "base/tsr-i18n.h"
#include "taquin/format/tsr-keys-format.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/tsr-review-figure.h"
#include "taquin/tsr-taquin-figure.h"
#include "tsr-distance.h"
#include "tsr-taquin-start.h"

enum { LAST_ASCII = 127 };

struct _TsrTaquinPlay {
    TsrMode parent_instance;
    TsrRun *run;
    TsrTaquinStepper *game; /* the run's */
    TsrDistance distance;
    gboolean is_hinting;
    char *closing_line;

    gboolean review; /* a property: whether one is asked for */
    TsrTask *reviewing;
    TsrTaquinReview *last_review; /* stays in sight until the next is ready, and spares it work */
    guint n_valid;                /* of its distances, for the game as it is now */
    TsrReviewFigure chart;
};

G_DEFINE_FINAL_TYPE(TsrTaquinPlay, tsr_taquin_play, TSR_TYPE_MODE)

static const TsrTaquinRecord *record_of(TsrMode *mode)
{
    return tsr_taquin_document_get_record(tsr_taquin_document_of(mode->session));
}

TsrTaquinStepper *tsr_taquin_play_get_game(TsrTaquinPlay *self)
{
    return self->game;
}

gboolean tsr_taquin_play_follow_subject(TsrTaquinPlay *self, TsrDocument **subject)
{
    TsrTaquinDocument *document = tsr_taquin_document_of(TSR_MODE(self)->session);
    TsrTaquinDocument *old = (TsrTaquinDocument *)*subject;
    TsrPhoto *photo = tsr_taquin_document_get_photo(document);
    TsrTaquin board = tsr_taquin_stepper_get_game(self->game).board;

    if (tsr_taquin_count_misplaced(&board) == 0)
        board = *tsr_taquin_document_get_start(document);
    if (old != NULL && tsr_taquin_equal(&board, tsr_taquin_document_get_start(old)) &&
        photo == tsr_taquin_document_get_photo(old))
        return FALSE;
    g_clear_object(subject);
    *subject = tsr_taquin_document_new(&board);
    tsr_document_apply(*subject,
                       tsr_taquin_document_move_set_photo(TSR_TAQUIN_DOCUMENT(*subject), photo));
    return TRUE;
}

/* The review */

static gboolean shows_review(TsrTaquinPlay *self)
{
    return self->review && !tsr_session_hides_answers(TSR_MODE(self)->session);
}

static void restart_review(TsrTaquinPlay *self)
{
    tsr_task_clear(self->reviewing);
}

static void follow_review(TsrTaquinPlay *self)
{
    const TsrTaquinRecord *record = record_of(TSR_MODE(self));
    TsrTaquinReview *finished = tsr_task_get_result(self->reviewing);
    gboolean is_out_of_sight = !tsr_session_is_active(TSR_MODE(self)->session);

    if (!shows_review(self) || (is_out_of_sight && tsr_task_is_running(self->reviewing))) {
        tsr_task_clear(self->reviewing);
    } else if (tsr_task_is_ready(self->reviewing)) {
        TsrTaquinRequest request =
            tsr_taquin_request(tsr_taquin_record_get_start(record), TSR_LIMITS_FULL);
        g_autofree char *moves = tsr_taquin_record_dup_moves(record);

        self->n_valid =
            self->last_review != NULL
                ? tsr_taquin_review_count_valid(self->last_review, &request.board, moves)
                : 0;
        tsr_task_start(self->reviewing, &TSR_TAQUIN_REVIEWING,
                       tsr_taquin_review_order(&request, moves, self->last_review),
                       _("Reviewing the game…"));
    } else if (finished != NULL && finished != self->last_review) {
        g_clear_pointer(&self->last_review, tsr_taquin_review_unref);
        self->last_review = tsr_taquin_review_ref(finished);
        self->n_valid = finished->positions->len;
    }

    TsrTaquinReview *shown = shows_review(self) ? self->last_review : NULL;
    tsr_taquin_stepper_set_review(self->game, shown, shown != NULL ? self->n_valid : 0);
}

/* Showing */

static TsrRun *get_run(TsrMode *mode)
{
    TsrTaquinPlay *self = TSR_TAQUIN_PLAY(mode);
    TsrTaquin board = tsr_taquin_stepper_get_game(self->game).board;

    if (!tsr_taquin_equal(&board, &self->distance.board))
        self->is_hinting = FALSE;
    tsr_distance_follow(&self->distance, mode->session, &board, self->is_hinting);
    follow_review(self);
    return self->run;
}

static void append_hint(const TsrTaquinAnswer *answer, GString *note)
{
    if (answer->keys->len == 0) {
        g_autofree char *verdict = tsr_taquin_answer_dup_verdict(answer);
        g_string_append(note, verdict);
        return;
    }

    g_autofree char *instruction =
        tsr_taquin_dup_instruction(&answer->board, (guint8)answer->keys->str[0]);

    if (answer->outcome == TSR_TAQUIN_SHORTEST)
        g_string_append_printf(note, _("%s That begins a shortest solution."), instruction);
    else
        g_string_append_printf(
            note, _("%s That begins the best solution found, which is not proved shortest."),
            instruction);
}

static void write_note(TsrTaquinPlay *self, GString *note)
{
    const TsrDistance *distance = &self->distance;

    if (self->is_hinting && distance->answer != NULL) {
        append_hint(distance->answer, note);
    } else if (!tsr_taquin_is_solvable(&distance->board) &&
               !tsr_session_hides_answers(TSR_MODE(self)->session)) {
        g_string_append(note,
                        _("No moves can bring these tiles to the goal. Solve mode shows why."));
    } else if (shows_review(self) && self->last_review != NULL && !self->is_hinting) {
        g_autofree char *summary = tsr_taquin_review_dup_summary(self->last_review);
        g_string_append(note, summary);
    } else if (self->is_hinting || distance->words == NULL) {
        tsr_task_append_status(distance->task, note);
    }
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrTaquinPlay *self = TSR_TAQUIN_PLAY(mode);
    TsrTaquinGame game = tsr_taquin_stepper_get_game(self->game);
    TsrTaquin classic = tsr_taquin_classic();

    g_string_printf(display->headline, ngettext("%u move", "%u moves", game.moves), game.moves);
    tsr_distance_append(&self->distance, mode->session, display->headline);
    write_note(self, display->note);
    if (self->is_hinting && self->distance.answer != NULL)
        ((TsrTaquinFigure *)display->figure)->marks.next_key =
            (guint8)self->distance.answer->keys->str[0];

    g_free(self->closing_line);
    self->closing_line =
        game.state != TSR_GAME_PLAYING ? tsr_taquin_game_dup_closing_line(&game, TRUE) : NULL;
    display->banner = self->closing_line;
    display->has_timeline = self->review || tsr_stepper_get_position(TSR_STEPPER(self->game)) <
                                                tsr_stepper_get_length(TSR_STEPPER(self->game));
    self->chart.review = self->last_review;
    self->chart.move = (int)game.moves;
    display->side = shows_review(self) ? &self->chart.base : NULL;
    display->side_label = _("Chart of the Game");
    tsr_display_enable(display, "hint", game.state == TSR_GAME_PLAYING);
    tsr_display_enable(display, "save-keys",
                       tsr_taquin_equal(tsr_taquin_start_of(mode->session), &classic));
}

/* Input */

/* In the middle of a recording, only a real move may replace the rest: never a stray key. */
static void record_key(TsrMode *mode, guint8 key)
{
    TsrTaquinStepper *game = TSR_TAQUIN_PLAY(mode)->game;
    guint position = tsr_stepper_get_position(TSR_STEPPER(game));

    if (position < tsr_stepper_get_length(TSR_STEPPER(game))) {
        TsrTaquin board = tsr_taquin_stepper_get_game(game).board;

        if (tsr_taquin_slot_for_key(&board, key) == TSR_TAQUIN_NO_SLOT)
            return;
        tsr_session_toast(mode->session,
                          _("Playing on from here; Undo brings back the rest of the recording"));
    }
    tsr_session_apply(mode->session, tsr_taquin_document_move_press(
                                         tsr_taquin_document_of(mode->session), position, key));
}

static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    if (tsr_key_is_arrow(key))
        key = tsr_taquin_key_for_slide(tsr_key_get_side(key));
    if (key > LAST_ASCII)
        return FALSE;
    record_key(mode, (guint8)key);
    return TRUE;
}

/* A tile in line with the hole slides towards it, pushing those between. Returns how many move. */
static int find_push(TsrMode *mode, TsrXY at, TsrSide *direction)
{
    TsrTaquinGame game = tsr_taquin_stepper_get_game(TSR_TAQUIN_PLAY(mode)->game);
    int slot = tsr_taquin_figure_find_slot(
        (TsrTaquinFigure *)tsr_session_get_figure(mode->session, FALSE), at);

    if (slot == TSR_TAQUIN_NO_SLOT || game.state != TSR_GAME_PLAYING)
        return 0;

    TsrCell hole = tsr_taquin_cell_of(&game.board, game.board.hole);
    TsrCell cell = tsr_taquin_cell_of(&game.board, slot);

    if (cell.row == hole.row) {
        *direction = cell.column < hole.column ? TSR_SIDE_RIGHT : TSR_SIDE_LEFT;
        return ABS(cell.column - hole.column);
    }
    *direction = cell.row < hole.row ? TSR_SIDE_DOWN : TSR_SIDE_UP;
    return cell.column == hole.column ? ABS(cell.row - hole.row) : 0;
}

static gboolean can_push(TsrMode *mode, TsrXY at)
{
    return find_push(mode, at, &(TsrSide){TSR_SIDE_RIGHT}) > 0;
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    TsrHistory *history = tsr_session_get_history(mode->session, FALSE);
    TsrSide direction = TSR_SIDE_RIGHT;
    int n_tiles = secondary ? 0 : find_push(mode, at, &direction);

    tsr_history_begin_group(history);
    for (int i = 0; i < n_tiles; i++)
        record_key(mode, tsr_taquin_key_for_slide(direction));
    tsr_history_end_group(history);
}

static void on_chart_drag(TsrMode *mode, TsrXY at)
{
    guint move = tsr_review_figure_find_move(&TSR_TAQUIN_PLAY(mode)->chart, at);

    tsr_session_seek(mode->session, tsr_taquin_record_find_move(record_of(mode), move));
}

static void on_chart_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    on_chart_drag(mode, at);
}

static void on_hint(TsrTaquinPlay *self)
{
    self->is_hinting = TRUE;
    tsr_distance_retry(&self->distance);
}

static void on_save_keys(TsrMode *mode)
{
    tsr_session_ask_to_save_as(mode->session, TSR_KEYS_FILE_NAME);
}

/* The mode */

/* A game opens to be reviewed; but a pupil's own, where they left it. */
static void load(TsrMode *mode)
{
    TsrTaquinPlay *self = TSR_TAQUIN_PLAY(mode);

    g_clear_object(&self->run);
    self->run = mode->algorithm->run(mode->algorithm, tsr_session_get_document(mode->session),
                                     (TsrRunOptions){0}, NULL, NULL);
    self->game = TSR_TAQUIN_STEPPER(tsr_run_get_stepper(self->run));
    g_clear_pointer(&self->last_review, tsr_taquin_review_unref);
    tsr_store_int(self, &self->review, record_of(mode)->end.moves > 0);
    restart_review(self);
    if (tsr_session_is_task(mode->session))
        tsr_stepper_seek(TSR_STEPPER(self->game), G_MAXUINT);
}

static void edited(TsrMode *mode)
{
    restart_review(TSR_TAQUIN_PLAY(mode));
}

static void enter(TsrMode *mode)
{
    TSR_TAQUIN_PLAY(mode)->is_hinting = FALSE;
    tsr_distance_retry(&TSR_TAQUIN_PLAY(mode)->distance);
}

/* A game that came from a file is only rewound; a second Reset then clears it. */
static void reset(TsrMode *mode)
{
    TsrStepper *game = TSR_STEPPER(TSR_TAQUIN_PLAY(mode)->game);

    TSR_TAQUIN_PLAY(mode)->is_hinting = FALSE;
    if (!tsr_document_get_modified(tsr_session_get_document(mode->session)) &&
        tsr_stepper_get_position(game) > 0) {
        tsr_stepper_seek(game, 0);
    } else if (tsr_stepper_get_length(game) > 0) {
        tsr_session_apply(mode->session,
                          tsr_taquin_document_move_restart(tsr_taquin_document_of(mode->session)));
        tsr_session_toast(mode->session, _("The game is cleared; Undo brings it back"));
    }
}

/* A scene's game has only the keys that moved a tile. */
static void complete_scene(TsrMode *mode, TsrScene *scene)
{
    scene->step = tsr_taquin_stepper_get_game(TSR_TAQUIN_PLAY(mode)->game).moves;
}

static void tsr_taquin_play_finalize(GObject *object)
{
    TsrTaquinPlay *self = TSR_TAQUIN_PLAY(object);

    g_clear_object(&self->run);
    tsr_distance_clear(&self->distance);
    g_clear_pointer(&self->last_review, tsr_taquin_review_unref);
    g_free(self->closing_line);
    G_OBJECT_CLASS(tsr_taquin_play_parent_class)->finalize(object);
}

static void tsr_taquin_play_class_init(TsrTaquinPlayClass *klass)
{
    static const TsrAction ACTIONS[] = {
        {"hint", G_CALLBACK(on_hint)}, {"save-keys", G_CALLBACK(on_save_keys)}, {NULL}};
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrTaquinPlay, review, BOOLEAN, restart_review), {NULL}};
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_play_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    mode_class->id = "play";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->edited = edited;
    mode_class->enter = enter;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){can_push, on_press};
    mode_class->side_pointer = (TsrPointerInput){NULL, on_chart_press, on_chart_drag};
    mode_class->reset = reset;
    mode_class->complete_scene = complete_scene;
}

static void tsr_taquin_play_init(TsrTaquinPlay *self)
{
    self->distance.task = tsr_mode_new_task(self);
    self->reviewing = tsr_mode_new_task(self);
    self->chart = tsr_review_figure(NULL);
}
