#include "tsr-track-play.h"

#include "base/tsr-i18n.h"
#include "core/tsr-records.h"
#include "core/tsr-settings.h"
#include "track/tsr-game-format.h"
#include "track/tsr-track-runs.h"
#include "tsr-ball-motion.h"
#include "tsr-game-report.h"
#include "tsr-track-board.h"
#include "tsr-track-records.h"
#include "tsr-verdict.h"

#include <math.h>

/* In tiles a second. */
static const double SPEEDS[] = {0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12};
enum { FIRST_SPEED = 3, FASTEST = G_N_ELEMENTS(SPEEDS) - 1 };

struct _TsrTrackPlay {
    TsrMode parent_instance;
    TsrBoard *design;   /* what the game was started from */
    TsrHistory *resets; /* of whole games, since a new game clears its own history */
    TsrTrackGame *game;
    TsrRun *run;
    gboolean is_resuming; /* the game is being brought to where the document has it */
    char *record_key;
    guint64 entered_revision; /* of the document, when Play was chosen */
    gboolean was_edited;      /* since then, as by Rename or Paste */

    TsrVerdict verdict;
    TsrVerdict hint;
    TsrTrackDiagram *hint_diagram;

    TsrPieceKind piece;
    TsrXY grip;  /* where the pointer holds a tile, from the tile's corner */
    TsrXY shift; /* of the held tile from its cell */
    TsrBallMotion motion;
    int speed; /* an index into SPEEDS */

    /* Properties */
    int way; /* a TsrPlay */
    gboolean go;
    gboolean has_ball;
    char *speed_label;
};

G_DEFINE_FINAL_TYPE(TsrTrackPlay, tsr_track_play, TSR_TYPE_MODE)

static TsrDocument *document_of(gpointer mode)
{
    return tsr_session_get_document(TSR_MODE(mode)->session);
}

TsrTrackGame *tsr_track_play_get_game(TsrTrackPlay *self)
{
    return self->game;
}

/* The game and the document */

/* A level that has been won has its tick, so it need not be saved before the next is opened. */
static void keep_game(TsrTrackPlay *self)
{
    g_autofree char *lines = tsr_game_format_dup(self->game);
    gboolean is_over = tsr_ball_has_won(tsr_track_game_get_ball(self->game)) ||
                       tsr_track_game_has_closed_loop(self->game) ||
                       tsr_track_game_is_revealed(self->game);

    tsr_document_set_progress(document_of(self), lines,
                              is_over && tsr_session_has_stock_name(TSR_MODE(self)->session));
}

static void on_game_changed(TsrTrackPlay *self)
{
    guint score = 0;

    if (self->is_resuming)
        return;
    if (tsr_track_game_get_score(self->game, &score) &&
        !tsr_session_is_task(TSR_MODE(self)->session))
        tsr_records_offer(self->record_key, score);
    if (tsr_track_game_is_revealed(self->game))
        tsr_track_give_away(self->design, TRUE);
    keep_game(self);
}

void tsr_track_play_check_fairness(TsrTrackPlay *self)
{
    if (self->is_resuming || tsr_track_game_was_helped(self->game) ||
        tsr_track_game_is_revealed(self->game) || !tsr_records_was_shown(self->record_key))
        return;
    tsr_track_game_mark_helped(self->game);
    keep_game(self);
}

/* Begins the game anew, and plays `lines` of a saved one, which may be empty. */
static void begin_game(TsrTrackPlay *self, const char *lines, guint32 seed)
{
    self->is_resuming = TRUE;
    tsr_task_clear(self->hint.task);
    if (!tsr_game_format_resume(self->game, self->design, seed, lines))
        tsr_track_game_restart(self->game, self->design, (TsrPlay)self->way, seed);
    self->is_resuming = FALSE;
    tsr_store_int(self, &self->way, (int)tsr_track_game_get_play(self->game));
    g_free(self->record_key);
    self->record_key = tsr_track_dup_record_key(self->design, (TsrPlay)self->way);
}

void tsr_track_play_resume(TsrTrackPlay *self, guint32 seed, gboolean reversed)
{
    begin_game(self, tsr_document_get_progress(document_of(self)), seed);
    if (reversed)
        tsr_track_game_reverse(self->game);
}

