/* What one answer is worth, and why. */
#pragma once

#include <glib.h>

typedef enum {
    TSR_RESULT_MISSING,
    TSR_RESULT_WRONG,
    TSR_RESULT_PARTIAL,
    TSR_RESULT_RIGHT
} TsrResult;

/* Their names in tables. */
extern const char *const TSR_RESULT_IDS[];

enum { TSR_FULL_SCORE = 100 };

/* One that is all zeros is the mark of no answer. Texts are translated. */
typedef struct {
    TsrResult result;
    guint score;
    gboolean is_finished; /* the pupil has come to an end, be it a right one or not */
    gboolean is_unmarked; /* this computer cannot mark it, and `feedback` says why */

    /* About the first mistake, if there is one. */
    guint step;          /* of the answer's replay */
    const char *mistake; /* a sentence that is the same for all who make it */
    char *feedback;
} TsrMark;

void tsr_mark_clear(TsrMark *mark);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrMark, tsr_mark_clear)
TsrMark tsr_mark_copy(const TsrMark *mark);

/* Gives it the score for that share of the work, which is 0 or 100 only for none or all. */
void tsr_mark_set_share(TsrMark *mark, guint n_right, guint total);

/* Records a mistake, unless it has an earlier one. */
void tsr_mark_blame(TsrMark *mark, guint step, const char *mistake, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Such as "80 of 100. Step 3: You counted the hole." */
char *tsr_mark_dup_verdict(const TsrMark *mark);
