#include "tsr-sphinx-log.h"

void tsr_sphinx_log_init(TsrSphinxLog *log)
{
    tsr_poses_list(log->poses);
    log->nodes = g_array_new(FALSE, FALSE, sizeof(TsrSearchNode));
    log->entries = g_array_new(FALSE, FALSE, sizeof(TsrSearchEntry));
    g_array_append_vals(log->nodes, &(TsrSearchNode){0}, 1);
}

void tsr_sphinx_log_clear(TsrSphinxLog *log)
{
    g_clear_pointer(&log->nodes, g_array_unref);
    g_clear_pointer(&log->entries, g_array_unref);
}

guint tsr_sphinx_log_add_node(TsrSphinxLog *log, guint parent, int pose)
{
    guint last = log->nodes->len - 1;
    TsrSearchNode node = {parent, pose, log->entries->len - 1,
                          tsr_sphinx_log_get_node(log, parent)->depth + 1,
                          tsr_sphinx_log_get_node(log, last)->leaf + (parent != last ? 1 : 0)};

    g_array_append_val(log->nodes, node);
    return log->nodes->len - 1;
}

TsrSearchNode *tsr_sphinx_log_get_node(const TsrSphinxLog *log, guint node)
{
    return &g_array_index(log->nodes, TsrSearchNode, node);
}

void tsr_sphinx_log_add(TsrSphinxLog *log, guint node, TsrSearchAct act, int pose, TsrFit fit)
{
    TsrSearchEntry entry = {node, (guint8)act, (guint8)pose, (guint8)fit};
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

guint tsr_sphinx_log_find_present(const TsrSphinxLog *log, guint entry)
{
    TsrSearchEntry now = g_array_index(log->entries, TsrSearchEntry, entry);

    return now.act == TSR_SEARCH_TRY && now.fit == TSR_FIT ? tsr_sphinx_log_find_newest(log, entry)
                                                           : now.node;
}

static TsrPlacement place(const TsrSphinxLog *log, const TsrSilhouette *silhouette, guint node,
                          int pose)
{
    const TsrEdge *edge = &tsr_sphinx_log_get_node(log, node)->corner.edge;
    return tsr_pose_place(&log->poses[pose], edge->from, edge->direction, silhouette->units);
}

TsrSphinxMoment tsr_sphinx_log_get_moment(const TsrSphinxLog *log, const TsrSilhouette *silhouette,
                                          guint entry)
{
    TsrSearchEntry now = g_array_index(log->entries, TsrSearchEntry, entry);
    const TsrSearchNode *node = tsr_sphinx_log_get_node(log, now.node);
    TsrSphinxMoment moment = {
        .act = now.act, .corner = node->corner, .n_fitting = node->n_fitting, .fit = now.fit};

    if (now.act == TSR_SEARCH_TRY || now.act == TSR_SEARCH_BACK) {
        moment.tile = place(log, silhouette, now.node, now.pose);
        moment.angle = tsr_pose_get_angle(&log->poses[now.pose]);
    }
    for (; node != tsr_sphinx_log_get_node(log, TSR_SEARCH_ROOT);
         node = tsr_sphinx_log_get_node(log, node->parent))
        moment.placed[moment.n_placed++] = place(log, silhouette, node->parent, node->pose);
    return moment;
}
