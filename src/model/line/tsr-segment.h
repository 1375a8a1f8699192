/* The line task: two ends on a 256 by 192 field as input, a string of hex digits as output. */
#pragma once

#include "text/tsr-reader.h"
#include "tsr-bresenham.h"

enum { TSR_FIELD_WIDTH = 256, TSR_FIELD_HEIGHT = 192 };

/* The words for TsrTies in files and commands, ending in NULL. */
extern const char *const TSR_TIES_NAMES[];

typedef struct {
    TsrPixel ends[2];
    TsrTies ties;
    gboolean y_up; /* it is shown as a graph is, with (0, 0) at the bottom left. No pixel changes */
} TsrSegment;

/* A pixel that has been drawn, which may be off the field. */
typedef struct {
    TsrPixel pixel;
    double ink; /* from 0 to 1 */
} TsrDot;

static inline void tsr_dots_add(GArray *dots, TsrPixel pixel, double ink)
{
    g_array_append_vals(dots, &(TsrDot){pixel, ink}, 1);
}

static inline gboolean tsr_pixel_is_on_field(TsrPixel pixel)
{
    return pixel.x >= 0 && pixel.x < TSR_FIELD_WIDTH && pixel.y >= 0 && pixel.y < TSR_FIELD_HEIGHT;
}

/* Returns dx and dy, which are never negative. */
static inline TsrPixel tsr_segment_measure(const TsrSegment *segment)
{
    return (TsrPixel){ABS(segment->ends[1].x - segment->ends[0].x),
                      ABS(segment->ends[1].y - segment->ends[0].y)};
}

/* What y changes by from one row of the picture to the row below. */
static inline int tsr_segment_get_down(const TsrSegment *segment)
{
    return segment->y_up ? -1 : 1;
}

static inline TsrSegment tsr_segment_reverse(const TsrSegment *segment)
{
    return (TsrSegment){{segment->ends[1], segment->ends[0]}, segment->ties, segment->y_up};
}

/* Whether there are as many words as one of the two input forms has. */
gboolean tsr_segment_takes_words(guint n_words);

/* Reads the ends from "X0 Y0 X1 Y1", or from 16 hex digits. The error has no file or line. */
gboolean tsr_segment_read_ends(TsrSegment *segment, const char *const *words, GError **error);
/* The same for a line of a file. The error names the file and the line. */
gboolean tsr_segment_read_line(TsrSegment *segment, const TsrReader *reader, const TsrLine *line,
                               GError **error);

/* "X0 Y0 X1 Y1". */
char *tsr_segment_dup_ends(const TsrSegment *segment);

gboolean tsr_segment_equal(const TsrSegment *a, const TsrSegment *b);

/* The algorithm after `steps` steps, or at its end if there are fewer. */
TsrBresenham tsr_segment_walk(const TsrSegment *segment, guint steps);
guint tsr_segment_count_steps(const TsrSegment *segment);
guint tsr_segment_count_ties(const TsrSegment *segment);

/* "XXYY" for each dot that is on the field, with `separator` between them. */
char *tsr_dots_dup_hex(const GArray *dots, const char *separator);

/* "XXYY" for each pixel up to step `steps`, with `separator` between pixels. */
char *tsr_segment_dup_hex(const TsrSegment *segment, guint steps, const char *separator);
