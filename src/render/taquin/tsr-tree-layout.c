#include "tsr-tree-layout.h"

guint tsr_tree_count_children(const TsrLabMoment *moment, guint node)
{
    return tsr_lab_run_get_fate(moment->run, node, moment->step) == TSR_NODE_TAKEN
               ? tsr_lab_run_get_node(moment->run, node)->n_children
               : 0;
}

static guint urgency_of(const TsrLabMoment *moment, const TsrTreeCard *card)
{
    if (card->opened || tsr_tree_count_children(moment, card->node) == 0)
        return 0;
    return card->on_path ? G_MAXUINT : tsr_lab_run_get_node(moment->run, card->node)->decided;
}

static void open_cards(const TsrLabMoment *moment, TsrTreeRow *row, guint room)
{
    for (;;) {
        TsrTreeCard *best = row->cards;

        for (TsrTreeCard *card = row->cards; card < row->cards + row->n_cards; card++)
            if (urgency_of(moment, card) > urgency_of(moment, best))
                best = card;
        if (row->n_cards == 0 || urgency_of(moment, best) == 0 ||
            tsr_tree_count_children(moment, best->node) > room)
            return;
        best->opened = TRUE;
        room -= tsr_tree_count_children(moment, best->node);
    }
}

/* Cards that overlap are pushed apart: half-way between all going right and all going left. */
static void spread(TsrTreeRow *row, int n_columns)
{
    double right[TSR_TREE_MAX_COLUMNS];
    double left = G_MAXDOUBLE;

    for (int i = 0; i < row->n_cards; i++)
        right[i] = i > 0 ? MAX(row->cards[i].x, right[i - 1] + 1) : row->cards[i].x;
    for (int i = row->n_cards - 1; i >= 0; i--) {
        left = MIN(row->cards[i].x, left - 1);
        row->cards[i].x = CLAMP((left + right[i]) / 2, i, n_columns - row->n_cards + i);
    }
}

/* The first branches fan out widest, to leave room below. */
static void add_children(const TsrLabMoment *moment, const TsrTreeRow *above, TsrTreeRow *row,
                         guint on_path, double pitch)
{
    for (int place = 0; place < above->n_cards; place++) {
        const TsrTreeCard *card = &above->cards[place];
        const TsrLabNode *node = tsr_lab_run_get_node(moment->run, card->node);

        for (guint i = 0; card->opened && i < node->n_children; i++)
            row->cards[row->n_cards++] =
                (TsrTreeCard){card->x + (i - (node->n_children - 1) / 2.0) * pitch,
                              node->first_child + i, place, node->first_child + i == on_path};
    }
}

void tsr_tree_lay_out(const TsrLabMoment *moment, TsrTreeRow *rows, int n_rows, int n_columns)
{
    guint path[TSR_TREE_MAX_ROWS] = {0};
    guint node = moment->node;
    int last = MIN((int)tsr_lab_run_get_node(moment->run, node)->g, n_rows - 2);

    for (int r = last; r >= 0; r--, node = tsr_lab_run_get_node(moment->run, node)->parent)
        path[r] = node;
    rows[0] = (TsrTreeRow){{{(n_columns - 1) / 2.0, path[0], .on_path = TRUE}}, 1};
    for (int r = 1; r < n_rows; r++) {
        rows[r].n_cards = 0;
        open_cards(moment, &rows[r - 1], (guint)n_columns);
        add_children(moment, &rows[r - 1], &rows[r], r <= last ? path[r] : G_MAXUINT,
                     r == 1 ? n_columns / 4.0 : 1);
        spread(&rows[r], n_columns);
    }
}
