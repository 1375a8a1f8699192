#include "tsr-track-edit.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "text/tsr-text.h"
#include "track/tsr-instructions.h"
#include "track/tsr-rules-format.h"
#include "track/tsr-track-editor.h"
#include "track/tsr-track-runs.h"
#include "tsr-ball-motion.h"
#include "tsr-track-board.h"
#include "tsr-track-records.h"
#include "tsr-verdict.h"

struct _TsrTrackEdit {
    TsrMode parent_instance;
    TsrTrackEditor editor;
    char *tool;
    TsrBallMotion motion;
    TsrBoard *saved; /* as last opened or saved */
    char *saved_instructions;
    guint64 typed_revision; /* of the document, after the instructions were last typed in */
    TsrTrackGame *game;     /* which nobody plays: it only lets the ball be stepped */
    TsrRun *run;
    TsrRoute *preview;
    TsrVerdict verdict;

    /* Properties */
    int columns;
    int rows;
    int rule;           /* whether tiles may be lifted */
    char *instructions; /* as typed, so perhaps with a space at the end that the document lacks */
};

G_DEFINE_FINAL_TYPE(TsrTrackEdit, tsr_track_edit, TSR_TYPE_MODE)

/* Makes `board` the design, as one edit, and frees it. NULL is ignored. */
static void take_design(TsrTrackEdit *self, TsrBoard *board)
{
    if (board != NULL)
        tsr_session_apply(TSR_MODE(self)->session,
                          tsr_track_document_move_set_board(tsr_track_document_of(self), board));
    g_free(board);
}

static void end_stroke(TsrTrackEdit *self)
{
    if (self->editor.stroke != TSR_STROKE_NONE)
        take_design(self, tsr_track_editor_release(&self->editor));
}

/* Uses a tool on all of the selection, or else at the cursor. */
static void apply(TsrTrackEdit *self, TsrTool tool)
{
    take_design(self, tsr_track_editor_apply(&self->editor, tsr_track_design_of(self),
                                             tsr_track_cursor_of(self)->cell, tool));
}

const char *tsr_track_edit_get_tool(TsrTrackEdit *self)
{
    return self->tool;
}

void tsr_track_edit_set_tool(TsrTrackEdit *self, const char *name)
{
    g_autofree char *copy = g_strdup(name);

    end_stroke(self);
    if (tsr_track_editor_choose(&self->editor, copy))
        TSR_SWAP(char *, self->tool, copy);
}

static void place(TsrTrackEdit *self, TsrPieceKind kind)
{
    tsr_track_edit_set_tool(self, tsr_piece_kind_get_token(kind));
    apply(self, TSR_TOOL_PLACE);
}

void tsr_track_edit_put(TsrTrackEdit *self, TsrCell cell, TsrPieceKind kind)
{
    end_stroke(self);
    tsr_track_editor_clear(&self->editor);
    tsr_track_cursor_of(self)->cell = cell;
    place(self, kind);
}

/* Blocks */

TsrBoard *tsr_track_edit_copy_block(TsrTrackEdit *self)
{
    end_stroke(self);
    return self->editor.has_selection
               ? tsr_board_copy_area(tsr_track_design_of(self), self->editor.selection)
               : NULL;
}

void tsr_track_edit_paste_block(TsrTrackEdit *self, const TsrBoard *block)
{
    end_stroke(self);

    const TsrBoard *design = tsr_track_design_of(self);
    TsrCell corner = self->editor.has_selection ? self->editor.selection.corner
                                                : tsr_track_cursor_of(self)->cell;
    gboolean fits = !tsr_board_has_piece_outside(block, tsr_area_of_board(design));

    take_design(self, tsr_track_editor_paste(&self->editor, design, block, corner));
    tsr_track_cursor_of(self)->cell = self->editor.selection.corner;
    tsr_track_edit_set_tool(self, "select");
    tsr_session_toast(TSR_MODE(self)->session,
                      fits
                          ? _("Drag the block to where it should go, or press M and the arrow keys")
                          : _("The block is larger than the board, so some of it is left out"));
}

