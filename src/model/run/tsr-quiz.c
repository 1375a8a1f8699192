#include "tsr-quiz.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

struct _TsrQuiz {
    GObject parent_instance;
    TsrQuestion *question;
    TsrStepper *stepper; /* where it was asked */
    guint position;
    gboolean is_predicting;
    gboolean is_posed;
    gboolean revealed;
    int answer;
    GHashTable *counted; /* the questions that are in the tally, each of which counts once */
    guint n_right;
};

G_DEFINE_FINAL_TYPE(TsrQuiz, tsr_quiz, G_TYPE_OBJECT)

static guint changed_signal;

static void tsr_quiz_finalize(GObject *object)
{
    g_clear_pointer(&TSR_QUIZ(object)->question, tsr_question_free);
    g_clear_object(&TSR_QUIZ(object)->stepper);
    g_hash_table_unref(TSR_QUIZ(object)->counted);
    G_OBJECT_CLASS(tsr_quiz_parent_class)->finalize(object);
}

static void tsr_quiz_class_init(TsrQuizClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_quiz_finalize;
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_quiz_init(TsrQuiz *self)
{
    self->is_predicting = TRUE;
    self->counted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

TsrQuiz *tsr_quiz_new(void)
{
    return g_object_new(TSR_TYPE_QUIZ, NULL);
}

static TsrQuestion *ask(TsrQuiz *self, TsrStepper *stepper, guint part)
{
    return stepper != NULL && self->is_predicting ? tsr_stepper_ask(stepper, part) : NULL;
}

/* Takes over `question`. */
static void take_question(TsrQuiz *self, TsrQuestion *question)
{
    g_clear_pointer(&self->question, tsr_question_free);
    self->question = question;
    self->revealed = FALSE;
    self->answer = TSR_NO_CHOICE;
}

void tsr_quiz_follow(TsrQuiz *self, TsrStepper *stepper)
{
    if (self->is_posed)
        return;

    guint position = stepper != NULL ? tsr_stepper_get_position(stepper) : 0;

    if (stepper == self->stepper && position == self->position && self->question != NULL) {
        g_autoptr(TsrQuestion) again = ask(self, stepper, self->question->part);

        if (tsr_question_equal(again, self->question))
            return;
    }
    if (self->stepper != NULL)
        tsr_stepper_set_answered(self->stepper, 0);
    g_set_object(&self->stepper, stepper);
    self->position = position;
    take_question(self, ask(self, stepper, 0));
}

void tsr_quiz_set_predicting(TsrQuiz *self, gboolean predicting)
{
    self->is_predicting = predicting;
    tsr_quiz_follow(self, NULL);
}

void tsr_quiz_pose(TsrQuiz *self, const TsrQuestion *question)
{
    self->is_posed = FALSE;
    tsr_quiz_follow(self, NULL);
    self->is_posed = question != NULL;
    take_question(self, question != NULL ? tsr_question_copy(question) : NULL);
    g_signal_emit(self, changed_signal, 0);
}

gboolean tsr_quiz_is_posed(TsrQuiz *self)
{
    return self != NULL && self->is_posed;
}

const TsrQuestion *tsr_quiz_get_question(TsrQuiz *self)
{
    return self != NULL ? self->question : NULL;
}

gboolean tsr_quiz_is_waiting(TsrQuiz *self)
{
    return tsr_quiz_get_question(self) != NULL && !self->revealed;
}

gboolean tsr_quiz_is_revealed(TsrQuiz *self)
{
    return tsr_quiz_get_question(self) != NULL && self->revealed;
}

gboolean tsr_quiz_is_unfinished(TsrQuiz *self)
{
    return tsr_quiz_get_question(self) != NULL && (!self->revealed || self->question->has_next);
}

gboolean tsr_quiz_answer(TsrQuiz *self, int choice)
{
    if (!tsr_quiz_is_waiting(self))
        return FALSE;
    self->revealed = TRUE;
    self->answer = choice;
    if (self->stepper != NULL)
        tsr_stepper_set_answered(self->stepper, self->question->part + 1);
    if (choice != TSR_NO_CHOICE) {
        const TsrChoice *choices = self->question->choices;
        char *id = g_strdup_printf("%u %s %s %s", self->position, choices[0].label,
                                   self->question->prompt, self->question->reason);
        gboolean is_new = g_hash_table_add(self->counted, id);

        if (is_new && choices[choice].right)
            self->n_right++;
    }
    g_signal_emit(self, changed_signal, 0);
    return TRUE;
}

gboolean tsr_quiz_advance(TsrQuiz *self)
{
    if (!tsr_quiz_is_unfinished(self))
        return FALSE;
    if (!tsr_quiz_answer(self, TSR_NO_CHOICE)) {
        take_question(self, ask(self, self->stepper, self->question->part + 1));
        g_signal_emit(self, changed_signal, 0);
    }
    return TRUE;
}

TsrChoiceMark tsr_quiz_get_mark(TsrQuiz *self, guint choice)
{
    if (!tsr_quiz_is_revealed(self))
        return TSR_UNMARKED;
    if (self->question->choices[choice].right)
        return TSR_MARKED_RIGHT;
    return self->answer == (int)choice ? TSR_MARKED_WRONG : TSR_UNMARKED;
}

int tsr_quiz_get_answer(TsrQuiz *self)
{
    return tsr_quiz_is_revealed(self) ? self->answer : TSR_NO_CHOICE;
}

int tsr_quiz_find_key(TsrQuiz *self, gunichar key)
{
    for (guint i = 0; tsr_quiz_is_waiting(self) && i < self->question->n_choices; i++)
        if (key != 0 && self->question->choices[i].key == g_unichar_toupper(key))
            return (int)i;
    return TSR_NO_CHOICE;
}

void tsr_quiz_clear_tally(TsrQuiz *self)
{
    g_hash_table_remove_all(self->counted);
    self->n_right = 0;
}

char *tsr_quiz_dup_speech(TsrQuiz *self)
{
    if (!self->revealed)
        return g_strdup(self->question->prompt);
    if (self->answer == TSR_NO_CHOICE)
        return g_strdup(self->question->reason);
    return tsr_question_dup_feedback(self->question, (guint)self->answer);
}

char *tsr_quiz_dup_choices(TsrQuiz *self)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < MIN(self->question->n_choices, TSR_N_LETTERS); i++) {
        g_string_append_unichar(list, self->question->choices[i].key);
        g_string_append_printf(list, ": %s. ", self->question->choices[i].label);
    }
    return g_strchomp(g_string_free(list, FALSE));
}

char *tsr_quiz_dup_tally(TsrQuiz *self)
{
    if (g_hash_table_size(self->counted) == 0)
        return NULL;
    return g_strdup_printf(ngettext("%u of %u right", "%u of %u right", self->n_right),
                           self->n_right, g_hash_table_size(self->counted));
}
