/* Bringing documents in. Each is read in full before anything that is open is touched. */
#pragma once

#include "tsr-workspace.h"

/* Asks about unsaved work first, if there is any. */
void tsr_open_document(TsrWorkspace *workspace, TsrDocument *document);

/* An operation: opens each file in its tab. A second for one tab gets a window of its own. */
void tsr_open_files_async(TsrWorkspace *workspace, GFile *const *files, guint n_files,
                          GAsyncReadyCallback done, gpointer user_data);

/* What is pasted goes to its own tab as an edit, so that it can be undone. */
void tsr_paste(TsrWorkspace *workspace, const char *text);
