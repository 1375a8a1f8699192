#include "tsr-taquin-edit.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "taquin/tsr-taquin-figure.h"
#include "tsr-distance.h"
#include "tsr-taquin-start.h"

struct _TsrTaquinEdit {
    TsrMode parent_instance;
    TsrRun *run;
    TsrDistance distance;
    TsrTaquin unedited; /* the start as this mode found it */

    int cursor;
    int typed;              /* the first of two digits, or 0 */
    guint64 typed_revision; /* of the document, after the last tile that was typed */
    int held;               /* the slot of the tile that is being dragged */
    TsrXY held_at;
    TsrXY shift;

    /* Properties */
    int edited; /* START or GOAL */
    int columns;
    int rows;
    int goal; /* a TsrGoalKind */
    gboolean counts_parity;
};

enum { START, GOAL };

G_DEFINE_FINAL_TYPE(TsrTaquinEdit, tsr_taquin_edit, TSR_TYPE_MODE)

static const TsrTaquin *start_of(gpointer mode)
{
    return tsr_taquin_start_of(TSR_MODE(mode)->session);
}

static void set_start(gpointer mode, const TsrTaquin *start)
{
    tsr_taquin_set_start(TSR_MODE(mode)->session, start, NULL);
}

gboolean tsr_taquin_edit_shows_goal(TsrTaquinEdit *self)
{
    return self->edited == GOAL;
}

/* The parity argument shows other positions too, so input first takes it back to the real one. */
static void rewind_argument(gpointer mode)
{
    tsr_session_seek(TSR_MODE(mode)->session, 0);
}

static TsrTaquin get_edited(TsrTaquinEdit *self)
{
    return self->edited == GOAL ? tsr_taquin_goal_of(start_of(self)) : *start_of(self);
}

static void swap(TsrTaquinEdit *self, int slot, int other)
{
    TsrTaquin edited = get_edited(self);
    TsrTaquin start = *start_of(self);

    tsr_taquin_swap(&edited, slot, other);
    if (self->edited == GOAL)
        tsr_taquin_set_goal(&start, edited.tiles);
    else
        start = edited;
    set_start(self, &start);
}

/* Typing */

/* A run of typing undoes as one. */
static void put_tile(TsrTaquinEdit *self, int tile)
{
    TsrHistory *history = tsr_session_get_history(TSR_MODE(self)->session, FALSE);
    guint64 before = tsr_history_get_revision(history);
    TsrTaquin edited = get_edited(self);
    int n_slots = tsr_taquin_count_slots(&edited);
    int slot = MAX(self->cursor, 0);

    self->typed = 0;
    if (tile >= n_slots) {
        g_autofree char *problem =
            g_strdup_printf(_("There is no tile %d: this board has 1 to %d"), tile, n_slots - 1);
        tsr_session_toast(TSR_MODE(self)->session, problem);
        return;
    }
    self->cursor = (slot + 1) % n_slots;
    swap(self, slot, tsr_taquin_find(&edited, tile));
    if (tsr_history_get_revision(history) == before)
        return;
    if (before == self->typed_revision)
        tsr_history_join(history);
    self->typed_revision = tsr_history_get_revision(history);
}

static void finish_number(TsrTaquinEdit *self)
{
    if (self->typed > 0)
        put_tile(self, self->typed);
}

/* A digit waits only if a tile's number could go on from it. */
static void type_digit(TsrTaquinEdit *self, int digit)
{
    int number = self->typed * 10 + digit;

    self->cursor = MAX(self->cursor, 0);
    if (number > 0 && number * 10 < tsr_taquin_count_slots(start_of(self)))
        self->typed = number;
    else
        put_tile(self, number);
}

static void move_cursor(TsrTaquinEdit *self, TsrSide side, gboolean carrying)
{
    int from = self->cursor;
    int to = from == TSR_TAQUIN_NO_SLOT ? 0 : tsr_taquin_slot_beside(start_of(self), from, side);

    if (to == TSR_TAQUIN_NO_SLOT)
        return;
    self->cursor = to;
    if (carrying && from != TSR_TAQUIN_NO_SLOT)
        swap(self, from, to);
}

