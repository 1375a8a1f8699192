#include "tsr-picture-chooser.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "taquin/tsr-taquin-figure.h"
#include "taquin/tsr-taquin-session.h"
#include "tsr-dialogs.h"
#include "workspace/tsr-prompts.h"

#include <math.h>

/* Enough for the largest board, which has a pitch of pixels for each tile. */
enum { KEPT_SIDE = TSR_TAQUIN_MAX_SIDE * TSR_TAQUIN_PITCH, READ_SIDE = 2 * TSR_PHOTO_MAX_SIDE };

/* The palette is far coarser than five bits of each colour, and five compress much better than
 * eight. */
static guint8 coarsen(guint8 value)
{
    return (guint8)((value & 0xF8) | value >> 5);
}

/* The shorter side becomes KEPT_SIDE, and the longer is cut to the limit. What is clear becomes
 * white. */
static TsrPhoto *make_photo(GdkPixbuf *pixbuf)
{
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(pixbuf);
    TsrXY size = {gdk_pixbuf_get_width(upright), gdk_pixbuf_get_height(upright)};
    double scale = KEPT_SIDE / MIN(size.x, size.y);
    int width = MIN((int)round(size.x * scale), TSR_PHOTO_MAX_SIDE);
    int height = MIN((int)round(size.y * scale), TSR_PHOTO_MAX_SIDE);
    g_autoptr(GdkPixbuf) kept = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, CHAR_BIT, width, height);
    g_autoptr(GByteArray) pixels = g_byte_array_new();

    gdk_pixbuf_fill(kept, G_MAXUINT32);
    gdk_pixbuf_composite(upright, kept, 0, 0, width, height, (width - size.x * scale) / 2,
                         (height - size.y * scale) / 2, scale, scale, GDK_INTERP_BILINEAR,
                         G_MAXUINT8);
    for (int y = 0; y < height; y++)
        g_byte_array_append(
            pixels, gdk_pixbuf_read_pixels(kept) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(kept),
            (guint)width * TSR_PHOTO_CHANNELS);
    for (guint i = 0; i < pixels->len; i++)
        pixels->data[i] = coarsen(pixels->data[i]);

    g_autoptr(GBytes) bytes = g_bytes_new(pixels->data, pixels->len);
    return tsr_photo_new(width, height, bytes);
}

static gpointer read_in_thread(gpointer file, TsrJob *job, GError **error)
{
    GCancellable *cancellable = tsr_job_get_cancellable(job);
    g_autofree char *name = tsr_file_dup_name(file);

    if (!tsr_file_check_ordinary(file, name, cancellable, error))
        return NULL;

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    g_autoptr(GdkPixbuf) pixbuf =
        stream != NULL ? gdk_pixbuf_new_from_stream_at_scale(G_INPUT_STREAM(stream), READ_SIDE,
                                                             READ_SIDE, TRUE, cancellable, error)
                       : NULL;

    if (pixbuf == NULL)
        g_prefix_error(error, "%s: ", name);
    return pixbuf != NULL ? make_photo(pixbuf) : NULL;
}

static void on_read(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(TsrTaquinSession) session = user_data;
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrPhoto) photo = tsr_job_finish(result, &error);

    if (photo != NULL)
        tsr_taquin_session_set_photo(session, photo);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_prompter_alert(TSR_PROMPTER(prompter), _("Could Not Open the Picture"), error->message);
}

static void on_chosen(GObject *prompter, GAsyncResult *result, gpointer session)
{
    static const TsrWork READ = {read_in_thread, g_object_unref, (GDestroyNotify)tsr_photo_unref};
    GFile *file = tsr_prompt_file_finish(result);

    if (file != NULL)
        tsr_prompter_start_job(TSR_PROMPTER(prompter), _("Opening…"), &READ, file, on_read,
                               session);
    else
        g_object_unref(session);
}

void tsr_picture_chooser_run(TsrWorkspace *workspace)
{
    if (TSR_IS_TAQUIN_SESSION(workspace->tabs->front))
        tsr_dialogs_choose_picture(
            tsr_dialogs_get_window(workspace->prompter),
            g_task_new(workspace->prompter, NULL, on_chosen, g_object_ref(workspace->tabs->front)));
}
