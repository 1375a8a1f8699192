#include "tsr-help-window.h"

#include "tsr-i18n.h"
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

/* What is outside titles and paragraphs is only the indenting of the file. */
static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer markup,
                    GError **error)
{
    g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);

    if (strchr(escaped, '\n') == NULL)
        g_string_append(markup, escaped);
}

/* The message is the element's content on one line, as po/its/mallard.its extracts it. */
static gboolean translate_element(const GMatchInfo *match, GString *page, gpointer user_data)
{
    g_autofree char *element = g_match_info_fetch(match, 1);
    g_autofree char *content = g_match_info_fetch(match, 2);
    g_auto(GStrv) words =
        g_regex_split_simple("\\s+", content, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
    g_autofree char *message = g_strjoinv(" ", words);

    g_string_append_printf(page, "<%s>%s</%s>", element, _(message), element);
    return FALSE;
}

static void append_page(GString *markup, const char *id)
{
    static const GMarkupParser PARSER = {on_start, on_end, on_text};
    g_autofree char *path = g_strconcat(TSR_RESOURCES "help/C/", id, ".page", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) source = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GRegex) prose =
        g_regex_new("<(title|p)>(.*?)</\\1>", G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&PARSER, 0, markup, NULL);

    g_return_if_fail(source != NULL);

    g_autofree char *page =
        g_regex_replace_eval(prose, g_bytes_get_data(source, NULL), -1, 0, G_REGEX_MATCH_DEFAULT,
                             translate_element, NULL, NULL);
    if (!g_markup_parse_context_parse(context, page, -1, &error))
        g_critical("%s: %s", path, error->message);
}

void tsr_help_window_present(GtkWindow *parent, const char *id)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TSR_RESOURCES "help-window.ui");
    g_autoptr(GString) markup = g_string_new(NULL);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    append_page(markup, id);
    g_string_append(markup, "\n\n");
    append_page(markup, "every-tab");
    g_string_append(markup, "\n\n");
    append_page(markup, "classroom");
    gtk_label_set_markup(GTK_LABEL(gtk_builder_get_object(builder, "text")), markup->str);
    gtk_window_set_transient_for(window, parent);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, "scroller")));
    gtk_window_present(window);
}