static void on_select_all(TsrTrackEdit *self)
{
    end_stroke(self);
    tsr_track_editor_select(&self->editor, tsr_area_of_board(tsr_track_design_of(self)));
}

static void on_cut(TsrTrackEdit *self)
{
    tsr_session_copy(TSR_MODE(self)->session);
    apply(self, TSR_TOOL_ERASE);
}

/* The size and the rules */

static void resize(TsrTrackEdit *self, TsrSide side, int cells)
{
    const TsrBoard *design = tsr_track_design_of(self);
    TsrArea area = tsr_area_grow(tsr_area_of_board(design), side, cells);

    if (tsr_board_has_piece_outside(design, area))
        tsr_session_toast(TSR_MODE(self)->session,
                          _("Some pieces were cut off; Undo brings them back"));
    take_design(self, tsr_board_copy_area(design, area));
}

static TsrSide read_side(GVariant *name)
{
    static const char *const SIDES[] = {"right", "bottom", "left", "top", NULL};

    return (TsrSide)MAX(tsr_words_find(SIDES, g_variant_get_string(name, NULL)), 0);
}

static void on_grow(TsrTrackEdit *self, GVariant *side)
{
    resize(self, read_side(side), 1);
}

static void on_shrink(TsrTrackEdit *self, GVariant *side)
{
    resize(self, read_side(side), -1);
}

static void on_columns(TsrTrackEdit *self)
{
    resize(self, TSR_SIDE_RIGHT, self->columns - tsr_track_design_of(self)->columns);
}

static void on_rows(TsrTrackEdit *self)
{
    resize(self, TSR_SIDE_DOWN, self->rows - tsr_track_design_of(self)->rows);
}

static void on_swap_elbows(TsrTrackEdit *self)
{
    TsrBoard *board = tsr_board_copy(tsr_track_design_of(self));

    tsr_board_swap_elbows(board);
    take_design(self, board);
}

static void on_rule(TsrTrackEdit *self)
{
    TsrBoard *board = tsr_board_copy(tsr_track_design_of(self));

    board->rules.lift = self->rule;
    take_design(self, board);
}

void tsr_track_edit_set_stock(TsrTrackEdit *self, TsrPieceKind kind, int count)
{
    TsrBoard *board = tsr_board_copy(tsr_track_design_of(self));

    board->rules.stock[kind] = count;
    take_design(self, board);
}

/* The instructions */

static TsrHistory *history_of(TsrTrackEdit *self)
{
    return tsr_document_get_history(tsr_session_get_document(TSR_MODE(self)->session));
}

/* Typing undoes as one, until another edit, a save or another mode comes between. */
static void on_instructions(TsrTrackEdit *self)
{
    gboolean continues = self->typed_revision == tsr_history_get_revision(history_of(self));

    if (self->instructions == NULL)
        tsr_store_string(self, &self->instructions, "");
    if (g_utf8_strlen(self->instructions, -1) > TSR_MAX_INSTRUCTIONS) {
        tsr_take_string(self, &self->instructions,
                        g_utf8_substring(self->instructions, 0, TSR_MAX_INSTRUCTIONS));
        tsr_session_toast(TSR_MODE(self)->session,
                          _("The instructions are too long, so their end is left out"));
    }

    TsrMove *move =
        tsr_track_document_move_set_instructions(tsr_track_document_of(self), self->instructions);
    if (move == NULL)
        return;
    tsr_session_apply(TSR_MODE(self)->session, move);
    self->typed_revision = tsr_history_get_revision(history_of(self));
    if (continues)
        tsr_history_join(history_of(self));
}

/* What is being typed stays as it is, so that a space does not vanish from under the caret. */
static void follow_instructions(TsrTrackEdit *self)
{
    const char *instructions = tsr_track_document_get_instructions(tsr_track_document_of(self));
    g_autofree char *typed = tsr_text_dup_tidy(self->instructions);

    if (!g_str_equal(typed, instructions))
        tsr_store_string(self, &self->instructions, instructions);
}

