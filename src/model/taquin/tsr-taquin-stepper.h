/* Steps through a taquin game key by key. Step n is the game after n keys. */
#pragma once

#include "run/tsr-stepper.h"
#include "taquin/solver/tsr-taquin-review.h"
#include "tsr-taquin-document.h"

#define TSR_TYPE_TAQUIN_STEPPER (tsr_taquin_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinStepper, tsr_taquin_stepper, TSR, TAQUIN_STEPPER, TsrStepper)

/* A finished game opens at its start, to be watched; any other at its end, to be continued. */
TsrTaquinStepper *tsr_taquin_stepper_new(TsrTaquinDocument *document);

TsrTaquinGame tsr_taquin_stepper_get_game(TsrTaquinStepper *self);

/* Makes the events the moves that led away. Only the first `n_valid` distances are used. */
void tsr_taquin_stepper_set_review(TsrTaquinStepper *self, TsrTaquinReview *review, guint n_valid);
