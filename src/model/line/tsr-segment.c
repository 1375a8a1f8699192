#include "tsr-segment.h"

#include "base/tsr-i18n.h"

enum { N_COORDINATES = 4, N_REGISTERS = 16, HEX_BASE = 16 };

const char *const TSR_TIES_NAMES[] = {"diagonal", "straight", NULL};

gboolean tsr_segment_takes_words(guint n_words)
{
    return n_words == N_COORDINATES || n_words == N_REGISTERS;
}

/* Each coordinate fills a pair of registers, high digit first. The last eight are not used. */
static gboolean read_registers(const char *const *words, int *values, GError **error)
{
    for (int i = 0; i < N_REGISTERS; i++) {
        if (!g_ascii_isxdigit(words[i][0]) || words[i][1] != '\0') {
            g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                        _("register r%d needs one hex digit, not “%s”"), i, words[i]);
            return FALSE;
        }
        if (i / 2 < N_COORDINATES)
            values[i / 2] = values[i / 2] * HEX_BASE + g_ascii_xdigit_value(words[i][0]);
    }
    return TRUE;
}

gboolean tsr_segment_read_ends(TsrSegment *segment, const char *const *words, GError **error)
{
    static const char *const NAMES[N_COORDINATES] = {"X0", "Y0", "X1", "Y1"};
    guint n_words = g_strv_length((GStrv)words);
    int values[N_COORDINATES] = {0};

    if (!tsr_segment_takes_words(n_words)) {
        g_set_error(
            error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
            _("a line is 4 numbers, X0 Y0 X1 Y1, or 16 hex digits with spaces between, but this has %u"),
            n_words);
        return FALSE;
    }
    if (n_words == N_REGISTERS && !read_registers(words, values, error))
        return FALSE;

    for (int i = 0; i < N_COORDINATES; i++) {
        int max = (i % 2 == 0 ? TSR_FIELD_WIDTH : TSR_FIELD_HEIGHT) - 1;
        g_autofree char *word =
            n_words == N_REGISTERS ? g_strdup_printf("%d", values[i]) : g_strdup(words[i]);

        if (!tsr_word_to_int(word, 0, max, &values[i])) {
            g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                        _("%s must be a whole number from 0 to %d, not “%s”"), NAMES[i], max, word);
            return FALSE;
        }
    }
    segment->ends[0] = (TsrPixel){values[0], values[1]};
    segment->ends[1] = (TsrPixel){values[2], values[3]};
    return TRUE;
}

gboolean tsr_segment_read_line(TsrSegment *segment, const TsrReader *reader, const TsrLine *line,
                               GError **error)
{
    g_autoptr(GError) cause = NULL;

    return tsr_segment_read_ends(segment, (const char *const *)line->words, &cause) ||
           tsr_reader_fail(reader, line, error, "%s", cause->message);
}

char *tsr_segment_dup_ends(const TsrSegment *segment)
{
    return g_strdup_printf("%d %d %d %d", segment->ends[0].x, segment->ends[0].y,
                           segment->ends[1].x, segment->ends[1].y);
}

gboolean tsr_segment_equal(const TsrSegment *a, const TsrSegment *b)
{
    return tsr_pixel_equal(a->ends[0], b->ends[0]) && tsr_pixel_equal(a->ends[1], b->ends[1]) &&
           a->ties == b->ties && a->y_up == b->y_up;
}

TsrBresenham tsr_segment_walk(const TsrSegment *segment, guint steps)
{
    TsrBresenham walk = tsr_bresenham_start(segment->ends[0], segment->ends[1], segment->ties);

    while (steps > 0 && tsr_bresenham_step(&walk))
        steps--;
    return walk;
}

guint tsr_segment_count_steps(const TsrSegment *segment)
{
    return (guint)tsr_segment_walk(segment, 0).remaining;
}

guint tsr_segment_count_ties(const TsrSegment *segment)
{
    TsrBresenham walk = tsr_segment_walk(segment, 0);
    guint ties = 0;

    do
        ties += tsr_bresenham_is_tie(&walk) ? 1 : 0;
    while (tsr_bresenham_step(&walk));
    return ties;
}

static void append_hex(GString *hex, TsrPixel pixel, const char *separator)
{
    if (tsr_pixel_is_on_field(pixel))
        g_string_append_printf(hex, "%s%02X%02X", hex->len > 0 ? separator : "", pixel.x, pixel.y);
}

char *tsr_dots_dup_hex(const GArray *dots, const char *separator)
{
    GString *hex = g_string_new(NULL);

    for (guint i = 0; i < dots->len; i++)
        append_hex(hex, g_array_index(dots, TsrDot, i).pixel, separator);
    return g_string_free(hex, FALSE);
}

char *tsr_segment_dup_hex(const TsrSegment *segment, guint steps, const char *separator)
{
    GString *hex = g_string_new(NULL);
    TsrBresenham walk = tsr_segment_walk(segment, 0);

    do
        append_hex(hex, walk.pixel, separator);
    while (steps-- > 0 && tsr_bresenham_step(&walk));
    return g_string_free(hex, FALSE);
}
