#include "tsr-cairo-output.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"

cairo_status_t tsr_cairo_append(void *closure, const unsigned char *data, unsigned int length)
{
    g_string_append_len(closure, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *tsr_cairo_take_output(GString *output, cairo_status_t status, GError **error)
{
    if (status == CAIRO_STATUS_SUCCESS)
        return g_string_free_to_bytes(output);
    g_set_error(error, TSR_ERROR, TSR_ERROR_LIMIT, _("the picture could not be drawn: %s"),
                cairo_status_to_string(status));
    g_string_free(output, TRUE);
    return NULL;
}

cairo_status_t tsr_cairo_finish(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_status_t status = cairo_status(cr);

    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}
