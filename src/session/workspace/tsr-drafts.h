/* Keeps a draft of all that is unsaved in any workspace, a second behind the user. */
#pragma once

#include "tsr-workspace.h"

#define TSR_TYPE_DRAFTS (tsr_drafts_get_type())
G_DECLARE_FINAL_TYPE(TsrDrafts, tsr_drafts, TSR, DRAFTS, GObject)

/* `root` is the folder of all draft stores. */
TsrDrafts *tsr_drafts_new(const char *root);
const char *tsr_drafts_get_root(TsrDrafts *self);

/* Follows the workspace until it is closed. */
void tsr_drafts_add(TsrDrafts *self, TsrWorkspace *workspace);

/* Brings the draft up to date at once. FALSE if it could not be written. */
gboolean tsr_drafts_flush(TsrDrafts *self);
