#include "tsr-inspector.h"

#include "base/tsr-i18n.h"

/* Labels are kept from step to step, so that playing makes no widgets. */
static void set_cell(GtkGrid *grid, int column, int row, const char *text, const char *why_lit)
{
    GtkWidget *label = gtk_grid_get_child_at(grid, column, row);
    gboolean is_mirrored = gtk_widget_get_direction(GTK_WIDGET(grid)) == GTK_TEXT_DIR_RTL;

    if (label == NULL) {
        label =
            g_object_new(GTK_TYPE_LABEL, "xalign", column > 0 && !is_mirrored ? 1.0 : 0.0,
                         "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
        gtk_widget_add_css_class(label, column > 0 ? "value" : "key");
        gtk_grid_attach(grid, label, column, row, 1, 1);
        if (column > 0 || !is_mirrored)
            gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR); /* or "(1, 2)" would read "(2 ,1)" */
    }
    gtk_label_set_label(GTK_LABEL(label), text);
    if ((why_lit != NULL) == gtk_widget_has_css_class(label, "lit"))
        return;
    if (why_lit != NULL)
        gtk_widget_add_css_class(label, "lit");
    else
        gtk_widget_remove_css_class(label, "lit");
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   why_lit != NULL ? why_lit : "", -1);
}

static void drop_rows_from(GtkGrid *grid, int row)
{
    while (gtk_grid_get_child_at(grid, 0, row) != NULL)
        gtk_grid_remove_row(grid, row);
}

void tsr_inspector_show_code(GtkGrid *grid, TsrNarrator *narrator)
{
    g_auto(GStrv) lines = g_strsplit(narrator->step->code, "\n", -1);
    int row = 0;

    gtk_widget_set_direction(GTK_WIDGET(grid), GTK_TEXT_DIR_LTR);
    for (; lines[row] != NULL; row++)
        set_cell(grid, 0, row, lines[row],
                 row == narrator->step->code_line ? _("Current line") : NULL);
    drop_rows_from(grid, row);
    gtk_widget_set_visible(GTK_WIDGET(grid), row > 0);
}

void tsr_inspector_show_values(GtkGrid *grid, TsrNarrator *narrator)
{
    int row = 0;

    for (guint i = 0; i < narrator->step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(narrator->step, i);
        gboolean has_changed = (value->flags & TSR_VALUE_CHANGED) != 0;

        if (value->flags & TSR_VALUE_TRACE)
            continue;
        set_cell(grid, 0, row, value->name, has_changed ? _("Just changed") : NULL);
        set_cell(grid, 1, row++, value->text, has_changed ? "" : NULL);
    }
    drop_rows_from(grid, row);
}
