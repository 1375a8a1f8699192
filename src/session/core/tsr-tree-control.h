/*
 * What the user has chosen about a session's searches, and what a pointer and keys do on a tree.
 *
 * A view binds to "picture" (usual, tree or graph), "rival" (an id, or none), "limit" and
 * "weight", and to the properties that say which of them apply. Emits "changed" when one has been
 * written.
 */
#pragma once

#include "search/tsr-tree-figure.h"
#include "tsr-run.h"

#define TSR_TYPE_TREE_CONTROL (tsr_tree_control_get_type())
G_DECLARE_FINAL_TYPE(TsrTreeControl, tsr_tree_control, TSR, TREE_CONTROL, GObject)

/* Rivals are rows of `table`. */
TsrTreeControl *tsr_tree_control_new(const TsrAlgorithm *table);

/* Those that the algorithm does not take are 0. */
TsrSearchOptions tsr_tree_control_get_options(TsrTreeControl *self, const TsrAlgorithm *algorithm);
void tsr_tree_control_set_options(TsrTreeControl *self, TsrSearchOptions options);

/*
 * Says what is now shown. `figure` is the main one, or NULL if that is no tree. Returns whether the
 * node that it follows has changed, so that a glide should begin.
 */
gboolean tsr_tree_control_show(TsrTreeControl *self, const TsrAlgorithm *algorithm, TsrRun *run,
                               TsrTreeFigure *figure);

/*
 * A drag pans. A click on a node chooses it, in a textbook search, and in any other goes back to
 * the step that made it. Points are in the figure's world.
 */
void tsr_tree_control_press(TsrTreeControl *self, TsrTreeFigure *figure, TsrXY at);
void tsr_tree_control_drag(TsrTreeControl *self, TsrXY at);
void tsr_tree_control_release(TsrTreeControl *self);

/* The arrows choose a node of a textbook search. Returns whether the key was used. */
gboolean tsr_tree_control_press_key(TsrTreeControl *self, gunichar key);
