#include "tsr-taquin-page.h"

#include "taquin/tsr-taquin-format.h"
#include "taquin/tsr-taquin-scene.h"
#include "taquin/tsr-taquin-stepper.h"
#include "tsr-i18n.h"
#include "tsr-keys.h"
#include "tsr-resources.h"

enum { SLIDE_MILLISECONDS = 140, LAST_ASCII = 127 };

struct _TsrTaquinPage {
    TsrPage parent_instance;
    GtkLabel *counter;
    TsrTaquinScene scene;
    AdwAnimation *slide;
};

G_DEFINE_FINAL_TYPE(TsrTaquinPage, tsr_taquin_page, TSR_TYPE_PAGE)

static TsrTaquinDocument *document_of(gpointer page)
{
    return TSR_TAQUIN_DOCUMENT(tsr_page_get_document(page));
}

static TsrTaquinGame game_of(gpointer page)
{
    return tsr_taquin_stepper_get_game(TSR_TAQUIN_STEPPER(tsr_page_get_stepper(page)));
}

/* Input */

/* In the middle of a recording, only a real move may replace the rest: never a stray key. */
static void press_key(TsrPage *page, guint8 key)
{
    TsrStepper *stepper = tsr_page_get_stepper(page);
    guint position = tsr_stepper_get_position(stepper);

    if (position < tsr_stepper_get_length(stepper)) {
        TsrTaquinGame game = game_of(page);

        tsr_taquin_game_press(&game, key);
        if (game.effect != TSR_KEY_MOVED)
            return;
        tsr_page_show_toast(page,
                            _("Playing on from here; Undo brings back the rest of the recording"));
    }
    tsr_document_apply(tsr_page_get_document(page),
                       tsr_taquin_document_move_press(document_of(page), position, key));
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
    TsrCell hole = tsr_taquin_cell_of(&self->scene.board, self->scene.board.hole);
    TsrCell cell;

    if (!tsr_taquin_scene_find_cell(&self->scene, at, &cell) ||
        game_of(self).state != TSR_GAME_PLAYING)
        return 0;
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

static void on_save_keys(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gtk_widget_activate_action(page, "win.save-as-named", "s", TSR_KEYS_FILE_NAME);
}

/* Showing */

static void on_slide_frame(double lag, gpointer page)
{
    TSR_TAQUIN_PAGE(page)->scene.lag = lag;
    tsr_scene_view_redraw(tsr_page_get_view(page));
}

/* Whatever the cause, be it a key, a step back or Undo, a board one move on is slid to. */
static void show_board(TsrTaquinPage *self, const TsrTaquin *board)
{
    TsrTaquin shown = self->scene.board;

    if (tsr_taquin_equal(&shown, board))
        return;
    adw_animation_skip(self->slide);
    self->scene.board = *board;
    self->scene.moved = TSR_TAQUIN_NO_SLOT;

    for (int side = 0; side < TSR_N_SIDES; side++) {
        TsrTaquin next = shown;

        if (tsr_taquin_slot_beside_hole(&shown, (TsrSide)side) != board->hole)
            continue;
        tsr_taquin_slide(&next, board->hole);
        if (tsr_taquin_equal(&next, board)) {
            self->scene.moved = shown.hole;
            self->scene.lag = 1;
            adw_animation_play(self->slide);
        }
    }
}

static void refresh(TsrPage *page)
{
    TsrTaquinPage *self = TSR_TAQUIN_PAGE(page);
    TsrTaquinGame game = game_of(page);
    TsrTaquin classic = tsr_taquin_classic();
    g_autofree char *counter =
        g_strdup_printf(ngettext("%u move", "%u moves", game.moves), game.moves);
    g_autofree char *closing =
        game.state != TSR_GAME_PLAYING ? tsr_taquin_game_dup_closing_line(&game, TRUE) : NULL;

    show_board(self, &game.board);
    gtk_label_set_label(self->counter, counter);
    tsr_scene_view_set_message(tsr_page_get_view(page), closing, GTK_ALIGN_CENTER);
    tsr_page_enable_action(page, "save-keys",
                           tsr_taquin_equal(tsr_taquin_record_get_start(
                                                tsr_taquin_document_get_record(document_of(page))),
                                            &classic));
}

static void load(TsrPage *page)
{
    tsr_page_take_stepper(page, tsr_taquin_stepper_new(document_of(page)));

    TsrTaquinGame game = game_of(page);
    TSR_TAQUIN_PAGE(page)->scene = tsr_taquin_scene(&game.board);
}

/* A game that came from a file is only rewound; a second Reset then clears it. */
static void reset(TsrPage *page)
{
    TsrDocument *document = tsr_page_get_document(page);
    TsrStepper *stepper = tsr_page_get_stepper(page);

    if (!tsr_document_get_modified(document) && tsr_stepper_get_position(stepper) > 0) {
        tsr_stepper_seek(stepper, 0);
    } else if (tsr_stepper_get_length(stepper) > 0) {
        tsr_document_apply(document, tsr_taquin_document_move_restart(document_of(page)));
        tsr_page_show_toast(page, _("The game is cleared; Undo brings it back"));
    }
}

static void tsr_taquin_page_dispose(GObject *object)
{
    g_clear_object(&TSR_TAQUIN_PAGE(object)->slide);
    G_OBJECT_CLASS(tsr_taquin_page_parent_class)->dispose(object);
}

static void tsr_taquin_page_class_init(TsrTaquinPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_taquin_page_dispose;
    page_class->load = load;
    page_class->refresh = refresh;
    page_class->reset = reset;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "taquin-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrTaquinPage, counter);
}

static void tsr_taquin_page_init(TsrTaquinPage *self)
{
    static const GActionEntry ACTIONS[] = {{"save-keys", on_save_keys}};
    static const TsrSceneInput INPUT = {on_key, can_push, on_press};
    TsrPage *page = TSR_PAGE(self);

    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(tsr_page_get_actions(page), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    self);
    tsr_scene_view_attach(tsr_page_get_view(page), &self->scene.base, &INPUT, self);
    self->slide =
        adw_timed_animation_new(GTK_WIDGET(self), 1, 0, SLIDE_MILLISECONDS,
                                adw_callback_animation_target_new(on_slide_frame, self, NULL));
}