/* Every game gets its own seed, so that random pieces differ from one to the next. */
static void restart(TsrMode *mode)
{
    tsr_track_game_drop(TSR_TRACK_PLAY(mode)->game);
    begin_game(TSR_TRACK_PLAY(mode), "", g_random_int());
    keep_game(TSR_TRACK_PLAY(mode));
}

typedef struct {
    TsrMove base;
    char *lines;
} OtherGame;

static void other_game_swap(TsrMove *move, gpointer mode)
{
    TsrTrackPlay *self = mode;
    char *lines = ((OtherGame *)move)->lines;

    ((OtherGame *)move)->lines = tsr_game_format_dup(self->game);
    begin_game(self, lines, g_random_int());
    keep_game(self);
    g_free(lines);
}

static void other_game_clear(TsrMove *move)
{
    g_free(((OtherGame *)move)->lines);
}

/* Undo brings back a game in which a move had been made. */
static void reset(TsrMode *mode)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);

    tsr_track_game_drop(self->game);
    if (!tsr_history_can_undo(tsr_track_game_get_history(self->game))) {
        restart(mode);
        return;
    }

    OtherGame move = {{other_game_swap, other_game_clear}, g_strdup("")};
    tsr_history_apply(self->resets, g_memdup2(&move, sizeof move));
}

static void on_way_chosen(TsrTrackPlay *self)
{
    tsr_store_int(self, &self->way, CLAMP(self->way, TSR_PLAY_LIVE, TSR_PLAY_DEDUCE));
    if (self->way != (int)tsr_track_game_get_play(self->game))
        reset(TSR_MODE(self));
}

/* Trying a way of play is not unsaved work, even if the save that follows is cancelled. */
void tsr_track_play_keep_way(TsrTrackPlay *self)
{
    gboolean was_modified = tsr_document_get_modified(document_of(self));
    TsrMove *move =
        tsr_track_document_move_set_play(tsr_track_document_of(self), (TsrPlay)self->way);

    if (move == NULL)
        return;
    self->design->rules.play = (TsrPlay)self->way; /* so that `edited` finds no change */
    tsr_document_apply(document_of(self), move);
    if (!was_modified)
        tsr_document_mark_spent(document_of(self));
}

static void take_up_design(TsrTrackPlay *self)
{
    const TsrBoard *design = tsr_track_design_of(self);

    if (self->design == NULL || design->rules.play != self->design->rules.play)
        tsr_store_int(self, &self->way, (int)design->rules.play);
    tsr_history_clear(self->resets);
    g_free(self->design);
    self->design = tsr_board_copy(design);
    tsr_track_play_resume(self, g_random_int(), FALSE);
}

static void load(TsrMode *mode)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);

    g_clear_object(&self->run);
    g_clear_object(&self->game);
    g_clear_pointer(&self->design, g_free);
    self->game = tsr_track_game_new(tsr_track_design_of(self), 0);
    g_signal_connect_object(self->game, "changed", G_CALLBACK(on_game_changed), self,
                            G_CONNECT_SWAPPED);
    self->run = tsr_track_run_new_for_game(self->game);
    *tsr_track_cursor_of(self) = (TsrTrackCursor){0};
    take_up_design(self);
}

static void edited(TsrMode *mode)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);
    g_autofree char *game = tsr_game_format_dup(self->game);
    const char *saved = tsr_document_get_progress(document_of(self));

    self->was_edited = TRUE;
    if (tsr_board_equal(tsr_track_design_of(self), self->design) && g_str_equal(game, saved))
        return;
    if (*game != '\0' && *saved == '\0')
        tsr_session_toast(mode->session, _("A changed board clears the game; Undo brings it back"));
    take_up_design(self);
}

/* Undo takes back moves, then a Reset, and then what was edited since Play began, but nothing
 * earlier. */
static TsrHistory *get_history(TsrMode *mode, gboolean for_redo)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);
    TsrHistory *moves = tsr_track_game_get_history(self->game);
    TsrHistory *edits = tsr_document_get_history(document_of(self));

    if (tsr_track_game_get_held(self->game, NULL))
        return moves;
    if (!for_redo && !tsr_history_can_undo(moves) && tsr_history_can_undo(self->resets))
        return self->resets;
    if (!self->was_edited)
        return moves;
    if (for_redo)
        return tsr_history_can_redo(edits) ? edits : moves;
    return tsr_history_can_undo(moves) || tsr_history_get_revision(edits) == self->entered_revision
               ? moves
               : edits;
}

