/*
 * Where one running program keeps its draft: a folder of its own, which it holds locked. The lock
 * ends with the process however that ends, so a drawer that can be locked has been abandoned.
 */
#pragma once

#include <gio/gio.h>

#define TSR_TYPE_DRAWER (tsr_drawer_get_type())
G_DECLARE_FINAL_TYPE(TsrDrawer, tsr_drawer, TSR, DRAWER, GObject)

/* `cabinet` is the folder of all drawers. Nothing is made in it until there is a draft. */
TsrDrawer *tsr_drawer_new(const char *cabinet);

/* The abandoned drawers that hold a draft. Each stays locked for as long as it is referred to. */
GPtrArray *tsr_drawer_find_abandoned(const char *cabinet);

/* Says what the drawer is to hold: that text, or for NULL nothing. FALSE if that is no change. */
gboolean tsr_drawer_set(TsrDrawer *self, const char *text);

/* Makes the disk agree. Any thread may call this. */
gboolean tsr_drawer_flush(TsrDrawer *self, GError **error);

/* Of an abandoned drawer's draft. */
GBytes *tsr_drawer_read(TsrDrawer *self, GError **error);
GDateTime *tsr_drawer_dup_time(TsrDrawer *self);
void tsr_drawer_discard(TsrDrawer *self);

/* Keeps the draft where it is never offered again, and returns its new path. */
char *tsr_drawer_set_aside(TsrDrawer *self);
