/* The Board and Rules popovers of Edit mode. */
#include "tsr-track-page-private.h"

#include "base/tsr-i18n.h"
#include "tsr-resources.h"

enum { STOCK_COLUMNS = 2, WIDGETS_PER_TILE = 3, PICTURE_SIZE = 30 };

/* The board */

static void resize(TsrTrackPage *self, TsrSide side, int cells)
{
    TsrArea area = tsr_area_grow(tsr_area_of_board(self->design), side, cells);

    if (tsr_board_has_piece_outside(self->design, area))
        tsr_page_show_toast(TSR_PAGE(self), _("Some pieces were cut off; Undo brings them back"));
    tsr_track_page_take_design(self, tsr_board_copy_area(self->design, area));
}

static void on_resize(GSimpleAction *action, GVariant *side_name, gpointer page)
{
    static const char *const SIDES[TSR_N_SIDES] = {"right", "bottom", "left", "top"};

    for (int side = 0; side < TSR_N_SIDES; side++)
        if (g_str_equal(g_variant_get_string(side_name, NULL), SIDES[side]))
            resize(page, (TsrSide)side,
                   g_str_equal(g_action_get_name(G_ACTION(action)), "grow") ? 1 : -1);
}

static void on_size_changed(TsrTrackPage *self, GtkSpinButton *spin)
{
    int value = gtk_spin_button_get_value_as_int(spin);

    if (!self->showing_design && spin == self->columns)
        resize(self, TSR_SIDE_RIGHT, value - self->design->columns);
    else if (!self->showing_design)
        resize(self, TSR_SIDE_DOWN, value - self->design->rows);
}

static void on_swap_elbows(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    TsrBoard *board = tsr_board_copy(TSR_TRACK_PAGE(page)->design);

    tsr_board_swap_elbows(board);
    tsr_track_page_take_design(page, board);
}

/* The rules */

static void on_rule(GSimpleAction *action, GVariant *name, gpointer page)
{
    TsrBoard *board = tsr_board_copy(TSR_TRACK_PAGE(page)->design);

    board->rules.lift = g_str_equal(g_variant_get_string(name, NULL), "lift");
    tsr_track_page_take_design(page, board);
}

static void on_opens_as(GSimpleAction *action, GVariant *name, gpointer page)
{
    TsrBoard *board = tsr_board_copy(TSR_TRACK_PAGE(page)->design);

    for (int play = 0; TSR_PLAY_TOKENS[play] != NULL; play++)
        if (g_str_equal(g_variant_get_string(name, NULL), TSR_PLAY_TOKENS[play]))
            board->rules.play = (TsrPlay)play;
    tsr_track_page_take_design(page, board);
}

static void on_stock_changed(TsrTrackPage *self)
{
    if (self->showing_design)
        return;

    TsrBoard *board = tsr_board_copy(self->design);
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        board->rules.stock[kind] = gtk_toggle_button_get_active(self->stock_endless[kind])
                                       ? TSR_STOCK_ENDLESS
                                       : gtk_spin_button_get_value_as_int(self->stock_counts[kind]);
    tsr_track_page_take_design(self, board);
}

static void add_stock_field(TsrTrackPage *self, GtkGrid *grid, TsrPieceKind kind, int place)
{
    const char *name = tsr_piece_kind_get_name(kind);
    /* Translators: %s is the name of a piece. */
    g_autofree char *endless_name = g_strdup_printf(_("%s: never runs out"), name);
    GtkWidget *widgets[WIDGETS_PER_TILE] = {tsr_track_palette_new_picture(kind, PICTURE_SIZE),
                                            gtk_spin_button_new_with_range(0, TSR_STOCK_MAX, 1),
                                            gtk_toggle_button_new_with_label("∞")};

    self->stock_counts[kind] = GTK_SPIN_BUTTON(widgets[1]);
    self->stock_endless[kind] = GTK_TOGGLE_BUTTON(widgets[2]);
    for (int i = 0; i < WIDGETS_PER_TILE; i++) {
        gtk_widget_set_tooltip_text(widgets[i], i == 2 ? endless_name : name);
        gtk_grid_attach(grid, widgets[i], place % STOCK_COLUMNS * WIDGETS_PER_TILE + i,
                        place / STOCK_COLUMNS, 1, 1);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(widgets[1]), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widgets[2]), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widgets[2]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   endless_name, -1);
    g_object_bind_property(widgets[2], "active", widgets[1], "sensitive", G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_object(widgets[1], "value-changed", G_CALLBACK(on_stock_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(widgets[2], "toggled", G_CALLBACK(on_stock_changed), self,
                            G_CONNECT_SWAPPED);
}

void tsr_track_page_show_design(TsrTrackPage *self)
{
    const TsrRules *rules = &self->design->rules;

    self->showing_design = TRUE;
    gtk_spin_button_set_value(self->columns, self->design->columns);
    gtk_spin_button_set_value(self->rows, self->design->rows);
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        gboolean endless = rules->stock[kind] == TSR_STOCK_ENDLESS;

        gtk_toggle_button_set_active(self->stock_endless[kind], endless);
        gtk_spin_button_set_value(self->stock_counts[kind], endless ? 0 : rules->stock[kind]);
    }
    tsr_page_set_action_state(TSR_PAGE(self), "rule",
                              g_variant_new_string(rules->lift ? "lift" : "slide"));
    tsr_page_set_action_state(TSR_PAGE(self), "opens-as",
                              g_variant_new_string(TSR_PLAY_TOKENS[rules->play]));
    self->showing_design = FALSE;
}

void tsr_track_page_init_design(TsrTrackPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"grow", on_resize, "s"},
        {"shrink", on_resize, "s"},
        {"swap-elbows", on_swap_elbows},
        {"rule", NULL, "s", "'slide'", on_rule},
        {"opens-as", NULL, "s", "'live'", on_opens_as},
    };
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TSR_RESOURCES "track-design.ui");

    self->columns = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "columns"));
    self->rows = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "rows"));
    gtk_menu_button_set_popover(self->board_button,
                                GTK_WIDGET(gtk_builder_get_object(builder, "board")));
    gtk_menu_button_set_popover(self->rules_button,
                                GTK_WIDGET(gtk_builder_get_object(builder, "rules")));
    g_action_map_add_action_entries(tsr_page_get_actions(TSR_PAGE(self)), ACTIONS,
                                    G_N_ELEMENTS(ACTIONS), self);
    g_signal_connect_object(self->columns, "value-changed", G_CALLBACK(on_size_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->rows, "value-changed", G_CALLBACK(on_size_changed), self,
                            G_CONNECT_SWAPPED);
    for (int place = 0; place < TSR_N_TILE_KINDS - TSR_FIRST_TILE_KIND; place++)
        add_stock_field(self, GTK_GRID(gtk_builder_get_object(builder, "stock_grid")),
                        tsr_track_palette_get_kind(place), place);
}
