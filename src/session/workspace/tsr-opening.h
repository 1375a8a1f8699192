/* Bringing documents in. Each is read in full before anything that is open is touched. */
#pragma once

#include "tsr-workspace.h"

/* Asks about unsaved work first, if there is any. */
void tsr_open_document(TsrWorkspace *workspace, TsrDocument *document);

/* Reads a GFile as any kind of document. The second does that in a job: see tsr_job_finish(). */
gpointer tsr_read_document(gpointer file, TsrJob *job, GError **error);
void tsr_read_document_async(TsrPrompter *prompter, GFile *file, GAsyncReadyCallback done,
                             gpointer user_data);

/*
 * An operation: opens each file in its tab. A second for one tab gets a window of its own, and an
 * assignment gets a pupil's desk.
 */
void tsr_open_files_async(TsrWorkspace *workspace, GFile *const *files, guint n_files,
                          GAsyncReadyCallback done, gpointer user_data);

/* What is pasted goes to its own tab as an edit, so that it can be undone. */
void tsr_paste(TsrWorkspace *workspace, const char *text);
