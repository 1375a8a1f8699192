#include "tsr-judge.h"

#include "base/tsr-i18n.h"
#include "text/tsr-points.h"

enum { DIGITS_PER_PIXEL = 4 };

typedef struct {
    const char *at;
    const char *end;
    guint n_digits; /* of the last pixel, which are fewer if it broke off */
    gboolean untidy;
} Scanner;

static gboolean scan_pixel(gpointer source, TsrPixel *pixel)
{
    Scanner *scanner = source;
    gboolean spaced = FALSE;
    int number = 0;

    for (scanner->n_digits = 0; scanner->n_digits < DIGITS_PER_PIXEL && scanner->at < scanner->end;
         scanner->at++) {
        if (g_ascii_isxdigit(*scanner->at)) {
            scanner->untidy |= spaced || g_ascii_islower(*scanner->at);
            number = number << 4 | g_ascii_xdigit_value(*scanner->at);
            scanner->n_digits++;
        } else if (g_ascii_isspace(*scanner->at)) {
            spaced = TRUE;
        } else {
            break;
        }
    }
    *pixel = (TsrPixel){number >> CHAR_BIT, number & G_MAXUINT8};
    return scanner->n_digits == DIGITS_PER_PIXEL;
}

void tsr_output_read(const char *output, gsize length, GArray *dots, GArray *ends)
{
    Scanner scanner = {output, output + length};
    TsrDot dot = {.ink = 1};

    while (scan_pixel(&scanner, &dot.pixel)) {
        gsize end = (gsize)(scanner.at - output);

        g_array_append_val(dots, dot);
        if (ends != NULL)
            g_array_append_val(ends, end);
    }
}

typedef gboolean NextPixelFunc(gpointer source, TsrPixel *pixel);

/* Follows both tie rules side by side. They part only at a tie, and meet again a step later. */
static inline TsrJudgement judge(const TsrSegment *segment, NextPixelFunc *next, gpointer source)
{
    TsrJudgement judgement = {*segment};
    TsrBresenham diagonal =
        tsr_bresenham_start(segment->ends[0], segment->ends[1], TSR_TIES_DIAGONAL);
    TsrBresenham straight =
        tsr_bresenham_start(segment->ends[0], segment->ends[1], TSR_TIES_STRAIGHT);

    do {
        gboolean has_pixel = next(source, &judgement.got);
        gboolean is_diagonal = tsr_pixel_equal(judgement.got, diagonal.pixel);
        gboolean is_straight = tsr_pixel_equal(judgement.got, straight.pixel);

        judgement.wanted = diagonal.pixel;
        if (!has_pixel || !(is_diagonal || is_straight)) {
            judgement.kind = has_pixel ? TSR_OUTPUT_WRONG_PIXEL : TSR_OUTPUT_TOO_SHORT;
            return judgement;
        }
        if (!is_straight)
            judgement.habits.n_diagonal++;
        if (!is_diagonal)
            judgement.habits.n_straight++;
        judgement.n_right++;
    } while (tsr_bresenham_step(&diagonal) && tsr_bresenham_step(&straight));

    if (next(source, &judgement.got))
        judgement.kind = TSR_OUTPUT_TOO_LONG;
    return judgement;
}

TsrJudgement tsr_judge(const TsrSegment *segment, const char *output, gsize length)
{
    Scanner scanner = {output, output + length};
    TsrJudgement judgement = judge(segment, scan_pixel, &scanner);

    if (judgement.kind == TSR_OUTPUT_RIGHT && scanner.n_digits > 0)
        judgement.kind = TSR_OUTPUT_TOO_LONG;
    if (scanner.n_digits < DIGITS_PER_PIXEL && scanner.at < scanner.end) {
        judgement.kind = TSR_OUTPUT_NOT_HEX;
        judgement.stray = (guint8)*scanner.at++;
    }
    judgement.habits.untidy = scanner.untidy;
    judgement.n_read = (gsize)(scanner.at - output);
    return judgement;
}

typedef struct {
    const GArray *dots;
    guint n_taken;
} DotQueue;

static gboolean take_dot(gpointer source, TsrPixel *pixel)
{
    DotQueue *queue = source;

    if (queue->n_taken == queue->dots->len)
        return FALSE;
    *pixel = g_array_index(queue->dots, TsrDot, queue->n_taken++).pixel;
    return TRUE;
}

TsrJudgement tsr_judge_dots(const TsrSegment *segment, const GArray *dots)
{
    return judge(segment, take_dot, &(DotQueue){dots});
}

