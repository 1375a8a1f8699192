#include "tsr-help-window.h"

#include "tsr-resources.h"

/* The Mallard elements that the pages use, and the Pango markup that stands for each. */
static const struct {
    const char *element;
    const char *parent; /* NULL for any */
    const char *before;
    const char *after;
} STYLES[] = {
    {"title", "page", "<span size='x-large' weight='bold'>", "</span>\n"},
    {"title", NULL, "\n<span size='large' weight='bold'>", "</span>\n"},
    {"p", "item", "<span size='small'>\n</span>•  ", "\n"},
    {"p", NULL, "<span size='small'>\n</span>", "\n"},
    {"gui", NULL, "<b>", "</b>"},
    {"key", NULL, "<b>", "</b>"},
    {"em", NULL, "<i>", "</i>"},
    {"file", NULL, "<tt>", "</tt>"},
    {"code", NULL, "<tt>", "</tt>"},
};

static void append_style(GMarkupParseContext *context, GString *markup, gboolean opening)
{
    const GSList *stack = g_markup_parse_context_get_element_stack(context);

    for (gsize i = 0; stack->next != NULL && i < G_N_ELEMENTS(STYLES); i++) {
        if (g_str_equal(stack->data, STYLES[i].element) &&
            (STYLES[i].parent == NULL || g_str_equal(stack->next->data, STYLES[i].parent))) {
            g_string_append(markup, opening ? STYLES[i].before : STYLES[i].after);
            return;
        }
    }
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer markup, GError **error)
{
    append_style(context, markup, TRUE);
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer markup,
                   GError **error)
{
    append_style(context, markup, FALSE);
}

/* Only titles and paragraphs hold text, and any run of white space in it is one space. */
static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer markup,
                    GError **error)
{
    g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);
    const GSList *stack = g_markup_parse_context_get_element_stack(context);

    while (stack != NULL && !g_str_equal(stack->data, "p") && !g_str_equal(stack->data, "title"))
        stack = stack->next;
    for (const char *at = escaped; stack != NULL && *at != '\0'; at++)
        if (!g_ascii_isspace(at[0]) || !g_ascii_isspace(at[1]))
            g_string_append_c(markup, g_ascii_isspace(*at) ? ' ' : *at);
}

static void append_page(GString *markup, const char *id)
{
    static const GMarkupParser PARSER = {on_start, on_end, on_text};
    g_autofree char *path = g_strconcat(TSR_RESOURCES "help/C/", id, ".page", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) page = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&PARSER, 0, markup, NULL);

    if (page == NULL || !g_markup_parse_context_parse(context, g_bytes_get_data(page, NULL),
                                                      (gssize)g_bytes_get_size(page), &error))
        g_critical("%s", error->message);
}

void tsr_help_window_present(GtkWindow *parent, const char *id)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TSR_RESOURCES "help-window.ui");
    g_autoptr(GString) markup = g_string_new(NULL);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    append_page(markup, id);
    g_string_append(markup, "\n\n");
    append_page(markup, "every-tab");
    gtk_label_set_markup(GTK_LABEL(gtk_builder_get_object(builder, "text")), markup->str);
    gtk_window_set_transient_for(window, parent);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, "scroller")));
    gtk_window_present(window);
}
