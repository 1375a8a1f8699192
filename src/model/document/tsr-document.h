/*
 * What a tab shows and a file holds: a puzzle, its notes, and its history.
 *
 * Loading makes a new document, so bad input can never harm an open one. From then on a document
 * changes only through tsr_document_apply(), which is why everything can be undone. The exception
 * is its progress, which is a record of something that has a history of its own.
 *
 * Emits "changed". Notifies "modified" and "file".
 */
#pragma once

#include "text/tsr-reader.h"
#include "tsr-history.h"

#include <gio/gio.h>

#define TSR_TYPE_DOCUMENT (tsr_document_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrDocument, tsr_document, TSR, DOCUMENT, GObject)

/* A second format that is bytes, not text, and has no notes. */
typedef struct {
    gboolean (*matches_name)(const char *name);
    gboolean (*matches_content)(GBytes *bytes);
    gboolean (*read)(TsrDocument *self, GBytes *bytes, const char *source, GError **error);
    GBytes *(*write)(TsrDocument *self, GError **error);
    gboolean (*holds_puzzle)(TsrDocument *self); /* FALSE if it would leave part of that out */
} TsrRawFormat;

struct _TsrDocumentClass {
    GObjectClass parent_class;

    const char *suffix; /* of the text format, with its dot */
    TsrSyntax syntax;
    const TsrRawFormat *raw; /* may be NULL */

    /* Whether the text seems meant as this kind, even if it has mistakes. */
    gboolean (*recognise)(const TsrReader *reader);

    /* Fills a new document, which is thrown away on failure. */
    gboolean (*read)(TsrDocument *self, TsrReader *reader, GError **error);
    void (*write)(TsrDocument *self, GString *text);

    /* In place of `read`, for a document that is its text, and has no notes in its file. */
    gboolean (*read_verbatim)(TsrDocument *self, const char *text, const char *source,
                              GError **error);

    /* Fills a new document with the puzzle of another of this kind. */
    void (*copy)(TsrDocument *self, TsrDocument *from);

    /* Swaps the puzzles of two documents of this kind. */
    void (*exchange)(TsrDocument *self, TsrDocument *other);
};

/* Whether a file of this name and content is in the raw format of `klass`. */
gboolean tsr_document_class_takes_raw(const TsrDocumentClass *klass, const char *source,
                                      GBytes *bytes);

/* `source` names the input in errors; `file` is where it came from, or NULL. */
TsrDocument *tsr_document_parse(GType type, GBytes *bytes, const char *source, GFile *file,
                                GError **error);
TsrDocument *tsr_document_parse_text(GType type, const char *text, const char *source,
                                     GError **error);
char *tsr_document_to_text(TsrDocument *self);

/* A copy of the puzzle and the notes, with no history and no file. */
TsrDocument *tsr_document_copy(TsrDocument *self);

/* Like tsr_document_copy(), but keeps the file, which may give the title. Jobs work on these. */
TsrDocument *tsr_document_duplicate(TsrDocument *self);

/* Whether the two documents would be saved as the same text. */
gboolean tsr_document_equal(TsrDocument *a, TsrDocument *b);

TsrHistory *tsr_document_get_history(TsrDocument *self);
/* Takes over `move`, makes it, and records it for undo. A NULL move does nothing. */
void tsr_document_apply(TsrDocument *self, TsrMove *move);

/* Moves for any kind of document. Each is NULL if it would change nothing. */
TsrMove *tsr_document_move_rename(TsrDocument *self, const char *name);
TsrMove *tsr_document_move_replace(TsrDocument *self, TsrDocument *other);

/*
 * Work in progress that is saved beside the puzzle, such as a game on a board or a design that is
 * not finished, as lines of the file. It is empty if there is none. Progress that is spent, such as
 * a level that has been won, is saved too, but does not make the document modified.
 */
const char *tsr_document_get_progress(TsrDocument *self);
void tsr_document_set_progress(TsrDocument *self, const char *lines, gboolean is_spent);

/* Exchanges the progress with `*lines` (not NULL), so that a move which drops it can be undone. */
void tsr_document_swap_progress(TsrDocument *self, char **lines);

/* Says that the moves so far need no saving, as when they have filled a built-in figure. */
void tsr_document_mark_spent(TsrDocument *self);

/* Whether its file can hold a name. */
gboolean tsr_document_can_be_named(TsrDocument *self);

const char *tsr_document_get_suffix(TsrDocument *self);
const char *tsr_document_get_name(TsrDocument *self);
GFile *tsr_document_get_file(TsrDocument *self);
/* Whether its file is in the class's raw format, such as a KEYS recording. */
gboolean tsr_document_get_file_is_raw(TsrDocument *self);
gboolean tsr_document_get_modified(TsrDocument *self);

/* The name, or else the file's name, or else "Untitled". */
char *tsr_document_dup_title(TsrDocument *self);

/* What goes under that title, such as "a.board · unsaved changes". */
char *tsr_document_dup_file_state(TsrDocument *document);

/* Whether it has a file, and that file could hold all of it and be opened again. */
gboolean tsr_document_can_save_in_place(TsrDocument *self);

/*
 * Saves in the format that the file's name asks for. If that format would lose
 * something, the file is only a copy: the document keeps its own file, and its unsaved changes.
 *
 * If something else has changed the document's own file, the save fails with
 * G_IO_ERROR_WRONG_ETAG, unless `overwrite` is set.
 */
void tsr_document_save_async(TsrDocument *self, GFile *file, gboolean overwrite,
                             GAsyncReadyCallback done, gpointer user_data);
gboolean tsr_document_save_finish(TsrDocument *self, GAsyncResult *result, GError **error);

/* The comments in its file, as one paragraph. */
char *tsr_document_dup_remarks(TsrDocument *self);

/* The warnings from reading its text. */
const TsrWarnings *tsr_document_get_warnings(TsrDocument *self);
