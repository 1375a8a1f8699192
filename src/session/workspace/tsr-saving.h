/* The operations that save, and that ask before unsaved work is lost. See tsr_operation_finish().
 */
#pragma once

#include "tsr-workspace.h"

/* Saves an open document with all that is on the screen. A scene is saved as part of its lesson. */
void tsr_save_async(TsrWorkspace *workspace, TsrDocument *document, GAsyncReadyCallback done,
                    gpointer user_data);

/* With a `name` to suggest, which may be that of another format, the document is saved as it is. */
void tsr_save_as_async(TsrWorkspace *workspace, TsrDocument *document, const char *name,
                       GAsyncReadyCallback done, gpointer user_data);

/* Is done once the open document has no unsaved work, or the user has agreed to lose that. */
void tsr_confirm_leaving_async(TsrWorkspace *workspace, TsrDocument *document,
                               GAsyncReadyCallback done, gpointer user_data);

/* Asks that for each document, and then closes the workspace. */
void tsr_close_async(TsrWorkspace *workspace, GAsyncReadyCallback done, gpointer user_data);

/* A name for a file made from the document: its title or its file's name, with `suffix`. */
char *tsr_suggest_name(TsrDocument *document, const char *suffix);

/* The start of any text, without the signs that some systems refuse in a name. */
char *tsr_suggest_stem(const char *text);
