/* Questions that may take more than one dialog. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-prompter.h"

/* An operation: asks for every goal that `document` lacks, and gives it to the document. */
void tsr_prompt_goals_async(TsrPrompter *prompter, TsrDocument *document, GAsyncReadyCallback done,
                            gpointer user_data);

typedef struct {
    const char *title;
    GFile *near; /* the chooser starts in its folder; may be NULL */
    const char *suggestion;
    const char *suffix; /* static; added to a name that is not complete */
    gboolean (*is_complete)(const char *name);
} TsrSaveName;

/* Chooses a file to write, or NULL. It exists only if the user has agreed to replace it. */
void tsr_prompt_save_name_async(TsrPrompter *prompter, TsrSaveName name, GAsyncReadyCallback done,
                                gpointer user_data);
GFile *tsr_prompt_file_finish(GAsyncResult *result);
