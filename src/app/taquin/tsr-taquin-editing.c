/* Input in Edit mode. Every change is a swap of two slots, so the board always has each tile once.
 */
#include "tsr-taquin-page-private.h"

#include "base/tsr-i18n.h"
#include "tsr-keys.h"

/* The parity argument shows other positions too, so input first takes it back to the real one. */
static void rewind_argument(gpointer page)
{
    tsr_stepper_seek(tsr_page_get_stepper(page), 0);
}

/* The start or the goal. */
static TsrTaquin get_edited(const TsrTaquinPage *self)
{
    return self->editing_goal ? tsr_taquin_goal_of(&self->subject) : self->subject;
}

static void swap(TsrTaquinPage *self, int slot, int other)
{
    TsrTaquin edited = get_edited(self);
    TsrTaquin start = self->subject;

    tsr_taquin_swap(&edited, slot, other);
    if (self->editing_goal)
        tsr_taquin_set_goal(&start, edited.tiles);
    else
        start = edited;
    tsr_taquin_page_set_start(self, &start, NULL);
}

/* Typing */

static void put_tile(TsrTaquinPage *self, int tile)
{
    int n_slots = tsr_taquin_count_slots(&self->subject);
    int slot = MAX(self->cursor, 0);

    self->typed = 0;
    if (tile >= n_slots) {
        g_autofree char *problem =
            g_strdup_printf(_("There is no tile %d: this board has 1 to %d"), tile, n_slots - 1);
        tsr_page_show_toast(TSR_PAGE(self), problem);
        return;
    }
    self->cursor = (slot + 1) % n_slots;

    /* A run of typing undoes as one. */
    TsrHistory *history = tsr_document_get_history(tsr_page_get_document(TSR_PAGE(self)));
    guint64 before = tsr_history_get_revision(history);

    TsrTaquin edited = get_edited(self);
    swap(self, slot, tsr_taquin_find(&edited, tile));
    if (tsr_history_get_revision(history) == before)
        return;
    if (before == self->typed_revision)
        tsr_history_join(history);
    self->typed_revision = tsr_history_get_revision(history);
}

static void finish_number(TsrTaquinPage *self)
{
    if (self->typed > 0)
        put_tile(self, self->typed);
}

/* A digit waits only if a tile's number could go on from it. */
static void type_digit(TsrTaquinPage *self, int digit)
{
    int number = self->typed * 10 + digit;

    self->cursor = MAX(self->cursor, 0);
    if (number > 0 && number * 10 < tsr_taquin_count_slots(&self->subject))
        self->typed = number;
    else
        put_tile(self, number);
}

static void move_cursor(TsrTaquinPage *self, TsrSide side, gboolean carrying)
{
    int from = self->cursor;
    int to = from == TSR_TAQUIN_NO_SLOT ? 0 : tsr_taquin_slot_beside(&self->subject, from, side);

    if (to == TSR_TAQUIN_NO_SLOT)
        return;
    self->cursor = to;
    if (carrying && from != TSR_TAQUIN_NO_SLOT)
        swap(self, from, to);
}

static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    TsrTaquinPage *self = page;
    gunichar key = gdk_keyval_to_unicode(keyval);
    TsrSide side = TSR_SIDE_RIGHT;

    if (key >= '0' && key <= '9') {
        type_digit(self, (int)key - '0');
    } else if (tsr_keys_get_arrow(keyval, &side)) {
        finish_number(self);
        move_cursor(self, side, shift);
    } else if (key == '-') {
        finish_number(self);
        put_tile(self, 0);
    } else if (key == ' ' || key == ',' || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
        finish_number(self);
    } else if (keyval == GDK_KEY_BackSpace) {
        self->cursor -= self->typed == 0 && self->cursor > 0;
        self->typed = 0;
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    rewind_argument(self);
    tsr_page_refresh(page);
    return GDK_EVENT_STOP;
}

/* Dragging */

static gboolean can_grab(gpointer page, TsrXY at)
{
    return tsr_taquin_figure_find_slot(&TSR_TAQUIN_PAGE(page)->figure, at) != TSR_TAQUIN_NO_SLOT;
}

static void on_press(gpointer page, TsrXY at, gboolean secondary)
{
    TsrTaquinPage *self = page;

    finish_number(self);
    rewind_argument(self);
    adw_animation_skip(self->slide);
    self->cursor = self->held = tsr_taquin_figure_find_slot(&self->figure, at);
    self->held_at = at;
    tsr_page_refresh(page);
}

static void on_drag(gpointer page, TsrXY at)
{
    TsrTaquinPage *self = page;

    if (self->held == TSR_TAQUIN_NO_SLOT)
        return;
    self->cursor = tsr_taquin_figure_find_slot(&self->figure, at);
    self->figure.shift = (TsrXY){at.x - self->held_at.x, at.y - self->held_at.y};
    tsr_page_refresh(page);
}

static void on_release(gpointer page)
{
    TsrTaquinPage *self = page;
    int held = self->held;

    self->held = TSR_TAQUIN_NO_SLOT;
    if (held != TSR_TAQUIN_NO_SLOT && self->cursor != TSR_TAQUIN_NO_SLOT)
        swap(self, held, self->cursor);
    tsr_page_refresh(page);
}

const TsrFigureInput TSR_TAQUIN_EDITING = {on_key, can_grab, on_press, on_drag, on_release};
