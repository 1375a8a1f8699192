#include "tsr-output-pane.h"

#include "text/tsr-text.h"

enum { MAX_BYTES = 2000 };

/* GTK measures the text at its narrowest, and one character to a line would take a whole frame. */
enum { MIN_CHARACTERS = 15 };

struct _TsrOutputPane {
    AdwBin parent_instance;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(TsrOutputPane, tsr_output_pane, ADW_TYPE_BIN)

static void append_lines(GString *text, const char *start, const char *end)
{
    while (start < end) {
        const char *line_end = memchr(start, '\n', (gsize)(end - start));
        g_autofree char *line = tsr_text_dup_short(
            start, (gsize)((line_end != NULL ? line_end : end) - start), MAX_BYTES);

        g_string_append_printf(text, "%s%s", line, line_end != NULL ? "\n" : "");
        start = line_end != NULL ? line_end + 1 : end;
    }
}

void tsr_output_pane_show(TsrOutputPane *self, const char *output, gsize length, gsize n_new)
{
    const char *end = output + length;
    g_autoptr(GString) text = g_string_new(length > MAX_BYTES ? "…" : "");
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *newest = pango_attr_weight_new(PANGO_WEIGHT_BOLD);

    append_lines(text, end - MIN(length, MAX_BYTES), end - MIN(n_new, MAX_BYTES));
    newest->start_index = (guint)text->len;
    append_lines(text, end - MIN(n_new, MAX_BYTES), end);
    pango_attr_list_insert(attributes, newest);
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_label(self->label, text->str);
    gtk_label_set_attributes(self->label, attributes);
}

static gboolean scroll_to_end(gpointer scroll)
{
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    return G_SOURCE_REMOVE;
}

/* This is called during layout, when scrolling would move the bar but not the text. */
static void on_grown(GtkAdjustment *scroll)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(scroll), g_object_unref);
}

static void tsr_output_pane_class_init(TsrOutputPaneClass *klass)
{
}

static void tsr_output_pane_init(TsrOutputPane *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", MIN_CHARACTERS,
                               "max-width-chars", MIN_CHARACTERS, NULL);
    GtkScrolledWindow *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->label,
                                             "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(self->label), "monospace");
    g_signal_connect(gtk_scrolled_window_get_vadjustment(window), "changed", G_CALLBACK(on_grown),
                     NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(window));
}
