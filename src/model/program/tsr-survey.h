/* Runs a program on the sample of lines, which is what its score and its diagnosis come from. */
#pragma once

#include "search/tsr-budget.h"
#include "tsr-trial.h"

typedef struct {
    guint n_lines;
    guint n_tried; /* fewer, if it runs away on some or is too slow */
    guint n_right;
    gboolean is_too_slow;
    guint score;      /* from 0 to 100, which is only for all lines right */
    GPtrArray *wrong; /* of TsrTrial, the smallest line first */
    TsrHabits habits;
    guint division_line; /* as in TsrTrial, of the first line that has one */
    guint fraction_line;
} TsrSurvey;

/* The program must be built, and have no problems. It fails as tsr_program_try_lines() does. */
gboolean tsr_survey_run(TsrSurvey *survey, const TsrProgram *program, gboolean all_octants,
                        TsrBudget *budget, GError **error);
void tsr_survey_clear(TsrSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrSurvey, tsr_survey_clear)