/* Converts a list's decimal coordinates to hex. Clears `is_all` if it stops at another word. */
static char *dup_decimals_as_hex(const char *list, gboolean *is_all)
{
    g_autofree char *bare = tsr_points_dup_unbracketed(list);
    g_auto(GStrv) words = tsr_words_split(bare);
    g_autoptr(GString) hex = g_string_new(NULL);
    gboolean has_heading = g_strv_length(words) >= 2 && g_ascii_strcasecmp(words[0], "x") == 0 &&
                           g_ascii_strcasecmp(words[1], "y") == 0;

    for (GStrv word = has_heading ? words + 2 : words; *word != NULL; word++) {
        int coordinate = 0;

        if (g_str_equal(*word, "."))
            continue;
        if (strspn(*word, G_CSET_DIGITS) >= DIGITS_PER_PIXEL ||
            !tsr_word_to_int(*word, 0, G_MAXUINT8, &coordinate)) {
            *is_all = FALSE;
            g_string_append_c(hex, g_ascii_isxdigit(**word) ? '?' : **word);
            break;
        }
        g_string_append_printf(hex, "%02X", coordinate);
    }
    return g_string_free(g_steal_pointer(&hex), FALSE);
}

char *tsr_list_dup_as_hex(const TsrSegment *segment, const char *list)
{
    gboolean is_all_decimal = TRUE;
    g_autofree char *converted = dup_decimals_as_hex(list, &is_all_decimal);
    guint as_hex = tsr_judge(segment, list, strlen(list)).n_right;
    guint as_decimal = tsr_judge(segment, converted, strlen(converted)).n_right;

    return g_strdup((as_decimal == as_hex ? is_all_decimal : as_decimal > as_hex) ? converted
                                                                                  : list);
}

TsrJudgement tsr_judge_list(const TsrSegment *segment, const char *list)
{
    g_autofree char *hex = tsr_list_dup_as_hex(segment, list);
    return tsr_judge(segment, hex, strlen(hex));
}

void tsr_habits_add(TsrHabits *sum, const TsrHabits *habits)
{
    sum->n_diagonal += habits->n_diagonal;
    sum->n_straight += habits->n_straight;
    sum->untidy |= habits->untidy;
}

const char *tsr_habits_get_rule(const TsrHabits *habits)
{
    if (habits->n_diagonal > 0)
        return habits->n_straight > 0 ? "mixed" : TSR_TIES_NAMES[TSR_TIES_DIAGONAL];
    return habits->n_straight > 0 ? TSR_TIES_NAMES[TSR_TIES_STRAIGHT] : "none";
}

char *tsr_habits_dup_report(const TsrHabits *habits)
{
    const char *const rules[2][2] = {
        {_("There is no tie."), _("At ties it steps straight on (the rule D > 0).")},
        {_("At ties it steps diagonally (the rule D ≥ 0)."),
         _("At some ties it steps straight on, and at others diagonally.")},
    };

    return g_strjoin(
        " ", rules[habits->n_diagonal > 0][habits->n_straight > 0],
        habits->untidy
            ? _("The task asks for upper case and no spaces, so the output should be tidied.")
            : NULL,
        NULL);
}

static char *name_pixel(TsrPixel pixel, gboolean is_decimal)
{
    if (is_decimal)
        return g_strdup_printf("(%d,\u00A0%d)", pixel.x, pixel.y);
    return g_strdup_printf("%02X%02X\u00A0(%d,\u00A0%d)", pixel.x, pixel.y, pixel.x, pixel.y);
}

/* Pixels count from 1. */
char *tsr_judgement_dup_report(const TsrJudgement *judgement)
{
    guint n = judgement->n_right;
    guint total = tsr_segment_count_steps(&judgement->segment) + 1;
    g_autofree char *got = name_pixel(judgement->got, judgement->is_decimal);
    g_autofree char *wanted = name_pixel(judgement->wanted, judgement->is_decimal);
    g_autofree char *habits = tsr_habits_dup_report(&judgement->habits);

    switch (judgement->kind) {
    case TSR_OUTPUT_RIGHT:
        return g_strdup_printf(
            ngettext("Its %u pixel is right. %s", "All %u pixels are right. %s", n), n, habits);
    case TSR_OUTPUT_TOO_SHORT:
        return g_strdup_printf(_("Pixel %u of %u is missing: it should be %s."), n + 1, total,
                               wanted);
    case TSR_OUTPUT_TOO_LONG:
        return g_strdup_printf(_("Pixel %u is one too many: the line ends at %s."), n + 1, wanted);
    case TSR_OUTPUT_WRONG_PIXEL:
        return g_strdup_printf(_("Pixel %u of %u is %s, but should be %s."), n + 1, total, got,
                               wanted);
    case TSR_OUTPUT_FRACTION:
        return g_strdup_printf(_("Pixel %u is not a pair of whole numbers."), n + 1);
    default:
        if (g_ascii_isgraph(judgement->stray))
            return g_strdup_printf(
                _("At pixel %u the output has “%c”, which is not a hex digit. Prompts count as output too."),
                n + 1, judgement->stray);
        return g_strdup_printf(
            _("At pixel %u the output has the code %u, which is not a hex digit."), n + 1,
            judgement->stray);
    }
}
