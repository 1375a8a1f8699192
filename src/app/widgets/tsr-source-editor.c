#include "tsr-source-editor.h"

#include "base/tsr-i18n.h"
#include "core/tsr-resources.h"
#include "program/tsr-program-document.h"
#include "text/tsr-text.h"
#include "tsr-source-marks.h"

#define SCROLL_MARGIN 0.15

struct _TsrSourceEditor {
    AdwBin parent_instance;
    GtkSourceView *view;
    GtkTextBuffer *buffer;
    TsrDebugger *debugger;
    TsrDocument *document; /* that the buffer was filled from */
    guint64 revision;      /* of its history, when the two were last alike */
    gboolean following;    /* the buffer is being made like the document */
    gboolean in_action;
};

G_DEFINE_FINAL_TYPE(TsrSourceEditor, tsr_source_editor, ADW_TYPE_BIN)

static char *dup_text(TsrSourceEditor *self)
{
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return gtk_text_buffer_get_text(self->buffer, &start, &end, TRUE);
}

static GtkTextIter iter_at_byte(TsrSourceEditor *self, const char *text, gsize byte)
{
    GtkTextIter iter;

    gtk_text_buffer_get_iter_at_offset(self->buffer, &iter, (int)g_utf8_strlen(text, (gssize)byte));
    return iter;
}

/* From the buffer to the document */

/* Only text that could be saved and opened again gets in. */
static void on_insert(TsrSourceEditor *self, GtkTextIter *at, const char *text, int length)
{
    if (self->following)
        return;

    g_autofree char *clean = tsr_text_dup_clean(text, (gsize)length);
    g_autofree char *present = dup_text(self);
    gboolean fits = tsr_debugger_allows_size(self->debugger, strlen(present) + strlen(clean));

    if (fits && strlen(clean) == (gsize)length && strncmp(clean, text, (gsize)length) == 0)
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    if (fits)
        gtk_text_buffer_insert(self->buffer, at, clean, -1);
}

static void report_breakpoints(TsrSourceEditor *self)
{
    tsr_debugger_take_breakpoints(self->debugger, tsr_source_marks_dup_breakpoints(self->buffer));
}

static void commit(TsrSourceEditor *self)
{
    g_autofree char *text = self->following || self->in_action ? NULL : dup_text(self);

    if (text != NULL)
        tsr_debugger_type(self->debugger, text);
}

static void on_begin_action(TsrSourceEditor *self)
{
    self->in_action = TRUE;
}

static void on_end_action(TsrSourceEditor *self)
{
    self->in_action = FALSE;
    commit(self);
}

/* From the document to the buffer. Only what differs is replaced, so that breakpoints stay put. */
static gboolean on_ready_to_scroll(GtkWidget *view, GdkFrameClock *clock, gpointer mark)
{
    if (gtk_widget_get_height(view) > 0)
        gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(view), mark, SCROLL_MARGIN, FALSE, 0, 0);
    return gtk_widget_get_mapped(view) && gtk_widget_get_height(view) == 0;
}

/* A view that has no size yet would scroll the line to its top, and leave it there. */
static void scroll_to_revealed(TsrSourceEditor *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->view)))
        gtk_widget_add_tick_callback(GTK_WIDGET(self->view), on_ready_to_scroll,
                                     gtk_text_buffer_get_mark(self->buffer, "revealed"), NULL);
}

static void reveal(TsrSourceEditor *self, guint line)
{
    GtkTextIter iter;

    gtk_text_buffer_get_iter_at_line(self->buffer, &iter, (int)line - 1);
    gtk_text_buffer_move_mark_by_name(self->buffer, "revealed", &iter);
    scroll_to_revealed(self);
}

static void begin_document(TsrSourceEditor *self, TsrProgramDocument *document)
{
    static const struct {
        const char *id;
        guint tab_width;
    } STYLES[] = {{"tessera-basic", 2}, {"tessera-4004", 8}, {"python3", 4}, {"c", 4}};
    TsrLanguage language = tsr_program_document_get_language(document);
    GtkTextIter start;

    gtk_text_buffer_set_text(self->buffer, tsr_program_document_get_source(document), -1);
    tsr_source_marks_clear(self->buffer, NULL);
    gtk_source_buffer_set_language(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(),
                                                 STYLES[language].id));
    gtk_source_view_set_tab_width(self->view, STYLES[language].tab_width);
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    reveal(self, 1);
}

static void follow_text(TsrSourceEditor *self, const char *source)
{
    g_autofree char *text = dup_text(self);
    TsrChange change = tsr_text_find_change(text, source);

    if (change.n_added + change.n_removed == 0)
        return;

    GtkTextIter start = iter_at_byte(self, text, change.start);
    GtkTextIter end = iter_at_byte(self, text, change.start + change.n_removed);
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, source + change.start, (int)change.n_added);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    reveal(self, (guint)gtk_text_iter_get_line(&start) + 1);
}

