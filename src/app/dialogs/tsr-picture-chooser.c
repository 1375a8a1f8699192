#include "tsr-picture-chooser.h"

#include "base/tsr-i18n.h"
#include "document/tsr-file.h"
#include "slide/tsr-slide-image.h"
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

/* It is scaled, up or down, to fit a square of that side. */
static GdkPixbuf *read_pixbuf(GFile *file, int side, TsrJob *job, GError **error)
{
    GCancellable *cancellable = tsr_job_get_cancellable(job);
    g_autofree char *name = tsr_file_dup_name(file);

    if (!tsr_file_check_ordinary(file, name, cancellable, error))
        return NULL;

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    GdkPixbuf *pixbuf = stream != NULL
                            ? gdk_pixbuf_new_from_stream_at_scale(G_INPUT_STREAM(stream), side,
                                                                  side, TRUE, cancellable, error)
                            : NULL;

    if (pixbuf == NULL)
        g_prefix_error(error, "%s: ", name);
    return pixbuf;
}

static gpointer read_photo(gpointer file, TsrJob *job, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = read_pixbuf(file, READ_SIDE, job, error);

    return pixbuf != NULL ? make_photo(pixbuf) : NULL;
}

/* Only a drawing that has no pixels of its own gains from being made larger. */
static int choose_side(GFile *file)
{
    int width = 0;
    int height = 0;
    GdkPixbufFormat *format =
        g_file_peek_path(file) != NULL && tsr_file_check_ordinary(file, "", NULL, NULL)
            ? gdk_pixbuf_get_file_info(g_file_peek_path(file), &width, &height)
            : NULL;

    if (format == NULL || gdk_pixbuf_format_is_scalable(format))
        return TSR_SLIDE_IMAGE_SIDE;
    return CLAMP(MAX(width, height), 1, TSR_SLIDE_IMAGE_SIDE);
}

static gpointer read_image(gpointer file, TsrJob *job, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = read_pixbuf(file, choose_side(file), job, error);

    return pixbuf != NULL ? tsr_slide_image_encode(pixbuf, error) : NULL;
}

typedef struct {
    const TsrWork *work;
    TsrPictureFunc *take;
    gpointer receiver;
} Request;

static void request_free(Request *request)
{
    g_object_unref(request->receiver);
    g_free(request);
}

static void on_read(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    Request *request = user_data;
    g_autoptr(GError) error = NULL;
    gpointer picture = tsr_job_finish(result, &error);

    if (picture != NULL) {
        request->take(request->receiver, picture);
        request->work->free_result(picture);
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        tsr_prompter_alert(TSR_PROMPTER(prompter), _("Could Not Open the Picture"), error->message);
    }
    request_free(request);
}

static void on_chosen(GObject *prompter, GAsyncResult *result, gpointer user_data)
{
    Request *request = user_data;
    GFile *file = tsr_prompt_file_finish(result);

    if (file != NULL)
        tsr_prompter_start_job(TSR_PROMPTER(prompter), _("Opening…"), request->work, file, on_read,
                               request);
    else
        request_free(request);
}

static void choose(GtkWindow *parent, TsrPrompter *prompter, Request request)
{
    g_object_ref(request.receiver);
    tsr_dialogs_choose_picture(
        parent, g_task_new(prompter, NULL, on_chosen, g_memdup2(&request, sizeof request)));
}

static void take_photo(gpointer session, gpointer photo)
{
    tsr_taquin_session_set_photo(session, photo);
}

void tsr_picture_chooser_run(TsrWorkspace *workspace)
{
    static const TsrWork READ = {read_photo, g_object_unref, (GDestroyNotify)tsr_photo_unref};

    if (TSR_IS_TAQUIN_SESSION(workspace->tabs->front))
        choose(tsr_dialogs_get_window(workspace->prompter), workspace->prompter,
               (Request){&READ, take_photo, workspace->tabs->front});
}

void tsr_picture_chooser_choose_image(GtkWindow *parent, TsrPrompter *prompter,
                                      TsrPictureFunc *take)
{
    static const TsrWork READ = {read_image, g_object_unref, (GDestroyNotify)g_bytes_unref};

    choose(parent, prompter, (Request){&READ, take, parent});
}
