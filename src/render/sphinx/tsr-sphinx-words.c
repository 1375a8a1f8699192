/* The picture in words, for a screen reader. */
#include "tsr-sphinx-scene.h"

#include "tsr-i18n.h"
#include "tsr-sketch-scene.h"

static void tell_tile(const TsrSphinxScene *scene, int tile, GString *words)
{
    const TsrLaid *laid = &scene->table.tiles[tile];
    char letter = tsr_tile_get_letter((TsrTile)tile);

    if (!tsr_table_has(&scene->table, tile)) {
        tsr_scene_say(words, _("Tile %c is not down."), letter);
        return;
    }

    TsrSpot middle = tsr_figure_find_centre(scene->figure, &laid->placement);
    tsr_scene_say(words, _("Tile %c is at x %.1f, y %.1f."), letter, middle.x, middle.y);
    if (tile == scene->selected)
        tsr_scene_say(words,
                      laid->grip.flipped ? _("It is flipped, and turned by %d°.")
                                         : _("It is turned by %d°."),
                      laid->grip.direction % TSR_POINTS_PER_ROSE * TSR_DEGREES_PER_POINT);
    if (scene->clashes.overlapping & 1U << tile)
        tsr_scene_say(words, "%s", _("It overlaps another."));
    if (scene->clashes.overhanging & 1U << tile)
        tsr_scene_say(words, "%s", _("It hangs over the edge."));
}

void tsr_sphinx_scene_tell(const TsrScene *base, GString *words)
{
    const TsrSphinxScene *scene = (const TsrSphinxScene *)base;

    if (scene->selected != TSR_NO_TILE)
        tell_tile(scene, scene->selected, words);
    tsr_scene_say(words, _("Tiles down: %u of 7."), tsr_table_count(&scene->table));
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if (tile != scene->selected && tsr_table_has(&scene->table, tile))
            tell_tile(scene, tile, words);
    if (!scene->is_bare)
        tsr_sketch_tell_corners(scene->figure->rings, words);
}
