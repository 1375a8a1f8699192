#include "tsr-inspector.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "tsr-resources.h"

struct _TsrInspector {
    AdwBin parent_instance;
    GtkLabel *title;
    GtkLabel *file_state;
    GtkGrid *code;
    GtkGrid *values;
    GtkLabel *why;
    GtkLabel *remarks;
};

G_DEFINE_FINAL_TYPE(TsrInspector, tsr_inspector, ADW_TYPE_BIN)

/* Labels are kept from step to step, so that playing makes no widgets. */
static GtkWidget *set_cell(GtkGrid *grid, int column, int row, const char *text)
{
    GtkWidget *label = gtk_grid_get_child_at(grid, column, row);

    if (label == NULL) {
        label = g_object_new(
            GTK_TYPE_LABEL, "xalign",
            column > 0 && gtk_widget_get_direction(GTK_WIDGET(grid)) == GTK_TEXT_DIR_LTR ? 1.0
                                                                                         : 0.0,
            "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
        if (column > 0)
            gtk_widget_add_css_class(label, "value");
        gtk_grid_attach(grid, label, column, row, 1, 1);
        if (column > 0 || gtk_widget_get_direction(GTK_WIDGET(grid)) == GTK_TEXT_DIR_LTR)
            gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR); /* or "(1, 2)" would read "(2 ,1)" */
    }
    gtk_label_set_label(GTK_LABEL(label), text);
    return label;
}

static void drop_rows_from(GtkGrid *grid, int row)
{
    while (gtk_grid_get_child_at(grid, 0, row) != NULL)
        gtk_grid_remove_row(grid, row);
}

static void light(GtkWidget *label, gboolean lit, const char *description)
{
    if (lit == gtk_widget_has_css_class(label, "lit"))
        return;
    (lit ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(label, "lit");
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   lit ? description : "", -1);
}

void tsr_inspector_set_presenting(TsrInspector *self, gboolean presenting)
{
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->title)), !presenting);
    gtk_widget_set_visible(GTK_WIDGET(self->why), !presenting);
    gtk_widget_set_visible(GTK_WIDGET(self->remarks), !presenting);
}

void tsr_inspector_show_step(TsrInspector *self, const TsrStep *step)
{
    g_auto(GStrv) lines = g_strsplit(step->code, "\n", -1);
    int row = 0;

    for (; lines[row] != NULL; row++)
        light(set_cell(self->code, 0, row, lines[row]), row == step->code_line, _("Current line"));
    drop_rows_from(self->code, row);

    gtk_widget_set_visible(GTK_WIDGET(self->code), row > 0);

    row = 0;
    for (guint i = 0; i < step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(step, i);
        gboolean changed = (value->flags & TSR_VALUE_CHANGED) != 0;

        if (value->flags & TSR_VALUE_TRACE)
            continue;
        light(set_cell(self->values, 0, row, value->name), changed, _("Just changed"));
        light(set_cell(self->values, 1, row++, value->text), changed, "");
    }
    drop_rows_from(self->values, row);

    gtk_label_set_label(self->why, step->why);
}

char *tsr_inspector_dup_file_state(TsrDocument *document)
{
    GFile *file = tsr_document_get_file(document);
    g_autofree char *name = file != NULL ? tsr_file_dup_name(file) : g_strdup(_("No file yet"));

    /* Translators: %s is the name of a file. */
    return g_strdup_printf(tsr_document_get_modified(document) ? _("%s · unsaved changes") : "%s",
                           name);
}

void tsr_inspector_show_document(TsrInspector *self, TsrDocument *document, gboolean hide_answers)
{
    enum { MAX_WARNINGS = 10 };
    g_autofree char *title = tsr_document_dup_title(document);
    g_autofree char *state = tsr_inspector_dup_file_state(document);
    g_autofree char *remarks = hide_answers ? NULL : tsr_document_dup_remarks(document);
    const TsrWarnings *warnings = tsr_document_get_warnings(document);
    g_autofree char *list = tsr_warnings_dup_text(warnings, MAX_WARNINGS);
    g_autofree char *warned = warnings->len > 0 && !tsr_document_get_modified(document)
                                  ? g_strjoin("\n\n", list, remarks, NULL)
                                  : NULL;

    gtk_label_set_label(self->remarks, warned != NULL ? warned : remarks != NULL ? remarks : "");
    gtk_label_set_label(self->title, title);
    gtk_label_set_label(self->file_state, state);
}

static void tsr_inspector_class_init(TsrInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_css_name(widget_class, "inspector");
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrInspector, title);
    gtk_widget_class_bind_template_child(widget_class, TsrInspector, file_state);
    gtk_widget_class_bind_template_child(widget_class, TsrInspector, code);
    gtk_widget_class_bind_template_child(widget_class, TsrInspector, values);
    gtk_widget_class_bind_template_child(widget_class, TsrInspector, why);
    gtk_widget_class_bind_template_child(widget_class, TsrInspector, remarks);
}

static void tsr_inspector_init(TsrInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_direction(GTK_WIDGET(self->code), GTK_TEXT_DIR_LTR);
}