static gboolean on_key(TsrMode *mode, gunichar key, gboolean shift)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);

    if (key >= '0' && key <= '9') {
        type_digit(self, (int)key - '0');
    } else if (tsr_key_is_arrow(key)) {
        finish_number(self);
        move_cursor(self, tsr_key_get_side(key), shift);
    } else if (key == '-') {
        finish_number(self);
        put_tile(self, 0);
    } else if (key == ' ' || key == ',' || key == TSR_KEY_ENTER) {
        finish_number(self);
    } else if (key == TSR_KEY_BACKSPACE) {
        if (self->typed == 0 && self->cursor > 0)
            self->cursor--;
        self->typed = 0;
    } else {
        return FALSE;
    }
    rewind_argument(self);
    return TRUE;
}

/* Dragging */

static int find_slot(TsrMode *mode, TsrXY at)
{
    return tsr_taquin_figure_find_slot(
        (TsrTaquinFigure *)tsr_session_get_figure(mode->session, FALSE), at);
}

static gboolean can_grab(TsrMode *mode, TsrXY at)
{
    return find_slot(mode, at) != TSR_TAQUIN_NO_SLOT;
}

static void on_press(TsrMode *mode, TsrXY at, gboolean secondary)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);

    finish_number(self);
    rewind_argument(self);
    self->cursor = self->held = find_slot(mode, at);
    self->held_at = at;
    self->shift = (TsrXY){0, 0};
}

static void on_drag(TsrMode *mode, TsrXY at)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);

    if (self->held == TSR_TAQUIN_NO_SLOT)
        return;
    self->cursor = find_slot(mode, at);
    self->shift = (TsrXY){at.x - self->held_at.x, at.y - self->held_at.y};
}

static void on_release(TsrMode *mode)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);

    if (self->held != TSR_TAQUIN_NO_SLOT && self->cursor != TSR_TAQUIN_NO_SLOT)
        swap(self, self->held, self->cursor);
    self->held = TSR_TAQUIN_NO_SLOT;
}

/* The controls */

static void on_resized(TsrTaquinEdit *self)
{
    TsrGoalKind kind = tsr_taquin_get_goal_kind(start_of(self));
    TsrTaquin board =
        tsr_taquin_solved(CLAMP(self->columns, TSR_TAQUIN_MIN_SIDE, TSR_TAQUIN_MAX_SIDE),
                          CLAMP(self->rows, TSR_TAQUIN_MIN_SIDE, TSR_TAQUIN_MAX_SIDE),
                          kind != TSR_GOAL_OTHER ? kind : TSR_GOAL_HOLE_LAST);

    if (board.columns != start_of(self)->columns || board.rows != start_of(self)->rows)
        set_start(self, &board);
}

/* The tiles stay where they are, unless they were only waiting in order to be shuffled. */
static void on_goal_chosen(TsrTaquinEdit *self)
{
    TsrTaquin board = *start_of(self);
    gboolean in_order = tsr_taquin_count_misplaced(&board) == 0;

    tsr_store_int(self, &self->edited, (guint)self->goal >= TSR_GOAL_OTHER ? GOAL : START);
    if (self->edited == GOAL)
        return;
    tsr_goal_apply(&(TsrGoal){(TsrGoalKind)self->goal}, &board);
    if (in_order)
        board = tsr_taquin_goal_of(&board);
    set_start(self, &board);
}

static void on_edited_chosen(TsrTaquinEdit *self)
{
    self->cursor = TSR_TAQUIN_NO_SLOT;
    self->typed = 0;
    rewind_argument(self);
}

/* The mode */

static void edited(TsrMode *mode)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);

    g_clear_object(&self->run);
    self->held = TSR_TAQUIN_NO_SLOT;
    if (self->cursor >= tsr_taquin_count_slots(start_of(self)))
        self->cursor = TSR_TAQUIN_NO_SLOT;
}

