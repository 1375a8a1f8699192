/* One outline or hole of a figure, as its file gives it, and the .sphinx text of a list of them. */
#pragma once

#include "tsr-exact.h"
#include "tsr-reader.h"

enum { TSR_SPHINX_MAX_VERTICES = 1000 };

typedef struct {
    TsrExactPoint point;
    guint line;
} TsrRingVertex;

typedef struct {
    gboolean hole;
    guint line;
    char *path;       /* the sides and angles, if it was given that way */
    GArray *vertices; /* of TsrRingVertex */
} TsrRing;

gboolean tsr_rings_recognise(const TsrReader *reader);

/* Returns an array of TsrRing. */
GPtrArray *tsr_rings_read(const TsrReader *reader, GError **error);
void tsr_rings_write(const GPtrArray *rings, GString *text);

/* The error for a figure that exact arithmetic cannot hold. Always returns FALSE. */
gboolean tsr_rings_fail_too_large(GError **error, const char *source, guint line);
