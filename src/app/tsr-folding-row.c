#include "tsr-folding-row.h"

enum { SPACING = 6 };

struct _TsrFoldingRow {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrFoldingRow, tsr_folding_row, GTK_TYPE_WIDGET)

static int min(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int size = 0;

    gtk_widget_measure(widget, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

/* The first child takes all the width that is left. Returns the height of the two together. */
static int arrange(GtkWidget *row, int width, GtkAllocation places[2])
{
    GtkWidget *first = gtk_widget_get_first_child(row);
    GtkWidget *last = gtk_widget_get_last_child(row);
    int tail = min(last, GTK_ORIENTATION_HORIZONTAL, -1);
    gboolean folded = min(first, GTK_ORIENTATION_HORIZONTAL, -1) + SPACING + tail > width;
    int head = folded ? width : width - SPACING - tail;
    int upper = min(first, GTK_ORIENTATION_VERTICAL, head);
    int lower = min(last, GTK_ORIENTATION_VERTICAL, tail);
    gboolean mirrored = gtk_widget_get_direction(row) == GTK_TEXT_DIR_RTL;

    if (!folded)
        upper = lower = MAX(upper, lower);
    places[0] = (GtkAllocation){mirrored ? width - head : 0, 0, head, upper};
    places[1] =
        (GtkAllocation){mirrored ? 0 : width - tail, folded ? upper + SPACING : 0, tail, lower};
    return places[1].y + lower;
}

static void tsr_folding_row_measure(GtkWidget *row, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    int head = min(gtk_widget_get_first_child(row), GTK_ORIENTATION_HORIZONTAL, -1);
    int tail = min(gtk_widget_get_last_child(row), GTK_ORIENTATION_HORIZONTAL, -1);
    GtkAllocation places[2];

    *minimum = MAX(head, tail);
    *natural = head + SPACING + tail;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural =
            arrange(row, for_size >= 0 ? MAX(for_size, *minimum) : G_MAXSHORT, places);
}

static GtkSizeRequestMode tsr_folding_row_get_request_mode(GtkWidget *row)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void tsr_folding_row_size_allocate(GtkWidget *row, int width, int height, int baseline)
{
    GtkAllocation places[2];

    arrange(row, width, places);
    gtk_widget_size_allocate(gtk_widget_get_first_child(row), &places[0], -1);
    gtk_widget_size_allocate(gtk_widget_get_last_child(row), &places[1], -1);
}

static void tsr_folding_row_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(tsr_folding_row_parent_class)->dispose(object);
}

static void tsr_folding_row_class_init(TsrFoldingRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_folding_row_dispose;
    widget_class->measure = tsr_folding_row_measure;
    widget_class->get_request_mode = tsr_folding_row_get_request_mode;
    widget_class->size_allocate = tsr_folding_row_size_allocate;
}

static void tsr_folding_row_init(TsrFoldingRow *self)
{
}