/* Input */

static gboolean can_grab(TsrMode *mode, TsrXY at)
{
    return tsr_track_figure_is_on_map(tsr_track_figure_of(mode), at) ||
           tsr_board_contains(tsr_track_design_of(mode), tsr_track_cell_at(at));
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    TsrTrackEdit *self = TSR_TRACK_EDIT(mode);

    if (tsr_track_cursor_press(mode, at))
        return;
    end_stroke(self);
    tsr_track_editor_press(&self->editor, tsr_track_design_of(self), tsr_track_cell_at(at),
                           secondary ? TSR_TOOL_ERASE : self->editor.tool);
}

static void on_drag(TsrMode *mode, TsrXY at)
{
    if (!tsr_track_cursor_drag(mode, at))
        tsr_track_editor_drag(&TSR_TRACK_EDIT(mode)->editor, tsr_track_cell_at(at));
}

static void on_release(TsrMode *mode)
{
    if (!tsr_track_cursor_of(mode)->on_map)
        end_stroke(TSR_TRACK_EDIT(mode));
}

/* An arrow carries what is held, or with Shift selects. */
static void on_arrow(TsrTrackEdit *self, TsrSide side, gboolean shift)
{
    TsrCell next = tsr_cell_beside(tsr_track_cursor_of(self)->cell, side);

    if (!tsr_board_contains(tsr_track_design_of(self), next))
        return;
    if (self->editor.stroke != TSR_STROKE_NONE) {
        tsr_track_editor_drag(&self->editor, next);
        next = self->editor.last;
    } else if (shift) {
        tsr_track_editor_extend(&self->editor, tsr_track_cursor_of(self)->cell, next);
    } else {
        tsr_track_editor_clear(&self->editor);
    }
    tsr_track_cursor_of(self)->cell = next;
}

/* From the keyboard, Move and Select begin a stroke that the next such key ends. */
static void use(TsrTrackEdit *self, TsrTool tool)
{
    if (self->editor.stroke != TSR_STROKE_NONE)
        end_stroke(self);
    else if (tool == TSR_TOOL_MOVE || tool == TSR_TOOL_SELECT)
        tsr_track_editor_press(&self->editor, tsr_track_design_of(self),
                               tsr_track_cursor_of(self)->cell, tool);
    else
        apply(self, tool);
}

static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    static const char LETTERS[] = "tphm";
    static const TsrTool TOOLS[] = {TSR_TOOL_TURN, TSR_TOOL_PIN, TSR_TOOL_HIDE, TSR_TOOL_MOVE};
    TsrTrackEdit *self = TSR_TRACK_EDIT(mode);
    const char *letter = g_utf8_strchr(LETTERS, -1, g_unichar_tolower(key));

    if (tsr_key_is_arrow(key))
        on_arrow(self, tsr_key_get_side(key), shift);
    else if (key == ' ' || key == TSR_KEY_ENTER)
        use(self, self->editor.tool);
    else if (tsr_key_erases(key))
        use(self, TSR_TOOL_ERASE);
    else if (key == TSR_KEY_ESCAPE)
        tsr_track_editor_clear(&self->editor);
    else if (letter != NULL)
        use(self, TOOLS[letter - LETTERS]);
    else if (tsr_track_find_palette_key(key) != TSR_PIECE_NONE)
        place(self, tsr_track_find_palette_key(key));
    else
        return FALSE;
    tsr_track_cursor_of(self)->is_shown = TRUE;
    tsr_viewport_reveal(&tsr_track_figure_of(self)->base.viewport,
                        (TsrXY){tsr_track_cursor_of(self)->cell.column + 0.5,
                                tsr_track_cursor_of(self)->cell.row + 0.5});
    return TRUE;
}

/* Showing */

/* The design, or during a stroke what it would become. */
static const TsrBoard *get_board(TsrTrackEdit *self)
{
    return self->editor.draft != NULL ? self->editor.draft : tsr_track_design_of(self);
}

