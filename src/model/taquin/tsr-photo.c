#include "tsr-photo.h"

#include "base/tsr-i18n.h"

#include <gio/gio.h>

enum { LINE_CHARACTERS = 120, USUAL_COMPRESSION = -1 };

/* Returns NULL unless all of `input` converts to at most `room` bytes. Frees `converter`. */
static GBytes *convert(gpointer converter, gconstpointer input, gsize length, gsize room)
{
    g_autofree guint8 *output = g_malloc(room);
    gsize n_read = 0;
    gsize n_written = 0;
    GConverterResult result =
        g_converter_convert(converter, input, length, output, room, G_CONVERTER_INPUT_AT_END,
                            &n_read, &n_written, NULL);

    g_object_unref(converter);
    return result == G_CONVERTER_FINISHED && n_read == length ? g_bytes_new(output, n_written)
                                                              : NULL;
}

/* `packed` is the compressed pixels. */
static TsrPhoto *photo_new(int width, int height, GBytes *pixels, const guchar *packed,
                           gsize length)
{
    TsrPhoto *photo = g_atomic_rc_box_new(TsrPhoto);
    g_autofree char *code = g_base64_encode(packed, length);
    GString *text = g_string_new(NULL);

    g_string_printf(text, TSR_PHOTO_KEY ": %d %d\n", width, height);
    for (gsize i = 0, end = strlen(code); i < end; i += LINE_CHARACTERS)
        g_string_append_printf(text, TSR_PHOTO_KEY ": %.*s\n", LINE_CHARACTERS, code + i);
    *photo = (TsrPhoto){width, height, g_bytes_ref(pixels), g_string_free(text, FALSE)};
    return photo;
}

TsrPhoto *tsr_photo_new(int width, int height, GBytes *pixels)
{
    gsize size = g_bytes_get_size(pixels);
    g_autoptr(GBytes) packed =
        convert(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, USUAL_COMPRESSION),
                g_bytes_get_data(pixels, NULL), size, 2 * size + LINE_CHARACTERS);

    return photo_new(width, height, pixels, g_bytes_get_data(packed, NULL),
                     g_bytes_get_size(packed));
}

TsrPhoto *tsr_photo_ref(TsrPhoto *photo)
{
    return g_atomic_rc_box_acquire(photo);
}

static void photo_clear(gpointer data)
{
    TsrPhoto *photo = data;

    g_bytes_unref(photo->pixels);
    g_free(photo->text);
}

void tsr_photo_unref(TsrPhoto *photo)
{
    g_atomic_rc_box_release_full(photo, photo_clear);
}

static TsrPhoto *decode(const TsrLine *header, const char *code)
{
    int width = 0;
    int height = 0;

    if (header->n_words != 2 || !tsr_word_to_int(header->words[0], 1, TSR_PHOTO_MAX_SIDE, &width) ||
        !tsr_word_to_int(header->words[1], 1, TSR_PHOTO_MAX_SIDE, &height))
        return NULL;

    gsize size = (gsize)width * (gsize)height * TSR_PHOTO_CHANNELS;
    gsize length = 0;
    g_autofree guchar *packed = g_base64_decode(code, &length);
    g_autoptr(GBytes) pixels =
        convert(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB), packed, length, size + 1);

    return pixels != NULL && g_bytes_get_size(pixels) == size
               ? photo_new(width, height, pixels, packed, length)
               : NULL;
}

gboolean tsr_photo_read(TsrPhoto **photo, const TsrReader *reader, GError **error)
{
    g_autoptr(GString) code = g_string_new(NULL);
    const TsrLine *header = NULL;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (g_strcmp0(line->key, TSR_PHOTO_KEY) != 0)
            continue;
        if (header == NULL)
            header = line;
        else if (line->n_words > 0)
            g_string_append(code, line->words[0]);
    }
    if (header == NULL)
        return TRUE;
    *photo = decode(header, code->str);
    return *photo != NULL ||
           tsr_reader_fail(
               reader, header, error,
               _("the picture is damaged; delete the “picture:” lines to open the puzzle without it"));
}
