#include "tsr-source-marks.h"

#include "base/tsr-i18n.h"

void tsr_source_marks_add(GtkTextBuffer *buffer, const char *kind, guint line)
{
    GtkTextIter iter;

    gtk_text_buffer_get_iter_at_line(buffer, &iter, (int)line - 1);

    gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(buffer), NULL, kind, &iter);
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
        tsr_source_marks_add(buffer, TSR_MARK_BREAKPOINT, (guint)line + 1);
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

/* The whole margin takes the click, line numbers and all. */
static void on_margin_clicked(GtkTextView *view, int n_presses, double x, double y)
{
    GtkTextIter at;
    int in_buffer = 0;

    gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_LEFT, 0, (int)y, NULL, &in_buffer);
    gtk_text_view_get_line_at_y(view, &at, in_buffer, NULL);
    tsr_source_marks_toggle_breakpoint(gtk_text_view_get_buffer(view), &at);
}

static void set_up_margin(GtkSourceView *view)
{
    GtkWidget *margin = GTK_WIDGET(gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT));
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_margin_clicked), view);
    gtk_widget_add_controller(margin, click);
    gtk_widget_set_cursor_from_name(margin, "pointer");
    gtk_widget_set_tooltip_text(margin, _("Click to Set or Clear a Breakpoint (Ctrl+B)"));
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

        gtk_source_view_set_mark_attributes(view, KINDS[i].kind, attributes, i);
    }
    gtk_source_view_set_show_line_marks(view, TRUE);
    gtk_text_buffer_create_tag(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), TSR_MARK_NEXT,
                               "background", "#F9DF6D", "foreground", "black", NULL);
    set_up_margin(view);
}
