/* What the files that make up TsrDocument share. */
#pragma once

#include "tsr-document.h"

typedef struct {
    TsrNotes notes;
    GError *doubt;
    TsrHistory *history;
    GFile *file;
    char *checksum; /* of what the file held when it was last read or written */
    gboolean file_is_raw;
    gboolean notes_edited;
    guint64 saved_revision;
    gboolean modified;
    gboolean saving;
} TsrDocumentPrivate;

TsrDocumentPrivate *tsr_document_private(TsrDocument *self);
void tsr_document_update_modified(TsrDocument *self);
