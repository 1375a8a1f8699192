#include "tsr-source-editor.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "text/tsr-text.h"
#include "tsr-resources.h"
#include "tsr-source-marks.h"

#define SCROLL_MARGIN 0.15

struct _TsrSourceEditor {
    AdwBin parent_instance;
    GtkSourceView *view;
    GtkTextBuffer *buffer;
    TsrProgramDocument *document;
    GSignalGroup *document_signals;
    gboolean following; /* one of the buffer and the document is being made like the other */
    gboolean in_action;
    guint64 typed_revision; /* after the last character that was typed or rubbed out */
    gsize typed_at;
};

G_DEFINE_FINAL_TYPE(TsrSourceEditor, tsr_source_editor, ADW_TYPE_BIN)

static guint refused_signal;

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
    gboolean fits = strlen(present) + strlen(clean) <= (gsize)TSR_PROGRAM_MAX_KIB << 10;

    if (fits && strlen(clean) == (gsize)length && strncmp(clean, text, (gsize)length) == 0)
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    if (fits)
        gtk_text_buffer_insert(self->buffer, at, clean, -1);
    else
        g_signal_emit(self, refused_signal, 0);
}

/* The letters of one word undo together, but never across a save. */
static void commit(TsrSourceEditor *self)
{
    if (self->following || self->in_action)
        return;

    TsrDocument *document = TSR_DOCUMENT(self->document);
    TsrHistory *history = tsr_document_get_history(document);
    g_autofree char *text = dup_text(self);
    TsrChange change = tsr_text_find_change(tsr_program_document_get_source(self->document), text);
    gboolean is_letter = change.n_added + change.n_removed == 1;
    gboolean goes_on = is_letter && tsr_document_get_modified(document) &&
                       tsr_history_get_revision(history) == self->typed_revision &&
                       change.start + change.n_removed == self->typed_at &&
                       !(change.n_added > 0 && g_ascii_isspace(text[change.start]));

    self->following = TRUE;
    tsr_document_apply(document, tsr_program_document_move_to(self->document, text));
    self->following = FALSE;
    if (goes_on)
        tsr_history_join(history);
    self->typed_revision = is_letter ? tsr_history_get_revision(history) : 0;
    self->typed_at = change.start + change.n_added;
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

static void follow_document(TsrSourceEditor *self)
{
    if (self->following)
        return;

    const char *source = tsr_program_document_get_source(self->document);
    g_autofree char *text = dup_text(self);
    TsrChange change = tsr_text_find_change(text, source);
    GtkTextIter start = iter_at_byte(self, text, change.start);
    GtkTextIter end = iter_at_byte(self, text, change.start + change.n_removed);

    self->following = TRUE;
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, source + change.start, (int)change.n_added);
    self->following = FALSE;
    gtk_text_buffer_place_cursor(self->buffer, &start);
    gtk_text_buffer_move_mark_by_name(self->buffer, "revealed", &start);
    scroll_to_revealed(self);
}

void tsr_source_editor_set_document(TsrSourceEditor *self, TsrProgramDocument *document)
{
    gboolean is_basic = tsr_program_document_get_language(document) == TSR_LANGUAGE_BASIC;
    GtkSourceLanguageManager *manager = gtk_source_language_manager_get_default();
    GtkTextIter start;

    g_set_object(&self->document, document);
    g_signal_group_set_target(self->document_signals, document);
    self->typed_revision = 0;
    self->following = TRUE;
    gtk_text_buffer_set_text(self->buffer, tsr_program_document_get_source(document), -1);
    self->following = FALSE;
    tsr_source_marks_clear(self->buffer, NULL);
    gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(self->buffer),
                                   gtk_source_language_manager_get_language(
                                       manager, is_basic ? "tessera-basic" : "tessera-4004"));
    gtk_source_view_set_tab_width(self->view, is_basic ? 2 : 8);
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    tsr_source_editor_reveal(self, 1);
}

/* Marks */

void tsr_source_editor_show_problems(TsrSourceEditor *self, const GArray *problems)
{
    tsr_source_marks_clear(self->buffer, TSR_MARK_PROBLEM);
    for (guint i = 0; problems != NULL && i < problems->len; i++)
        tsr_source_marks_add(self->buffer, TSR_MARK_PROBLEM,
                             g_array_index(problems, TsrProblem, i).line);
}

void tsr_source_editor_show_next(TsrSourceEditor *self, const TsrPlace *place)
{
    const char *source = tsr_program_document_get_source(self->document);
    GtkTextIter start;
    GtkTextIter end;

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

void tsr_source_editor_reveal(TsrSourceEditor *self, guint line)
{
    GtkTextMark *mark = gtk_text_buffer_get_mark(self->buffer, "revealed");
    GtkTextIter iter;

    gtk_text_buffer_get_iter_at_line(self->buffer, &iter, (int)line - 1);
    gtk_text_buffer_move_mark(self->buffer, mark, &iter);
    scroll_to_revealed(self);
}

void tsr_source_editor_toggle_breakpoint(TsrSourceEditor *self)
{
    GtkTextIter cursor;

    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    tsr_source_marks_toggle_breakpoint(self->buffer, &cursor);
}

GHashTable *tsr_source_editor_dup_breakpoints(TsrSourceEditor *self)
{
    return tsr_source_marks_dup_breakpoints(self->buffer);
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

    g_clear_object(&self->document_signals);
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
    refused_signal = TSR_SIGNAL_NEW("refused", klass);
    gtk_source_init();
    gtk_source_language_manager_append_search_path(gtk_source_language_manager_get_default(),
                                                   "resource://" TSR_RESOURCES "languages");
}

static void tsr_source_editor_init(TsrSourceEditor *self)
{
    GtkTextIter start;

    self->view = g_object_new(GTK_SOURCE_TYPE_VIEW, "monospace", TRUE, "show-line-numbers", TRUE,
                              "auto-indent", TRUE, "insert-spaces-instead-of-tabs", TRUE,
                              "top-margin", 4, "bottom-margin", 4, "left-margin", 4, NULL);
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
    g_signal_connect_swapped(self->view, "map", G_CALLBACK(scroll_to_revealed), self);
    self->document_signals = g_signal_group_new(TSR_TYPE_DOCUMENT);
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

    g_signal_group_connect_swapped(self->document_signals, "changed", G_CALLBACK(follow_document),
                                   self);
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

TsrSourceEditor *tsr_source_editor_new(void)
{
    return g_object_new(TSR_TYPE_SOURCE_EDITOR, NULL);
}
