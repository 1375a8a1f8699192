#include "tsr-track-palette.h"

#include "track/tsr-piece-art.h"
#include "tsr-scene-view.h"
#include "tsr-vector-canvas.h"

enum { COLUMNS = 2, PIECE_SIZE = 44 };

/* The four elbows sit so that they make a loop. */
static const TsrPieceKind KINDS[] = {
    TSR_PIECE_HORIZONTAL,  TSR_PIECE_VERTICAL,   TSR_PIECE_LOWER_RIGHT, TSR_PIECE_LOWER_LEFT,
    TSR_PIECE_UPPER_RIGHT, TSR_PIECE_UPPER_LEFT, TSR_PIECE_CROSSOVER,   TSR_PIECE_RANDOM,
    TSR_PIECE_START,       TSR_PIECE_GOAL,       TSR_PIECE_BLOCKER,
};

static void draw_piece(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    g_auto(TsrVectorCanvas) canvas = tsr_vector_canvas(cr, tsr_scene_view_get_palette());
    TsrPiece piece = {*(const TsrPieceKind *)kind};
    TsrRect square = {0, 0, PIECE_SIZE, PIECE_SIZE};

    tsr_piece_art_paint(&canvas.base, piece, square, 1, TSR_PIECE_ART_PLAIN);
    tsr_piece_art_annotate(&canvas.base, piece, square, TSR_PIECE_ART_PLAIN);
}

void tsr_track_palette_fill(GtkGrid *grid)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(KINDS); i++) {
        const char *name = tsr_piece_kind_get_name(KINDS[i]);
        GtkWidget *picture =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PIECE_SIZE, "content-height",
                         PIECE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, "tooltip-text",
                                         name, "has-frame", FALSE, NULL);

        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_piece, (gpointer)&KINDS[i],
                                       NULL);
        g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                                G_CALLBACK(gtk_widget_queue_draw), picture, G_CONNECT_SWAPPED);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s",
                                         tsr_piece_kind_get_token(KINDS[i]));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "track.tool");
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
        gtk_grid_attach(grid, button, i % COLUMNS, i / COLUMNS, 1, 1);
    }
}
