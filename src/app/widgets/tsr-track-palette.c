#include "tsr-track-palette.h"

#include "base/tsr-i18n.h"
#include "track/tsr-piece-art.h"
#include "track/tsr-track-board.h"
#include "tsr-colours.h"
#include "tsr-vector-canvas.h"

enum { COLUMNS = 2, PIECE_SIZE = 44, STOCK_PIECE_SIZE = 30, SPACING = 2 };

static void draw_piece(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    TsrVectorCanvas canvas = tsr_vector_canvas(cr, tsr_colours_get_palette());
    TsrPiece piece = {(guint8)GPOINTER_TO_INT(kind)};
    TsrRect square = {0, 0, width, height};

    tsr_piece_art_paint(&canvas.base, piece, square, (TsrPieceLook){1});
    tsr_piece_art_annotate(&canvas.base, piece, square, FALSE);
}

static GtkWidget *new_picture(TsrPieceKind kind, int size)
{
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_piece, GINT_TO_POINTER(kind),
                                   NULL);
    tsr_colours_follow(picture);
    return picture;
}

static TsrPieceKind kind_of(gpointer widget)
{
    return GPOINTER_TO_UINT(g_object_get_data(widget, "kind"));
}

/* The palette */

/* With a stock, it offers only the tiles in that, each with how many are left. */
static void show_palette(GtkWidget *grid, TsrTrackSession *session)
{
    const int *stock = NULL;
    const int *left = NULL;
    int place = 0;

    tsr_track_session_get_stock(session, &stock, &left);
    for (GtkWidget *button = gtk_widget_get_first_child(grid); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        int kind = (int)kind_of(button);
        gboolean is_stocked = stock != NULL && kind < TSR_N_TILE_KINDS && stock[kind] > 0;
        GtkWidget *label = gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(button)));
        g_autofree char *count = g_strdup_printf("× %d", is_stocked ? left[kind] : 0);

        g_object_set(button, "visible", stock == NULL || is_stocked, "sensitive",
                     !is_stocked || left[kind] > 0, NULL);
        g_object_set(label, "visible", is_stocked, "label",
                     is_stocked && left[kind] == TSR_STOCK_ENDLESS ? "∞" : count, NULL);
        g_object_set(
            gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(grid), button),
            "column", place % COLUMNS, "row", place / COLUMNS, NULL);
        place += gtk_widget_get_visible(button) ? 1 : 0;
    }
}

/* Until the pointer has gone some way, this may yet be a click on the button. */
static void carry(GtkGestureDrag *gesture, double dx, double dy, TsrTrackSession *session,
                  gboolean is_dropped)
{
    GtkWidget *button = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture));
    GtkWidget *canvas = gtk_widget_get_next_sibling(gtk_widget_get_parent(button));
    TsrXY start = {0, 0};
    TsrXY at = {0, 0};

    gboolean is_drag = gtk_drag_check_threshold(button, 0, 0, (int)dx, (int)dy);
    if (is_drag && !is_dropped)
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);

    gboolean is_over = is_drag && tsr_figure_view_locate(TSR_FIGURE_VIEW(canvas), button,
                                                         start.x + dx, start.y + dy, &at);
    tsr_track_session_carry(session, kind_of(button), is_over ? &at : NULL, is_dropped);
}

static void on_drag_update(GtkGestureDrag *gesture, double dx, double dy, TsrTrackSession *session)
{
    carry(gesture, dx, dy, session, FALSE);
}

static void on_drag_end(GtkGestureDrag *gesture, double dx, double dy, TsrTrackSession *session)
{
    carry(gesture, dx, dy, session, TRUE);
}

