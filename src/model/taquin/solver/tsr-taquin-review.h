/* The distance from the goal at every moment of a game, and so which moves led away from it. */
#pragma once

#include "tsr-taquin-solver.h"

/* Once it is made it never changes. */
typedef struct {
    TsrTaquin start;
    gboolean exact; /* if not, the distances are only Manhattan distances */
    char *moves;
    GByteArray *distances; /* after 0, 1, 2... moves; it ends early if the review is unfinished */
    char *reason;          /* why it is unfinished, or NULL */
} TsrTaquinReview;

/* Reviews the game, reusing the distances in `earlier`, which may be NULL. */
TsrTaquinReview *tsr_taquin_review_new(TsrTaquinSolver *solver, const TsrTaquin *start,
                                       const char *moves, const TsrTaquinReview *earlier);
TsrTaquinReview *tsr_taquin_review_ref(TsrTaquinReview *review);
void tsr_taquin_review_unref(TsrTaquinReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTaquinReview, tsr_taquin_review_unref)

/* How many of its distances hold for this game too. */
guint tsr_taquin_review_count_valid(const TsrTaquinReview *review, const TsrTaquin *start,
                                    const char *moves);

/* Whether that move, counted from 1, raised the distance. FALSE if it was not reviewed. */
gboolean tsr_taquin_review_led_away(const TsrTaquinReview *review, guint move);

/* Translated: a few sentences, and the label for a move that led away. */
char *tsr_taquin_review_dup_summary(const TsrTaquinReview *review);
const char *tsr_taquin_review_get_mark(const TsrTaquinReview *review);

/* Makes the input of TSR_TAQUIN_REVIEWING. The request's board is the start of the game. */
gpointer tsr_taquin_review_order(const TsrTaquinRequest *request, const char *moves,
                                 TsrTaquinReview *earlier);
extern const TsrWork TSR_TAQUIN_REVIEWING;
