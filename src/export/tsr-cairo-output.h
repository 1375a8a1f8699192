/* Collecting in memory what Cairo writes. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t, whose closure is a GString. */
cairo_status_t tsr_cairo_append(void *closure, const unsigned char *data, unsigned int length);

/* Destroys the context and its surface, which completes the output. */
cairo_status_t tsr_cairo_finish(cairo_t *cr);

/* Takes over `output`, and returns it unless `status` is an error. */
GBytes *tsr_cairo_take_output(GString *output, cairo_status_t status, GError **error);
