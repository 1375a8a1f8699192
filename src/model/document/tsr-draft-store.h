/*
 * Where one running program keeps its draft: a folder of its own, which it holds locked. The lock
 * ends with the process however that ends, so a draft store that can be locked has been abandoned.
 */
#pragma once

#include <gio/gio.h>

#define TSR_TYPE_DRAFT_STORE (tsr_draft_store_get_type())
G_DECLARE_FINAL_TYPE(TsrDraftStore, tsr_draft_store, TSR, DRAFT_STORE, GObject)

/* `root` is the folder of all draft stores. Nothing is made in it until there is a draft. */
TsrDraftStore *tsr_draft_store_new(const char *root);

/* Returns the abandoned stores that hold a draft. Each stays locked until it is freed. */
GPtrArray *tsr_draft_store_find_abandoned(const char *root);

/* Sets the text for the next flush to write, or NULL for none. Returns whether it changed. */
gboolean tsr_draft_store_set(TsrDraftStore *self, const char *text);

/* Writes that text to disk, or removes the store's folder if there is none. Thread-safe. */
gboolean tsr_draft_store_flush(TsrDraftStore *self, GError **error);

/* These four are for an abandoned store. */
GBytes *tsr_draft_store_read(TsrDraftStore *self, GError **error);
GDateTime *tsr_draft_store_dup_time(TsrDraftStore *self);
void tsr_draft_store_discard(TsrDraftStore *self);

/* Moves a damaged draft to where it is never offered again, and returns its new path. */
char *tsr_draft_store_set_aside(TsrDraftStore *self);
