#include "tsr-slide-document.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "text/tsr-text.h"

#define TEXT_KEY "text"
#define IMAGE_KEY "image"
enum { IMAGE_LINE_CHARACTERS = 1000 };

struct _TsrSlideDocument {
    TsrDocument parent_instance;
    char *text;
    GBytes *image;
};

G_DEFINE_FINAL_TYPE(TsrSlideDocument, tsr_slide_document, TSR_TYPE_DOCUMENT)

static gboolean begins_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) > strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

const char *tsr_slide_find_image_type(GBytes *image)
{
    if (begins_with(image, "\x89PNG\r\n"))
        return "png";
    return begins_with(image, "\xFF\xD8\xFF") ? "jpeg" : NULL;
}

static void set_text(TsrSlideDocument *self, const char *text)
{
    g_autofree char *clean = tsr_text_dup_clean(text, strlen(text));

    if (g_utf8_strlen(clean, -1) > TSR_SLIDE_MAX_CHARACTERS)
        *g_utf8_offset_to_pointer(clean, TSR_SLIDE_MAX_CHARACTERS) = '\0';
    g_free(self->text);
    self->text = tsr_text_dup_tidy(clean);
}

/* A slide is only ever known by its suffix, or by a lesson's word for it. */
static gboolean recognise(const TsrReader *reader)
{
    return FALSE;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    TsrSlideDocument *self = TSR_SLIDE_DOCUMENT(document);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) code = g_string_new(NULL);
    const TsrLine *image_line = NULL;
    gsize size = 0;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (g_strcmp0(line->key, TEXT_KEY) == 0) {
            g_string_append_printf(text, "%s\n", line->text);
            if (g_utf8_strlen(text->str, -1) > TSR_SLIDE_MAX_CHARACTERS + 1)
                return tsr_reader_fail(reader, line, error,
                                       _("the limit for “%s:” is %d characters"), TEXT_KEY,
                                       TSR_SLIDE_MAX_CHARACTERS);
        } else if (g_strcmp0(line->key, IMAGE_KEY) == 0) {
            image_line = image_line != NULL ? image_line : line;
            g_string_append(code, line->text);
        } else if (g_strcmp0(line->key, TSR_COMMENT) == 0) {
            g_ptr_array_add(reader->notes.lines, g_strdup(line->text));
        } else {
            return tsr_reader_fail(reader, line, error,
                                   _("each line of a slide begins with “text:” or “image:”"));
        }
    }
    set_text(self, text->str);
    if (image_line == NULL)
        return TRUE;

    guchar *data = g_base64_decode(code->str, &size);
    self->image = g_bytes_new_take(data, size);
    return tsr_slide_find_image_type(self->image) != NULL ||
           tsr_reader_fail(
               reader, image_line, error,
               _("“image:” needs a PNG or JPEG file in base64; to add one, edit the scene and choose an image"));
}

static void write_text(TsrDocument *document, GString *text)
{
    TsrSlideDocument *self = TSR_SLIDE_DOCUMENT(document);
    g_auto(GStrv) lines = g_strsplit(self->text, "\n", -1);

    for (GStrv line = lines; *line != NULL; line++)
        g_string_append_printf(text, TEXT_KEY ":%s%s\n", **line != '\0' ? " " : "", *line);
    if (self->image == NULL)
        return;

    g_autofree char *code =
        g_base64_encode(g_bytes_get_data(self->image, NULL), g_bytes_get_size(self->image));
    for (gsize i = 0, end = strlen(code); i < end; i += IMAGE_LINE_CHARACTERS)
        g_string_append_printf(text, IMAGE_KEY ": %.*s\n", IMAGE_LINE_CHARACTERS, code + i);
}

static void fill(TsrSlideDocument *self, const char *text, GBytes *image)
{
    set_text(self, text);
    g_clear_pointer(&self->image, g_bytes_unref);
    self->image = image != NULL ? g_bytes_ref(image) : NULL;
}

static void copy(TsrDocument *document, TsrDocument *from)
{
    fill(TSR_SLIDE_DOCUMENT(document), TSR_SLIDE_DOCUMENT(from)->text,
         TSR_SLIDE_DOCUMENT(from)->image);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(char *, TSR_SLIDE_DOCUMENT(document)->text, TSR_SLIDE_DOCUMENT(other)->text);
    TSR_SWAP(GBytes *, TSR_SLIDE_DOCUMENT(document)->image, TSR_SLIDE_DOCUMENT(other)->image);
}

static void tsr_slide_document_finalize(GObject *object)
{
    g_free(TSR_SLIDE_DOCUMENT(object)->text);
    g_clear_pointer(&TSR_SLIDE_DOCUMENT(object)->image, g_bytes_unref);
    G_OBJECT_CLASS(tsr_slide_document_parent_class)->finalize(object);
}

static void tsr_slide_document_class_init(TsrSlideDocumentClass *klass)
{
    static const char *const KEYS[] = {TEXT_KEY, IMAGE_KEY, NULL};
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_slide_document_finalize;
    document_class->suffix = ".slide";
    document_class->syntax = (TsrSyntax){.keys = KEYS, .no_title = TRUE, .prose_keys = KEYS};
    document_class->recognise = recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->copy = copy;
    document_class->exchange = exchange;
}

static void tsr_slide_document_init(TsrSlideDocument *self)
{
}

TsrDocument *tsr_slide_document_edit(TsrSlideDocument *self, const char *text, GBytes *image)
{
    TsrDocument *edited = tsr_document_copy(TSR_DOCUMENT(self));

    fill(TSR_SLIDE_DOCUMENT(edited), text, image);
    return edited;
}

const char *tsr_slide_document_get_text(TsrSlideDocument *self)
{
    return self->text;
}

GBytes *tsr_slide_document_get_image(TsrSlideDocument *self)
{
    return self->image;
}
