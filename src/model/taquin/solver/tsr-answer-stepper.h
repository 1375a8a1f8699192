/* Steps through a solution. Step n is the position after n moves, and explains the next one. */
#pragma once

#include "run/tsr-stepper.h"
#include "taquin/tsr-taquin-diagram.h"
#include "tsr-taquin-answer.h"

#define TSR_TYPE_ANSWER_STEPPER (tsr_answer_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrAnswerStepper, tsr_answer_stepper, TSR, ANSWER_STEPPER, TsrStepper)

/* The answer must be a solution. */
TsrAnswerStepper *tsr_answer_stepper_new(TsrTaquinAnswer *answer);
TsrTaquinDiagram tsr_answer_stepper_get_diagram(TsrAnswerStepper *self);

/* Whether move `index`, counted from 0, begins a stage of the row-by-row method. */
gboolean tsr_taquin_answer_begins_stage(const TsrTaquinAnswer *answer, guint index);

/* Translated sentences. */
char *tsr_stage_dup_aim(const TsrStage *stage);
char *tsr_taquin_dup_instruction(const TsrTaquin *board, guint8 key);
