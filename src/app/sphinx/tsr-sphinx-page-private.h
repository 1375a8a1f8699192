/*
 * The parts of the Sphinx tab. Input only changes the document, a design or a few fields here;
 * tsr_sphinx_page_refresh() then works out all the rest.
 */
#pragma once

#include "sphinx/tsr-backtrack-figure.h"
#include "sphinx/tsr-sketch-figure.h"
#include "sphinx/tsr-solutions-figure.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-figure.h"
#include "sphinx/tsr-sphinx-hint.h"
#include "sphinx/tsr-sphinx-stepper.h"
#include "tsr-inquiry.h"
#include "tsr-sphinx-page.h"

/* What the user has chosen. Each is the state of an action. */
enum { TSR_SPHINX_PLAY, TSR_SPHINX_DESIGN, TSR_SPHINX_SOLVE };
enum { TSR_SPHINX_TOOL_TILES, TSR_SPHINX_TOOL_DRAW, TSR_SPHINX_TOOL_TYPE };
enum { TSR_SPHINX_VIEW_SEARCH, TSR_SPHINX_VIEW_ALL, TSR_SPHINX_VIEW_DISTINCT };
enum { TSR_PAPER_TRACED, TSR_PAPER_SOLUTION, TSR_PAPER_ALL, TSR_PAPER_DISTINCT, TSR_PAPER_KIT };

typedef enum { TSR_HINT_NONE, TSR_HINT_COUNT, TSR_HINT_PLACE } TsrHintStage;

/* What the pointer or the keys are doing to the selected tile. */
typedef struct {
    gboolean pressed;
    gboolean was_selected;
    TsrSpot pressed_at;
    TsrSpot reach;  /* from the pointer to the middle of the tile */
    TsrSpot centre; /* where it is wanted, before any snapping */
    gboolean carrying;
    gboolean on_mat;
    TsrLaid carried;
    guint64 revision; /* of the history, after it was last moved */
} TsrHand;

typedef struct {
    TsrSphinxResult *by_rule[TSR_N_CORNER_RULES];
} TsrSearches;

struct _TsrSphinxPage {
    TsrPage parent_instance;
    TsrStatusBar *status;
    GtkWidget *tool_controls;
    GtkWidget *tile_controls;
    GtkWidget *hint_button;
    GtkWidget *traced_button;
    GtkWidget *drawing_controls;
    GtkWidget *solving_controls;
    GtkEditable *path_entry;
    GtkWidget *tree_column;
    TsrFigureView *tree_view;
    GtkWidget *answer_sheets;

    int mode;
    int tool;
    int grid;
    int view;
    int rule;
    int paper;

    TsrSilhouette *silhouette; /* the document's, for which all the rest is set up */
    TsrSilhouette *counted;    /* what the solution count is about, or NULL */
    TsrInquiry counting;

    /* Playing. */
    TsrTable game; /* the document's tiles, as last seen */
    TsrHand hand;
    TsrHintStage hint_stage;
    TsrSphinxHint hint;

    /* Designing. Until a tool's design is a silhouette, it is only the document's progress. */
    TsrSketch *bench; /* the blank on which tiles are arranged */
    TsrTable arranged;
    TsrHistory *arranging;
    TsrSilhouette *traced; /* of those tiles, or NULL */
    TsrTable taken;        /* the tiles as they were at Take Silhouette */
    TsrSketch *drawn;
    TsrHistory *sketching;
    TsrSketch *dragged; /* a copy with the held vertex moved, or NULL */
    TsrSketch *typed;   /* or NULL */
    TsrHandle handle;
    gboolean holding;
    gboolean busy; /* so that a change to the silhouette or the entry is the page's own doing */

    /* Solving. */
    TsrInquiry searches;
    TsrSphinxStepper *search; /* which keeps its place while another mode has the timeline */
    gboolean asked;           /* a solution has been asked for */
    const char *advice;       /* what the idle stepper says, if that has the timeline */

    TsrSphinxFigure playing;
    TsrSphinxFigure building;
    TsrSketchFigure drawing;
    TsrSphinxFigure searching;
    TsrBacktrackFigure tree;
    TsrSolutionsFigure solutions;
};

