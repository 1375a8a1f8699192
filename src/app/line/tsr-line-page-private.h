/* The parts of the Lines tab's Step and Compare modes. Its Program mode is a page of its own. */
#pragma once

#include "line/tsr-comparison-figure.h"
#include "line/tsr-field-figure.h"
#include "tsr-line-page.h"
#include "tsr-output-pane.h"

enum { TSR_NO_END = -1 };

struct _TsrLinePage {
    TsrPage parent_instance;
    GtkSpinButton *x0;
    GtkSpinButton *y0;
    GtkSpinButton *x1;
    GtkSpinButton *y1;
    GtkDropDown *ties;
    GtkStack *mode_controls;
    GtkDropDown *algorithm_choice;
    GtkDropDown *comparison_choice;
    GtkWidget *lower_pane;
    TsrFigureView *overview;
    TsrOutputPane *output;
    GtkEditable *answer;
    GtkLabel *verdict;

    TsrTopic topic;
    TsrLineFigure figure;
    TsrFieldFigure field;
    TsrComparisonFigure comparison;
    GArray *dots; /* of the topic so far, or of the answer that is being checked */
    TsrJudgement judgement;
    int dragged;         /* which end, or TSR_NO_END */
    gboolean grid_still; /* the grid must not move under a drag that began on it */
    gboolean showing;    /* the controls are being set from the document */
};

/* tsr-line-input.c */
TsrSegment tsr_line_page_get_segment(gpointer page);
void tsr_line_page_move_to(gpointer page, TsrSegment segment);

extern const TsrFigureInput TSR_LINE_GRID_INPUT;
extern const TsrFigureInput TSR_LINE_OVERVIEW_INPUT;
extern const TsrFigureInput TSR_LINE_COMPARISON_INPUT;
