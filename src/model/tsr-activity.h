/* The registry of activities, and telling from a file which of them it belongs to. */
#pragma once

#include "tsr-document.h"

typedef struct {
    const char *id;    /* names it in commands, actions and resources */
    const char *title; /* untranslated */
    GType (*get_document_type)(void);
    const char *blank; /* the text of a new document */
} TsrActivity;

guint tsr_activity_count(void);
const TsrActivity *tsr_activity_at(guint index);
const TsrActivity *tsr_activity_find(const char *id);
const TsrActivity *tsr_activity_for_name(const char *file_name); /* NULL if it does not say */
const TsrActivity *tsr_activity_of(TsrDocument *document);
const char *tsr_activity_get_suffix(const TsrActivity *activity);

TsrDocument *tsr_activity_new_document(const TsrActivity *activity);

/* Reads a document of any kind, told by its name or, where that does not say, by its content. */
TsrDocument *tsr_activity_parse_any(GBytes *bytes, const char *source, GFile *file, GError **error);
