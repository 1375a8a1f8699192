/* The "taquin." actions and the lab's choices, but for what sets up a position. */
#include "tsr-taquin-page-private.h"

#include "base/tsr-i18n.h"
#include "taquin/format/tsr-keys-format.h"

static void on_mode(GSimpleAction *action, GVariant *name, gpointer page)
{
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
    for (int mode = 0; TSR_TAQUIN_MODE_IDS[mode] != NULL; mode++)
        if (g_str_equal(TSR_TAQUIN_MODE_IDS[mode], g_variant_get_string(name, NULL)))
            tsr_taquin_page_set_mode(page, (TsrTaquinMode)mode);
}

static void on_save_keys(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gtk_widget_activate_action(page, "win.save-as-named", "s", TSR_KEYS_FILE_NAME);
}

static void on_hint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TSR_TAQUIN_PAGE(page)->hinting = TRUE;
    tsr_taquin_page_retry(page);
    tsr_page_refresh(page);
}

static void on_review(GSimpleAction *action, GVariant *state, gpointer page)
{
    TSR_TAQUIN_PAGE(page)->reviewing = g_variant_get_boolean(state);
    TSR_TAQUIN_PAGE(page)->review_is_stale = TRUE;
    tsr_page_refresh(page);
}

static void on_method(GSimpleAction *action, GVariant *name, gpointer page)
{
    TSR_TAQUIN_PAGE(page)->by_rows = g_str_equal(g_variant_get_string(name, NULL), "rows");
    tsr_taquin_page_retry(page);
    tsr_page_refresh(page);
}

/* The solution becomes the rest of the game, or all of it if it is one from the start. */
static void on_keep(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrTaquinPage *self = page;
    TsrTaquinDocument *document = tsr_taquin_page_get_document(self);
    TsrTaquinGame game = tsr_taquin_stepper_get_game(self->game);
    guint n_keys = tsr_taquin_equal(&game.board, &self->subject)
                       ? tsr_stepper_get_position(TSR_STEPPER(self->game))
                       : 0;
    TsrMove *move = tsr_taquin_document_move_play(document, n_keys, self->answer->keys->str);

    if (move == NULL) {
        tsr_page_show_toast(page, _("The game is too long to take any more moves"));
        return;
    }

    gboolean replaces =
        tsr_taquin_record_replay(tsr_taquin_document_get_record(document), n_keys).moves <
        tsr_taquin_document_get_record(document)->end.moves;
    tsr_taquin_page_set_mode(self, TSR_TAQUIN_PLAY);
    tsr_document_apply(TSR_DOCUMENT(document), move);
    tsr_stepper_seek(TSR_STEPPER(self->game), n_keys);
    tsr_page_show_toast(
        page,
        replaces ? _("The solution replaces the recorded moves from here on; Undo brings them back")
                 : _("The solution is now part of the game, and saves with it"));
}

static void on_compare(GSimpleAction *action, GVariant *state, gpointer page)
{
    TSR_TAQUIN_PAGE(page)->comparing = g_variant_get_boolean(state);
    TSR_TAQUIN_PAGE(page)->stepper_is_stale = TRUE;
    tsr_taquin_page_retry(page);
    tsr_page_refresh(page);
}

/* Choosing a search means watching it. */
static void on_search_chosen(TsrTaquinPage *self)
{
    if (self->showing_controls)
        return;
    self->method =
        (TsrLabMethod){(TsrLabSearch)gtk_drop_down_get_selected(self->search_choice),
                       (TsrLabHeuristic)gtk_drop_down_get_selected(self->heuristic_choice)};
    if (self->method.heuristic == TSR_LAB_PATTERNS && !tsr_taquin_has_tables(&self->subject))
        tsr_page_show_toast(TSR_PAGE(self), _("Pattern tables are for boards of up to 16 slots"));
    self->comparing = FALSE;
    tsr_taquin_page_forget_run(self);
    tsr_taquin_page_retry(self);
    tsr_page_refresh(TSR_PAGE(self));
}

static void on_choose_picture(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_taquin_page_choose_picture(page);
}

static void on_led_tiles(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_taquin_page_set_photo(page, NULL);
}

static void offer_searches(TsrTaquinPage *self)
{
    g_autoptr(GtkStringList) searches = gtk_string_list_new(NULL);
    g_autoptr(GtkStringList) heuristics = gtk_string_list_new(NULL);

    for (int search = 0; search < TSR_N_LAB_SEARCHES; search++)
        gtk_string_list_append(searches, tsr_lab_search_get_name((TsrLabSearch)search));
    for (int heuristic = 0; heuristic < TSR_N_LAB_HEURISTICS; heuristic++)
        gtk_string_list_append(heuristics, tsr_lab_heuristic_get_name((TsrLabHeuristic)heuristic));
    gtk_drop_down_set_model(self->search_choice, G_LIST_MODEL(searches));
    gtk_drop_down_set_model(self->heuristic_choice, G_LIST_MODEL(heuristics));
    g_signal_connect_object(self->search_choice, "notify::selected", G_CALLBACK(on_search_chosen),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->heuristic_choice, "notify::selected",
                            G_CALLBACK(on_search_chosen), self, G_CONNECT_SWAPPED);
}

void tsr_taquin_page_add_actions(TsrTaquinPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"mode", NULL, "s", "'play'", on_mode},
        {"save-keys", on_save_keys},
        {"hint", on_hint},
        {"review", NULL, NULL, "false", on_review},
        {"method", NULL, "s", "'shortest'", on_method},
        {"keep", on_keep},
        {"compare", NULL, NULL, "false", on_compare},
        {"choose-picture", on_choose_picture},
        {"led-tiles", on_led_tiles},
    };

    g_action_map_add_action_entries(tsr_page_get_actions(TSR_PAGE(self)), ACTIONS,
                                    G_N_ELEMENTS(ACTIONS), self);
    offer_searches(self);
}
