#include "tsr-question.h"

#include "base/tsr-i18n.h"

TsrQuestion *tsr_question_copy(const TsrQuestion *question)
{
    TsrQuestion *copy = g_memdup2(question, sizeof *question);

    copy->prompt = g_strdup(question->prompt);
    copy->reason = g_strdup(question->reason);
    for (guint i = 0; i < question->n_choices; i++)
        copy->choices[i].label = g_strdup(question->choices[i].label);
    return copy;
}

void tsr_question_free(TsrQuestion *question)
{
    for (guint i = 0; i < question->n_choices; i++)
        g_free(question->choices[i].label);
    g_free(question->prompt);
    g_free(question->reason);
    g_free(question);
}

void tsr_question_offer(TsrQuestion *question, char *label, const TsrCell *place, gboolean right)
{
    guint index = question->n_choices++;

    g_assert(index < TSR_MAX_CHOICES);
    question->choices[index] = (TsrChoice){label, 'A' + index, right, place != NULL,
                                           place != NULL ? *place : (TsrCell){0}};
}

void tsr_question_offer_yes_or_no(TsrQuestion *question, gboolean yes)
{
    /* Translators: the first letters of these two are their keys, so they must differ. */
    const char *const words[] = {_("Yes"), _("No")};

    for (int i = 0; i < 2; i++) {
        tsr_question_offer(question, g_strdup(words[i]), NULL, yes == (i == 0));
        question->choices[i].key = g_unichar_toupper(g_utf8_get_char(words[i]));
    }
}

gboolean tsr_question_equal(const TsrQuestion *a, const TsrQuestion *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    if (a->n_choices != b->n_choices || !g_str_equal(a->reason, b->reason))
        return FALSE;
    for (guint i = 0; i < a->n_choices; i++)
        if (!tsr_cell_equal(a->choices[i].place, b->choices[i].place))
            return FALSE;
    return TRUE;
}
