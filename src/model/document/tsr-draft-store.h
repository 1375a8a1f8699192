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

/* The abandoned draft stores that hold a draft. Each stays locked for as long as it is referred to.
 */
GPtrArray *tsr_draft_store_find_abandoned(const char *root);

/* Says what the draft store is to hold: that text, or for NULL nothing. FALSE if that is no change.
 */
gboolean tsr_draft_store_set(TsrDraftStore *self, const char *text);

/* Makes the disk agree. Any thread may call this. */
gboolean tsr_draft_store_flush(TsrDraftStore *self, GError **error);

/* Of an abandoned draft store's draft. */
GBytes *tsr_draft_store_read(TsrDraftStore *self, GError **error);
GDateTime *tsr_draft_store_dup_time(TsrDraftStore *self);
void tsr_draft_store_discard(TsrDraftStore *self);

/* Keeps the draft where it is never offered again, and returns its new path. */
char *tsr_draft_store_set_aside(TsrDraftStore *self);
