/* What the files that make up TsrDocument share. */
#pragma once

#include "tsr-document.h"

typedef struct {
    TsrNotes notes;
    TsrWarnings *warnings;
    TsrHistory *history;
    GFile *file;
    char *checksum; /* of what the file held when it was last read or written */
    gboolean file_is_raw;
    gboolean file_is_foreign; /* it is in a form that saving would not keep */
    gboolean notes_edited;
    char *progress;
    char *saved_progress;
    gboolean progress_is_spent;
    guint64 saved_revision;
    guint64 spent_revision; /* another that needs no saving, or G_MAXUINT64 */
    gboolean modified;
    gboolean saving;
} TsrDocumentPrivate;

TsrDocumentPrivate *tsr_document_private(TsrDocument *self);
void tsr_document_update_modified(TsrDocument *self);