static void show_marks(TsrSourceEditor *self, const char *source)
{
    g_autoptr(GArray) problems = tsr_debugger_dup_problem_lines(self->debugger);
    const TsrPlace *place = tsr_debugger_get_place(self->debugger);
    GtkTextIter start;
    GtkTextIter end;

    tsr_source_marks_clear(self->buffer, TSR_MARK_PROBLEM);
    for (guint i = 0; i < problems->len; i++)
        tsr_source_marks_add(self->buffer, TSR_MARK_PROBLEM, g_array_index(problems, guint, i));
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(self->buffer, TSR_MARK_NEXT, &start, &end);
    tsr_source_marks_clear(self->buffer, TSR_MARK_NEXT);
    if (place == NULL || place->line == 0)
        return;
    start = iter_at_byte(self, source, place->start);
    end = iter_at_byte(self, source, place->end);
    gtk_text_buffer_apply_tag_by_name(self->buffer, TSR_MARK_NEXT, &start, &end);
    tsr_source_marks_add(self->buffer, TSR_MARK_NEXT, place->line);
}

static void follow_session(TsrSourceEditor *self, TsrSession *session)
{
    TsrDocument *document = tsr_session_get_document(session);
    const char *source = tsr_program_document_get_source(TSR_PROGRAM_DOCUMENT(document));
    guint64 revision = tsr_history_get_revision(tsr_document_get_history(document));

    if (self->in_action)
        return;
    self->following = TRUE;
    if (g_set_object(&self->document, document))
        begin_document(self, TSR_PROGRAM_DOCUMENT(document));
    else if (revision != self->revision)
        follow_text(self, source);
    self->following = FALSE;
    self->revision = revision;
    show_marks(self, source);
    report_breakpoints(self);
}

static gboolean toggle_breakpoint(GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
    GtkTextBuffer *buffer = TSR_SOURCE_EDITOR(widget)->buffer;
    GtkTextIter cursor;

    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    tsr_source_marks_toggle_breakpoint(buffer, &cursor);
    return TRUE;
}

/* The widget */

static void follow_style(TsrSourceEditor *self)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());

    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   dark ? "Adwaita-dark" : "Adwaita"));
}

static void tsr_source_editor_dispose(GObject *object)
{
    TsrSourceEditor *self = TSR_SOURCE_EDITOR(object);

    if (self->debugger != NULL)
        g_signal_handlers_disconnect_by_data(self->buffer, self);
    g_clear_object(&self->debugger);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(tsr_source_editor_parent_class)->dispose(object);
}

/* Setting the value stops a smooth scroll, which GTK 4.8 warns about if it has to stop itself. */
static void tsr_source_editor_unmap(GtkWidget *widget)
{
    GtkScrollable *view = GTK_SCROLLABLE(TSR_SOURCE_EDITOR(widget)->view);
    GtkAdjustment *ways[] = {gtk_scrollable_get_hadjustment(view),
                             gtk_scrollable_get_vadjustment(view)};

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
        gtk_adjustment_set_value(ways[i], gtk_adjustment_get_value(ways[i]));
    GTK_WIDGET_CLASS(tsr_source_editor_parent_class)->unmap(widget);
}

/* GtkSourceView is set up only here, so that a window which never shows a program never pays. */
static void tsr_source_editor_class_init(TsrSourceEditorClass *klass)
{
    GTK_WIDGET_CLASS(klass)->unmap = tsr_source_editor_unmap;
    G_OBJECT_CLASS(klass)->dispose = tsr_source_editor_dispose;
    gtk_source_init();
    gtk_source_language_manager_append_search_path(gtk_source_language_manager_get_default(),
                                                   "resource://" TSR_RESOURCES "languages");
}

static void tsr_source_editor_init(TsrSourceEditor *self)
{
    GtkTextIter start;

    self->view =
        g_object_new(GTK_SOURCE_TYPE_VIEW, "monospace", TRUE, "show-line-numbers", TRUE,
                     "auto-indent", TRUE, "smart-backspace", TRUE, "insert-spaces-instead-of-tabs",
                     TRUE, "top-margin", 4, "bottom-margin", 4, "left-margin", 4, NULL);
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
    g_signal_connect_swapped(self->view, "map", G_CALLBACK(scroll_to_revealed), self);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "focusable",
                                   FALSE, "overlay-scrolling", FALSE, NULL));

    /* Drawing the text can move the scroll bars, which GTK warns of unless they are drawn first. */
    gtk_widget_insert_before(GTK_WIDGET(self->view), adw_bin_get_child(ADW_BIN(self)), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Program Text"), -1);

    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_create_mark(self->buffer, "revealed", &start, TRUE);
    tsr_source_marks_set_up(self->view);
    follow_style(self);

    g_signal_connect_object(self->buffer, "source-mark-updated", G_CALLBACK(report_breakpoints),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "insert-text", G_CALLBACK(on_insert), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(commit), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "begin-user-action", G_CALLBACK(on_begin_action), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "end-user-action", G_CALLBACK(on_end_action), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
}

void tsr_source_editor_fill(GtkWidget *bin, TsrSession *session)
{
    TsrSourceEditor *self = g_object_new(TSR_TYPE_SOURCE_EDITOR, NULL);
    gpointer keys =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_MANAGED, NULL);

    self->debugger = g_object_ref(TSR_DEBUGGER(tsr_session_get_mode(session)));
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_b, GDK_CONTROL_MASK),
                               gtk_callback_action_new(toggle_breakpoint, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect_object(self->debugger, "revealed", G_CALLBACK(reveal), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(follow_session), self,
                            G_CONNECT_SWAPPED);
    g_object_bind_property(session, "shows-tools", self->view, "editable", G_BINDING_SYNC_CREATE);
    adw_bin_set_child(ADW_BIN(bin), GTK_WIDGET(self));
}
