#include "tsr-mark-table.h"

#include "base/tsr-i18n.h"
#include "marking/tsr-marking.h"

enum { NAME_WIDTH = 200 };

/* A column that is a task's has its number, from 0. */
enum { NAME_COLUMN = -1, MEAN_COLUMN = -2, NOTE_COLUMN = -3 };

typedef struct {
    TsrMarkBook *book;
    int number;
} Column;

static void column_free(gpointer column, GClosure *closure)
{
    tsr_mark_book_unref(((Column *)column)->book);
    g_free(column);
}

static GtkWidget *new_mark(const TsrPupilRow *row, const char *text, guint index, guint task)
{
    const TsrMark *mark = tsr_pupil_row_get_mark(row, task);
    g_autofree char *verdict = tsr_mark_dup_verdict(mark);
    /* Translators: a pupil's name, the number of a task, and a mark. */
    g_autofree char *name = g_strdup_printf(_("%s, task %u: %s"), row->pupil, task + 1, text);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", text, "tooltip-text", verdict, "action-name",
                     "win.review", "action-target", g_variant_new("(uu)", index, task), NULL);

    gtk_widget_add_css_class(button, TSR_RESULT_IDS[mark->result]);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

static GtkWidget *new_text(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "tooltip-text", text, "xalign", 0.0,
                        "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 4, "single-line-mode",
                        TRUE, NULL);
}

static char *dup_text(const TsrPupilRow *row, int column)
{
    if (column >= 0)
        return tsr_marking_dup_cell(row, (guint)column);
    if (column != MEAN_COLUMN)
        return g_strdup(column == NAME_COLUMN ? row->pupil : row->note);
    return row->answers != NULL ? g_strdup_printf("%.0f", tsr_pupil_row_get_mean(row))
                                : g_strdup(TSR_NO_VALUE);
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item, const Column *column)
{
    guint index = gtk_list_item_get_position(item);
    const TsrPupilRow *row = g_ptr_array_index(column->book->rows, index);
    g_autofree char *text = dup_text(row, column->number);
    GtkWidget *child =
        column->number >= 0 ? new_mark(row, text, index, (guint)column->number) : new_text(text);

    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, child);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(child)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   *text != '\0' ? text : TSR_NO_VALUE, -1);
}

static void add_column(GtkColumnView *view, const char *title, TsrMarkBook *book, int number)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(title, factory);
    Column data = {tsr_mark_book_ref(book), number};

    g_signal_connect_data(factory, "bind", G_CALLBACK(on_bind), g_memdup2(&data, sizeof data),
                          column_free, 0);
    g_object_set(column, "expand", number == NOTE_COLUMN, "resizable", number < 0, "fixed-width",
                 number == NAME_COLUMN || number == NOTE_COLUMN ? NAME_WIDTH : -1, NULL);
    gtk_column_view_append_column(view, column);
}

/* The model only says how many rows there are. */
GtkWidget *tsr_mark_table_new(TsrMarkBook *book)
{
    GtkStringList *rows = gtk_string_list_new(NULL);

    for (guint i = 0; i < book->rows->len; i++)
        gtk_string_list_append(rows, "");

    GtkWidget *view =
        gtk_column_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(rows))));

    gtk_column_view_set_reorderable(GTK_COLUMN_VIEW(view), FALSE);
    gtk_widget_add_css_class(view, "marks");
    add_column(GTK_COLUMN_VIEW(view), _("Pupil"), book, NAME_COLUMN);
    for (guint task = 0; task < tsr_assignment_count(book->assignment); task++) {
        g_autofree char *title = g_strdup_printf(_("Task %u"), task + 1);

        add_column(GTK_COLUMN_VIEW(view), title, book, (int)task);
    }
    add_column(GTK_COLUMN_VIEW(view), _("Mean"), book, MEAN_COLUMN);
    add_column(GTK_COLUMN_VIEW(view), _("Note"), book, NOTE_COLUMN);
    return view;
}
