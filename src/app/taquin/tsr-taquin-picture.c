/* Tiles cut from a picture file. */
#include "tsr-taquin-page-private.h"

#include "tsr-dialogs.h"
#include "tsr-file.h"
#include "tsr-i18n.h"

enum { KEPT_SIDE = 768 }; /* of the longer side, which leaves plenty after cutting to any board */

void tsr_taquin_page_take_photograph(TsrTaquinPage *self, cairo_surface_t *photograph)
{
    g_clear_pointer(&self->photograph, cairo_surface_destroy);
    g_clear_pointer(&self->picture, g_free);
    self->photograph = photograph;
    tsr_page_refresh(TSR_PAGE(self));
}

/* A texture downloads in Cairo's own format. */
static cairo_surface_t *to_surface(GdkPixbuf *pixbuf)
{
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(pixbuf);
    g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(upright);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, gdk_texture_get_width(texture), gdk_texture_get_height(texture));

    gdk_texture_download(texture, cairo_image_surface_get_data(surface),
                         (gsize)cairo_image_surface_get_stride(surface));
    cairo_surface_mark_dirty(surface);
    return surface;
}

static gpointer read_in_thread(gpointer file, TsrJob *job, GError **error)
{
    GCancellable *cancellable = tsr_job_get_cancellable(job);
    g_autofree char *name = tsr_file_dup_name(file);

    if (!tsr_file_check_ordinary(file, name, cancellable, error))
        return NULL;

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    g_autoptr(GdkPixbuf) pixbuf =
        stream != NULL ? gdk_pixbuf_new_from_stream_at_scale(G_INPUT_STREAM(stream), KEPT_SIDE,
                                                             KEPT_SIDE, TRUE, cancellable, error)
                       : NULL;

    if (pixbuf == NULL)
        g_prefix_error(error, "%s: ", name);
    return pixbuf != NULL ? to_surface(pixbuf) : NULL;
}

static GtkWindow *window_of(gpointer page)
{
    return GTK_WINDOW(gtk_widget_get_root(page));
}

static void on_read(GObject *page, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GError) error = NULL;
    cairo_surface_t *photograph = tsr_job_finish(result, &error);

    if (photograph != NULL)
        tsr_taquin_page_take_photograph(TSR_TAQUIN_PAGE(page), photograph);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_dialogs_show_error(window_of(page), _("Could Not Open the Picture"), error->message);
}

static void on_chosen(GFile *file, gpointer user_data)
{
    static const TsrWork READ = {read_in_thread, g_object_unref,
                                 (GDestroyNotify)cairo_surface_destroy};
    g_autoptr(TsrPage) page = user_data;

    if (file == NULL || window_of(page) == NULL)
        return;

    g_autoptr(TsrJob) job = tsr_job_start(&READ, g_object_ref(file), page, on_read, NULL);
    tsr_page_show_job(page, job, _("Opening…"));
}

void tsr_taquin_page_choose_picture(TsrTaquinPage *self)
{
    tsr_dialogs_choose_picture(window_of(self), on_chosen, g_object_ref(self));
}
