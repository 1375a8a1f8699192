/* The picture in words, for a screen reader. */
#include "tsr-taquin-figure.h"

#include "base/tsr-i18n.h"

void tsr_taquin_figure_describe(const TsrFigure *base, GString *words)
{
    const TsrTaquin *board = &((const TsrTaquinFigure *)base)->board;

    for (int row = 0; row < board->rows; row++) {
        g_autoptr(GString) tiles = g_string_new(NULL);

        for (int column = 0; column < board->columns; column++) {
            int tile = board->tiles[row * board->columns + column];
            g_autofree char *number = g_strdup_printf("%d", tile);

            g_string_append_printf(tiles, "%s%s", column > 0 ? ", " : "",
                                   tile != 0 ? number : C_("taquin", "hole"));
        }
        tsr_say(words, _("Row %d: %s."), row + 1, tiles->str);
    }
}
