#include "tsr-topic.h"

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
