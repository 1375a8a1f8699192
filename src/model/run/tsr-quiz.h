/*
 * Predict, then reveal: the question that a stepper stands at, what the class said, and the tally.
 *
 * Emits "changed" when a question is posed, taken back, answered or revealed.
 */
#pragma once

#include "tsr-stepper.h"

enum { TSR_NO_CHOICE = -1 };

typedef enum { TSR_UNMARKED, TSR_MARKED_RIGHT, TSR_MARKED_WRONG } TsrChoiceMark;

#define TSR_TYPE_QUIZ (tsr_quiz_get_type())
G_DECLARE_FINAL_TYPE(TsrQuiz, tsr_quiz, TSR, QUIZ, GObject)

TsrQuiz *tsr_quiz_new(void);

/* Takes up the question of the stepper's present step. With NULL, there is none. */
void tsr_quiz_follow(TsrQuiz *self, TsrStepper *stepper);

/* Whether it takes up a stepper's questions at all. At first it does. */
void tsr_quiz_set_predicting(TsrQuiz *self, gboolean predicting);

/* Asks a teacher's own question, which stands whatever the step. NULL takes it back. */
void tsr_quiz_pose(TsrQuiz *self, const TsrQuestion *question);

/* These five accept a NULL quiz, and treat it as having no question. */
gboolean tsr_quiz_is_posed(TsrQuiz *self);
const TsrQuestion *tsr_quiz_get_question(TsrQuiz *self);
gboolean tsr_quiz_is_waiting(TsrQuiz *self);
gboolean tsr_quiz_is_revealed(TsrQuiz *self);
/* Whether a question is waiting, or this step has another to come. */
gboolean tsr_quiz_is_unfinished(TsrQuiz *self);

/* Reveals the answer. TSR_NO_CHOICE passes, and is not counted. FALSE if nothing was waiting. */
gboolean tsr_quiz_answer(TsrQuiz *self, int choice);

/* Passes a question that waits, or else goes on to the step's next. FALSE if it has neither. */
gboolean tsr_quiz_advance(TsrQuiz *self);

/* Once the answer is revealed, every right choice is marked, and so is a wrong one that was made.
 */
TsrChoiceMark tsr_quiz_get_mark(TsrQuiz *self, guint choice);

/* The choice that was made, or TSR_NO_CHOICE. */
int tsr_quiz_get_answer(TsrQuiz *self);

/* The choice that a key stands for, in either case, or TSR_NO_CHOICE. */
int tsr_quiz_find_key(TsrQuiz *self, gunichar key);

void tsr_quiz_clear_tally(TsrQuiz *self);

/* Translated text. The first two need a question. The tally is NULL until there is an answer. */
char *tsr_quiz_dup_speech(TsrQuiz *self);
char *tsr_quiz_dup_choices(TsrQuiz *self);
char *tsr_quiz_dup_tally(TsrQuiz *self);
