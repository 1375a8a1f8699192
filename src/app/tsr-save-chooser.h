/* Choosing a file to write, whose name is given a suffix if it was typed without one. */
#pragma once

#include "tsr-dialogs.h"

typedef struct {
    const char *suggestion;
    const char *suffix;                        /* with its dot; static */
    gboolean (*is_complete)(const char *name); /* whether a typed name needs no suffix */
} TsrSaveName;

/*
 * As tsr_dialogs_choose_to_save(). `done` gets a file that exists only if the user has agreed to
 * replace it.
 */
void tsr_save_chooser_run(GtkWindow *parent, const char *title, GFile *near, TsrSaveName name,
                          TsrFileFunc done, gpointer user_data);

/* An `is_complete` for documents: the name tells a kind of document, or is that of plain text. */
gboolean tsr_save_chooser_is_document_name(const char *name);
