/*
 * What a text states of a puzzle: its start, and perhaps its goal.
 *
 *   statement = {[label] position | goal-label name}
 *
 * A position with no label is the start, or else, if there is one already, the goal.
 * tsr-cell-rows.h cuts the text into tokens, and tsr-tile-list.h reads each position.
 */
#pragma once

#include "tsr-tile-list.h"

typedef struct {
    const TsrLine *start_line; /* NULL if there is no start */
    TsrTileList start;
    const TsrLine *goal_line; /* NULL if there is no goal */
    TsrGoal goal;
    gboolean has_labels; /* labels, and not just their order, tell start from goal */
} TsrStatement;

/* Adds what `rows` state. A second goal must agree with the first. */
gboolean tsr_statement_read(TsrStatement *statement, TsrReader *reader, GArray *rows,
                            GError **error);

/* Exchanges the two positions if comments such as "# Goal" and "# Start" label them that way. */
gboolean tsr_statement_follow_labels_in_comments(TsrStatement *statement, const TsrReader *reader,
                                                 GError **error);

/* Takes a goal from a comment such as "# goal: spiral". */
void tsr_statement_read_comments(TsrStatement *statement, TsrReader *reader);

/* Whether a line that looks like a title is part of a statement: a label, or tiles. */
gboolean tsr_statement_claims(const TsrLine *line);

/* Reads what may follow "goal:". The error is as tsr_fail_at() makes it. */
gboolean tsr_goal_parse(TsrGoal *goal, const char *text, GError **error);
