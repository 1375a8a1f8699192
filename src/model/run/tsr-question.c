#include "tsr-question.h"

#include "base/tsr-i18n.h"

TsrQuestion *tsr_question_copy(const TsrQuestion *question)
{
    TsrQuestion *copy = g_memdup2(question, sizeof *question);

    copy->prompt = g_strdup(question->prompt);
    copy->reason = g_strdup(question->reason);
    copy->choices = g_memdup2(question->choices, question->n_choices * sizeof(TsrChoice));
    for (guint i = 0; i < question->n_choices; i++)
        copy->choices[i].label = g_strdup(question->choices[i].label);
    return copy;
}

void tsr_question_free(TsrQuestion *question)
{
    for (guint i = 0; i < question->n_choices; i++)
        g_free(question->choices[i].label);
    g_free(question->choices);
    g_free(question->prompt);
    g_free(question->reason);
    g_free(question);
}

TsrChoice *tsr_question_offer(TsrQuestion *question, char *label, const TsrCell *place,
                              gboolean right)
{
    guint index = question->n_choices++;

    question->choices = g_renew(TsrChoice, question->choices, question->n_choices);
    question->choices[index] =
        (TsrChoice){label,         index < TSR_N_LETTERS ? 'A' + index : 0, right, (int)index,
                    place != NULL, place != NULL ? *place : (TsrCell){0}};
    return &question->choices[index];
}

void tsr_question_offer_yes_or_no(TsrQuestion *question, gboolean yes)
{
    /* Translators: the first letters of these two are their keys, so they must differ. */
    const char *const words[] = {_("Yes"), _("No")};

    for (int i = 0; i < 2; i++) {
        TsrChoice *choice = tsr_question_offer(question, g_strdup(words[i]), NULL, yes == (i == 0));

        choice->key = g_unichar_toupper(g_utf8_get_char(words[i]));
    }
}

static int compare_slips(gconstpointer a, gconstpointer b)
{
    return ((const TsrSlip *)a)->number - ((const TsrSlip *)b)->number;
}

void tsr_question_offer_numbers(TsrQuestion *question, int right, const TsrSlip *slips,
                                guint n_slips, int min)
{
    enum { N_NUMBERS = 4 };
    TsrSlip offered[N_NUMBERS] = {{right}};
    guint n = 1;

    question->is_number = TRUE;
    question->number = right;
    for (; question->n_slips < MIN(n_slips, TSR_MAX_SLIPS); question->n_slips++)
        question->slips[question->n_slips] = slips[question->n_slips];
    for (guint i = 0; n < N_NUMBERS; i++) {
        int turn = (int)(i - n_slips); /* the neighbours go +1, -1, +2, -2 */
        TsrSlip slip =
            i < n_slips ? slips[i] : (TsrSlip){right + (turn / 2 + 1) * (turn % 2 == 0 ? 1 : -1)};
        gboolean is_new = slip.number >= min;

        for (guint j = 0; j < n; j++)
            is_new = is_new && offered[j].number != slip.number;
        if (is_new)
            offered[n++] = slip;
    }
    qsort(offered, n, sizeof *offered, compare_slips);
    for (guint i = 0; i < n; i++)
        tsr_question_offer(
            question,
            g_strdup_printf("%s%d", offered[i].number < 0 ? "−" : "", ABS(offered[i].number)), NULL,
            offered[i].number == right)
            ->mistake = offered[i].mistake;
}

static gboolean choice_equal(const TsrChoice *a, const TsrChoice *b)
{
    return g_str_equal(a->label, b->label) && a->right == b->right &&
           tsr_cell_equal(a->place, b->place);
}

gboolean tsr_question_equal(const TsrQuestion *a, const TsrQuestion *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    if (a->n_choices != b->n_choices || !g_str_equal(a->prompt, b->prompt) ||
        !g_str_equal(a->reason, b->reason))
        return FALSE;
    for (guint i = 0; i < a->n_choices; i++)
        if (!choice_equal(&a->choices[i], &b->choices[i]))
            return FALSE;
    return TRUE;
}

char *tsr_question_dup_feedback(const TsrQuestion *question, guint answer)
{
    if (question->n_choices == 2 && question->choices[0].right && question->choices[1].right)
        /* Translators: here and below, %s is a sentence that gives the reason. */
        return g_strdup_printf(_("✓ Either will do. %s"), question->reason);

    const TsrChoice *choice = &question->choices[answer];
    g_autofree char *reason = choice->mistake != NULL
                                  ? g_strjoin(" ", choice->mistake, question->reason, NULL)
                                  : g_strdup(question->reason);

    return g_strdup_printf(choice->right ? _("✓ Right. %s") : _("✗ Not this time. %s"), reason);
}
