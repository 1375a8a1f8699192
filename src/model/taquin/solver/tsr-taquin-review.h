/* The distance from the goal at every moment of a game, and so which moves led away from it. */
#pragma once

#include "tsr-taquin-solver.h"

typedef enum {
    TSR_REVIEW_PROVED,
    TSR_REVIEW_BEST_FOUND, /* some distances are only those of the best solutions found */
    TSR_REVIEW_MANHATTAN,  /* for an impossible position */
} TsrReviewKind;

typedef struct {
    guint distance;
    guint bound; /* the distance is proved if this equals it */
    guint manhattan;
} TsrReviewedPosition;

/* Once it is made it never changes. */
typedef struct {
    TsrTaquin start;
    TsrReviewKind kind;
    char *moves;
    GArray *positions;     /* after 0, 1, 2... moves; it ends early if the review is unfinished */
    TsrTaquinAnswer *last; /* a solution from one of the last positions, or NULL */
    char *reason;          /* why it is unfinished, or NULL */
} TsrTaquinReview;

static inline guint tsr_taquin_review_get_distance(const TsrTaquinReview *review, guint move)
{
    return g_array_index(review->positions, TsrReviewedPosition, move).distance;
}

/* Reviews the game, reusing the distances in `earlier`, which may be NULL. */
TsrTaquinReview *tsr_taquin_review_new(TsrTaquinSolver *solver, const TsrTaquin *start,
                                       const char *moves, const TsrTaquinReview *earlier);
TsrTaquinReview *tsr_taquin_review_ref(TsrTaquinReview *review);
void tsr_taquin_review_unref(TsrTaquinReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTaquinReview, tsr_taquin_review_unref)

/* How many of its distances hold for this game too. */
guint tsr_taquin_review_count_valid(const TsrTaquinReview *review, const TsrTaquin *start,
                                    const char *moves);

/*
 * Whether that move, counted from 1, raised the distance. FALSE if it was not reviewed. An unproved
 * distance may rise by chance, so then the tile must have gone farther from its home as well.
 */
gboolean tsr_taquin_review_led_away(const TsrTaquinReview *review, guint move);

/* Translated: a few sentences, the label for a move that led away, and that for the distances. */
char *tsr_taquin_review_dup_summary(const TsrTaquinReview *review);
const char *tsr_taquin_review_get_mark(const TsrTaquinReview *review);
const char *tsr_taquin_review_get_measure(const TsrTaquinReview *review);

/* Makes the input of TSR_TAQUIN_REVIEWING. The request's board is the start of the game. */
gpointer tsr_taquin_review_order(const TsrTaquinRequest *request, const char *moves,
                                 TsrTaquinReview *earlier);
extern const TsrWork TSR_TAQUIN_REVIEWING;
