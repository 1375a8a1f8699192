#include "tsr-error.h"

/* Messages quote the input, and one word of a damaged file can be megabytes long. */
enum { MAX_MESSAGE_CHARACTERS = 300 };

typedef struct {
    guint line;
    gsize problem; /* where the message goes on after "SOURCE:LINE: " */
} TsrErrorPrivate;

static void tsr_error_private_init(TsrErrorPrivate *place)
{
}

static void tsr_error_private_copy(const TsrErrorPrivate *from, TsrErrorPrivate *to)
{
    *to = *from;
}

static void tsr_error_private_clear(TsrErrorPrivate *place)
{
}

G_DEFINE_EXTENDED_ERROR(TsrError, tsr_error)

gboolean tsr_fail_at(GError **error, const char *source, guint line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    gboolean cut = g_utf8_strlen(message, -1) > MAX_MESSAGE_CHARACTERS;
    if (cut)
        *g_utf8_offset_to_pointer(message, MAX_MESSAGE_CHARACTERS) = '\0';

    g_autofree char *place = g_strdup_printf("%s:%u: ", source, line);
    GError *made =
        g_error_new(TSR_ERROR, TSR_ERROR_BAD_INPUT, "%s%s%s", place, message, cut ? "…" : "");
    *tsr_error_get_private(made) = (TsrErrorPrivate){line, strlen(place)};
    g_propagate_error(error, made);
    return FALSE;
}

const char *tsr_error_get_problem(const GError *error, guint *line)
{
    const TsrErrorPrivate *place = tsr_error_get_private(error);

    *line = place->line;
    return error->message + place->problem;
}
