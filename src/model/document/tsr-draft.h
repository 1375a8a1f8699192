/*
 * A draft: the unsaved documents of one running program, as a key file with a group for each.
 * Whoever adds a group may put keys of their own in it. See docs/file-formats.md.
 */
#pragma once

#include "tsr-document.h"

GKeyFile *tsr_draft_new(void);

/* Returns the name of the new group. */
char *tsr_draft_add(GKeyFile *draft, TsrDocument *document);

/* A draft from a newer release is a TSR_ERROR, and a damaged one is not. `source` names it in
 * errors. */
GKeyFile *tsr_draft_parse(GBytes *bytes, const char *source, GError **error);

/* The groups that hold documents. */
GStrv tsr_draft_dup_groups(GKeyFile *draft);

/* The document as it was, with its file and still unsaved, but with nothing to undo. */
TsrDocument *tsr_draft_dup_document(GKeyFile *draft, const char *group, const char *source,
                                    GError **error);