void tsr_track_palette_fill(GtkWidget *grid, TsrSession *session)
{
    for (int place = 0; place < TSR_N_PALETTE_PIECES; place++) {
        TsrPieceKind kind = tsr_track_get_palette_piece(place);
        g_autofree char *tip = g_strdup_printf("%s (%c)", tsr_piece_kind_get_name(kind),
                                               tsr_track_get_palette_key(place));
        GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
        gpointer button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "tooltip-text", tip,
                                       "has-frame", FALSE, "action-target",
                                       g_variant_new_string(tsr_piece_kind_get_token(kind)),
                                       "action-name", "track.tool", NULL);
        gpointer drag =
            g_object_new(GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

        gtk_box_append(box, new_picture(kind, PIECE_SIZE));
        gtk_box_append(box, gtk_label_new(NULL));
        g_object_set_data(button, "kind", GUINT_TO_POINTER(kind));
        gtk_accessible_update_property(button, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       tsr_piece_kind_get_name(kind), -1);
        g_signal_connect_object(drag, "drag-update", G_CALLBACK(on_drag_update), session, 0);
        g_signal_connect_object(drag, "drag-end", G_CALLBACK(on_drag_end), session, 0);
        gtk_widget_add_controller(button, drag);
        gtk_grid_attach(GTK_GRID(grid), button, place % COLUMNS, place / COLUMNS, 1, 1);
    }
    g_signal_connect_object(session, "changed", G_CALLBACK(show_palette), grid, G_CONNECT_SWAPPED);
}

/* The stock. Each tile has a picture, a count, and a button for "never runs out". */

static void on_count_changed(GtkSpinButton *count, TsrTrackSession *session)
{
    if (gtk_widget_get_sensitive(GTK_WIDGET(count)))
        tsr_track_session_set_stock(session, kind_of(count),
                                    gtk_spin_button_get_value_as_int(count));
}

static void on_endless_clicked(GtkToggleButton *endless, TsrTrackSession *session)
{
    gboolean was_endless =
        tsr_track_session_get_rules(session)->stock[kind_of(endless)] == TSR_STOCK_ENDLESS;

    tsr_track_session_set_stock(session, kind_of(endless), was_endless ? 0 : TSR_STOCK_ENDLESS);
}

static void show_stock(GtkWidget *count, TsrTrackSession *session)
{
    int stock = tsr_track_session_get_rules(session)->stock[kind_of(count)];

    gtk_widget_set_sensitive(count, stock != TSR_STOCK_ENDLESS);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(gtk_widget_get_next_sibling(count)),
                                 stock == TSR_STOCK_ENDLESS);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(count), stock == TSR_STOCK_ENDLESS ? 0 : stock);
}

void tsr_track_stock_fill(GtkWidget *grid, TsrSession *session)
{
    for (int place = 0; place < TSR_N_TILE_KINDS - TSR_FIRST_TILE_KIND; place++) {
        TsrPieceKind kind = tsr_track_get_palette_piece(place);
        const char *name = tsr_piece_kind_get_name(kind);
        /* Translators: %s is the name of a piece. */
        g_autofree char *endless_name = g_strdup_printf(_("%s: never runs out"), name);
        gpointer count = gtk_spin_button_new_with_range(0, TSR_STOCK_MAX, 1);
        gpointer endless = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new("∞"), NULL);
        gpointer widgets[] = {new_picture(kind, STOCK_PIECE_SIZE), count, endless};

        for (int i = 0; i < (int)G_N_ELEMENTS(widgets); i++) {
            g_object_set_data(widgets[i], "kind", GUINT_TO_POINTER(kind));
            gtk_widget_set_tooltip_text(widgets[i], widgets[i] == endless ? endless_name : name);
            gtk_accessible_update_property(widgets[i], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           widgets[i] == endless ? endless_name : name, -1);
            gtk_grid_attach(GTK_GRID(grid), widgets[i],
                            place % COLUMNS * (int)G_N_ELEMENTS(widgets) + i, place / COLUMNS, 1,
                            1);
        }
        g_signal_connect_object(count, "value-changed", G_CALLBACK(on_count_changed), session, 0);
        g_signal_connect_object(endless, "clicked", G_CALLBACK(on_endless_clicked), session, 0);
        g_signal_connect_object(session, "changed", G_CALLBACK(show_stock), count,
                                G_CONNECT_SWAPPED);
    }
}
