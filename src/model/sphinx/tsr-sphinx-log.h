/*
 * What the solver did, entry by entry, so that its search can be watched afterwards.
 *
 * An entry names a node of the search tree, and a node knows its parent and the one tile that it
 * adds. So the table at any moment is at most seven tiles away, however long the search.
 */
#pragma once

#include "tsr-silhouette.h"

typedef enum {
    TSR_ACT_BEGIN,
    TSR_ACT_CORNER, /* a corner is chosen */
    TSR_ACT_TRY,    /* a pose is tried there; if it fits, it stays */
    TSR_ACT_SOLVED,
    TSR_ACT_BACK, /* the pose is taken back */
    TSR_ACT_END,
} TsrSphinxAct;

enum { TSR_SPHINX_ROOT = 0 };

typedef struct {
    guint parent;
    int pose;    /* what was laid in the parent's corner to get here */
    guint entry; /* at which it was laid */
    TsrCorner corner;
    int n_fitting;
} TsrSphinxNode;

typedef struct {
    guint node;
    guint8 act; /* a TsrSphinxAct */
    guint8 pose;
    guint8 fit; /* a TsrFit */
} TsrSphinxEntry;

typedef struct {
    TsrPose poses[TSR_N_POSES];
    GArray *nodes;
    GArray *entries;
} TsrSphinxLog;

/* The table at one entry. */
typedef struct {
    TsrSphinxAct act;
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
TsrSphinxNode *tsr_sphinx_log_get_node(const TsrSphinxLog *log, guint node);
void tsr_sphinx_log_add(TsrSphinxLog *log, guint node, TsrSphinxAct act, int pose, TsrFit fit);

/* The newest node at that entry. */
guint tsr_sphinx_log_find_newest(const TsrSphinxLog *log, guint entry);

/* Fills in a node's tiles, the last laid first, and returns how many it has. */
int tsr_sphinx_log_list_tiles(const TsrSphinxLog *log, const TsrSilhouette *silhouette, guint node,
                              TsrPlacement *tiles);

TsrSphinxMoment tsr_sphinx_log_get_moment(const TsrSphinxLog *log, const TsrSilhouette *silhouette,
                                          guint entry);
