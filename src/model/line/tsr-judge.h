/* Checks a student's output against the true line. At a tie, either pixel is right. */
#pragma once

#include "tsr-segment.h"

typedef enum {
    TSR_OUTPUT_RIGHT,
    TSR_OUTPUT_TOO_SHORT,
    TSR_OUTPUT_TOO_LONG,
    TSR_OUTPUT_WRONG_PIXEL,
    TSR_OUTPUT_NOT_HEX,
    TSR_OUTPUT_FRACTION,
} TsrOutputKind;

/* How the right pixels were written. */
typedef struct {
    guint n_diagonal; /* ties that went each way */
    guint n_straight;
    gboolean untidy; /* with spaces or in lower case, which the task does not ask for */
} TsrHabits;

typedef struct {
    TsrSegment segment;
    TsrOutputKind kind;
    guint n_right; /* pixels before the first fault */
    gsize n_read;  /* bytes, up to and including it */
    TsrPixel got;
    TsrPixel wanted;
    guint8 stray; /* the byte that is not hex */
    TsrHabits habits;
    gboolean is_decimal; /* so a report names no pixel in hex */
} TsrJudgement;

/* Compares `output`, four hex digits for each pixel, with the line, up to the first fault. */
TsrJudgement tsr_judge(const TsrSegment *segment, const char *output, gsize length);

/* The same for an array of TsrDot, which have been read already. */
TsrJudgement tsr_judge_dots(const TsrSegment *segment, const GArray *dots);

/*
 * The same for a list that a person has made, which may also be decimal pairs such as "(31, 14)".
 * Where both readings are possible, as in "31 14 32 14", the one that gets further counts.
 */
TsrJudgement tsr_judge_list(const TsrSegment *segment, const char *list);
char *tsr_list_dup_as_hex(const TsrSegment *segment, const char *list);

/* Adds a TsrDot for each pixel while the output is hex, and its end offset to `ends` if given. */
void tsr_output_read(const char *output, gsize length, GArray *dots, GArray *ends);

void tsr_habits_add(TsrHabits *sum, const TsrHabits *habits);

/* "diagonal", "straight", "mixed", or "none" if there was no tie. */
const char *tsr_habits_get_rule(const TsrHabits *habits);

/* Translated sentences. */
char *tsr_habits_dup_report(const TsrHabits *habits);
char *tsr_judgement_dup_report(const TsrJudgement *judgement);
