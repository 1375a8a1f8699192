/*
 * What the mark book's window holds: an assignment, where the class's work is, and the marks.
 *
 * Emits "changed" when it has another book, and "desk-wanted" as a workspace does.
 */
#pragma once

#include "assignment/tsr-mark-book.h"
#include "workspace/tsr-prompter.h"

#define TSR_TYPE_MARKING (tsr_marking_get_type())
G_DECLARE_FINAL_TYPE(TsrMarking, tsr_marking, TSR, MARKING, GObject)

/* It copies the assignment, unless that has no tasks. */
TsrMarking *tsr_marking_new(TsrPrompter *prompter, TsrAssignment *assignment);
void tsr_marking_add_actions(TsrMarking *self, GActionMap *map);

/* NULL until a class has been marked. */
TsrMarkBook *tsr_marking_get_book(TsrMarking *self);

/* A cell of the table: such as "80", with signs for hints and for a look at the solution. */
char *tsr_marking_dup_cell(const TsrPupilRow *row, guint task);
