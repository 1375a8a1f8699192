/* A goal as someone gives it, before there is a board to apply it to, and the words for goals. */
#pragma once

#include "tsr-taquin.h"

/* The word for each kind of goal that has a name, and then NULL. */
extern const char *const TSR_GOAL_IDS[];

/* The tiles of a position in reading order. A list that is not in rows has 0 columns. */
typedef struct {
    int n_slots;
    int columns;
    guint8 tiles[TSR_TAQUIN_MAX_SLOTS];
} TsrTileList;

typedef struct {
    TsrGoalKind kind;
    TsrTileList list; /* of TSR_GOAL_OTHER */
} TsrGoal;

/* Gives `board` this goal. Returns FALSE, and leaves it alone, if the goal is of another size. */
gboolean tsr_goal_apply(const TsrGoal *goal, TsrTaquin *board);

/* The board's goal as a file has it: "hole-last", or "1 2 / - 3". */
char *tsr_taquin_dup_goal_id(const TsrTaquin *board);

/* The same for people, translated: "Goal: hole last." */
char *tsr_taquin_dup_goal_sentence(const TsrTaquin *board);