/* Pieces to put down */

static gboolean is_deducing(const TsrTrackPlay *self)
{
    return self->way == TSR_PLAY_DEDUCE && tsr_board_count_hidden(self->design) > 0;
}

gboolean tsr_track_play_get_pieces(TsrTrackPlay *self, const int **stock)
{
    gboolean is_building =
        self->way != TSR_PLAY_DEDUCE && tsr_rules_have_stock(&self->design->rules);

    *stock = is_building ? self->design->rules.stock : NULL;
    return is_building || is_deducing(self);
}

/* One of the pieces on offer is always chosen. */
TsrPieceKind tsr_track_play_get_piece(TsrTrackPlay *self)
{
    const int *stock = NULL;
    int kind = (int)self->piece;

    tsr_track_play_get_pieces(self, &stock);
    if (stock != NULL && (kind >= TSR_N_TILE_KINDS || stock[kind] == 0))
        for (kind = TSR_FIRST_TILE_KIND; stock[kind] == 0;)
            kind++;
    return (TsrPieceKind)kind;
}

void tsr_track_play_set_piece(TsrTrackPlay *self, TsrPieceKind kind)
{
    self->piece = kind;
}

void tsr_track_play_put(TsrTrackPlay *self, TsrCell cell, TsrPieceKind kind)
{
    tsr_track_cursor_of(self)->cell =
        tsr_board_contains(self->design, cell) ? cell : tsr_track_cursor_of(self)->cell;
    tsr_track_game_drop(self->game);
    if (tsr_track_game_put(self->game, cell, kind))
        self->piece = kind;
}

/* The controls */

static void on_go(TsrTrackPlay *self)
{
    gboolean go = self->go;

    tsr_quiz_answer(tsr_session_get_quiz(TSR_MODE(self)->session), TSR_NO_CHOICE);
    tsr_track_game_set_rolling(self->game, go);
}

static void on_reverse(TsrTrackPlay *self)
{
    tsr_track_game_reverse(self->game);
}

static void on_faster(TsrTrackPlay *self)
{
    self->speed++;
}

static void on_slower(TsrTrackPlay *self)
{
    self->speed--;
}

static void on_hint(TsrTrackPlay *self)
{
    const TsrTrackAnswer *answer = tsr_task_get_result(self->hint.task);
    gboolean has_failed = answer != NULL && answer->outcome == TSR_ANSWER_UNFINISHED;

    tsr_track_game_drop(self->game);
    if (has_failed)
        tsr_task_clear(self->hint.task);
    tsr_verdict_seek(&self->hint, tsr_track_game_get_board(self->game),
                     has_failed ? TSR_VERDICT_THOROUGH : TSR_VERDICT_HINT);
}

static void on_reveal(TsrTrackPlay *self)
{
    tsr_track_game_reveal(self->game);
}

/* The pointer */

/* Takes up the tile in a cell, or else puts a piece there. With `erases`, takes a guess away. */
static void use_cell(TsrTrackPlay *self, TsrCell cell, gboolean erases)
{
    tsr_track_game_drop(self->game);
    self->shift = (TsrXY){0, 0};
    if (erases && self->way == TSR_PLAY_DEDUCE)
        tsr_track_game_put(self->game, cell, TSR_PIECE_NONE);
    else if (!erases && !tsr_track_game_grab(self->game, cell))
        tsr_track_play_put(self, cell, tsr_track_play_get_piece(self));
}

static gboolean can_grab(TsrMode *mode, TsrXY at)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);

    return tsr_track_figure_is_on_map(tsr_track_figure_of(mode), at) ||
           tsr_track_game_can_grab(self->game, tsr_track_cell_at(at)) ||
           tsr_track_game_can_put(self->game, tsr_track_cell_at(at),
                                  tsr_track_play_get_piece(self)) ||
           tsr_track_figure_find_port(tsr_track_figure_of(mode), at, &(TsrPort){0});
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);
    TsrPort port;

    if (tsr_track_cursor_press(mode, at))
        return;
    self->grip = (TsrXY){at.x - floor(at.x), at.y - floor(at.y)};
    if (!secondary && tsr_track_figure_find_port(tsr_track_figure_of(mode), at, &port))
        tsr_track_game_send(self->game, port);
    else
        use_cell(self, tsr_track_cell_at(at), secondary);
}

