/* The registry of sheets: what each kind of document prints. */
#pragma once

#include "classroom/tsr-scene.h"
#include "classroom/tsr-worksheet.h"
#include "run/tsr-job.h"
#include "tsr-export.h"

typedef enum { TSR_WORKSHEET_WHOLE, TSR_WORKSHEET_EXERCISES, TSR_WORKSHEET_KEY } TsrWorksheetPart;

/* On another thread, the documents must be copies that nothing else uses. */
typedef struct {
    TsrDocument *document; /* NULL for a worksheet, whose `choice` is a TsrWorksheetPart */
    gboolean solution;     /* also print what is known of the solution */
    guint choice;          /* which one, if there are several: an index, or a random seed */
    TsrDocument *attempt;  /* the puzzle as a player has changed it, or NULL */
    guint step;            /* where the timeline stands, for a sheet that shows one moment */
    char *input;           /* for a program, or NULL */
    gboolean for_table;    /* only its tables are wanted, and at full length */
    gboolean endless;      /* it is not to be broken into pages */
    TsrWorksheetOrder worksheet;
} TsrSheetRequest;

void tsr_sheet_request_clear(TsrSheetRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrSheetRequest, tsr_sheet_request_clear)

/* Adds an activity's blocks below the title. Fails only if `job`, which may be NULL, is cancelled.
 */
typedef gboolean TsrSheetFunc(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                              GError **error);

/* One moment of a lesson's figure, for its handout. */
typedef struct {
    TsrSheet *sheet; /* which keeps whatever the figure points to */
    const TsrScene *scene;
    guint step;
    gboolean hide_answers;
    TsrJob *job;

    /* What an activity makes of those. If the job is cancelled, it may leave these NULL. */
    TsrStepper *stepper;
    TsrFigure *figure;
    const char *rules;   /* what the picture leaves out, such as a goal or a stock; or NULL */
    const char *listing; /* of a program, and else NULL */
} TsrStill;

typedef void TsrStillFunc(TsrStill *still);

/* Takes over the stepper, brings it to the step, and returns it. */
gpointer tsr_still_take_stepper(TsrStill *still, gpointer stepper);
void tsr_still_copy_figure(TsrStill *still, const TsrFigure *figure);

/* Adds one exercise of a worksheet, or its part of the key. The first brings the instructions. */
typedef void TsrExercisePrintFunc(TsrSheet *sheet, TsrDocument *document, guint place);

typedef struct {
    const char *activity;
    TsrSheetFunc *fill;
    TsrStillFunc *take_still;
    TsrExercisePrintFunc *add_exercise; /* these two are NULL if it has no exercises */
    TsrExercisePrintFunc *add_answer;
} TsrSheetClass;

const TsrSheetClass *tsr_sheets_get_class(TsrDocument *document);

TsrSheetFunc tsr_taquin_sheet_fill;
TsrStillFunc tsr_taquin_take_still;
TsrExercisePrintFunc tsr_taquin_add_exercise, tsr_taquin_add_answer;

TsrSheetFunc tsr_track_sheet_fill;
TsrStillFunc tsr_track_take_still;
TsrExercisePrintFunc tsr_track_add_exercise, tsr_track_add_answer;

TsrSheetFunc tsr_line_sheet_fill;
TsrStillFunc tsr_line_take_still;
TsrExercisePrintFunc tsr_line_add_exercise, tsr_line_add_answer;

TsrSheetFunc tsr_sphinx_sheet_fill;
TsrStillFunc tsr_sphinx_take_still;
TsrExercisePrintFunc tsr_sphinx_add_exercise, tsr_sphinx_add_answer;

TsrSheetFunc tsr_program_sheet_fill;
TsrStillFunc tsr_program_take_still;

/* These two begin their own parts. */
TsrSheetFunc tsr_handout_fill;
TsrSheetFunc tsr_worksheet_fill;

/* "Exercise 1", as a heading. */
void tsr_worksheet_add_heading(TsrSheet *sheet, guint place);

/*
 * A spreadsheet is the tables, and those are part of the solution. Every activity's sheet then has
 * one, though a lesson's does not. Worksheets are only made as PDF.
 */
void tsr_sheet_request_set_format(TsrSheetRequest *request, TsrExportFormat format);

TsrSheet *tsr_sheets_build(const TsrSheetRequest *request, TsrJob *job, GError **error);
