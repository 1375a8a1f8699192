/* The taquin on a worksheet. The document's game is a shortest solution. */
#include "tsr-sheets.h"

#include "base/tsr-i18n.h"
#include "taquin/tsr-taquin-document.h"
#include "tsr-taquin-figure.h"

#define SHARE 0.22

enum { HEIGHT = 100, DIAGRAM_HEIGHT = 64, DIAGRAM_COLUMNS = 28, BOXES_IN_ROW = 10 };

static const TsrTaquinRecord *record_of(TsrDocument *document)
{
    return tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document));
}

static void add_board(TsrSheet *sheet, TsrTaquin board)
{
    TsrTaquinFigure figure = tsr_taquin_figure(&board);
    tsr_sheet_begin_figure(sheet, &figure.base, SHARE, HEIGHT);
}

void tsr_taquin_add_exercise(TsrSheet *sheet, TsrDocument *document, guint place)
{
    const TsrTaquin *start = tsr_taquin_record_get_start(record_of(document));
    guint n = record_of(document)->end.moves;

    if (place == 0) {
        add_board(sheet, tsr_taquin_goal_of(start));
        tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", C_("position", "Goal"));
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH,
            ngettext(
                "Each position below is exactly %u move from this goal. A move slides one tile into the hole. Write down the tile that slides.",
                "Each position below is exactly %u moves from this goal. A move slides one tile into the hole. Write down the tiles in the order in which they slide.",
                n),
            n);
    }
    add_board(sheet, *start);
    tsr_worksheet_add_heading(sheet, place);
    for (guint first = 0; first < n; first += BOXES_IN_ROW) {
        tsr_sheet_begin_form(sheet, C_("noun", "Move"), first + 1, MIN(first + BOXES_IN_ROW, n));
        tsr_sheet_add_blank_row(sheet, _("Tile"));
    }
}

void tsr_taquin_add_answer(TsrSheet *sheet, TsrDocument *document, guint place)
{
    const TsrTaquinRecord *record = record_of(document);
    TsrTaquinFigure figure = tsr_taquin_figure(tsr_taquin_record_get_start(record));
    g_autoptr(GString) tiles = g_string_new(NULL);

    for (guint n = 1; n <= record->keys->len; n++) {
        TsrTaquinGame game = tsr_taquin_record_replay(record, n);
        g_string_append_printf(tiles, "%s%d", n > 1 ? ", " : "", game.board.tiles[game.moved_to]);
    }
    if (place == 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("No solution is shorter than these. Any other of the same length is right too."));
    tsr_worksheet_add_heading(sheet, place);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, _("Slide the tiles %s."), tiles->str);
    tsr_sheet_begin_gallery(sheet, DIAGRAM_COLUMNS / figure.board.columns, DIAGRAM_HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, C_("position", "Start"));
    for (guint n = 1; n <= record->keys->len; n++) {
        TsrTaquinGame game = tsr_taquin_record_replay(record, n);
        TsrSide direction = TSR_SIDE_RIGHT;

        tsr_taquin_slide_for_key(record->keys->data[n - 1], &direction);
        g_autofree char *caption = g_strdup_printf("%d %s", game.board.tiles[game.moved_to],
                                                   tsr_side_get_arrow(direction));
        figure.board = game.board;
        figure.moved = game.moved_to;
        tsr_sheet_add_picture(sheet, &figure.base, caption);
    }
}
