#include "tsr-source-marks.h"

void tsr_source_marks_add(GtkTextBuffer *buffer, const char *kind, guint line, const char *tip)
{
    GtkTextIter iter;

    gtk_text_buffer_get_iter_at_line(buffer, &iter, (int)line - 1);
    GtkSourceMark *mark =
        gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(buffer), NULL, kind, &iter);
    g_object_set_data_full(G_OBJECT(mark), "tip", g_strdup(tip), g_free);
}

void tsr_source_marks_clear(GtkTextBuffer *buffer, const char *kind)
{
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(buffer), &start, &end, kind);
}

static GSList *list_breakpoints(GtkTextBuffer *buffer, int line)
{
    return gtk_source_buffer_get_source_marks_at_line(GTK_SOURCE_BUFFER(buffer), line,
                                                      TSR_MARK_BREAKPOINT);
}

void tsr_source_marks_toggle_breakpoint(GtkTextBuffer *buffer, GtkTextIter *at)
{
    int line = gtk_text_iter_get_line(at);
    g_autoptr(GSList) marks = list_breakpoints(buffer, line);

    if (marks == NULL)
        tsr_source_marks_add(buffer, TSR_MARK_BREAKPOINT, (guint)line + 1, NULL);
    for (GSList *link = marks; link != NULL; link = link->next)
        gtk_text_buffer_delete_mark(buffer, link->data);
}

GHashTable *tsr_source_marks_dup_breakpoints(GtkTextBuffer *buffer)
{
    GHashTable *lines = g_hash_table_new(NULL, NULL);
    g_autoptr(GSList) at_start = list_breakpoints(buffer, 0);
    GtkTextIter iter;

    if (at_start != NULL)
        g_hash_table_add(lines, GUINT_TO_POINTER(1));
    gtk_text_buffer_get_start_iter(buffer, &iter);
    while (gtk_source_buffer_forward_iter_to_source_mark(GTK_SOURCE_BUFFER(buffer), &iter,
                                                         TSR_MARK_BREAKPOINT))
        g_hash_table_add(lines, GINT_TO_POINTER(gtk_text_iter_get_line(&iter) + 1));
    return lines;
}

static char *on_query_tip(GtkSourceMarkAttributes *attributes, GObject *mark)
{
    return g_strdup(g_object_get_data(mark, "tip"));
}

static void on_margin_clicked(GtkTextView *view, GtkTextIter *at)
{
    tsr_source_marks_toggle_breakpoint(gtk_text_view_get_buffer(view), at);
}

void tsr_source_marks_set_up(GtkSourceView *view)
{
    static const struct {
        const char *kind;
        GdkRGBA wash;
    } KINDS[] = {
        {TSR_MARK_BREAKPOINT},
        {TSR_MARK_NEXT, {0.96F, 0.76F, 0.07F, 0.16F}},
        {TSR_MARK_PROBLEM, {0.88F, 0.11F, 0.14F, 0.22F}},
    };

    for (int i = 0; i < (int)G_N_ELEMENTS(KINDS); i++) {
        g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();

        gtk_source_mark_attributes_set_icon_name(attributes, KINDS[i].kind);
        if (KINDS[i].wash.alpha > 0)
            gtk_source_mark_attributes_set_background(attributes, &KINDS[i].wash);
        g_signal_connect(attributes, "query-tooltip-text", G_CALLBACK(on_query_tip), NULL);
        gtk_source_view_set_mark_attributes(view, KINDS[i].kind, attributes, i);
    }
    gtk_source_view_set_show_line_marks(view, TRUE);
    gtk_text_buffer_create_tag(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), TSR_MARK_NEXT,
                               "background", "rgba(245,194,17,0.35)", NULL);
    g_signal_connect(view, "line-mark-activated", G_CALLBACK(on_margin_clicked), NULL);
}