static void enter(TsrMode *mode)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);

    g_clear_object(&self->run);
    tsr_store_int(self, &self->edited, START);
    tsr_distance_retry(&self->distance);
    self->cursor = self->held = TSR_TAQUIN_NO_SLOT;
    self->typed = 0;
    self->typed_revision = 0;
    self->unedited = *start_of(self);
}

static TsrRun *get_run(TsrMode *mode)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);

    tsr_distance_follow(&self->distance, mode->session, start_of(self), FALSE);
    if (self->run == NULL)
        self->run = mode->algorithm->run(mode->algorithm, tsr_session_get_document(mode->session),
                                         (TsrRunOptions){0}, NULL, NULL);
    return self->run;
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrTaquinEdit *self = TSR_TAQUIN_EDIT(mode);
    TsrTaquinFigure *figure = (TsrTaquinFigure *)display->figure;

    if (tsr_session_get_step(mode->session) == 0) {
        figure->board = get_edited(self);
        if (self->cursor != TSR_TAQUIN_NO_SLOT)
            figure->marks.focus = tsr_bit(self->cursor);
    }
    if (self->edited == GOAL)
        figure->picture = NULL;
    tsr_store_int(self, &self->counts_parity,
                  self->counts_parity || tsr_session_get_step(mode->session) > 0);
    display->has_timeline = self->counts_parity;
    figure->moved = self->held;
    figure->shift = self->held != TSR_TAQUIN_NO_SLOT ? self->shift : (TsrXY){0, 0};

    g_string_append(display->headline,
                    self->edited == GOAL ? _("Arranging the goal") : C_("position", "Start"));
    tsr_distance_append(&self->distance, mode->session, display->headline);
    if (self->typed > 0)
        g_string_printf(display->note, _("Type another digit, or press Space for tile %d."),
                        self->typed);
    else
        g_string_append(
            display->note,
            _("Drag a tile onto another to swap them, or type the numbers in reading order, with 0 for the hole. Ctrl+V pastes a position."));
    tsr_store_int(self, &self->columns, start_of(self)->columns);
    tsr_store_int(self, &self->rows, start_of(self)->rows);
    tsr_store_int(self, &self->goal, (int)tsr_taquin_get_goal_kind(start_of(self)));
}

static void reset(TsrMode *mode)
{
    set_start(mode, &TSR_TAQUIN_EDIT(mode)->unedited);
    rewind_argument(mode);
}

static void on_counts_parity(TsrMode *mode)
{
    if (mode->is_current)
        rewind_argument(mode);
}

static void tsr_taquin_edit_finalize(GObject *object)
{
    g_clear_object(&TSR_TAQUIN_EDIT(object)->run);
    tsr_distance_clear(&TSR_TAQUIN_EDIT(object)->distance);
    G_OBJECT_CLASS(tsr_taquin_edit_parent_class)->finalize(object);
}

static void tsr_taquin_edit_class_init(TsrTaquinEditClass *klass)
{
    static const char *const EDITED[] = {"start", "goal", NULL};
    static const TsrProperty PROPERTIES[] = {
        TSR_CHOICE(TsrTaquinEdit, edited, EDITED, on_edited_chosen),
        TSR_WRITABLE(TsrTaquinEdit, columns, INT, on_resized),
        TSR_WRITABLE(TsrTaquinEdit, rows, INT, on_resized),
        TSR_WRITABLE(TsrTaquinEdit, goal, INT, on_goal_chosen),
        TSR_WRITABLE(TsrTaquinEdit, counts_parity, BOOLEAN, on_counts_parity),
        {NULL},
    };
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_edit_finalize;
    tsr_mode_class_install_properties(klass, PROPERTIES);
    mode_class->id = "edit";
    mode_class->edited = edited;
    mode_class->enter = enter;
    mode_class->get_run = get_run;
    mode_class->show = show;
    mode_class->key = on_key;
    mode_class->pointer = (TsrPointerInput){can_grab, on_press, on_drag, on_release};
    mode_class->reset = reset;
}

static void tsr_taquin_edit_init(TsrTaquinEdit *self)
{
    self->distance.task = tsr_mode_new_task(self);
    self->columns = self->rows = TSR_TAQUIN_MIN_SIDE;
}
