/*
 * Ink: what a teacher has drawn over a picture, as a list of strokes.
 *
 * Points are in the picture's own terms (see tsr_figure_to_ink()), so ink moves with what it marks.
 * Ink never changes once it is made: each function that adds or erases returns new ink.
 */
#pragma once

#include <glib.h>

enum { TSR_INK_MAX_STROKES = 1000, TSR_INK_MAX_POINTS = 20000 };

typedef struct {
    double x;
    double y;
} TsrInkPoint;

typedef struct {
    gboolean is_highlight;
    guint n_points; /* one or more */
    TsrInkPoint points[];
} TsrInkStroke;

/* Of TsrInkStroke. NULL is no ink, and these all accept it. */
typedef GPtrArray TsrInk;

TsrInk *tsr_ink_ref(TsrInk *ink);
void tsr_ink_unref(TsrInk *ink);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrInk, tsr_ink_unref)

guint tsr_ink_count_strokes(const TsrInk *ink);
gboolean tsr_ink_is_past_limits(const TsrInk *ink);

TsrInk *tsr_ink_with_stroke(TsrInk *ink, gboolean is_highlight, const TsrInkPoint *points,
                            guint n_points);
TsrInk *tsr_ink_without_stroke(TsrInk *ink, guint index);

/* A stroke as text is "pen" or "highlighter", and then the x and the y of each point. */
char *tsr_ink_stroke_dup_text(const TsrInkStroke *stroke);

/* Returns NULL unless `text` is a stroke. */
TsrInk *tsr_ink_with_text(TsrInk *ink, const char *text);
