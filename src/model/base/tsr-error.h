/* The errors that Tessera reports about its own input. */
#pragma once

#include <glib.h>

#define TSR_ERROR (tsr_error_quark())

typedef enum {
    TSR_ERROR_BAD_INPUT,   /* the text is wrong, and the message says where and how */
    TSR_ERROR_LIMIT,       /* the work was given up at a limit, which the message names */
    TSR_ERROR_NO_GOAL,     /* a position has no goal, and only the user can say which it is */
    TSR_ERROR_UNAVAILABLE, /* this computer lacks something, which the message names */
} TsrError;

GQuark tsr_error_quark(void);

/* Sets a TSR_ERROR_BAD_INPUT that reads "SOURCE:LINE: message". Always returns FALSE. */
gboolean tsr_fail_at(GError **error, const char *source, guint line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Returns such an error's message without "SOURCE:LINE: ", and sets `line`. */
const char *tsr_error_get_problem(const GError *error, guint *line);
