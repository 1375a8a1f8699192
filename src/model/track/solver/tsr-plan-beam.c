#include "tsr-plan-beam.h"

#include "base/tsr-bits.h"
#include "search/tsr-state-set.h"

/* A score counts these for each move of the bound, and for each step from a hole to a gap. */
enum { BOUND_WEIGHT = 8, HOLE_WEIGHT = 2 };

/* It gives up after so many moves with no better score. */
enum { PATIENCE = 20 };

enum { NO_PARENT = -1, LIKENESS_BITS = 14 };

/* Nodes are numbered as their positions are in the set of those seen. */
typedef struct {
    int parent;
    TsrSlotMove move;
    guint16 parts[TSR_N_TILE_KINDS]; /* of the bound */
} Node;

typedef struct {
    const TsrBoardGraph *graph;
    const TsrPlan *plan;
    TsrPosition position;
    TsrMatcher matcher;
    TsrStateSet seen;
    GArray *nodes;
    GArray *children; /* each is a score in the high half, and a node in the low half */
    int *holes;
    guint16 n_alike[1 << LIKENESS_BITS]; /* by a hash of the score and its parts */
} Beam;

/* Tiles move only where there is a hole. One gap is served first, but the rest count a little. */
static int measure_holes(Beam *self)
{
    const TsrBoardGraph *graph = self->graph;
    const guint64 *holes = tsr_position_get_layout(&self->position, TSR_PIECE_NONE);
    int n_holes = 0;
    int least = TSR_FAR;
    int sum = 0;

    for (int slot = -1; (slot = tsr_bits_find(holes, graph->n_words, slot + 1)) >= 0;)
        self->holes[n_holes++] = slot;
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        int n_gaps = tsr_bits_list(self->plan + (gsize)kind * (gsize)graph->n_words,
                                   tsr_position_get_layout(&self->position, kind), graph->n_words,
                                   self->matcher.gaps);

        for (int i = 0; i < n_gaps; i++) {
            const guint16 *distances = tsr_board_graph_get_distances(graph, self->matcher.gaps[i]);
            int nearest = TSR_FAR;

            for (int j = 0; j < n_holes; j++)
                nearest = MIN(nearest, distances[self->holes[j]]);
            least = MIN(least, nearest);
            sum += nearest;
        }
        graph->budget->work += (guint)(n_gaps * n_holes) / 4;
    }
    return least == TSR_FAR ? 0 : HOLE_WEIGHT * least + sum;
}

/*
 * Holes that are far from the route can wander without changing a score, and such positions would
 * fill the beam. So each scores one more than the last that was like it, until others get their
 * turn.
 */
static guint64 score(Beam *self, const Node *node)
{
    guint64 points = (guint)measure_holes(self);
    guint64 likeness = points;

    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++) {
        points += (guint64)BOUND_WEIGHT * node->parts[kind];
        likeness = tsr_bits_scatter(likeness + node->parts[kind]);
    }

    guint16 *n_alike = &self->n_alike[likeness >> (TSR_WORD_BITS - LIKENESS_BITS)];

    *n_alike += *n_alike < G_MAXUINT16 ? 1 : 0;
    return points + *n_alike;
}

/* Adds the node for the present position, if that is new. */
static void add_child(Beam *self, int parent, TsrSlotMove move)
{
    Node node = g_array_index(self->nodes, Node, parent);

    if (tsr_state_set_add(&self->seen, self->position.key) == NULL ||
        self->seen.length == self->nodes->len)
        return;
    node.parent = parent;
    node.move = move;
    node.parts[move.kind] = (guint16)tsr_matcher_bound(&self->matcher, self->plan, move.kind);

    guint64 child = score(self, &node) << 32 | self->nodes->len;
    g_array_append_val(self->children, child);
    g_array_append_val(self->nodes, node);
}

/* Returns whether a move solves the board, by the plan or by any other route. It is then the last
 * node. */
static gboolean expand(Beam *self, int parent)
{
    TsrMoveCursor cursor = {0};
    TsrSlotMove move;

    tsr_position_unpack(&self->position, tsr_state_set_get_key(&self->seen, (guint32)parent));
    while (tsr_budget_spend(self->graph->budget, self->position.key_words + 2 * TSR_N_TILE_KINDS) &&
           tsr_position_next_move(&self->position, &cursor, &move)) {
        tsr_position_make(&self->position, move);
        add_child(self, parent, move);
        if (tsr_position_is_solved(&self->position))
            return self->graph->budget->stop == TSR_STOP_NONE;
        tsr_position_take_back(&self->position, move);
    }
    return FALSE;
}

static GArray *retrace(const Beam *self)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(TsrTileMove));

    for (const Node *node = &g_array_index(self->nodes, Node, self->nodes->len - 1);
         node->parent != NO_PARENT; node = &g_array_index(self->nodes, Node, node->parent)) {
        TsrTileMove move = tsr_slot_move_to_tiles(node->move, self->graph);
        g_array_prepend_val(moves, move);
    }
    return moves;
}

static int compare_children(gconstpointer a, gconstpointer b)
{
    return *(const guint64 *)a < *(const guint64 *)b ? -1 : 1;
}

static GArray *search(Beam *self, guint width, guint max_moves)
{
    guint64 best_score = G_MAXUINT64;
    guint last_gain = 0;

    for (guint depth = 0; depth < MIN(max_moves, last_gain + PATIENCE) && self->children->len > 0;
         depth++) {
        g_array_sort(self->children, compare_children);
        g_array_set_size(self->children, MIN(self->children->len, width));

        g_autoptr(GArray) kept = g_array_copy(self->children);

        if (g_array_index(kept, guint64, 0) >> 32 < best_score) {
            best_score = g_array_index(kept, guint64, 0) >> 32;
            last_gain = depth;
        }
        g_array_set_size(self->children, 0);
        for (guint i = 0; i < kept->len; i++)
            if (expand(self, (int)(guint32)g_array_index(kept, guint64, i)))
                return retrace(self);
    }
    return NULL;
}

GArray *tsr_plan_beam_search(const TsrBoardGraph *graph, const TsrPlan *plan, guint width,
                             guint max_moves)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autofree int *holes = g_new(int, graph->n_free);
    Beam self = {graph,         plan, tsr_position(graph), .nodes = nodes, .children = children,
                 .holes = holes};
    Node root = {NO_PARENT};

    self.matcher = tsr_matcher(&self.position);
    self.seen = tsr_state_set(self.position.key_words, 0, graph->budget);
    self.seen.bytes_beside = sizeof(Node);
    for (int kind = TSR_FIRST_TILE_KIND; kind < TSR_N_TILE_KINDS; kind++)
        root.parts[kind] = (guint16)tsr_matcher_bound(&self.matcher, plan, kind);
    g_array_append_val(nodes, root);
    g_array_append_vals(children, &(guint64){(guint64)G_MAXUINT32 << 32}, 1);

    GArray *moves = tsr_state_set_add(&self.seen, self.position.key) != NULL
                        ? search(&self, width, max_moves)
                        : NULL;

    tsr_state_set_release(&self.seen);
    tsr_matcher_clear(&self.matcher);
    tsr_position_clear(&self.position);
    return moves;
}
