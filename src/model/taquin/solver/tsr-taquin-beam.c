#include "tsr-taquin-beam.h"

#include "base/tsr-bits.h"
#include "base/tsr-macros.h"
#include "taquin/tsr-taquin-game.h"

/* No 6 by 6 board scores half as much. */
enum { MAX_SCORE = 1 << 15 };

typedef struct {
    guint32 parent : 30; /* its place in the layer before */
    guint32 side : 2;    /* where the hole went */
} Link;

typedef struct {
    guint64 hash;
    guint8 slots[TSR_TAQUIN_MAX_SLOTS]; /* as TsrTangle takes them */
    guint16 score;
    guint8 hole_was;
} Node;

/* Most children are dropped, so they are made into nodes only when they are kept. */
typedef struct {
    Link link;
    guint16 score;
    guint8 tile;
} Child;

typedef struct {
    const TsrTangle *tangle;
    guint width;
    int hole; /* its name as a tile, which is its home */
    int beside[TSR_TAQUIN_MAX_SLOTS][TSR_N_SIDES];
    guint64 codes[TSR_TAQUIN_MAX_SLOTS][TSR_TAQUIN_MAX_SLOTS]; /* Zobrist's, by tile and slot */

    Node *layer;
    Node *next_layer;
    guint n_nodes;
    Child *children;
    guint n_children;
    GPtrArray *links; /* an array for each layer but the first */

    /* The hashes of recent positions. Forgetting one only wastes a place in the beam. */
    guint64 *seen;
    guint seen_shift;
} Beam;

static void set_out(Beam *self, const TsrTaquin *board)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Node *root = self->layer;

    *root = (Node){.hole_was = (guint8)board->hole};
    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        root->slots[tsr_taquin_home_of(board, board->tiles[slot])] = (guint8)slot;
        for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES; side++)
            self->beside[slot][side] = tsr_taquin_slot_beside(board, slot, side);
        for (int tile = 0; tile < tsr_taquin_count_slots(board); tile++) {
            self->codes[tile][slot] = (guint64)g_rand_int(random) << 32;
            self->codes[tile][slot] |= g_rand_int(random);
        }
    }
    root->score = (guint16)tsr_tangle_score(self->tangle, root->slots);
    root->hash = self->codes[self->hole][0];
    self->n_nodes = 1;
}

static guint64 hash_after(const Beam *self, const Node *node, int tile)
{
    return node->hash ^ self->codes[tile][node->slots[tile]] ^
           self->codes[tile][node->slots[self->hole]];
}

static void expand(Beam *self, guint parent)
{
    const Node *node = &self->layer[parent];
    int hole = node->slots[self->hole];

    for (guint side = 0; side < TSR_N_SIDES; side++) {
        int slot = self->beside[hole][side];

        if (slot == TSR_TAQUIN_NO_SLOT || slot == node->hole_was)
            continue;

        const guint8 *found = memchr(node->slots, slot, sizeof node->slots);
        int tile = (int)(found - node->slots);
        guint64 hash = hash_after(self, node, tile);
        guint64 *entry = &self->seen[hash >> self->seen_shift];

        __builtin_prefetch(entry);
        int score = node->score + tsr_tangle_score_move(self->tangle, node->slots, tile, hole);

        if (*entry != hash)
            self->children[self->n_children++] =
                (Child){{parent & G_MAXUINT32 >> 2, side & 3}, (guint16)score, (guint8)tile};
        *entry = hash;
    }
}

/* Returns the worst score that fits in the beam, and how many children with it do. */
static guint find_cutoff(const Beam *self, guint *n_tied)
{
    g_autofree guint *counts = g_new0(guint, MAX_SCORE);
    guint room = MIN(self->width, self->n_children);
    guint score = 0;

    for (guint i = 0; i < self->n_children; i++)
        counts[self->children[i].score]++;
    while (counts[score] < room)
        room -= counts[score++];
    *n_tied = room;
    return score;
}

/* Makes the next layer of the best children. Returns the place of the goal in it, or -1. */
static int keep_best(Beam *self)
{
    Link *links = g_new(Link, self->width);
    guint n_tied = 0;
    guint cutoff = find_cutoff(self, &n_tied);
    int goal = -1;

    self->n_nodes = 0;
    for (const Child *child = self->children; child < self->children + self->n_children; child++) {
        if (child->score > cutoff || (child->score == cutoff && n_tied == 0))
            continue;
        n_tied -= child->score == cutoff ? 1 : 0;

        Node *node = &self->next_layer[self->n_nodes];

        *node = self->layer[child->link.parent];
        node->hash = hash_after(self, node, child->tile);
        node->score = child->score;
        node->hole_was = node->slots[self->hole];
        TSR_SWAP(guint8, node->slots[self->hole], node->slots[child->tile]);
        goal = child->score == 0 ? (int)self->n_nodes : goal;
        links[self->n_nodes++] = child->link;
    }
    TSR_SWAP(Node *, self->layer, self->next_layer);
    g_ptr_array_add(self->links, links);
    return goal;
}

static GString *trace_back(const Beam *self, guint node)
{
    GString *keys = g_string_new(NULL);

    for (guint depth = self->links->len; depth-- > 0;) {
        Link link = ((const Link *)g_ptr_array_index(self->links, depth))[node];

        g_string_prepend_c(keys, (char)tsr_taquin_key_for_hole(link.side));
        node = link.parent;
    }
    return keys;
}

GString *tsr_taquin_beam_search(const TsrTaquin *board, const TsrTangle *tangle, guint width,
                                guint n_moves, TsrBudget *budget)
{
    guint seen_bits = g_bit_storage((gulong)width * TSR_N_SIDES);
    g_autofree Node *nodes = g_new(Node, (gsize)2 * width);
    g_autofree Child *children = g_new(Child, (gsize)width * TSR_N_SIDES);
    g_autofree guint64 *seen = g_new0(guint64, (gsize)1 << seen_bits);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    Beam self = {tangle,
                 width,
                 tsr_taquin_home_of(board, 0),
                 .layer = nodes,
                 .next_layer = nodes + width,
                 .children = children,
                 .links = links,
                 .seen = seen,
                 .seen_shift = TSR_WORD_BITS - seen_bits};

    set_out(&self, board);
    while (links->len + 1 < n_moves && self.n_nodes > 0 && tsr_budget_look(budget)) {
        self.n_children = 0;
        for (guint i = 0; i < self.n_nodes; i++)
            expand(&self, i);

        int goal = keep_best(&self);

        if (goal >= 0)
            return trace_back(&self, (guint)goal);
    }
    return NULL;
}
