/* The printed taquin: start and goal, whether one leads to the other, and the game so far. */
#include "tsr-sheets.h"

#include "taquin/tsr-taquin-document.h"
#include "tsr-i18n.h"
#include "tsr-taquin-scene.h"

enum { LARGE_HEIGHT = 190, DIAGRAM_HEIGHT = 90, DIAGRAM_COLUMNS = 24, MAX_DIAGRAMS = 300 };

static void add_position(TsrSheet *sheet, TsrTaquin board, const char *caption)
{
    TsrTaquinScene scene = tsr_taquin_scene(&board);
    tsr_sheet_add_picture(sheet, &scene.base, caption);
}

static void add_diagrams(TsrSheet *sheet, const TsrTaquin *start, const char *moves)
{
    TsrTaquinGame game = {.board = *start};

    tsr_sheet_begin_gallery(sheet, DIAGRAM_COLUMNS / MAX(start->columns, 3), DIAGRAM_HEIGHT);
    for (const char *key = moves; *key != '\0' && game.moves < MAX_DIAGRAMS; key++) {
        TsrSide direction = TSR_SIDE_RIGHT;

        tsr_taquin_game_press(&game, (guint8)*key);
        tsr_taquin_slide_for_key((guint8)*key, &direction);
        TsrTaquinScene scene = tsr_taquin_scene(&game.board);
        /* Translators: under a small diagram: the move's number, the tile, and an arrow. */
        g_autofree char *caption =
            g_strdup_printf(_("%u. tile %d %s"), game.moves, game.board.tiles[game.moved_to],
                            tsr_side_get_arrow(direction));

        scene.moved = game.moved_to;
        tsr_sheet_add_picture(sheet, &scene.base, caption);
    }
}

static void add_game(TsrSheet *sheet, const TsrTaquinRecord *record)
{
    g_autofree char *moves = tsr_taquin_record_dup_moves(record);
    guint n = record->end.moves;

    if (sheet->has_solution)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH,
                           ngettext("The recorded game solves it in %u move, with this key:",
                                    "The recorded game solves it in %u moves, with these keys:", n),
                           n);
    else
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH,
                           ngettext("The unfinished game has %u move so far, with this key:",
                                    "The unfinished game has %u moves so far, with these keys:", n),
                           n);
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%.*s%s", MAX_DIAGRAMS, moves,
                       n > MAX_DIAGRAMS ? "…" : "");
    add_diagrams(sheet, tsr_taquin_record_get_start(record), moves);

    if (n > MAX_DIAGRAMS) {
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, _("The diagrams stop at move %d of %u."),
                           MAX_DIAGRAMS, n);
        tsr_sheet_begin_gallery(sheet, 1, LARGE_HEIGHT);
        add_position(sheet, record->end.board, _("After the last move"));
    }
}

gboolean tsr_taquin_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                               GError **error)
{
    const TsrTaquinRecord *record =
        tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(request->document));
    const TsrTaquin *start = tsr_taquin_record_get_start(record);

    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Slide one tile at a time into the hole until the start has become the goal."));
    tsr_sheet_begin_gallery(sheet, 2, LARGE_HEIGHT);
    add_position(sheet, *start, C_("position", "Start"));
    add_position(sheet, tsr_taquin_goal_of(start), C_("position", "Goal"));
    if (!request->solution)
        return TRUE;

    sheet->has_solution =
        record->end.state == TSR_GAME_WON || tsr_taquin_count_misplaced(start) == 0;
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Solution"));
    if (!tsr_taquin_is_solvable(start))
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("There is none. Count the pairs of tiles, the hole among them, that are in the wrong order, and add the hole’s distance from its place. No move changes whether that sum is odd or even. Here it is odd, and at the goal it is 0."));
    else if (tsr_taquin_count_misplaced(start) == 0)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", _("The tiles are in order already."));
    else if (!sheet->has_solution)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("The start has the same parity as the goal, so it can be solved, but no solution has been recorded."));
    if (record->end.moves > 0)
        add_game(sheet, record);
    return TRUE;
}
