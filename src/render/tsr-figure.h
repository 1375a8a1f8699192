/*
 * A picture of one activity at one moment: a plain struct that begins with a TsrFigure.
 *
 * A figure only reads what it points to. The window shows it through the indexed canvas with its
 * notes on top, and a sheet draws both parts as vector art.
 */
#pragma once

#include "classroom/tsr-ink.h"
#include "run/tsr-quiz.h"
#include "tsr-canvas.h"
#include "tsr-viewport.h"

typedef struct TsrFigure TsrFigure;

/* Where one of a question's choices is on the canvas. */
typedef struct {
    TsrRect rect; /* the part of the picture, which may be just a point */
    TsrXY badge;  /* the middle of its letter */
} TsrTarget;

/* How something gets from one step to the next. A slide comes to rest, and a roll goes on. */
typedef enum { TSR_MOTION_NONE, TSR_MOTION_SLIDE, TSR_MOTION_ROLL } TsrMotion;

/* The radius of that letter's badge. */
#define TSR_BADGE_EMS 0.85

typedef struct {
    gsize size; /* of the whole struct */

    /* The width over the height of the picture, for sheets. */
    double (*get_aspect)(const TsrFigure *figure);

    /* A figure has one of these: a fixed part of the buffer, or a way to lay itself out in any. */
    TsrRect (*get_frame)(const TsrFigure *figure);
    void (*fit)(TsrFigure *figure, TsrRect area);

    /* NULL for a tree or a chart, which is all notes. */
    void (*paint)(const TsrFigure *figure, TsrCanvas *canvas);

    /* Optional: thin lines and labels, which are always drawn at full resolution. */
    void (*annotate)(const TsrFigure *figure, TsrCanvas *canvas);

    /* Optional: finds one of the choices of the quiz's question. */
    TsrTarget (*locate)(const TsrFigure *figure, guint choice);

    /* Optional: says in words what the picture shows, for a screen reader. */
    void (*describe)(const TsrFigure *figure, GString *words);

    /*
     * Optional, for animations. `remember` returns what `tween` needs of this step, for g_free().
     * At the next step, `tween` puts what has moved back by `lag` of its way, from 1 to 0.
     */
    gpointer (*remember)(const TsrFigure *figure);
    TsrMotion (*tween)(TsrFigure *figure, gconstpointer before, double lag);

    /* Optional: brings what matters into view, where nobody is there to scroll. */
    void (*follow)(TsrFigure *figure);

    /* Some of its questions have buttons, so during a quiz it leaves room for them at its right. */
    gboolean has_buttons;
} TsrFigureClass;

struct TsrFigure {
    const TsrFigureClass *klass;
    TsrColour background;
    TsrViewport viewport;

    /* Set by whatever shows the figure. */
    gboolean is_side;  /* it stands beside the main figure, which has the choices of a question */
    gboolean on_paper; /* all of it must show, and none of it need fall on whole pixels */
    gboolean in_web_page; /* which has its own buttons for choices that are only words */
    gboolean is_exported; /* so nobody can zoom or pan it */
    gboolean is_minimal;  /* it is one of thousands to be stored: nodes are dots, and a line has no
                             trail */
    double em;            /* the size of ordinary text, in canvas units */
    TsrRect bounds;       /* the part of the canvas that shows */
    TsrQuiz *quiz;        /* whose choices are marked on it, or NULL */
    const TsrInk *ink;    /* which is drawn over it, or NULL */
};

TsrFigure tsr_figure(const TsrFigureClass *klass);

/* In steps of Zoom In, from its own choice of scale. */
void tsr_figure_set_zoom(TsrFigure *figure, int steps);

/* Gives it a part of the canvas, and a size for text. */
void tsr_figure_fit(TsrFigure *figure, TsrRect area, double em);

/*
 * Fits a figure to a box of that shape, with room for so many ems across it. Returns the part of
 * the canvas that is to be shown, which for a taquin has a shape of its own.
 */
TsrRect tsr_figure_fit_to_shape(TsrFigure *figure, double aspect, double ems);

/* The place of one of the quiz's choices. */
TsrCell tsr_figure_get_place(const TsrFigure *figure, guint choice);

/*
 * Between the canvas and the terms in which ink is kept. Those are the figure's world; or for a
 * chart, which has none and stretches to fit, fractions of its width and height.
 */
TsrInkPoint tsr_figure_to_ink(const TsrFigure *figure, TsrXY on_canvas);
TsrXY tsr_figure_from_ink(const TsrFigure *figure, TsrInkPoint point);

/* The width of a thin line. */
double tsr_figure_get_hairline(const TsrFigure *figure);

void tsr_figure_paint(const TsrFigure *figure, TsrCanvas *canvas);

/* Notes are always vectors, so `canvas` is not the indexed one. */
void tsr_figure_annotate(const TsrFigure *figure, TsrCanvas *canvas);

/* A canvas cannot clip, so this paints out whatever has run out of `area`. */
void tsr_figure_clear_margins(const TsrFigure *figure, TsrCanvas *canvas, TsrRect area);
