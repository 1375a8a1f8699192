/*
 * The choices for exporting a window's run, lesson or assignment, and a preview of the outcome.
 *
 * Emits "changed" when the preview may look different.
 */
#pragma once

#include "tsr-workspace.h"

#define TSR_TYPE_EXPORT_FORM (tsr_export_form_get_type())
G_DECLARE_FINAL_TYPE(TsrExportForm, tsr_export_form, TSR, EXPORT_FORM, GObject)

/*
 * It copies `subject`, which is the workspace's lesson or assignment, or NULL for the run in its
 * front tab. `prompter` is that of the form's own window.
 */
TsrExportForm *tsr_export_form_new(TsrWorkspace *workspace, TsrDocument *subject,
                                   TsrPrompter *prompter);
void tsr_export_form_add_actions(TsrExportForm *self, GActionMap *map);

/* Draws the end of the range that was last moved, on a slide's area; or nothing, if it cannot yet.
 */
void tsr_export_form_draw_preview(TsrExportForm *self, cairo_t *cr);
