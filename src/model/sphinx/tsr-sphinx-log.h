/*
 * What the solver did, entry by entry, so that its search can be watched afterwards.
 *
 * An entry names a node of the search tree, and a node knows its parent and the one tile that it
 * adds. So the table at any moment is at most seven tiles away, however long the search.
 */
#pragma once

#include "tsr-silhouette.h"

typedef enum {
    TSR_SEARCH_BEGIN,
    TSR_SEARCH_CORNER, /* a corner is chosen */
    TSR_SEARCH_TRY,    /* a pose is tried there; if it fits, it stays */
    TSR_SEARCH_SOLVED,
    TSR_SEARCH_BACK, /* the pose is taken back */
    TSR_SEARCH_END,
} TsrSearchAct;

enum { TSR_SEARCH_ROOT = 0 };

typedef struct {
    guint parent;
    int pose;    /* what was laid in the parent's corner to get here */
    guint entry; /* at which it was laid */
    int depth;
    guint leaf; /* the first of its leaves, which are numbered in the order reached */
    TsrCorner corner;
    int n_fitting;
} TsrSearchNode;

typedef struct {
    guint node;
    guint8 act; /* a TsrSearchAct */
    guint8 pose;
    guint8 fit; /* a TsrFit */
} TsrSearchEntry;

typedef struct {
    TsrPose poses[TSR_N_POSES];
    GArray *nodes;
    GArray *entries;
} TsrSphinxLog;

/* The table at one entry. */
typedef struct {
    TsrSearchAct act;
    int n_placed;
    TsrPlacement placed[TSR_N_TILES];
    TsrCorner corner; /* for CORNER, TRY and BACK */
    int n_fitting;
    TsrPlacement tile; /* for TRY and BACK; it is not among the placed */
    int angle;         /* of that tile, in the corner */
    TsrFit fit;
} TsrSphinxMoment;

void tsr_sphinx_log_init(TsrSphinxLog *log);
void tsr_sphinx_log_clear(TsrSphinxLog *log);

/* Adds the child that lays `pose` in the parent's corner, and returns its number. */
guint tsr_sphinx_log_add_node(TsrSphinxLog *log, guint parent, int pose);
TsrSearchNode *tsr_sphinx_log_get_node(const TsrSphinxLog *log, guint node);
void tsr_sphinx_log_add(TsrSphinxLog *log, guint node, TsrSearchAct act, int pose, TsrFit fit);

/* The node whose tiles are on the table at that entry, and the newest node by then. */
guint tsr_sphinx_log_find_present(const TsrSphinxLog *log, guint entry);
guint tsr_sphinx_log_find_newest(const TsrSphinxLog *log, guint entry);

TsrSphinxMoment tsr_sphinx_log_get_moment(const TsrSphinxLog *log, const TsrSilhouette *silhouette,
                                          guint entry);
