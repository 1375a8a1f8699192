#include "tsr-gallery.h"

#include "base/tsr-i18n.h"
#include "core/tsr-catalogue.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-thumbnail.h"

enum { THUMBNAIL_WIDTH = 190, THUMBNAIL_HEIGHT = 130, SPACING = 4, SUGGESTED_SEEDS = 1000 };

typedef struct {
    GtkFlowBox *cards;
    guint n_cards;
    GtkWidget *first_unsolved;
    GtkSpinButton *measure;
    GtkSpinButton *seed;
    TsrSession *session;
} Gallery;

static void add_text(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "max-width-chars", 1, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
}

static int read_field(GtkSpinButton *field)
{
    gtk_spin_button_update(field);
    return gtk_spin_button_get_value_as_int(field);
}

static void add_card(const TsrCatalogueItem *item, gpointer user_data)
{
    Gallery *gallery = user_data;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
    gpointer card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "name", item->path, NULL);
    g_autofree char *title =
        g_strdup_printf("%u. %s%s", ++gallery->n_cards, tsr_document_get_name(item->document),
                        item->is_solved ? " ✓" : "");

    g_object_set_data_full(card, "document", g_object_ref(item->document), g_object_unref);
    gtk_box_append(box, tsr_thumbnail_new(item->figure, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
    add_text(box, title, "heading");
    add_text(box, item->detail, "accent");
    add_text(box, item->remarks, "body");
    gtk_accessible_update_property(card, GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    gtk_flow_box_append(gallery->cards, card);
    if (gallery->first_unsolved == NULL && !item->is_solved)
        gallery->first_unsolved = card;
}

static void on_card_activated(GtkWindow *window, GtkWidget *card)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(window));
    g_autofree char *path = g_strdup(gtk_widget_get_name(card));

    gtk_window_close(window);
    gtk_widget_activate_action(parent, "win.example", "s", path);
}

static void on_generate(GtkWidget *button, const Gallery *gallery)
{
    tsr_session_generate(gallery->session, read_field(gallery->measure),
                         (guint32)read_field(gallery->seed));
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
}

void tsr_gallery_present(GtkWindow *parent, TsrSession *session)
{
    const TsrCatalogue *catalogue = tsr_session_get_activity(session)->catalogue;
    g_autoptr(GtkBuilder) builder = tsr_builder_new("parent", parent, NULL);
    Gallery *gallery = g_new0(Gallery, 1);

    tsr_builder_add(builder, "gallery");

    gpointer window = tsr_builder_get(builder, "window");
    *gallery = (Gallery){
        tsr_builder_get(builder, "cards"), 0,      NULL, tsr_builder_get(builder, "measure"),
        tsr_builder_get(builder, "seed"),  session};
    g_object_set_data_full(window, "gallery", gallery, g_free);
    gtk_window_set_title(window, _(catalogue->title));
    gtk_label_set_label(tsr_builder_get(builder, "prompt"), _(catalogue->prompt));
    gtk_label_set_label(tsr_builder_get(builder, "measure_label"), _(catalogue->measure));
    gtk_accessible_update_property(GTK_ACCESSIBLE(gallery->measure), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(catalogue->measure), -1);
    gtk_spin_button_set_range(gallery->measure, 1, catalogue->max);
    gtk_spin_button_set_value(gallery->measure, catalogue->usual);
    gtk_spin_button_set_value(gallery->seed, g_random_int_range(1, SUGGESTED_SEEDS));
    catalogue->for_each(tsr_session_hides_answers(session), add_card, gallery);
    g_signal_connect_swapped(gallery->cards, "child-activated", G_CALLBACK(on_card_activated),
                             window);
    g_signal_connect(tsr_builder_get(builder, "generate"), "clicked", G_CALLBACK(on_generate),
                     gallery);
    gtk_window_present(window);

    /* Entering the card, and not just giving it the focus, tells the arrow keys where they are. */
    gtk_window_set_focus(window, NULL);
    if (gallery->first_unsolved != NULL)
        gtk_widget_child_focus(gallery->first_unsolved, GTK_DIR_TAB_FORWARD);
}