/* Between cells, a sliding tile leans after the pointer along one axis, where there is room. */
static TsrXY find_lean(const TsrBoard *board, TsrCell held, TsrXY away)
{
    TsrXY lean = {CLAMP(away.x, -0.5, 0.5), CLAMP(away.y, -0.5, 0.5)};

    if (!tsr_board_has_room(board,
                            tsr_cell_beside(held, lean.x > 0 ? TSR_SIDE_RIGHT : TSR_SIDE_LEFT)))
        lean.x = 0;
    if (!tsr_board_has_room(board, tsr_cell_beside(held, lean.y > 0 ? TSR_SIDE_DOWN : TSR_SIDE_UP)))
        lean.y = 0;
    return fabs(lean.x) > fabs(lean.y) ? (TsrXY){lean.x, 0} : (TsrXY){0, lean.y};
}

static void on_drag(TsrMode *mode, TsrXY at)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);
    TsrXY corner = {at.x - self->grip.x, at.y - self->grip.y};
    TsrCell held;

    if (tsr_track_cursor_drag(mode, at))
        return;
    tsr_track_game_drag(self->game, tsr_track_cell_at((TsrXY){corner.x + 0.5, corner.y + 0.5}));
    if (tsr_track_game_get_held(self->game, &held)) {
        TsrXY away = {corner.x - held.column, corner.y - held.row};

        self->shift = self->design->rules.lift
                          ? away
                          : find_lean(tsr_track_game_get_board(self->game), held, away);
    }
}

static void on_release(TsrMode *mode)
{
    if (!tsr_track_cursor_of(mode)->on_map)
        tsr_track_game_drop(TSR_TRACK_PLAY(mode)->game);
}

/* The keys. The arrows move a cursor, and Space does what a click would. */

/* With Shift, in Deduce play, an arrow sends the ball in that way. */
static void on_arrow(TsrTrackPlay *self, TsrSide side, gboolean shift)
{
    TsrCell *cursor = &tsr_track_cursor_of(self)->cell;
    TsrCell next = tsr_cell_beside(*cursor, side);
    TsrCell held;

    if (shift && is_deducing(self)) {
        tsr_track_game_send(self->game, (TsrPort){*cursor, tsr_side_opposite(side)});
    } else if (tsr_board_contains(self->design, next)) {
        tsr_track_game_drag(self->game, next);
        *cursor = next;
        if (tsr_track_game_get_held(self->game, &held)) {
            *cursor = self->design->rules.lift ? next : held;
            self->shift = (TsrXY){cursor->column - held.column, cursor->row - held.row};
        }
    }
    tsr_track_figure_reveal(tsr_track_figure_of(self), *cursor);
}

static gboolean activate_for_key(TsrTrackPlay *self, gunichar key)
{
    static const struct {
        gunichar key;
        const char *action;
    } KEYS[] = {{'g', "go"},     {'r', "reverse"}, {'h', "hint"},
                {'+', "faster"}, {'=', "faster"},  {'-', "slower"}};
    GActionGroup *actions = tsr_session_get_actions(TSR_MODE(self)->session);

    for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        if (KEYS[i].key == g_unichar_tolower(key) &&
            g_action_group_get_action_enabled(actions, KEYS[i].action) &&
            (key != 'g' || self->has_ball)) {
            g_action_group_activate_action(actions, KEYS[i].action, NULL);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);
    gboolean uses_cell = key == ' ' || key == TSR_KEY_ENTER || tsr_key_erases(key);

    if (activate_for_key(self, key))
        return TRUE;
    if (tsr_key_is_arrow(key))
        on_arrow(self, tsr_key_get_side(key), shift);
    else if (uses_cell && tsr_track_game_get_held(self->game, NULL))
        tsr_track_game_drop(self->game);
    else if (uses_cell)
        use_cell(self, tsr_track_cursor_of(self)->cell, tsr_key_erases(key));
    else if (tsr_track_find_palette_key(key) != TSR_PIECE_NONE &&
             tsr_track_play_get_pieces(self, &(const int *){NULL}))
        tsr_track_play_put(self, tsr_track_cursor_of(self)->cell, tsr_track_find_palette_key(key));
    else
        return FALSE;
    tsr_track_cursor_of(self)->is_shown = TRUE;
    return TRUE;
}

/* Showing */

