#include "tsr-mallard.h"

#include "base/tsr-i18n.h"
#include "core/tsr-resources.h"

#define FOLDER TSR_RESOURCES "help/C/"

/* The inline elements, and the Pango markup that stands for each. */
static const char *const INLINE[][2] = {{"gui", "b"},   {"key", "b"},  {"em", "i"},  {"file", "tt"},
                                        {"code", "tt"}, {"cmd", "tt"}, {"link", "a"}};

/* Each other element becomes a box, or a label, whose style class is its name. */
typedef struct {
    GtkWidget *parent;
    GString *markup; /* of the label that is being read, or NULL */
    int depth;       /* of inline elements */
    guint number;    /* of the last step */
} Layout;

static const char *find_tag(const char *element)
{
    for (gsize i = 0; i < G_N_ELEMENTS(INLINE); i++)
        if (g_str_equal(element, INLINE[i][0]))
            return INLINE[i][1];
    return "span";
}

static const char *find_attribute(const char **names, const char **values, const char *name)
{
    for (; *names != NULL; names++, values++)
        if (g_str_equal(*names, name))
            return *values;
    return "";
}

static GtkWidget *append(GtkWidget *box, GtkWidget *child, const char *element)
{
    gtk_widget_add_css_class(child, element);
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

static GtkWidget *make_box(GtkOrientation orientation)
{
    return g_object_new(GTK_TYPE_BOX, "orientation", orientation, "hexpand", TRUE, NULL);
}

/* An item of a list or of steps is a row: its mark, and then a box like any other. */
static void open_block(Layout *layout, const char *element)
{
    gboolean in_steps = gtk_widget_has_css_class(layout->parent, "steps");

    if (in_steps || gtk_widget_has_css_class(layout->parent, "list")) {
        g_autofree char *mark = in_steps ? g_strdup_printf("%u.", ++layout->number) : g_strdup("•");

        layout->parent = append(layout->parent, make_box(GTK_ORIENTATION_HORIZONTAL), "marked");
        append(layout->parent, g_object_new(GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL),
               "mark");
    }
    layout->parent = append(layout->parent,
                            make_box(g_str_equal(element, "tr") ? GTK_ORIENTATION_HORIZONTAL
                                                                : GTK_ORIENTATION_VERTICAL),
                            element);
    gtk_box_set_homogeneous(GTK_BOX(layout->parent), g_str_equal(element, "tr"));
    gtk_widget_set_visible(layout->parent, !g_str_equal(element, "info"));
    if (g_str_equal(element, "steps"))
        layout->number = 0;
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error)
{
    static const char *const LABELS[] = {"title", "p", "code", NULL};
    Layout *layout = data;

    if (layout->markup != NULL) {
        layout->depth++;
        if (g_str_equal(element, "link"))
            g_string_append_printf(layout->markup, "<a href='%s'>",
                                   find_attribute(names, values, "xref"));
        else
            g_string_append_printf(layout->markup, "<%s>", find_tag(element));
    } else if (g_strv_contains(LABELS, element)) {
        layout->markup = g_string_new(NULL);
    } else {
        open_block(layout, element);
    }
    if (g_str_equal(element, "media")) {
        g_autofree char *path = g_strconcat(FOLDER, find_attribute(names, values, "src"), NULL);
        append(layout->parent, gtk_picture_new_for_resource(path), "figure");
    }
}

static gboolean on_link(GtkWidget *label, const char *id)
{
    return gtk_widget_activate_action(label, "help.go", "s", id);
}

/* A paragraph within a figure is its text for a screen reader. */
static void close_label(Layout *layout, const char *element)
{
    g_autofree char *markup = g_string_free(g_steal_pointer(&layout->markup), FALSE);
    gboolean is_code = g_str_equal(element, "code");
    GtkWidget *label =
        append(layout->parent,
               g_object_new(GTK_TYPE_LABEL, "label", g_strchomp(markup + strspn(markup, "\n")),
                            "use-markup", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                            "xalign", 0.0, "selectable", is_code, NULL),
               element);

    g_signal_connect(label, "activate-link", G_CALLBACK(on_link), NULL);
    if (is_code)
        gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
    if (gtk_widget_has_css_class(layout->parent, "media")) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(layout->parent)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       gtk_label_get_text(GTK_LABEL(label)), -1);
        gtk_box_remove(GTK_BOX(layout->parent), label);
    }
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
    Layout *layout = data;

    if (layout->depth > 0) {
        layout->depth--;
        g_string_append_printf(layout->markup, "</%s>", find_tag(element));
    } else if (layout->markup != NULL) {
        close_label(layout, element);
    } else {
        do
            layout->parent = gtk_widget_get_parent(layout->parent);
        while (gtk_widget_has_css_class(layout->parent, "marked"));
    }
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error)
{
    const Layout *layout = data;
    g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);

    if (layout->markup != NULL)
        g_string_append(layout->markup, escaped);
}

/* The message is the element's content on one line, as po/its/mallard.its extracts it. */
static gboolean translate_element(const GMatchInfo *match, GString *page, gpointer user_data)
{
    g_autofree char *element = g_match_info_fetch(match, 1);
    g_autofree char *content = g_match_info_fetch(match, 2);
    g_auto(GStrv) words =
        g_regex_split_simple("[ \n]+", g_strstrip(content), G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
    g_autofree char *message = g_strjoinv(" ", words);

    g_string_append_printf(page, "<%s>%s</%s>", element, *message != '\0' ? _(message) : "",
                           element);
    return FALSE;
}

GtkWidget *tsr_mallard_new_page(const char *id)
{
    static const GMarkupParser PARSER = {on_start, on_end, on_text};
    g_autofree char *path = g_strconcat(FOLDER, id, ".page", NULL);
    g_autoptr(GBytes) source = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    if (source == NULL)
        return NULL;

    GtkWidget *page = make_box(GTK_ORIENTATION_VERTICAL);
    Layout layout = {page};
    g_autoptr(GError) error = NULL;
    g_autoptr(GRegex) prose =
        g_regex_new("<(title|p)>(.*?)</\\1>", G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&PARSER, G_MARKUP_TREAT_CDATA_AS_TEXT, &layout, NULL);
    g_autofree char *text =
        g_regex_replace_eval(prose, g_bytes_get_data(source, NULL), -1, 0, G_REGEX_MATCH_DEFAULT,
                             translate_element, NULL, NULL);

    if (!g_markup_parse_context_parse(context, text, -1, &error))
        g_critical("%s: %s", path, error->message);
    return page;
}
