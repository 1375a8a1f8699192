#include "tsr-error.h"

/* Messages quote the input, and one word of a damaged file can be megabytes long. */
enum { MAX_MESSAGE_CHARACTERS = 300 };

G_DEFINE_QUARK(tsr - error - quark, tsr_error)

gboolean tsr_fail_at(GError **error, const char *source, guint line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    gboolean cut = g_utf8_strlen(message, -1) > MAX_MESSAGE_CHARACTERS;
    if (cut)
        *g_utf8_offset_to_pointer(message, MAX_MESSAGE_CHARACTERS) = '\0';
    g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT, "%s:%u: %s%s", source, line, message,
                cut ? "…" : "");
    return FALSE;
}
