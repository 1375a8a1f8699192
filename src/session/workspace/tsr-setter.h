/*
 * The assignment that a teacher is setting, and its panel: a list of tasks, one of them chosen.
 *
 * Its properties can be typed into and ticked, and each change is a move on the document. Emits
 * "changed".
 */
#pragma once

#include "assignment/tsr-assignment.h"
#include "tsr-prompter.h"

#define TSR_TYPE_SETTER (tsr_setter_get_type())
G_DECLARE_FINAL_TYPE(TsrSetter, tsr_setter, TSR, SETTER, GObject)

TsrSetter *tsr_setter_new(TsrPrompter *prompter);

TsrAssignment *tsr_setter_get_assignment(TsrSetter *self);
void tsr_setter_set_assignment(TsrSetter *self, TsrAssignment *assignment);

/* The task that is chosen, or -1. */
int tsr_setter_get_index(TsrSetter *self);

/* Adds a task at the end, or tells why it cannot be one. With no `skill`, it has the usual one. */
void tsr_setter_add(TsrSetter *self, TsrDocument *document, const char *skill, const char *title);

/* Makes "kind" the first generator of that tab. */
void tsr_setter_follow_tab(TsrSetter *self, const char *tab);

void tsr_setter_add_actions(TsrSetter *self, GActionMap *map);