static TsrRun *get_run(TsrMode *mode)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);

    if (self->way == TSR_PLAY_PUZZLE)
        tsr_verdict_seek(&self->verdict, self->design, TSR_VERDICT_UNASKED);
    tsr_verdict_keep_for(&self->verdict, self->design);
    tsr_verdict_keep_for(&self->hint, tsr_track_game_get_board(self->game));
    tsr_run_keep_outcome_secret(self->run,
                                is_deducing(self) && !tsr_track_game_is_revealed(self->game));
    return self->run;
}

/* A hint lasts for as long as the position that it is about. */
static void show_hint(TsrTrackPlay *self, TsrTrackFigure *figure)
{
    const TsrTrackAnswer *answer = tsr_task_get_result(self->hint.task);

    if (answer == NULL) {
        g_clear_pointer(&self->hint_diagram, tsr_track_diagram_free);
        return;
    }
    if (self->hint_diagram == NULL && answer->moves->len > 0) {
        self->hint_diagram = tsr_track_diagram_of_solution(answer, 0);
        tsr_track_figure_reveal(figure, tsr_track_answer_get_move(answer, 0).from);
        tsr_track_game_mark_helped(self->game);
        keep_game(self);
    }
    figure->arrows = self->hint_diagram != NULL ? self->hint_diagram->arrows : NULL;
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);
    TsrTrackFigure *figure = (TsrTrackFigure *)display->figure;
    const TsrTrackAnswer *hint = tsr_task_get_result(self->hint.task);
    const char *instructions = tsr_track_document_get_instructions(tsr_track_document_of(self));
    /* Translators: the speed of the ball, in tiles a second. */
    g_autofree char *speed = g_strdup_printf(_("%g tiles/s"), SPEEDS[self->speed]);

    /* The ball waits for a question, and while another tab is in sight. */
    if (tsr_track_game_is_rolling(self->game) &&
        (tsr_quiz_is_waiting(tsr_session_get_quiz(mode->session)) ||
         !tsr_session_is_active(mode->session)))
        tsr_track_game_set_rolling(self->game, FALSE);

    figure->highlight = g_settings_get_boolean(tsr_settings_get(), "highlight-ball");
    if (tsr_track_game_get_held(self->game, &figure->shifted))
        figure->shift = self->shift;
    tsr_track_cursor_show(tsr_track_cursor_of(self), figure);
    tsr_ball_motion_show(&self->motion, mode->session, tsr_track_game_get_ball(self->game), figure);
    show_hint(self, figure);
    tsr_game_report_write(
        &(TsrGameReport){self->game, (TsrPlay)self->way, self->design,
                         tsr_session_is_task(mode->session) ? NULL : self->record_key,
                         tsr_task_get_result(self->verdict.task),
                         hint != NULL || tsr_task_is_running(self->hint.task), hint,
                         tsr_session_hides_answers(mode->session), instructions},
        display);

    display->is_moving = tsr_track_game_is_rolling(self->game);
    tsr_store_int(self, &self->go, display->is_moving);
    tsr_store_int(self, &self->has_ball, figure->has_ball);
    tsr_store_string(self, &self->speed_label, speed);
    display->has_timeline = figure->has_ball;
    display->plays_itself = TRUE;
    display->task = display->banner == NULL ? instructions : NULL;
    tsr_display_enable(display, "reverse", figure->has_ball);
    tsr_display_enable(display, "slower", self->speed > 0);
    tsr_display_enable(display, "faster", self->speed < FASTEST);
    tsr_display_enable(display, "hint",
                       self->way != TSR_PLAY_DEDUCE && !tsr_board_is_sandbox(self->design));
    tsr_display_enable(display, "reveal",
                       is_deducing(self) && !tsr_track_game_is_revealed(self->game));
}

/* The distance comes from the time that has passed, so the speed is the same at any frame rate. */
static void animate(TsrMode *mode, double seconds)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);

    if (tsr_track_game_is_rolling(self->game))
        tsr_track_game_roll(self->game, seconds * SPEEDS[self->speed]);
}

/* The mode */

static void enter(TsrMode *mode)
{
    TSR_TRACK_PLAY(mode)->was_edited = FALSE;
    TSR_TRACK_PLAY(mode)->entered_revision =
        tsr_history_get_revision(tsr_document_get_history(document_of(mode)));
}

