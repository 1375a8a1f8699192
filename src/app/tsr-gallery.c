#include "tsr-gallery.h"

#include "base/tsr-i18n.h"
#include "tsr-resources.h"
#include "tsr-thumbnail.h"

enum { THUMBNAIL_WIDTH = 190, THUMBNAIL_HEIGHT = 130, SPACING = 4 };
enum { SUGGESTED_SEEDS = 1000 };

struct _TsrGallery {
    AdwWindow parent_instance;
    GtkFlowBox *cards;
    GtkLabel *prompt;
    GtkLabel *measure_label;
    GtkSpinButton *measure;
    GtkSpinButton *seed;
    TsrPage *page;
    const TsrGenerator *generator;
    GPtrArray *paths;
    GtkWidget *first_unsolved;
};

G_DEFINE_FINAL_TYPE(TsrGallery, tsr_gallery, ADW_TYPE_WINDOW)

static GtkWidget *make_thumbnail(const TsrGalleryItem *item)
{
    GtkWidget *area = tsr_thumbnail_new(item->figure, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);

    g_object_set_data_full(G_OBJECT(area), "document", g_object_ref(item->document),
                           g_object_unref);
    return area;
}

static void add_text(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "max-width-chars", 1, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
}

void tsr_gallery_add(TsrGallery *self, const TsrGalleryItem *item)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

    g_autofree char *title =
        g_strdup_printf("%u. %s%s", self->paths->len + 1, tsr_document_get_name(item->document),
                        item->done ? " ✓" : "");

    gtk_box_append(box, make_thumbnail(item));
    add_text(box, title, "heading");
    add_text(box, item->detail, "accent");
    add_text(box, item->remarks, "body");
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    gtk_flow_box_append(self->cards, card);
    g_ptr_array_add(self->paths, g_strdup(item->path));
    if (self->first_unsolved == NULL && !item->done)
        self->first_unsolved = card;
}

static void on_card_activated(TsrGallery *self, GtkFlowBoxChild *card)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    g_autofree char *path =
        g_strdup(g_ptr_array_index(self->paths, gtk_flow_box_child_get_index(card)));

    gtk_window_close(GTK_WINDOW(self));
    gtk_widget_activate_action(parent, "win.example", "s", path);
}

typedef struct {
    const TsrGenerator *generator;
    int difficulty;
    guint32 seed;
} Order;

static gpointer generate_in_thread(gpointer input, TsrJob *job, GError **error)
{
    const Order *order = input;
    g_autoptr(TsrDocument) document =
        order->generator->make(order->difficulty, order->seed, job, error);

    return document != NULL ? tsr_document_duplicate(document) : NULL; /* which is unmodified */
}

static void on_generated(GObject *page, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrDocument) document = tsr_job_finish(result, NULL);

    if (document != NULL)
        tsr_page_offer_document(TSR_PAGE(page), document);
}

static int read_field(GtkSpinButton *field)
{
    gtk_spin_button_update(field);
    return gtk_spin_button_get_value_as_int(field);
}

static void on_generate(TsrGallery *self)
{
    static const TsrWork GENERATE = {generate_in_thread, g_free, g_object_unref};
    Order order = {self->generator, read_field(self->measure), (guint32)read_field(self->seed)};
    g_autoptr(TsrJob) job =
        tsr_job_start(&GENERATE, g_memdup2(&order, sizeof order), self->page, on_generated, NULL);

    tsr_page_show_job(self->page, job, _("Generating…"));
    gtk_window_close(GTK_WINDOW(self));
}

/* Entering the card, rather than giving it the focus, also tells the arrow keys where they are. */
static void tsr_gallery_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tsr_gallery_parent_class)->map(widget);
    gtk_window_set_focus(GTK_WINDOW(widget), NULL);
    if (TSR_GALLERY(widget)->first_unsolved != NULL)
        gtk_widget_child_focus(TSR_GALLERY(widget)->first_unsolved, GTK_DIR_TAB_FORWARD);
}

static void tsr_gallery_finalize(GObject *object)
{
    g_ptr_array_unref(TSR_GALLERY(object)->paths);
    G_OBJECT_CLASS(tsr_gallery_parent_class)->finalize(object);
}

static void tsr_gallery_class_init(TsrGalleryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_gallery_finalize;
    widget_class->map = tsr_gallery_map;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrGallery, cards);
    gtk_widget_class_bind_template_child(widget_class, TsrGallery, prompt);
    gtk_widget_class_bind_template_child(widget_class, TsrGallery, measure_label);
    gtk_widget_class_bind_template_child(widget_class, TsrGallery, measure);
    gtk_widget_class_bind_template_child(widget_class, TsrGallery, seed);
    gtk_widget_class_bind_template_callback(widget_class, on_generate);
    gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
}

static void tsr_gallery_init(TsrGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->paths = g_ptr_array_new_with_free_func(g_free);
}

TsrGallery *tsr_gallery_new(TsrPage *page, const char *title, const TsrGenerator *generator)
{
    TsrGallery *self = g_object_new(TSR_TYPE_GALLERY, "transient-for",
                                    gtk_widget_get_root(GTK_WIDGET(page)), "title", title, NULL);

    self->page = page;
    self->generator = generator;
    gtk_label_set_label(self->prompt, _(generator->prompt));
    gtk_label_set_label(self->measure_label, _(generator->measure));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->measure), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(generator->measure), -1);
    gtk_spin_button_set_range(self->measure, 1, generator->max);
    gtk_spin_button_set_value(self->measure, generator->usual);
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, SUGGESTED_SEEDS));
    return self;
}