static TsrRun *get_run(TsrMode *mode)
{
    TsrTrackEdit *self = TSR_TRACK_EDIT(mode);

    tsr_verdict_seek(&self->verdict, get_board(self), TSR_VERDICT_UNASKED);
    return self->run;
}

static void show_board(TsrTrackEdit *self, TsrTrackFigure *figure, gboolean hide_answers)
{
    const TsrBoard *board = get_board(self);

    if (figure->has_ball && !tsr_piece_equal(tsr_board_get(figure->board, figure->visit.cell),
                                             tsr_board_get(board, figure->visit.cell)))
        figure->has_ball = FALSE;
    figure->board = board;
    figure->has_selection = self->editor.has_selection;
    figure->selection = self->editor.selection;
    if (self->editor.stroke == TSR_STROKE_CARRY_PIECE) {
        figure->has_selection = TRUE;
        figure->selection = tsr_area_between(self->editor.last, self->editor.last);
    }
    tsr_track_cursor_show(tsr_track_cursor_of(self), figure);

    tsr_ball_motion_show(&self->motion, TSR_MODE(self)->session,
                         tsr_track_game_get_ball(self->game), figure);
    g_clear_pointer(&self->preview, tsr_route_free);
    if (hide_answers)
        return;
    figure->uncovered = TRUE;
    figure->route = self->preview =
        tsr_route_trace_best(board, tsr_track_game_get_seed(self->game), &(gboolean){FALSE});
    if (tsr_board_count_hidden(board) > 0)
        tsr_track_give_away(tsr_track_design_of(self), TRUE);
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrTrackEdit *self = TSR_TRACK_EDIT(mode);
    const TsrBoard *board = get_board(self);

    show_board(self, (TsrTrackFigure *)display->figure, tsr_session_hides_answers(mode->session));
    if (tsr_session_hides_answers(mode->session)) {
        g_string_append(display->headline, _("Answers are hidden"));
    } else if (!tsr_board_has_tiles(board) && !tsr_board_is_solved(board)) {
        g_string_append(display->headline, _("No track yet"));
        g_string_append(display->note,
                        _("Drag pieces in from the left, or choose one and paint with it."));
    } else {
        tsr_verdict_write(self->verdict.task, tsr_task_get_result(self->verdict.task), TRUE,
                          display->headline, display->note);
    }
    display->has_timeline = FALSE;
    tsr_display_enable(display, "cut", self->editor.has_selection);
}

/* The mode */

static void edited(TsrMode *mode)
{
    TsrTrackEdit *self = TSR_TRACK_EDIT(mode);
    const TsrBoard *design = tsr_track_design_of(self);
    const TsrBoard *before = tsr_track_game_get_board(self->game);

    if (design->columns != before->columns || design->rows != before->rows ||
        self->editor.stroke != TSR_STROKE_NONE)
        tsr_track_editor_clear(&self->editor);
    if (!tsr_track_is_design(self, before))
        tsr_track_game_restart(self->game, design, TSR_PLAY_LIVE, g_random_int());
    tsr_store_int(self, &self->columns, design->columns);
    tsr_store_int(self, &self->rows, design->rows);
    tsr_store_int(self, &self->rule, design->rules.lift);
    follow_instructions(self);
}

void tsr_track_edit_mark_saved(TsrTrackEdit *self)
{
    g_free(self->saved);
    self->saved = tsr_board_copy(tsr_track_design_of(self));
    g_free(self->saved_instructions);
    self->saved_instructions =
        g_strdup(tsr_track_document_get_instructions(tsr_track_document_of(self)));
    self->typed_revision = G_MAXUINT64;
}

static void load(TsrMode *mode)
{
    TsrTrackEdit *self = TSR_TRACK_EDIT(mode);

    tsr_track_edit_mark_saved(self);
    tsr_store_string(self, &self->instructions, self->saved_instructions);
    g_clear_object(&self->run);
    g_clear_object(&self->game);
    self->game = tsr_track_game_new(self->saved, g_random_int());
    self->run = tsr_track_run_new_for_game(self->game);
    tsr_track_editor_clear(&self->editor);
    edited(mode);
}

