/* The registry of activities, and telling from a file which of them it belongs to. */
#pragma once

#include "taquin/tsr-taquin-document.h"

typedef struct {
    const char *id;    /* names it in commands, actions and resources */
    const char *title; /* of its tab, untranslated */
    const char *tab;   /* the id of an earlier activity whose tab it shares, or else its own */
    const char *const *algorithms; /* what a lesson can show of it, ending in NULL */
} TsrActivity;

guint tsr_activity_count(void);
const TsrActivity *tsr_activity_at(guint index);
/* NULL for a lesson, which belongs to no one tab. */
const TsrActivity *tsr_activity_of(TsrDocument *document);

/* The type of document that a file's name says it holds, or G_TYPE_NONE. */
GType tsr_activity_type_for_name(const char *file_name);
const TsrActivity *tsr_activity_for_type(GType type);

/* The type of an activity's document whose suffix, without its dot, is `word`; or G_TYPE_NONE. */
GType tsr_activity_type_for_word(const char *word);

/* A blank document of that type. */
TsrDocument *tsr_activity_new_document(GType type);

/* Reads a document of any kind, told by its name or, where that does not say, by its content. */
TsrDocument *tsr_activity_parse_any(GBytes *bytes, const char *source, GFile *file, GError **error);

/*
 * The document itself, or the first scene's of a lesson, if that is a taquin with no goal; or NULL.
 * Whoever reads a user's text must ask the user for each such goal. `figure`, unless it is NULL, is
 * set to the number of the scene, from 1, or else to 0.
 */
TsrTaquinDocument *tsr_activity_find_goalless(TsrDocument *document, guint *scene);
