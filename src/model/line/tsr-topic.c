#include "tsr-topic.h"

#include "base/tsr-i18n.h"

#include <math.h>

GArray *tsr_topic_plot(const TsrTopic *topic, const TsrSegment *segment, guint step)
{
    GArray *dots = g_array_new(FALSE, FALSE, sizeof(TsrDot));
    TsrBresenham walk = tsr_segment_walk(segment, 0);

    if (topic->plot != NULL) {
        topic->plot(segment, step, dots);
        return dots;
    }
    do
        tsr_dots_add(dots, walk.pixel, 1);
    while (step-- > 0 && tsr_bresenham_step(&walk));
    return dots;
}

gboolean tsr_topic_is_tie(const TsrSegment *segment, guint step)
{
    TsrBresenham walk = tsr_segment_walk(segment, step);
    return tsr_bresenham_is_tie(&walk);
}

char *tsr_topic_write_pixel(TsrPixel pixel)
{
    return g_strdup_printf("(%s%d,\u00A0%s%d)", pixel.x < 0 ? "−" : "", ABS(pixel.x),
                           pixel.y < 0 ? "−" : "", ABS(pixel.y));
}

/* With a decimal point in every language, as programs have it. */
char *tsr_topic_write_signed(double number, int decimals)
{
    char format[sizeof "%.-2147483648f"];
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_snprintf(format, sizeof format, "%%.%df", decimals);
    g_ascii_formatd(digits, sizeof digits, format, fabs(number));
    return g_strconcat(number < 0 && strpbrk(digits, "123456789") != NULL ? "−" : "", digits, NULL);
}

void tsr_topic_ask_pixel(TsrStep *step, int code_line, const int *last, const char *straight,
                         const char *diagonal)
{
    g_autofree char *value = last != NULL ? tsr_topic_write_signed(*last, 0) : NULL;

    if (value == NULL)
        tsr_step_explain(
            step, code_line,
            _("Look at the midpoint, or work out the first D: is the next pixel %s or %s?"),
            straight, diagonal);
    else
        tsr_step_explain(
            step, code_line,
            _("The last D was %s. Look at the midpoint, or work out the new D: is the next pixel %s or %s?"),
            value, straight, diagonal);
}

char *tsr_topic_write_sum(int first, int second)
{
    g_autofree char *start = tsr_topic_write_signed(first, 0);
    g_autofree char *sum = tsr_topic_write_signed(first + second, 0);

    return g_strdup_printf("%s %s %d = %s", start, second < 0 ? "−" : "+", ABS(second), sum);
}
