/* What the files that make up the window share. */
#pragma once

#include "tsr-export.h"
#include "tsr-inspector.h"
#include "tsr-job-bar.h"
#include "tsr-page.h"
#include "tsr-timeline.h"
#include "tsr-window.h"

typedef struct {
    TsrPage *page;
    GtkStack *stack; /* the tab, which holds each page that shares it */
    GMenuModel *examples;
} TsrTab;

struct _TsrWindow {
    AdwApplicationWindow parent_instance;
    GtkMenuButton *examples_button;
    GtkStack *controls;
    AdwViewStack *stack;
    GtkWidget *side_pane;
    TsrInspector *inspector;
    TsrTimeline *timeline;
    TsrJobBar *job_bar;

    TsrTab *tabs; /* one for each activity, in their order */
    gboolean closing;
    gboolean inhibiting;
    guint logout_inhibitor;
    GtkPrintSettings *print_settings;
    GtkPageSetup *page_setup;
};

/* tsr-window.c */
TsrPage *tsr_window_get_page(TsrWindow *self);
TsrPage *tsr_window_get_page_for(TsrWindow *self, TsrDocument *document);

/* NULL if no activity has that id. */
const TsrTab *tsr_window_find_tab(TsrWindow *self, const char *id);
void tsr_window_show_page(TsrWindow *self, TsrPage *page);

/* Closes without asking. */
void tsr_window_close_now(TsrWindow *self);

/* Whether it has been closed. Something that was under way may still hold a reference. */
gboolean tsr_window_is_closed(TsrWindow *self);

/* Says nothing if the window has been closed meanwhile. */
void tsr_window_show_error(TsrWindow *self, const char *heading, const char *message);

/* tsr-window-actions.c */
void tsr_window_add_actions(TsrWindow *self);
void tsr_window_update_actions(TsrWindow *self);

/* tsr-window-keys.c */
void tsr_window_add_keys(TsrWindow *self);

/* Applies a number that has been typed but not yet entered. */
void tsr_window_commit_typing(TsrWindow *self);
void tsr_window_keep_canvas_focus(TsrWindow *self, GtkWidget *controls);

/* tsr-window-saving.c. `done` is FALSE if the user cancelled or something failed. */
typedef void (*TsrWindowThen)(TsrWindow *self, gboolean done, gpointer user_data);

/* `name` is the name to offer, or NULL for the document's own. `then` may be NULL. */
void tsr_window_save(TsrWindow *self, TsrPage *page, TsrWindowThen then, gpointer user_data);
void tsr_window_save_as(TsrWindow *self, TsrPage *page, const char *name, TsrWindowThen then,
                        gpointer user_data);

/* Asks about the page's unsaved work, if it has any, before something that would lose it. */
void tsr_window_confirm_leaving(TsrWindow *self, TsrPage *page, TsrWindowThen then,
                                gpointer user_data);
void tsr_window_confirm_closing(TsrWindow *self);

/* A name for a file made from the document: its title or its file's name, with `suffix`. */
char *tsr_window_suggest_name(TsrDocument *document, const char *suffix);

/* tsr-window-opening.c */
void tsr_window_choose_file(TsrWindow *self);
void tsr_window_open_document(TsrWindow *self, TsrDocument *document);
void tsr_window_paste(TsrWindow *self);

/* tsr-window-printing.c */
void tsr_window_print(TsrWindow *self);
void tsr_window_export(TsrWindow *self, TsrExportFormat format);
