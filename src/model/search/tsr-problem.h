/*
 * What a textbook search needs to know of a puzzle: a start, the moves, and a test for the goal.
 *
 * A state is `n_words` words, and two states are the same if their words are.
 */
#pragma once

#include "run/tsr-question.h"

#include <glib-object.h>

typedef struct {
    GObject parent_instance;
    guint n_words;
    const guint64 *start;
    const char *estimate_name; /* translated, or NULL if it has none */
    const char *estimate_rule; /* a translated sentence that says what h is */
    gboolean is_estimated_by_hand;
} TsrProblem;

typedef struct {
    GObjectClass parent_class;

    /* Appends each state that is one move away to `states`, an array of words. */
    void (*list_neighbours)(TsrProblem *self, const guint64 *state, GArray *states);
    gboolean (*is_goal)(TsrProblem *self, const guint64 *state);
    char *(*dup_text)(TsrProblem *self, const guint64 *state); /* on one line, untranslated */

    /* For the searches that use h: a lower bound on the moves left, and a question about it. */
    guint (*estimate)(TsrProblem *self, const guint64 *state);
    void (*ask_estimate)(TsrProblem *self, const guint64 *state, TsrQuestion *question);
} TsrProblemClass;

#define TSR_TYPE_PROBLEM (tsr_problem_get_type())
#define TSR_PROBLEM(object) G_TYPE_CHECK_INSTANCE_CAST(object, TSR_TYPE_PROBLEM, TsrProblem)
#define TSR_PROBLEM_CLASS(klass) G_TYPE_CHECK_CLASS_CAST(klass, TSR_TYPE_PROBLEM, TsrProblemClass)
#define TSR_PROBLEM_GET_CLASS(object)                                                              \
    G_TYPE_INSTANCE_GET_CLASS(object, TSR_TYPE_PROBLEM, TsrProblemClass)
GType tsr_problem_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrProblem, g_object_unref)

/* Returns a new array of words, with the states that are one move away. */
GArray *tsr_problem_list_neighbours(TsrProblem *self, const guint64 *state);
gboolean tsr_problem_is_goal(TsrProblem *self, const guint64 *state);
guint tsr_problem_estimate(TsrProblem *self, const guint64 *state);
char *tsr_problem_dup_text(TsrProblem *self, const guint64 *state);

/* Offers values for h, and gives the reason. Only if it `is_estimated_by_hand`. */
void tsr_problem_ask_estimate(TsrProblem *self, const guint64 *state, TsrQuestion *question);
