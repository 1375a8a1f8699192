/* The picture in words, for a screen reader. */
#include "tsr-sphinx-figure.h"

#include "base/tsr-i18n.h"
#include "tsr-sketch-figure.h"

static void describe_tile(const TsrSphinxFigure *figure, int tile, GString *words)
{
    const TsrLaid *laid = &figure->table.tiles[tile];
    char letter = tsr_tile_get_letter((TsrTile)tile);

    if (!tsr_table_has(&figure->table, tile)) {
        tsr_say(words, _("Tile %c is not down."), letter);
        return;
    }

    TsrSpot middle = tsr_silhouette_find_centre(figure->silhouette, &laid->placement);
    tsr_say(words, _("Tile %c is at x %.1f, y %.1f."), letter, middle.x, middle.y);
    if (tile == figure->selected)
        tsr_say(words,
                laid->grip.flipped ? _("It is flipped, and turned by %d°.")
                                   : _("It is turned by %d°."),
                laid->grip.direction % TSR_POINTS_PER_ROSE * TSR_DEGREES_PER_POINT);
    if (figure->clashes.overlapping & 1U << tile)
        tsr_say(words, "%s", _("It overlaps another."));
    if (figure->clashes.overhanging & 1U << tile)
        tsr_say(words, "%s", _("It hangs over the edge."));
}

void tsr_sphinx_figure_describe(const TsrFigure *base, GString *words)
{
    const TsrSphinxFigure *figure = (const TsrSphinxFigure *)base;

    if (figure->selected != TSR_NO_TILE)
        describe_tile(figure, figure->selected, words);
    tsr_say(words, _("Tiles down: %u of 7."), tsr_table_count(&figure->table));
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if (tile != figure->selected && tsr_table_has(&figure->table, tile))
            describe_tile(figure, tile, words);
    if (!figure->is_bare)
        tsr_sketch_describe_corners(figure->silhouette->rings, words);
}
