/* Edit as Text: what is wrong with a document's text as it is being typed. */
#pragma once

#include "document/tsr-document.h"

/*
 * Returns the document of that type that `text` gives, or NULL if it cannot be applied. Adds the
 * line of each mistake or warning to `lines`, an array of guint, and spells out the first few.
 */
TsrDocument *tsr_text_check(GType type, const char *text, GArray *lines, GString *problems);
