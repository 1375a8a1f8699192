/*
 * Undo and redo for anything.
 *
 * Input becomes a move, and the history applies it. A move is its own inverse: applying it swaps
 * what it carries with what its subject holds, so it then carries the old state, and applying it
 * again undoes it. No activity writes any undo code.
 *
 * Emits "changed" after the subject has changed.
 */
#pragma once

#include <glib-object.h>

/* The first member of every kind of move. Moves are allocated with g_new(). */
typedef struct TsrMove TsrMove;
struct TsrMove {
    void (*swap)(TsrMove *move, gpointer subject);
    void (*clear)(TsrMove *move); /* frees what the move carries; may be NULL */
};

#define TSR_TYPE_HISTORY (tsr_history_get_type())
G_DECLARE_FINAL_TYPE(TsrHistory, tsr_history, TSR, HISTORY, GObject)

/* The subject owns its history, so the history holds no reference to it. */
TsrHistory *tsr_history_new(gpointer subject);

/* Takes over `move`. A NULL move is input that changes nothing, and is ignored. */
void tsr_history_apply(TsrHistory *self, TsrMove *move);

/* The moves between these two calls, such as those of one drag, undo as one. */
void tsr_history_begin_group(TsrHistory *self);
void tsr_history_end_group(TsrHistory *self);

/* Makes the move that was just applied undo together with the one before, as in typing a word. */
void tsr_history_join(TsrHistory *self);

/* Neither is possible while a group is open. */
gboolean tsr_history_can_undo(TsrHistory *self);
gboolean tsr_history_can_redo(TsrHistory *self);
void tsr_history_undo(TsrHistory *self);
void tsr_history_redo(TsrHistory *self);

/* Forgets every move, leaving the subject as it is. */
void tsr_history_clear(TsrHistory *self);

/* Returns a number for the present state. It recurs only if undo or redo returns to that state. */
guint64 tsr_history_get_revision(TsrHistory *self);
