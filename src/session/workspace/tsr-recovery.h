/* Offering back the unsaved work of any Tessera that ended without asking about it. */
#pragma once

#include "tsr-drafts.h"

/* An operation, which is done if work was recovered. Work that has no room gets another window. */
void tsr_recover_async(TsrWorkspace *workspace, TsrDrafts *drafts, GAsyncReadyCallback done,
                       gpointer user_data);
