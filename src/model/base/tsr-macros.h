/* The little that GLib leaves out. */
#pragma once

#include <glib.h>

#define TSR_SWAP(Type, a, b)                                                                       \
    G_STMT_START                                                                                   \
    {                                                                                              \
        Type swapped_ = (a);                                                                       \
        (a) = (b);                                                                                 \
        (b) = swapped_;                                                                            \
    }                                                                                              \
    G_STMT_END

/* -1, 0 or 1, as `a` is less than, equal to or greater than `b`. */
#define TSR_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#define TSR_PARAM_READ (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

/* Declares a signal that has no arguments and no result. */
#define TSR_SIGNAL_NEW(name, klass)                                                                \
    g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                 G_TYPE_NONE, 0)

/* The same, with one argument. */
#define TSR_SIGNAL_NEW_WITH(name, klass, type)                                                     \
    g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                 G_TYPE_NONE, 1, type)
