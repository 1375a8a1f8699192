/*
 * A draft: the unsaved documents of one running program, as a key file with a group for each.
 * Whoever adds a group may put keys of their own in it. See docs/file-formats.md.
 */
#pragma once

#include "tsr-document.h"

GKeyFile *tsr_draft_new(void);

/* Adds a group that holds `document`, and returns the group's name. */
char *tsr_draft_add(GKeyFile *draft, TsrDocument *document);

/* The error is a TSR_ERROR for a draft from a newer release, and a G_KEY_FILE_ERROR if damaged. */
GKeyFile *tsr_draft_parse(GBytes *bytes, const char *source, GError **error);

/* The groups that hold documents. */
GStrv tsr_draft_dup_groups(GKeyFile *draft);

/* The document as it was, with its file and still unsaved, but with nothing to undo. */
TsrDocument *tsr_draft_dup_document(GKeyFile *draft, const char *group, const char *source,
                                    GError **error);
