/* The fields for a teacher's own question, in the dialog for a scene. Emits "changed". */
#pragma once

#include "classroom/tsr-scene.h"

#include <gtk/gtk.h>

#define TSR_TYPE_QUESTION_FORM (tsr_question_form_get_type())
G_DECLARE_FINAL_TYPE(TsrQuestionForm, tsr_question_form, TSR, QUESTION_FORM, GtkBox)

void tsr_question_form_show(TsrQuestionForm *self, const TsrScene *scene);

/* Answers that are empty are left out. If all the fields are, the scene has no question. */
void tsr_question_form_read(TsrQuestionForm *self, TsrScene *scene);
