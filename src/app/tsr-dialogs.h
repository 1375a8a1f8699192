/*
 * The stock dialogs. Newer GTK and libadwaita deprecate what these are made of, so no other file
 * uses it. Each callback is called exactly once. All text is plain, never markup.
 */
#pragma once

#include <adwaita.h>

typedef enum { TSR_ANSWER_CANCEL, TSR_ANSWER_DISCARD, TSR_ANSWER_SAVE } TsrAnswer;

typedef void (*TsrAnswerFunc)(TsrAnswer answer, gpointer user_data);

/* These get NULL if the dialog was cancelled. */
typedef void (*TsrFileFunc)(GFile *file, gpointer user_data);
typedef void (*TsrNameFunc)(const char *name, gpointer user_data);

void tsr_dialogs_show_error(GtkWindow *parent, const char *heading, const char *message);
void tsr_dialogs_show_about(GtkWindow *parent);

/* The one window of that type that stays open beside `parent`. It is made if there is none. */
gpointer tsr_dialogs_get_companion(GtkWindow *parent, GType type);

/* `make_page` makes an AdwPreferencesPage for each index, until it returns NULL. */
void tsr_dialogs_show_pages(GtkWindow *parent, const char *title, GtkWidget *(*make_page)(guint));
GtkWidget *tsr_dialogs_new_key_caps(const char *accelerators);

/* The last three are the buttons for the three answers. */
typedef struct {
    const char *heading;
    const char *body;
    const char *save;    /* NULL if the work cannot be kept */
    const char *discard; /* NULL for "Discard" */
    const char *cancel;  /* NULL for "Cancel" */
} TsrQuery;

void tsr_dialogs_ask(GtkWindow *parent, TsrQuery query, TsrAnswerFunc done, gpointer user_data);

/* For our own dialogs. `apply_action` is static, or NULL if what was typed cannot be applied. */
void tsr_dialogs_leave(GtkWindow *dialog);
void tsr_dialogs_confirm_dropping_text(GtkWindow *dialog, const char *apply_action);

void tsr_dialogs_ask_name(GtkWindow *parent, const char *name, TsrNameFunc done,
                          gpointer user_data);

/* The chooser starts in the folder of `near`, which may be NULL. */
void tsr_dialogs_choose_to_open(GtkWindow *parent, GFile *near, TsrFileFunc done,
                                gpointer user_data);
void tsr_dialogs_choose_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                                TsrFileFunc done, gpointer user_data);

void tsr_dialogs_choose_picture(GtkWindow *parent, TsrFileFunc done, gpointer user_data);

/* The modal dialog that `parent` is waiting for, or NULL. */
GtkWindow *tsr_dialogs_find_open(GtkWindow *parent);

/* Whether it must be answered: it is a stock dialog, or has the style class "question". */
gboolean tsr_dialogs_is_question(GtkWindow *dialog);
