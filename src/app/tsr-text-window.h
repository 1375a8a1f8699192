/* Edit as Text: any document in the form of its file, checked as it is typed. */
#pragma once

#include "document/tsr-document.h"

#include <adwaita.h>

#define TSR_TYPE_TEXT_WINDOW (tsr_text_window_get_type())
G_DECLARE_FINAL_TYPE(TsrTextWindow, tsr_text_window, TSR, TEXT_WINDOW, AdwWindow)

/* Applying the text is one edit of `document`. `typed` is text to go on with, or NULL. */
void tsr_text_window_present(GtkWindow *parent, TsrDocument *document, const char *typed);

/* NULL unless something has been typed, for that document. */
char *tsr_text_window_dup_typed(TsrTextWindow *self, TsrDocument *document);