/* It begins with Move if there is a track, so that a first drag does not paint over that. */
static void enter(TsrMode *mode)
{
    tsr_track_edit_set_tool(TSR_TRACK_EDIT(mode),
                            tsr_board_has_tiles(tsr_track_design_of(mode)) ? "move" : "hz");
}

static void leave(TsrMode *mode)
{
    end_stroke(TSR_TRACK_EDIT(mode));
    tsr_track_editor_clear(&TSR_TRACK_EDIT(mode)->editor);
    TSR_TRACK_EDIT(mode)->typed_revision = G_MAXUINT64;
}

static void reset(TsrMode *mode)
{
    TsrTrackEdit *self = TSR_TRACK_EDIT(mode);

    leave(mode);

    guint64 revision = tsr_history_get_revision(history_of(self));
    tsr_history_begin_group(history_of(self));
    take_design(self, tsr_board_copy(self->saved));
    tsr_session_apply(mode->session, tsr_track_document_move_set_instructions(
                                         tsr_track_document_of(self), self->saved_instructions));
    tsr_history_end_group(history_of(self));
    if (tsr_history_get_revision(history_of(self)) != revision)
        tsr_session_toast(
            mode->session,
            _("This is the board as last opened or saved; Undo brings back your edits"));
    tsr_track_game_restart(self->game, self->saved, TSR_PLAY_LIVE, g_random_int());
}

static void complete_request(TsrMode *mode, TsrSheetRequest *request)
{
    request->seed = tsr_track_game_get_seed(TSR_TRACK_EDIT(mode)->game);
}

static void complete_scene(TsrMode *mode, TsrScene *scene)
{
    tsr_document_set_progress(scene->document, "", FALSE);
    if (tsr_board_has(tsr_track_design_of(mode), TSR_PIECE_RANDOM))
        scene->seed = tsr_track_game_get_seed(TSR_TRACK_EDIT(mode)->game);
    tsr_session_toast(mode->session, _("A scene shows this board in Play"));
}

static void tsr_track_edit_finalize(GObject *object)
{
    TsrTrackEdit *self = TSR_TRACK_EDIT(object);

    tsr_track_editor_clear(&self->editor);
    g_clear_object(&self->run);
    g_clear_object(&self->game);
    g_clear_pointer(&self->preview, tsr_route_free);
    tsr_verdict_clear(&self->verdict);
    g_free(self->saved);
    g_free(self->saved_instructions);
    g_free(self->tool);
    G_OBJECT_CLASS(tsr_track_edit_parent_class)->finalize(object);
}

static void tsr_track_edit_class_init(TsrTrackEditClass *klass)
{
    static const char *const RULES[] = {"slide", "lift", NULL};
    static const TsrAction ACTIONS[] = {
        {"select-all", G_CALLBACK(on_select_all)},   {"cut", G_CALLBACK(on_cut)},
        {"grow", G_CALLBACK(on_grow), "s"},          {"shrink", G_CALLBACK(on_shrink), "s"},
        {"swap-elbows", G_CALLBACK(on_swap_elbows)}, {NULL},
    };
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrTrackEdit, columns, INT, on_columns),
        TSR_WRITABLE(TsrTrackEdit, rows, INT, on_rows),
        TSR_CHOICE(TsrTrackEdit, rule, RULES, on_rule),
        TSR_WRITABLE(TsrTrackEdit, instructions, STRING, on_instructions),
        {NULL},
    };
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_track_edit_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    mode_class->id = "edit";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->edited = edited;
    mode_class->enter = enter;
    mode_class->leave = leave;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){can_grab, on_press, on_drag, on_release};
    mode_class->reset = reset;
    mode_class->complete_request = complete_request;
    mode_class->complete_scene = complete_scene;
}

static void tsr_track_edit_init(TsrTrackEdit *self)
{
    self->verdict.task = tsr_mode_new_task(self);
}
