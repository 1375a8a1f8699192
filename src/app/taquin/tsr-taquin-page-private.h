/*
 * The parts of the Taquin tab. Whatever happens, be it input or the end of a job, only changes the
 * document or a few fields here; tsr_taquin_page_refresh() then works out all the rest.
 */
#pragma once

#include "taquin/lab/tsr-lab.h"
#include "taquin/tsr-review-figure.h"
#include "taquin/tsr-score-figure.h"
#include "taquin/tsr-taquin-figure.h"
#include "taquin/tsr-taquin-stepper.h"
#include "taquin/tsr-tree-figure.h"
#include "tsr-inquiry.h"
#include "tsr-taquin-page.h"

typedef enum {
    TSR_TAQUIN_PLAY,
    TSR_TAQUIN_EDIT,
    TSR_TAQUIN_SOLVE,
    TSR_TAQUIN_SEARCH
} TsrTaquinMode;

/* Their names in actions, and then NULL. */
extern const char *const TSR_TAQUIN_MODE_IDS[];

struct _TsrTaquinPage {
    TsrPage parent_instance;
    GtkStack *mode_controls;
    TsrStatusBar *status;
    GtkSpinButton *columns;
    GtkSpinButton *rows;
    GtkDropDown *goal_choice;
    GtkDropDown *search_choice;
    GtkDropDown *heuristic_choice;
    GtkWidget *shortest_button;
    GtkMenuButton *shuffle_button;
    GtkCheckButton *exactly;
    GtkSpinButton *depth;

    GtkSpinButton *seed;
    TsrFigureView *chart_view;
    GtkWidget *goal_card;
    GtkDrawingArea *goal_picture;

    /* What the user has chosen. */
    TsrTaquinMode mode;
    TsrLabMethod method;
    gboolean by_rows;
    gboolean comparing;
    gboolean reviewing;
    gboolean hinting;
    gboolean showing_controls; /* so that their signals are not the user's doing */

    TsrTaquinStepper *game; /* which keeps its place while another mode has the timeline */
    TsrTaquin subject;      /* the position that this mode is about */
    gboolean stepper_is_stale;

    /* The solver. */
    gboolean review_is_stale;
    gboolean solving_is_shown; /* in the job bar */
    TsrPatternDbStore *store;
    TsrInquiry solving;
    TsrTaquinAnswer *answer; /* for the subject, or NULL */
    TsrInquiry review_inquiry;
    TsrTaquinReview *review;
    TsrInquiry lab;
    TsrLabStepper *lab_stepper; /* which keeps its place too */
    TsrInquiry comparison;
    TsrJob *shuffling;
    char *distance; /* the words for it, which are kept for a moment while the next is found */

    /* Editing. */
    gboolean editing_goal; /* and not the start */
    int cursor;
    int typed; /* the first of two digits, or 0 */
    int held;  /* the slot of the tile that is being dragged */
    TsrXY held_at;
    guint64 typed_revision; /* of the document, after the last tile that was typed */
    TsrTaquin unedited;     /* the start as this mode found it */

    /* Pictures. */
    TsrTaquinFigure figure;
    TsrTreeFigure tree;
    TsrScoreFigure scores;
    TsrReviewFigure chart;
    AdwAnimation *slide;
    TsrPhoto *photo; /* the document's, as last seen */
    guint8 *picture; /* made from it for the board's size */
    guint n_valid;   /* the distances of the review that hold for the game as it is now */
};

static inline TsrTaquinDocument *tsr_taquin_page_get_document(TsrTaquinPage *self)
{
    return TSR_TAQUIN_DOCUMENT(tsr_page_get_document(TSR_PAGE(self)));
}

/* tsr-taquin-page.c */
void tsr_taquin_page_set_mode(TsrTaquinPage *self, TsrTaquinMode mode);

/* tsr-taquin-start.c. `shuffle` is the request that gave the new start, or NULL. */
void tsr_taquin_page_set_start(TsrTaquinPage *self, const TsrTaquin *start,
                               const TsrTaquinRequest *shuffle);
gboolean tsr_taquin_page_paste(TsrPage *page, TsrDocument *pasted);

/* tsr-taquin-actions.c */
void tsr_taquin_page_add_actions(TsrTaquinPage *self);

/* tsr-taquin-setup.c */
void tsr_taquin_page_init_setup(TsrTaquinPage *self);
void tsr_taquin_page_show_setup(TsrTaquinPage *self);
void tsr_taquin_page_stop_shuffling(TsrTaquinPage *self);

/* tsr-taquin-picture.c */
void tsr_taquin_page_choose_picture(TsrTaquinPage *self);
void tsr_taquin_page_set_photo(TsrTaquinPage *self, TsrPhoto *photo);

/* tsr-taquin-playing.c, tsr-taquin-editing.c */
extern const TsrFigureInput TSR_TAQUIN_PLAYING;
extern const TsrFigureInput TSR_TAQUIN_CHART_INPUT;
extern const TsrFigureInput TSR_TAQUIN_EDITING;

/* tsr-taquin-solving.c */
TsrTaquinRequest tsr_taquin_page_make_question(TsrTaquinPage *self, const TsrTaquin *board);
gboolean tsr_taquin_page_wants_rows(TsrTaquinPage *self);
gboolean tsr_taquin_page_shows_review(TsrTaquinPage *self);
void tsr_taquin_page_follow_solver(TsrTaquinPage *self);
void tsr_taquin_page_pause_review(TsrTaquinPage *self);
void tsr_taquin_page_forget_run(TsrTaquinPage *self);
void tsr_taquin_page_forget_lab(TsrTaquinPage *self);

/* Makes the next refresh ask again about whatever was cancelled. */
void tsr_taquin_page_retry(TsrTaquinPage *self);

/* tsr-taquin-showing.c */
void tsr_taquin_page_init_showing(TsrTaquinPage *self);
void tsr_taquin_page_refresh(TsrPage *page);

/* tsr-taquin-status.c */
void tsr_taquin_page_show_status(TsrTaquinPage *self);
