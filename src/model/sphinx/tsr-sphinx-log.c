#include "tsr-sphinx-log.h"

void tsr_sphinx_log_init(TsrSphinxLog *log)
{
    tsr_poses_list(log->poses);
    log->nodes = g_array_new(FALSE, FALSE, sizeof(TsrSphinxNode));
    log->entries = g_array_new(FALSE, FALSE, sizeof(TsrSphinxEntry));
    g_array_append_vals(log->nodes, &(TsrSphinxNode){0}, 1);
}

void tsr_sphinx_log_clear(TsrSphinxLog *log)
{
    g_clear_pointer(&log->nodes, g_array_unref);
    g_clear_pointer(&log->entries, g_array_unref);
}

guint tsr_sphinx_log_add_node(TsrSphinxLog *log, guint parent, int pose)
{
    TsrSphinxNode node = {parent, pose, log->entries->len - 1};

    g_array_append_val(log->nodes, node);
    return log->nodes->len - 1;
}

TsrSphinxNode *tsr_sphinx_log_get_node(const TsrSphinxLog *log, guint node)
{
    return &g_array_index(log->nodes, TsrSphinxNode, node);
}

void tsr_sphinx_log_add(TsrSphinxLog *log, guint node, TsrSphinxAct act, int pose, TsrFit fit)
{
    TsrSphinxEntry entry = {node, (guint8)act, (guint8)pose, (guint8)fit};
    g_array_append_val(log->entries, entry);
}

guint tsr_sphinx_log_find_newest(const TsrSphinxLog *log, guint entry)
{
    guint low = 0;
    guint high = log->nodes->len;

    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (tsr_sphinx_log_get_node(log, middle)->entry <= entry)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static TsrPlacement place(const TsrSphinxLog *log, const TsrSilhouette *silhouette, guint node,
                          int pose)
{
    const TsrEdge *edge = &tsr_sphinx_log_get_node(log, node)->corner.edge;
    return tsr_pose_place(&log->poses[pose], edge->from, edge->direction, silhouette->units);
}

int tsr_sphinx_log_list_tiles(const TsrSphinxLog *log, const TsrSilhouette *silhouette, guint node,
                              TsrPlacement *tiles)
{
    int n = 0;

    for (; node != TSR_SPHINX_ROOT; node = tsr_sphinx_log_get_node(log, node)->parent)
        tiles[n++] = place(log, silhouette, tsr_sphinx_log_get_node(log, node)->parent,
                           tsr_sphinx_log_get_node(log, node)->pose);
    return n;
}

TsrSphinxMoment tsr_sphinx_log_get_moment(const TsrSphinxLog *log, const TsrSilhouette *silhouette,
                                          guint entry)
{
    TsrSphinxEntry now = g_array_index(log->entries, TsrSphinxEntry, entry);
    const TsrSphinxNode *node = tsr_sphinx_log_get_node(log, now.node);
    TsrSphinxMoment moment = {
        .act = now.act, .corner = node->corner, .n_fitting = node->n_fitting, .fit = now.fit};

    if (now.act == TSR_ACT_TRY || now.act == TSR_ACT_BACK) {
        moment.tile = place(log, silhouette, now.node, now.pose);
        moment.angle = tsr_pose_get_angle(&log->poses[now.pose]);
    }
    moment.n_placed = tsr_sphinx_log_list_tiles(log, silhouette, now.node, moment.placed);
    return moment;
}
