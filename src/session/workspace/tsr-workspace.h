/*
 * All that one window holds: its tabs, lesson and assignment, and which parts show. Opening, saving
 * and the other operations are functions of a workspace, in files of their own.
 *
 * Emits "changed"; "closed"; "file-used" with a file that was opened or saved; and
 * "typing-recovered" when `typed` has been taken from a draft.
 */
#pragma once

#include "desk/tsr-desk-order.h"
#include "tsr-lesson-player.h"
#include "tsr-setter.h"

#define TSR_TYPE_WORKSPACE (tsr_workspace_get_type())
G_DECLARE_FINAL_TYPE(TsrWorkspace, tsr_workspace, TSR, WORKSPACE, GObject)

/* Anyone may read these fields. */
struct _TsrWorkspace {
    GObject parent_instance;
    TsrPrompter *prompter;
    TsrTabs *tabs;
    TsrLayout *layout;
    TsrLessonPlayer *player;
    TsrSetter *setter;

    /* Text that has been typed in a dialog for a document, but not applied; or NULL. */
    TsrDocument *typed_for;
    char *typed;

    /* Properties */
    char *title;
    gboolean has_unsaved_work;
    gboolean can_undo;
    gboolean can_redo;
    gboolean can_rename;
    gboolean has_table;
    gboolean shows_panel; /* of the lesson or the assignment */
    gboolean has_scene;
    gboolean can_move_scene_up;
    gboolean can_move_scene_down;
    gboolean can_undo_lesson;
    gboolean can_keep_ink;
    gboolean shows_scene;
    gboolean is_giving;
};

/* No session starts a job until one is shown or made active. */
TsrWorkspace *tsr_workspace_new(TsrPrompter *prompter);

/* Emits "open-another", whose handler opens another window and returns the workspace of that. */
TsrWorkspace *tsr_workspace_open_another(TsrWorkspace *self);

/* Emits "desk-wanted", whose handler opens a window for a desk. */
void tsr_workspace_open_desk(TsrWorkspace *self, const TsrDeskOrder *order);

/* Closes without asking. */
void tsr_workspace_close(TsrWorkspace *self);

/* The document of each activity, then the lesson and the assignment, and then NULL. */
TsrDocument *tsr_workspace_get_document(TsrWorkspace *self, guint index);
TsrDocument *tsr_workspace_get_lesson(TsrWorkspace *self);
TsrDocument *tsr_workspace_get_assignment(TsrWorkspace *self);

/* The open document whose place this one would take. */
TsrDocument *tsr_workspace_get_rival(TsrWorkspace *self, TsrDocument *document);

/* What Save and Print act on: the document of the panel that is open, or else the front one. */
TsrDocument *tsr_workspace_get_subject(TsrWorkspace *self);

/* Brings the document to the front. Unless it is open already, it replaces its rival unasked. */
void tsr_workspace_show(TsrWorkspace *self, TsrDocument *document);

gboolean tsr_workspace_tab_has_unsaved_work(TsrWorkspace *self, const char *tab);

/* The ink comes first if it was changed last; then the front tab's changes; and then the panel's.
 */
TsrHistory *tsr_workspace_get_history(TsrWorkspace *self, gboolean for_redo);

/* What to print of the subject, made of copies, which the caller must release. */
TsrSheetRequest tsr_workspace_make_request(TsrWorkspace *self);

void tsr_workspace_set_typed(TsrWorkspace *self, TsrDocument *document, const char *text);
void tsr_workspace_forget_typed(TsrWorkspace *self);
