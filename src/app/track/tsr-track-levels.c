/* The browser of levels, with the generator at its foot. */
#include "tsr-track-page-private.h"

#include "track/tsr-track-generator.h"
#include "tsr-examples.h"
#include "tsr-gallery.h"
#include "tsr-i18n.h"
#include "tsr-records.h"
#include "tsr-resources.h"

enum { SUGGESTED_SEEDS = 1000 };

typedef struct {
    int slides;
    guint32 seed;
} Order;

static gpointer generate_in_thread(gpointer input, TsrJob *job, GError **error)
{
    const Order *order = input;
    g_autoptr(TsrBoard) board = tsr_track_generate(order->slides, order->seed, job, error);

    if (board == NULL)
        return NULL;

    g_autoptr(TsrDocument) document = tsr_track_document_new(board, order->slides);
    g_autofree char *name = g_strdup_printf(_("Generated Board, Seed %u"), order->seed);

    tsr_document_apply(document, tsr_document_move_rename(document, name));
    return tsr_document_duplicate(document); /* which is unmodified */
}

static void on_generated(GObject *page, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrDocument) document = tsr_job_finish(result, NULL);

    if (document != NULL)
        tsr_page_offer_document(TSR_PAGE(page), document);
}

static int read_field(GtkWidget *button, const char *name)
{
    GtkSpinButton *field = g_object_get_data(G_OBJECT(button), name);

    gtk_spin_button_update(field);
    return gtk_spin_button_get_value_as_int(field);
}

static void on_generate(TsrTrackPage *self, GtkWidget *button)
{
    static const TsrWork GENERATE = {generate_in_thread, g_free, g_object_unref};
    Order order = {read_field(button, "slides"), (guint32)read_field(button, "seed")};
    g_autoptr(TsrJob) job =
        tsr_job_start(&GENERATE, g_memdup2(&order, sizeof order), self, on_generated, NULL);

    tsr_page_show_job(TSR_PAGE(self), job, _("Generating…"));
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
}

static void add_level(TsrGallery *gallery, const char *path, gboolean hide_answers)
{
    g_autoptr(TsrDocument) document = tsr_examples_load(path);
    const TsrBoard *board = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document));
    const char *const plays[] = {C_("play", "Live"), C_("play", "Puzzle"), C_("play", "Deduce")};
    int par = tsr_track_document_get_par(TSR_TRACK_DOCUMENT(document));
    g_autofree char *key = tsr_track_dup_record_key(board, board->rules.play);
    g_autoptr(GString) detail = g_string_new(plays[board->rules.play]);
    g_autofree char *point = tsr_document_dup_remarks(document);
    TsrTrackScene scene = tsr_track_scene(board);
    guint best = 0;

    if (par != TSR_NO_PAR && !hide_answers)
        g_string_append_printf(detail, " · %s %d", _("Par"), par);
    tsr_gallery_add(gallery,
                    &(TsrGalleryItem){path, document, &scene.base, detail->str,
                                      hide_answers ? "" : point, tsr_records_get(key, &best)});
}

void tsr_track_page_browse_levels(TsrTrackPage *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(TSR_RESOURCES "track-generator.ui");
    GObject *button = gtk_builder_get_object(builder, "generate");
    GtkSpinButton *slides = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "slides"));
    GtkSpinButton *seed = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "seed"));
    TsrGallery *gallery =
        tsr_gallery_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Levels"),
                        GTK_WIDGET(gtk_builder_get_object(builder, "generator")));
    g_auto(GStrv) paths = tsr_examples_list("levels");

    gtk_spin_button_set_range(slides, 1, TSR_GENERATOR_MOST_SLIDES);
    gtk_spin_button_set_value(seed, g_random_int_range(1, SUGGESTED_SEEDS));
    g_object_set_data(button, "slides", slides);
    g_object_set_data(button, "seed", seed);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_generate), self, G_CONNECT_SWAPPED);
    for (GStrv path = paths; *path != NULL; path++)
        add_level(gallery, *path, tsr_page_get_hide_answers(TSR_PAGE(self)));
    gtk_window_present(GTK_WINDOW(gallery));
}
