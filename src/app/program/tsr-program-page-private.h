/*
 * There is no Run button. A moment after each change the program is run to its end on another
 * thread, and debugging is moving about in that recording.
 */
#pragma once

#include "line/tsr-line-figure.h"
#include "line/tsr-output-pane.h"
#include "program/tsr-recording.h"
#include "program/tsr-slope-check.h"
#include "tsr-inquiry.h"
#include "tsr-program-page.h"
#include "tsr-source-editor.h"

struct _TsrProgramPage {
    TsrPage parent_instance;
    TsrStatusBar *status;
    GtkWidget *debug_button;
    GtkMenuButton *language_button;
    AdwBin *editor_bin;
    GtkEditable *input;
    TsrOutputPane *output;
    TsrSourceEditor *editor; /* NULL until the page is first shown */

    guint delay;         /* runs from a change until the program is translated again */
    TsrProgram *program; /* NULL meanwhile */
    TsrInquiry running;
    TsrRecording *recording; /* what the timeline has, which may be of an earlier text */
    TsrInquiry checking;
    gboolean follows; /* the editor scrolls to the next line, as it must not while someone types */
    guint shown_step;
    TsrLineFigure figure;
};

/* Whether the recording is of the present text. */
static inline gboolean tsr_program_page_is_current(const TsrProgramPage *self)
{
    return self->recording != NULL && self->recording->program == self->program;
}

/* tsr-program-running.c */
void tsr_program_page_run(TsrProgramPage *self);
void tsr_program_page_run_soon(TsrProgramPage *self);
void tsr_program_page_take_recording(TsrProgramPage *self);
void tsr_program_page_add_actions(TsrProgramPage *self);

/* tsr-program-showing.c */
void tsr_program_page_refresh(TsrPage *page);
