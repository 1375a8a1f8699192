/* The picture that a taquin's tiles are cut from. It never changes, so documents share it. */
#pragma once

#include "text/tsr-reader.h"

enum { TSR_PHOTO_MAX_SIDE = 576, TSR_PHOTO_CHANNELS = 3 };

#define TSR_PHOTO_KEY "picture"

typedef struct {
    int width;
    int height;
    GBytes *pixels; /* a byte each of red, green and blue, row by row */
    char *text;     /* its lines in a file */
} TsrPhoto;

TsrPhoto *tsr_photo_new(int width, int height, GBytes *pixels);
TsrPhoto *tsr_photo_ref(TsrPhoto *photo);
void tsr_photo_unref(TsrPhoto *photo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPhoto, tsr_photo_unref)

/*
 * Reads the "picture:" lines, and leaves `photo` alone if there are none. The first has the width
 * and the height. The rest have the pixels, compressed with zlib, in base64.
 */
gboolean tsr_photo_read(TsrPhoto **photo, const TsrReader *reader, GError **error);
