#include "tsr-ink.h"

#include <math.h>

/* No picture is this large, and Cairo cannot draw to every number. */
#define MAX_COORDINATE 1e6

static const char *const TOOLS[] = {"pen", "highlighter"};

TsrInk *tsr_ink_ref(TsrInk *ink)
{
    return ink != NULL ? g_ptr_array_ref(ink) : NULL;
}

void tsr_ink_unref(TsrInk *ink)
{
    if (ink != NULL)
        g_ptr_array_unref(ink);
}

guint tsr_ink_count_strokes(const TsrInk *ink)
{
    return ink != NULL ? ink->len : 0;
}

gboolean tsr_ink_is_past_limits(const TsrInk *ink)
{
    guint count = 0;

    for (guint i = 0; i < tsr_ink_count_strokes(ink); i++)
        count += ((const TsrInkStroke *)ink->pdata[i])->n_points;
    return count > TSR_INK_MAX_POINTS || tsr_ink_count_strokes(ink) > TSR_INK_MAX_STROKES;
}

/* The copy shares the strokes. */
static TsrInk *copy(TsrInk *ink)
{
    TsrInk *result = g_ptr_array_new_with_free_func(g_atomic_rc_box_release);

    for (guint i = 0; i < tsr_ink_count_strokes(ink); i++)
        g_ptr_array_add(result, g_atomic_rc_box_acquire(ink->pdata[i]));
    return result;
}

TsrInk *tsr_ink_with_stroke(TsrInk *ink, gboolean is_highlight, const TsrInkPoint *points,
                            guint n_points)
{
    TsrInkStroke *stroke = g_atomic_rc_box_alloc(sizeof *stroke + n_points * sizeof *points);
    TsrInk *result = copy(ink);

    stroke->is_highlight = is_highlight;
    stroke->n_points = n_points;
    memcpy(stroke->points, points, n_points * sizeof *points);
    g_ptr_array_add(result, stroke);
    return result;
}

TsrInk *tsr_ink_without_stroke(TsrInk *ink, guint index)
{
    if (ink->len == 1)
        return NULL;

    TsrInk *result = copy(ink);
    g_ptr_array_remove_index(result, index);
    return result;
}

char *tsr_ink_stroke_dup_text(const TsrInkStroke *stroke)
{
    GString *text = g_string_new(TOOLS[stroke->is_highlight ? 1 : 0]);
    char x[G_ASCII_DTOSTR_BUF_SIZE];
    char y[G_ASCII_DTOSTR_BUF_SIZE];

    for (guint i = 0; i < stroke->n_points; i++)
        g_string_append_printf(text, " %s %s",
                               g_ascii_formatd(x, sizeof x, "%.5g", stroke->points[i].x),
                               g_ascii_formatd(y, sizeof y, "%.5g", stroke->points[i].y));
    return g_string_free(text, FALSE);
}

/* Moves `text` past the number. */
static gboolean read_coordinate(const char **text, double *value)
{
    const char *start = *text;

    *value = g_ascii_strtod(start, (char **)text);
    return *text > start && fabs(*value) <= MAX_COORDINATE;
}

TsrInk *tsr_ink_with_text(TsrInk *ink, const char *text)
{
    g_autofree char *line = g_strstrip(g_ascii_strdown(text, -1));
    gboolean is_highlight = g_str_has_prefix(line, TOOLS[1]);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(TsrInkPoint));

    if (!g_str_has_prefix(line, TOOLS[is_highlight]))
        return NULL;
    for (const char *rest = line + strlen(TOOLS[is_highlight]); *rest != '\0';) {
        TsrInkPoint point;

        if (!read_coordinate(&rest, &point.x) || !read_coordinate(&rest, &point.y))
            return NULL;
        g_array_append_val(points, point);
    }
    return points->len > 0
               ? tsr_ink_with_stroke(ink, is_highlight, (TsrInkPoint *)points->data, points->len)
               : NULL;
}
