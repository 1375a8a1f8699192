#include "tsr-track-palette.h"

#include "track/tsr-piece-art.h"
#include "tsr-colours.h"
#include "tsr-figure-view.h"
#include "tsr-vector-canvas.h"

enum { COLUMNS = 2, PIECE_SIZE = 44, SPACING = 2 };

/* The four elbows sit so that they make a loop. */
static const struct {
    TsrPieceKind kind;
    char key;
} PIECES[] = {
    {TSR_PIECE_HORIZONTAL, '1'}, {TSR_PIECE_VERTICAL, '2'},    {TSR_PIECE_LOWER_RIGHT, '3'},
    {TSR_PIECE_LOWER_LEFT, '4'}, {TSR_PIECE_UPPER_RIGHT, '5'}, {TSR_PIECE_UPPER_LEFT, '6'},
    {TSR_PIECE_CROSSOVER, '7'},  {TSR_PIECE_RANDOM, '8'},      {TSR_PIECE_START, 'S'},
    {TSR_PIECE_GOAL, 'G'},       {TSR_PIECE_BLOCKER, 'B'},
};

enum { N_PIECES = G_N_ELEMENTS(PIECES) };

struct _TsrTrackPalette {
    AdwBin parent_instance;
    GtkWidget *buttons[N_PIECES];
    GtkWidget *counts[N_PIECES];
    int pressed;
    gboolean carrying;
};

G_DEFINE_FINAL_TYPE(TsrTrackPalette, tsr_track_palette, ADW_TYPE_BIN)

static guint carried_signal;

TsrPieceKind tsr_track_palette_get_kind(int place)
{
    return PIECES[place].kind;
}

TsrPieceKind tsr_track_palette_find_key(gunichar key)
{
    for (int i = 0; i < N_PIECES; i++)
        if (g_unichar_toupper(key) == (gunichar)PIECES[i].key)
            return PIECES[i].kind;
    return TSR_PIECE_NONE;
}

static void draw_piece(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    g_auto(TsrVectorCanvas) canvas = tsr_vector_canvas(cr, tsr_colours_get_palette());
    TsrPiece piece = {(guint8)GPOINTER_TO_INT(kind)};
    TsrRect square = {0, 0, width, height};

    tsr_piece_art_paint(&canvas.base, piece, square, (TsrPieceLook){1});
    tsr_piece_art_annotate(&canvas.base, piece, square, FALSE);
}

GtkWidget *tsr_track_palette_new_picture(TsrPieceKind kind, int size)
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

static void move_to_place(GtkWidget *button, int place)
{
    GtkLayoutManager *grid = gtk_widget_get_layout_manager(gtk_widget_get_parent(button));
    GtkGridLayoutChild *cell =
        GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(grid, button));

    gtk_grid_layout_child_set_column(cell, place % COLUMNS);
    gtk_grid_layout_child_set_row(cell, place / COLUMNS);
}

void tsr_track_palette_show_stock(TsrTrackPalette *self, const int *stock, const int *left)
{
    int n_shown = 0;

    for (int i = 0; i < N_PIECES; i++) {
        int kind = (int)PIECES[i].kind;
        gboolean stocked = stock != NULL && kind < TSR_N_TILE_KINDS && stock[kind] > 0;
        g_autofree char *count = g_strdup_printf("× %d", stocked ? left[kind] : 0);

        gtk_widget_set_visible(self->buttons[i], stock == NULL || stocked);
        if (stock == NULL || stocked)
            move_to_place(self->buttons[i], n_shown++);
        gtk_widget_set_sensitive(self->buttons[i], !stocked || left[kind] > 0);
        gtk_widget_set_visible(self->counts[i], stocked);
        if (stocked)
            gtk_label_set_label(GTK_LABEL(self->counts[i]),
                                left[kind] == TSR_STOCK_ENDLESS ? "∞" : count);
    }
}

/* Dragging */

static void on_drag_begin(TsrTrackPalette *self, double x, double y, GtkGesture *gesture)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GtkWidget *button = picked != NULL ? gtk_widget_get_ancestor(picked, GTK_TYPE_BUTTON) : NULL;

    self->carrying = FALSE;
    for (self->pressed = 0; self->pressed < N_PIECES; self->pressed++)
        if (self->buttons[self->pressed] == button)
            return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void carry(TsrTrackPalette *self, GtkGestureDrag *gesture, double dx, double dy,
                  gboolean dropped)
{
    double x = 0;
    double y = 0;

    if (self->carrying && gtk_gesture_drag_get_start_point(gesture, &x, &y))
        g_signal_emit(self, carried_signal, 0, (int)PIECES[self->pressed].kind, x + dx, y + dy,
                      dropped);
}

/* Until the pointer has gone some way, this may yet be a click on the button. */
static void on_drag_update(TsrTrackPalette *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (!self->carrying && gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy))
        self->carrying = gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    carry(self, gesture, dx, dy, FALSE);
}

static void on_drag_end(TsrTrackPalette *self, double dx, double dy, GtkGestureDrag *gesture)
{
    carry(self, gesture, dx, dy, TRUE);
    self->carrying = FALSE;
}

static void add_button(TsrTrackPalette *self, GtkGrid *grid, int i)
{
    const char *name = tsr_piece_kind_get_name(PIECES[i].kind);
    g_autofree char *tip = g_strdup_printf("%s (%c)", name, PIECES[i].key);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "tooltip-text", tip,
                                     "has-frame", FALSE, NULL);

    self->buttons[i] = button;
    self->counts[i] = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, NULL);
    gtk_box_append(box, tsr_track_palette_new_picture(PIECES[i].kind, PIECE_SIZE));
    gtk_box_append(box, self->counts[i]);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s",
                                     tsr_piece_kind_get_token(PIECES[i].kind));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "track.tool");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_grid_attach(grid, button, i % COLUMNS, i / COLUMNS, 1, 1);
}

static void tsr_track_palette_class_init(TsrTrackPaletteClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "palette");
    carried_signal =
        g_signal_new("carried", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 4, G_TYPE_INT, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
}

static void tsr_track_palette_init(TsrTrackPalette *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING,
                                 "valign", GTK_ALIGN_START, NULL);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());

    for (int i = 0; i < N_PIECES; i++)
        add_button(self, grid, i);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(grid));

    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
}
