/* The stock dialogs. Newer GTK and libadwaita deprecate their parts, so no other file uses those.
 */
#pragma once

#include "document/tsr-document.h"
#include "workspace/tsr-prompter.h"

#include <gtk/gtk.h>

/* A prompter that uses dialogs over `window`. It must be closed before that goes. */
TsrPrompter *tsr_dialogs_new_prompter(GtkWindow *window);
void tsr_dialogs_set_toast_area(TsrPrompter *prompter, GtkOverlay *area);
GtkWindow *tsr_dialogs_get_window(TsrPrompter *prompter);

void tsr_dialogs_show_about(GtkWindow *parent);

/* Asks for a line of text, and unless that is cancelled gives it to `apply` with `object`. */
typedef void TsrLineFunc(GObject *object, const char *text);
void tsr_dialogs_ask_line(GtkWindow *parent, TsrQuery query, const char *text, TsrLineFunc *apply,
                          gpointer object);

/* Takes over `task`, and returns a GFile or NULL through it. */
void tsr_dialogs_choose_picture(GtkWindow *parent, GTask *task);

/* The one window of that type that stays open beside `parent`. It is made if there is none. */
gpointer tsr_dialogs_get_companion(GtkWindow *parent, GType type);

/* `make_page` makes an AdwPreferencesPage for each index, until it returns NULL. */
void tsr_dialogs_show_pages(GtkWindow *parent, const char *title, GtkWidget *(*make_page)(guint));
GtkWidget *tsr_dialogs_new_key_caps(const char *accelerators);

/* For our own dialogs. `apply_action` is static, or NULL if what was typed cannot be applied. */
void tsr_dialogs_leave(GtkWindow *dialog);
void tsr_dialogs_confirm_dropping_text(GtkWindow *dialog, const char *apply_action);

/* The modal dialog that `parent` is waiting for, or NULL. */
GtkWindow *tsr_dialogs_find_open(GtkWindow *parent);

/* Whether it must be answered: it is a stock dialog, or has the style class "question". */
gboolean tsr_dialogs_is_question(GtkWindow *dialog);
