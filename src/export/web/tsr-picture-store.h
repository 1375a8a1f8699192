/*
 * The pictures of a web page. Each shape is stored once, and each picture as its changes from an
 * earlier one. pictures.js reads them.
 */
#pragma once

#include "tsr-figure.h"

#include <json-glib/json-glib.h>

typedef struct TsrPictureStore TsrPictureStore;

TsrPictureStore *tsr_picture_store_new(void);
void tsr_picture_store_free(TsrPictureStore *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPictureStore, tsr_picture_store_free)

/* Fits the figure for a page, draws it, and returns the picture's number. */
int tsr_picture_store_add(TsrPictureStore *self, TsrFigure *figure);

/* Roughly, in bytes. */
gsize tsr_picture_store_get_size(const TsrPictureStore *self);

/* What has been added so far. */
JsonObject *tsr_picture_store_to_json(const TsrPictureStore *self);
