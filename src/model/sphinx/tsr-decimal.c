#include "tsr-decimal.h"

#define LARGEST 1e6

/* A spreadsheet's last digits are noise. */
enum { MAX_PLACES = 9 };

/*
 * Kinds of value, simplest first. A kind with more values needs more decimal `places` to rule out a
 * chance match. One whose `places` is 0 must match exactly.
 */
static const struct {
    gint64 bottom;
    int max_roots; /* the b of a + bS, where there is an a; -1 for a plain multiple of S */
    gsize places;
} KINDS[] = {
    {2, 0, 1}, {2, -1, 2}, {10, 0, 0}, {8, 0, 0},   {4, 0, 2},  {3, 0, 2},  {4, -1, 2},  {3, -1, 2},
    {1, 4, 2}, {2, 8, 3},  {12, 0, 3}, {12, -1, 3}, {4, 16, 4}, {6, 24, 5}, {10, 40, 5}, {80, 0, 0},
};

static gboolean try_value(double value, double slack, TsrSurd top, gint64 bottom, TsrExact *number)
{
    return fabs(tsr_surd_to_double(top) / (double)bottom - value) < slack &&
           tsr_exact_divide((TsrWideSurd){top.a, top.b}, bottom, number);
}

gboolean tsr_decimal_match(double value, gsize places, TsrExact *number)
{
    for (gsize kind = 0; kind < G_N_ELEMENTS(KINDS) && value < LARGEST; kind++) {
        gint64 bottom = KINDS[kind].bottom;
        double top = value * (double)bottom;
        gsize used = KINDS[kind].places == 0 ? MAX_PLACES : MIN(places, MAX_PLACES);
        double slack = pow(10, -(double)used) / 2;

        if (places < KINDS[kind].places)
            continue;
        if (KINDS[kind].max_roots < 0 &&
            try_value(value, slack, (TsrSurd){0, llround(top / TSR_SQRT3)}, bottom, number))
            return TRUE;
        for (int i = 0; i <= 2 * KINDS[kind].max_roots; i++) {
            gint64 roots = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
            TsrSurd guess = {llround(top - (double)roots * TSR_SQRT3), roots};

            if (try_value(value, slack, guess, bottom, number))
                return TRUE;
        }
    }
    return FALSE;
}