static inline TsrSphinxDocument *tsr_sphinx_page_get_document(TsrSphinxPage *self)
{
    return TSR_SPHINX_DOCUMENT(tsr_page_get_document(TSR_PAGE(self)));
}

static inline gboolean tsr_sphinx_page_uses_tool(const TsrSphinxPage *self, int tool)
{
    return self->mode == TSR_SPHINX_DESIGN && self->tool == tool;
}

/* tsr-sphinx-page.c */
void tsr_sphinx_page_let_go(TsrSphinxPage *self);

/* tsr-sphinx-actions.c */
void tsr_sphinx_page_add_actions(TsrSphinxPage *self);
void tsr_sphinx_page_show_choices(TsrSphinxPage *self);

/* tsr-sphinx-hand.c. The mat is the figure in which tiles can be moved, or NULL in other modes. */
extern const TsrFigureInput TSR_SPHINX_HANDLING;
TsrSphinxFigure *tsr_sphinx_page_get_mat(TsrSphinxPage *self);
const TsrTable *tsr_sphinx_page_get_table(TsrSphinxPage *self);

/* Anticlockwise, by so many twelfths of a turn; or over, for 0. */
void tsr_sphinx_page_turn(TsrSphinxPage *self, int points);

/* tsr-sphinx-design.c. It takes over the sketch. */
void tsr_sphinx_page_init_design(TsrSphinxPage *self);
void tsr_sphinx_page_clear_design(TsrSphinxPage *self);
void tsr_sphinx_page_forget_sketches(TsrSphinxPage *self);
void tsr_sphinx_page_frame_sketch(TsrSphinxPage *self);
void tsr_sphinx_page_reset_draft(TsrSphinxPage *self);
void tsr_sphinx_page_arrange(TsrSphinxPage *self, const TsrTable *table);
void tsr_sphinx_page_take_sketch(TsrSphinxPage *self, TsrSketch *sketch);
void tsr_sphinx_page_take_traced(TsrSphinxPage *self);

/* These two only show a design, even if it is a silhouette. */
void tsr_sphinx_page_set_sketch(TsrSphinxPage *self, TsrSketch *sketch);
void tsr_sphinx_page_set_path(TsrSphinxPage *self, const char *path);

const TsrSketch *tsr_sphinx_page_get_sketch(const TsrSphinxPage *self);

/* tsr-sphinx-progress.c */
void tsr_sphinx_page_keep_design(TsrSphinxPage *self);
void tsr_sphinx_page_resume_design(TsrSphinxPage *self);

/* tsr-sphinx-drawing.c */
extern const TsrFigureInput TSR_SPHINX_DRAWING;
TsrGrid tsr_sphinx_page_get_grid(const TsrSphinxPage *self);

/* tsr-sphinx-solving.c. The result is NULL until the search is over. */
extern const TsrFigureInput TSR_SPHINX_SEARCH_INPUT;
extern const TsrFigureInput TSR_SPHINX_TREE_INPUT;
extern const TsrFigureInput TSR_SPHINX_GALLERY_INPUT;
void tsr_sphinx_page_follow_solvers(TsrSphinxPage *self);
void tsr_sphinx_page_forget_search(TsrSphinxPage *self);
const TsrSphinxResult *tsr_sphinx_page_get_result(TsrSphinxPage *self);
guint tsr_sphinx_page_get_solution(TsrSphinxPage *self);
void tsr_sphinx_page_solve(TsrSphinxPage *self);
void tsr_sphinx_page_browse(TsrSphinxPage *self, int by);

/* tsr-sphinx-catalogue.c */
void tsr_sphinx_page_open_catalogue(TsrSphinxPage *self);
void tsr_sphinx_page_record_win(TsrSphinxPage *self);
void tsr_sphinx_page_give_away(TsrSphinxPage *self); /* a solution has been shown */

/* tsr-sphinx-showing.c */
void tsr_sphinx_page_refresh(TsrPage *page);

/* tsr-sphinx-status.c */
void tsr_sphinx_page_show_status(TsrSphinxPage *self);
