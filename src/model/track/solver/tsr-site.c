#include "tsr-site.h"

#include "tsr-bits.h"

static void make_free(TsrSite *site, int *slots, TsrCell cell)
{
    int *slot = &slots[tsr_board_index_of(site->board, cell)];

    if (*slot == TSR_NO_SLOT) {
        site->cells[site->n_free] = cell;
        *slot = site->n_free++;
    }
}

/* Lists the empty cells, and then the tiles that an empty cell can get to. */
static void add_free_cells(TsrSite *site, int *slots)
{
    const TsrBoard *board = site->board;

    for (int i = 0; i < site->n_slots; i++) {
        slots[i] = TSR_NO_SLOT;
        if (board->pieces[i].kind == TSR_PIECE_NONE)
            make_free(site, slots, tsr_board_cell_at(board, i));
    }
    site->holes = site->n_free;

    for (int i = 0; board->rules.lift && site->holes > 0 && i < site->n_slots; i++)
        if (tsr_piece_is_movable(board->pieces[i]))
            make_free(site, slots, tsr_board_cell_at(board, i));

    for (int slot = 0; slot < site->n_free; slot++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            TsrCell cell = tsr_cell_beside(site->cells[slot], (TsrSide)side);

            if (tsr_piece_is_movable(tsr_board_get(board, cell)))
                make_free(site, slots, cell);
        }
    }
}

static void describe_slot(TsrSite *site, int slot, const int *slots)
{
    site->kinds[slot] = tsr_board_get(site->board, site->cells[slot]).kind;
    if (site->kinds[slot] == TSR_PIECE_START)
        site->start = slot;
    if (slot < site->n_free)
        site->tiles[site->kinds[slot]]++;
    for (int side = 0; side < TSR_N_SIDES; side++) {
        TsrCell cell = tsr_cell_beside(site->cells[slot], (TsrSide)side);
        site->beside[slot][side] = tsr_board_contains(site->board, cell)
                                       ? slots[tsr_board_index_of(site->board, cell)]
                                       : TSR_NO_SLOT;
    }
}

TsrSite *tsr_site_new(const TsrBoard *board, TsrMeter *meter)
{
    TsrSite *site = g_new0(TsrSite, 1);
    int n = board->columns * board->rows;
    g_autofree int *slots = g_new0(int, n); /* for each cell, in reading order */

    *site = (TsrSite){board, meter, n, .has_stock = tsr_rules_have_stock(&board->rules)};
    site->cells = g_new0(TsrCell, n);
    site->beside = g_malloc_n((gsize)n, sizeof *site->beside);
    site->kinds = g_new(guint8, n);
    site->distances = g_new0(guint16 *, n);
    site->queue = g_new(int, n);
    add_free_cells(site, slots);
    site->n_words = tsr_bits_count_words(site->n_free);

    for (int i = 0, next = site->n_free; i < n; i++) {
        if (slots[i] == TSR_NO_SLOT) {
            site->cells[next] = tsr_board_cell_at(board, i);
            slots[i] = next++;
        }
    }
    for (int slot = 0; slot < n; slot++)
        describe_slot(site, slot, slots);
    return site;
}

void tsr_site_free(TsrSite *site)
{
    for (int slot = 0; slot < site->n_free; slot++)
        g_free(site->distances[slot]);
    g_free(site->distances);
    g_free(site->cells);
    g_free(site->beside);
    g_free(site->kinds);
    g_free(site->queue);
    g_free(site);
}

void tsr_site_spread(const TsrSite *site, guint16 *distances)
{
    int queued = 0;

    for (int slot = 0; slot < site->n_free; slot++)
        if (distances[slot] == 0)
            site->queue[queued++] = slot;
    if (site->board->rules.lift) {
        for (int slot = 0; slot < site->n_free && queued > 0; slot++)
            distances[slot] = MIN(distances[slot], 1);
        return;
    }

    for (int next = 0; next < queued; next++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            int slot = site->beside[site->queue[next]][side];

            if (tsr_site_is_free(site, slot) && distances[slot] == TSR_FAR) {
                distances[slot] = distances[site->queue[next]] + 1;
                site->queue[queued++] = slot;
            }
        }
    }
}

const guint16 *tsr_site_get_distances(const TsrSite *site, int slot)
{
    if (site->distances[slot] == NULL) {
        tsr_meter_claim(site->meter, (gsize)site->n_free * sizeof(guint16));
        site->distances[slot] = g_new(guint16, site->n_free);
        for (int other = 0; other < site->n_free; other++)
            site->distances[slot][other] = other == slot ? 0 : TSR_FAR;
        tsr_site_spread(site, site->distances[slot]);
    }
    return site->distances[slot];
}
