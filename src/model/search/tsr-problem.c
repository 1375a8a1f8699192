#include "tsr-problem.h"

G_DEFINE_ABSTRACT_TYPE(TsrProblem, tsr_problem, G_TYPE_OBJECT)

static void tsr_problem_class_init(TsrProblemClass *klass)
{
}

static void tsr_problem_init(TsrProblem *self)
{
}

GArray *tsr_problem_list_neighbours(TsrProblem *self, const guint64 *state)
{
    GArray *states = g_array_new(FALSE, FALSE, sizeof(guint64));

    TSR_PROBLEM_GET_CLASS(self)->list_neighbours(self, state, states);
    return states;
}

gboolean tsr_problem_is_goal(TsrProblem *self, const guint64 *state)
{
    return TSR_PROBLEM_GET_CLASS(self)->is_goal(self, state);
}

guint tsr_problem_estimate(TsrProblem *self, const guint64 *state)
{
    return TSR_PROBLEM_GET_CLASS(self)->estimate(self, state);
}

char *tsr_problem_dup_text(TsrProblem *self, const guint64 *state)
{
    return TSR_PROBLEM_GET_CLASS(self)->dup_text(self, state);
}

void tsr_problem_ask_estimate(TsrProblem *self, const guint64 *state, TsrQuestion *question)
{
    TSR_PROBLEM_GET_CLASS(self)->ask_estimate(self, state, question);
}
