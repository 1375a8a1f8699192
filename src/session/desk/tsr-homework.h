/*
 * What a desk needs besides its tasks when they are homework: the pupil's name, keeping their work
 * from day to day, and handing it in.
 *
 * It has the properties "name", which is typed, and "state"; and the actions "begin", "resume",
 * "save" and "sign-out".
 */
#pragma once

#include "tsr-desk.h"

#define TSR_TYPE_HOMEWORK (tsr_homework_get_type())
G_DECLARE_FINAL_TYPE(TsrHomework, tsr_homework, TSR, HOMEWORK, GObject)

TsrHomework *tsr_homework_new(TsrDesk *desk);
void tsr_homework_add_actions(TsrHomework *self, GActionMap *map);

/* Brings the autosave up to date at once. FALSE if the work is neither there nor handed in. */
gboolean tsr_homework_flush(TsrHomework *self);

/* An operation: clears the desk, once the work is safe or the pupil has agreed to lose it. */
void tsr_homework_leave_async(TsrHomework *self, GAsyncReadyCallback done, gpointer user_data);
