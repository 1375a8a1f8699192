/* A slide: lines of text, an image, or both. It is a scene of a lesson that has no puzzle. */
#pragma once

#include "document/tsr-document.h"

enum { TSR_SLIDE_MAX_CHARACTERS = 2000 };

#define TSR_TYPE_SLIDE_DOCUMENT (tsr_slide_document_get_type())
G_DECLARE_FINAL_TYPE(TsrSlideDocument, tsr_slide_document, TSR, SLIDE_DOCUMENT, TsrDocument)

/* A copy with other content. The text is cut to the limit; `image` is a PNG, a JPEG or NULL. */
TsrDocument *tsr_slide_document_edit(TsrSlideDocument *self, const char *text, GBytes *image);

/* Lines with the marks of tsr-emphasis.h. One that begins with "- " is an item of a list. */
const char *tsr_slide_document_get_text(TsrSlideDocument *self);
GBytes *tsr_slide_document_get_image(TsrSlideDocument *self);

/* "png" or "jpeg", from how the bytes begin; or else NULL. */
const char *tsr_slide_find_image_type(GBytes *image);
