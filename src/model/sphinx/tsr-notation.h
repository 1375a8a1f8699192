/* Exact numbers as people write them. */
#pragma once

#include "text/tsr-reader.h"
#include "tsr-exact.h"

typedef enum {
    TSR_EXACT_OK,
    TSR_EXACT_MATCHED, /* it had a decimal, which was taken for the simple value it rounds from */
    TSR_EXACT_MALFORMED,
    TSR_EXACT_UNMATCHED,
    TSR_EXACT_DIVIDED_BY_ZERO,
    TSR_EXACT_TOO_LARGE,
} TsrExactStatus;

/* Reads such words as 3/2, -1/2-3S/4, 2*sqrt(3), (1+√3)/2 and 0.866. */
TsrExactStatus tsr_exact_parse(const char *word, TsrExact *number);

/* The same for a word of a file. A decimal gets a warning. */
gboolean tsr_exact_read(TsrReader *reader, const TsrLine *line, guint index, TsrExact *number,
                        GError **error);

/* Adds to `error` how a decimal was read, if one was, since that may be its cause. */
void tsr_exact_explain_error(const TsrReader *reader, GError **error);

/* Writes top / bottom in the form -1/2-3S/4. */
char *tsr_exact_format(TsrSurd top, gint64 bottom);

/* The same, with √3 for S. */
char *tsr_exact_format_for_people(TsrSurd top, gint64 bottom);

/* Copies text in which S is only ever a root, with √3 for each. */
char *tsr_exact_spell_roots(const char *numbers);

/* The error for a silhouette that exact arithmetic cannot hold. Always returns FALSE. */
gboolean tsr_exact_fail_too_large(GError **error, const char *source, guint line);
