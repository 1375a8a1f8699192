#include "tsr-mark.h"

#include "base/tsr-i18n.h"

const char *const TSR_RESULT_IDS[] = {"missing", "wrong", "partial", "right", NULL};

void tsr_mark_clear(TsrMark *mark)
{
    g_free(mark->feedback);
    *mark = (TsrMark){TSR_RESULT_MISSING};
}

TsrMark tsr_mark_copy(const TsrMark *mark)
{
    TsrMark copy = *mark;

    copy.feedback = g_strdup(mark->feedback);
    return copy;
}

void tsr_mark_set_share(TsrMark *mark, guint n_right, guint total)
{
    if (n_right >= total) {
        mark->result = TSR_RESULT_RIGHT;
        mark->score = TSR_FULL_SCORE;
    } else if (n_right == 0) {
        mark->result = TSR_RESULT_WRONG;
        mark->score = 0;
    } else {
        mark->result = TSR_RESULT_PARTIAL;
        mark->score = CLAMP((TSR_FULL_SCORE * n_right + total / 2) / total, 1, TSR_FULL_SCORE - 1);
    }
}

void tsr_mark_blame(TsrMark *mark, guint step, const char *mistake, const char *format, ...)
{
    va_list values;

    if (mark->mistake != NULL)
        return;
    va_start(values, format);
    mark->feedback = g_strdup_vprintf(format, values);
    va_end(values);
    mark->step = step;
    mark->mistake = mistake;
}

char *tsr_mark_dup_verdict(const TsrMark *mark)
{
    if (mark->result == TSR_RESULT_RIGHT)
        return g_strjoin(" ", _("✓ All right: 100 of 100."), mark->feedback, NULL);
    if (mark->result == TSR_RESULT_MISSING)
        return g_strdup(mark->feedback);
    /* Translators: %s says what the first mistake was. */
    return g_strdup_printf(_("%u of 100. %s"), mark->score, mark->feedback);
}