static void leave(TsrMode *mode)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);

    tsr_track_game_drop(self->game);
    tsr_track_game_set_rolling(self->game, FALSE);
    tsr_task_clear(self->hint.task);
    if (tsr_track_game_get_moves(self->game) > 0 && !tsr_session_is_from_lesson(mode->session) &&
        !tsr_session_is_task(mode->session))
        tsr_session_toast(mode->session,
                          _("This is the board as designed; your game waits in Play"));
}

static void complete_request(TsrMode *mode, TsrSheetRequest *request)
{
    TsrTrackGame *game = TSR_TRACK_PLAY(mode)->game;

    request->seed = tsr_track_game_get_seed(game);
    if (tsr_track_game_get_moves(game) > 0)
        request->attempt = tsr_track_document_new(tsr_track_game_get_board(game), TSR_NO_PAR);
}

/* A scene's ball always sets out from the start, so it is looked for along both ways from there. */
static void place_ball(TsrTrackGame *game, TsrScene *scene)
{
    const TsrBall *ball = tsr_track_game_get_ball(game);

    scene->step = 0;
    for (guint reversed = FALSE; tsr_ball_exists(ball) && reversed <= TRUE; reversed++) {
        g_autoptr(TsrRoute) route = tsr_route_trace_from_start(tsr_track_game_get_board(game),
                                                               scene->seed, (gboolean)reversed);

        for (guint i = 0; i < route->visits->len; i++) {
            if (tsr_visit_equal(tsr_route_get_visit(route, i), tsr_ball_get_visit(ball))) {
                scene->algorithm =
                    tsr_algorithm_find(TSR_TRACK_ALGORITHMS, reversed ? "ball-reversed" : "ball");
                scene->step = i + tsr_ball_get_step(ball) - ball->index;
                return;
            }
        }
    }
}

static void complete_scene(TsrMode *mode, TsrScene *scene)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(mode);

    tsr_document_apply(
        scene->document,
        tsr_track_document_move_set_play(TSR_TRACK_DOCUMENT(scene->document), (TsrPlay)self->way));
    if (tsr_board_has(self->design, TSR_PIECE_RANDOM))
        scene->seed = tsr_track_game_get_seed(self->game);
    place_ball(self->game, scene);
}

static void tsr_track_play_finalize(GObject *object)
{
    TsrTrackPlay *self = TSR_TRACK_PLAY(object);

    g_clear_object(&self->run);
    g_clear_object(&self->game);
    g_clear_pointer(&self->hint_diagram, tsr_track_diagram_free);
    tsr_verdict_clear(&self->verdict);
    tsr_verdict_clear(&self->hint);
    g_free(self->record_key);
    g_free(self->design);
    g_object_unref(TSR_TRACK_PLAY(object)->resets);
    G_OBJECT_CLASS(tsr_track_play_parent_class)->finalize(object);
}

static void tsr_track_play_class_init(TsrTrackPlayClass *klass)
{
    static const TsrAction ACTIONS[] = {
        {"reverse", G_CALLBACK(on_reverse)}, {"faster", G_CALLBACK(on_faster)},
        {"slower", G_CALLBACK(on_slower)},   {"hint", G_CALLBACK(on_hint)},
        {"reveal", G_CALLBACK(on_reveal)},   {NULL},
    };
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrTrackPlay, way, INT, on_way_chosen),
        TSR_WRITABLE(TsrTrackPlay, go, BOOLEAN, on_go),
        TSR_READABLE(TsrTrackPlay, has_ball, BOOLEAN),
        TSR_READABLE(TsrTrackPlay, speed_label, STRING),
        {NULL},
    };
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_track_play_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    mode_class->id = "play";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->edited = edited;
    mode_class->enter = enter;
    mode_class->leave = leave;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->animate = animate;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){can_grab, on_press, on_drag, on_release};
    mode_class->reset = reset;
    mode_class->get_history = get_history;
    mode_class->complete_request = complete_request;
    mode_class->complete_scene = complete_scene;
}

static void tsr_track_play_init(TsrTrackPlay *self)
{
    self->resets = tsr_history_new(self);
    g_signal_connect_swapped(self->resets, "changed", G_CALLBACK(tsr_mode_emit_changed), self);
    self->verdict.task = tsr_mode_new_task(self);
    self->hint.task = tsr_mode_new_task(self);
    self->piece = TSR_PIECE_HORIZONTAL;
    self->speed = FIRST_SPEED;
}
