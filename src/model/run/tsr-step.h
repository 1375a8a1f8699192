/* One step of an algorithm, in words: what the inspector shows and a trace prints. */
#pragma once

#include <glib.h>

/* Stands in for a value that this step does not have. */
#define TSR_NO_VALUE "–"

/* Parts the numbers in a headline. */
#define TSR_BETWEEN "   ·   "

enum { TSR_NO_CODE_LINE = -1 };

typedef enum {
    TSR_VALUE_PLAIN = 0,
    TSR_VALUE_ANSWER = 1 << 0,  /* Hide Answers covers it */
    TSR_VALUE_ASIDE = 1 << 1,   /* about the whole run, so that traces leave it out */
    TSR_VALUE_TRACE = 1 << 2,   /* the inspector leaves it out */
    TSR_VALUE_CHANGED = 1 << 3, /* the inspector lights it */
    TSR_VALUE_TEXT = 1 << 4,    /* it is no number, even if it looks like one, as hex may */
} TsrValueFlags;

typedef struct {
    const char *name;
    char *text;
    TsrValueFlags flags;
} TsrValue;

typedef struct {
    gboolean hide_answers; /* if set, `why` and `code_line` must not give the outcome away */
    char *code;            /* the pseudo-code, one statement on each line */
    int code_line;         /* the line to light, from 0 */
    const char
        *listing; /* if `code` is one statement of a program: all of that, which the run owns */
    int listing_line;
    GArray *values; /* of TsrValue; but for asides, a run has the same names at every step */
    char *why;      /* one plain sentence */
} TsrStep;

TsrStep *tsr_step_new(gboolean hide_answers);
void tsr_step_free(TsrStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrStep, tsr_step_free)

/* Adds a named value, formatted as by printf(). `name` is not copied. */
void tsr_step_add(TsrStep *step, TsrValueFlags flags, const char *name, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Sets `code_line`, and formats `why`. */
void tsr_step_explain(TsrStep *step, int code_line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds a sentence to `words`. */
void tsr_say(GString *words, const char *format, ...) G_GNUC_PRINTF(2, 3);

const TsrValue *tsr_step_get_value(const TsrStep *step, guint index);
