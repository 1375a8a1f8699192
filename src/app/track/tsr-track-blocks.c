/* A block on the clipboard is a small board, with a comment that tells it from a whole one. */
#include "tsr-track-page-private.h"

#include "base/tsr-i18n.h"
#include "track/tsr-board-format.h"

#define BLOCK_MARK "block of pieces"

char *tsr_track_page_copy_block(TsrPage *page)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);

    tsr_track_page_release(self);
    if (!self->editor.has_selection)
        return NULL;

    g_autoptr(TsrBoard) block = tsr_board_copy_area(self->design, self->editor.selection);
    GString *text = g_string_new(NULL);

    tsr_board_format_write(block, text);
    g_string_append(text, "# " BLOCK_MARK "\n");
    return g_string_free(text, FALSE);
}

gboolean tsr_track_page_paste_block(TsrPage *page, TsrDocument *pasted)
{
    TsrTrackPage *self = TSR_TRACK_PAGE(page);
    const TsrBoard *block = tsr_track_document_get_board(TSR_TRACK_DOCUMENT(pasted));
    g_autofree char *remarks = tsr_document_dup_remarks(pasted);

    if (!g_str_equal(remarks, BLOCK_MARK))
        return FALSE;
    tsr_track_page_release(self);
    if (self->mode != TSR_MODE_EDIT)
        tsr_track_page_set_mode(self, TSR_MODE_EDIT);

    TsrCell corner =
        self->editor.has_selection ? self->editor.selection.corner : self->figure.cursor;
    gboolean fits = !tsr_board_has_piece_outside(block, tsr_area_of_board(self->design));

    tsr_track_page_take_design(self,
                               tsr_track_editor_paste(&self->editor, self->design, block, corner));
    self->figure.cursor = self->editor.selection.corner;
    tsr_track_page_choose_tool(self, "select");
    tsr_page_show_toast(
        page, fits ? _("Drag the block to where it should go, or press M and the arrow keys")
                   : _("The block is larger than the board, so some of it is left out"));
    return TRUE;
}
