/* Input in Play mode: keys and clicks become recorded keys, and the chart moves the timeline. */
#include "tsr-taquin-page-private.h"

#include "base/tsr-i18n.h"
#include "tsr-keys.h"

enum { LAST_ASCII = 127 };

/* In the middle of a recording, only a real move may replace the rest: never a stray key. */
static void press_key(TsrTaquinPage *self, guint8 key)
{
    TsrTaquinDocument *document = tsr_taquin_page_get_document(self);
    guint position = tsr_stepper_get_position(TSR_STEPPER(self->game));

    if (position < tsr_stepper_get_length(TSR_STEPPER(self->game))) {
        TsrTaquinGame game = tsr_taquin_stepper_get_game(self->game);

        if (tsr_taquin_slot_for_key(&game.board, key) == TSR_TAQUIN_NO_SLOT)
            return;
        tsr_page_show_toast(TSR_PAGE(self),
                            _("Playing on from here; Undo brings back the rest of the recording"));
    }
    tsr_document_apply(TSR_DOCUMENT(document),
                       tsr_taquin_document_move_press(document, position, key));
}

static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    TsrSide direction = TSR_SIDE_RIGHT;
    guint32 key = tsr_keys_get_arrow(keyval, &direction) ? tsr_taquin_key_for_slide(direction)
                                                         : gdk_keyval_to_unicode(keyval);

    if (key == 0 || key > LAST_ASCII)
        return GDK_EVENT_PROPAGATE;
    press_key(page, (guint8)key);
    return GDK_EVENT_STOP;
}

/* A tile in line with the hole slides towards it, pushing those between. Returns how many move. */
static int find_push(TsrTaquinPage *self, TsrXY at, TsrSide *direction)
{
    int slot = tsr_taquin_figure_find_slot(&self->figure, at);

    if (slot == TSR_TAQUIN_NO_SLOT ||
        tsr_taquin_stepper_get_game(self->game).state != TSR_GAME_PLAYING)
        return 0;

    TsrCell hole = tsr_taquin_cell_of(&self->figure.board, self->figure.board.hole);
    TsrCell cell = tsr_taquin_cell_of(&self->figure.board, slot);
    if (cell.row == hole.row) {
        *direction = cell.column < hole.column ? TSR_SIDE_RIGHT : TSR_SIDE_LEFT;
        return ABS(cell.column - hole.column);
    }
    *direction = cell.row < hole.row ? TSR_SIDE_DOWN : TSR_SIDE_UP;
    return cell.column == hole.column ? ABS(cell.row - hole.row) : 0;
}

static gboolean can_push(gpointer page, TsrXY at)
{
    TsrSide direction = TSR_SIDE_RIGHT;
    return find_push(page, at, &direction) > 0;
}

static void on_press(gpointer page, TsrXY at, gboolean secondary)
{
    TsrHistory *history = tsr_document_get_history(tsr_page_get_document(page));
    TsrSide direction = TSR_SIDE_RIGHT;
    int n_tiles = secondary ? 0 : find_push(page, at, &direction);

    tsr_history_begin_group(history);
    for (int i = 0; i < n_tiles; i++)
        press_key(page, tsr_taquin_key_for_slide(direction));
    tsr_history_end_group(history);
}

const TsrFigureInput TSR_TAQUIN_PLAYING = {on_key, can_push, on_press};

static void on_chart_drag(gpointer page, TsrXY at)
{
    TsrTaquinPage *self = page;
    const TsrTaquinRecord *record =
        tsr_taquin_document_get_record(tsr_taquin_page_get_document(self));

    tsr_stepper_seek(
        TSR_STEPPER(self->game),
        tsr_taquin_record_find_move(record, tsr_review_figure_find_move(&self->chart, at)));
}

static void on_chart_press(gpointer page, TsrXY at, gboolean secondary)
{
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
    on_chart_drag(page, at);
}

const TsrFigureInput TSR_TAQUIN_CHART_INPUT = {.press = on_chart_press, .drag = on_chart_drag};
