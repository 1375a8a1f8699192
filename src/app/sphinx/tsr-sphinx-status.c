/* The headline and the note. */
#include "tsr-sphinx-page-private.h"

#include "base/tsr-i18n.h"

static void append_counts(GString *text, guint total, guint distinct)
{
    if (total == 0)
        g_string_append(text, _("No solution"));
    else
        g_string_append_printf(
            text, ngettext("%u solution (%u distinct)", "%u solutions (%u distinct)", total), total,
            distinct);
}

/* The solution count, unless it is not ready or is to be kept secret. */
static const TsrSolutionCount *get_public_solution_count(TsrSphinxPage *self)
{
    return tsr_page_get_hide_answers(TSR_PAGE(self)) ? NULL : self->counting.answer;
}

static void append_why_none(GString *note, const TsrSilhouette *silhouette)
{
    g_autofree char *area = tsr_silhouette_dup_area(silhouette);

    if (tsr_silhouette_has_right_area(silhouette))
        g_string_append(
            note,
            _("The area is right, but the tiles cannot make this shape. Solve shows the search that proves it."));
    else
        g_string_append_printf(
            note, _("The tiles add up to %d times tile A, but the figure’s area is %s."),
            TSR_TILES_AREA, area);
}

/* Tiles */

static void append_letters(GString *note, const char *label, guint tiles)
{
    if (tiles == 0)
        return;
    g_string_append(note, label);
    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if ((tiles & 1U << tile) != 0)
            g_string_append_printf(note, " %c", tsr_tile_get_letter((TsrTile)tile));
    g_string_append(note, ". ");
}

static void write_progress(const TsrSphinxFigure *mat, GString *headline, GString *note)
{
    guint n = tsr_table_count(&mat->table);

    g_string_append_printf(headline, ngettext("%u of 7 tiles down", "%u of 7 tiles down", n), n);
    append_letters(note, _("Overlapping:"), mat->clashes.overlapping);
    append_letters(note, _("Over the edge:"), mat->clashes.overhanging);
}

static void write_hint(TsrSphinxPage *self, GString *headline, GString *note)
{
    const TsrSphinxHint *hint = &self->hint;

    if (hint->n_left > 0) {
        g_string_append_printf(headline,
                               ngettext("%u solution remains", "%u solutions remain", hint->n_left),
                               hint->n_left);
        if (self->hint_stage == TSR_HINT_PLACE)
            g_string_append_printf(note, _("Tile %c can go where it is outlined."),
                                   tsr_tile_get_letter(hint->next.tile));
        else
            g_string_append(note, _("Press Hint again to be shown a tile to place."));
    } else if (hint->take_back != TSR_NO_TILE) {
        g_string_append(headline, _("No solution remains"));
        g_string_append_printf(
            note,
            ngettext("Take back tile %c, which is ringed. Only %u tile has to move.",
                     "Take back tile %c, which is ringed. At least %u tiles have to move.",
                     hint->n_wrong),
            tsr_tile_get_letter((TsrTile)hint->take_back), hint->n_wrong);
    } else {
        g_string_append(headline, _("No solution"));
        append_why_none(note, self->silhouette);
    }
}

static void write_play(TsrSphinxPage *self, gboolean won, GString *headline, GString *note)
{
    const TsrSolutionCount *counted = get_public_solution_count(self);

    if (won) {
        g_string_append(headline, _("Solved!"));
        if (counted != NULL)
            g_string_append_printf(note,
                                   ngettext("The figure has %u solution, and this is it.",
                                            "This is one of the figure’s %u solutions.",
                                            counted->solutions->len),
                                   counted->solutions->len);
    } else if (self->hint_stage != TSR_HINT_NONE && !self->hand.carrying &&
               self->counting.answer != NULL) {
        write_hint(self, headline, note);
    } else {
        write_progress(&self->playing, headline, note);
        if (note->len == 0)
            g_string_append(note,
                            _("Drag the tiles from the tray, and fill the figure with all seven."));
    }
}

/* Designing */

static void write_solution_count(TsrSphinxPage *self, const TsrSilhouette *silhouette,
                                 GString *headline, GString *note)
{
    const TsrSolutionCount *counted = get_public_solution_count(self);
    g_autofree char *area = tsr_silhouette_dup_area(silhouette);

    g_string_append_printf(headline, _("Area %s of %d"), area, TSR_TILES_AREA);
    if (counted == NULL)
        return;
    g_string_append(headline, TSR_BETWEEN);
    append_counts(headline, counted->solutions->len, counted->distinct);
    if (counted->solutions->len == 0)
        append_why_none(note, silhouette);
    else
        g_string_append_printf(note, "%s. ",
                               tsr_grade_get_name(tsr_solution_count_get_grade(counted)));
}

static void write_building(TsrSphinxPage *self, GString *headline, GString *note)
{
    if (self->traced != NULL && !self->hand.carrying) {
        write_solution_count(self, self->traced, headline, note);
        g_string_append(note, _("Take Silhouette makes this shape the figure."));
        return;
    }
    write_progress(&self->building, headline, note);
    if (note->len == 0)
        g_string_append(note,
                        _("Arrange all seven tiles into a picture, and then take its silhouette."));
}

/* A remark is worded as part of an error message. */
static void append_sentence(GString *note, const char *remark)
{
    g_string_append_unichar(note, g_unichar_totitle(g_utf8_get_char(remark)));
    g_string_append_printf(note, "%s. ", g_utf8_next_char(remark));
}

static void write_sketch(TsrSphinxPage *self, GString *headline, GString *note)
{
    const TsrSketch *sketch = tsr_sphinx_page_get_sketch(self);
    gboolean typing = self->tool == TSR_SPHINX_TOOL_TYPE;

    if (sketch->remark != NULL)
        append_sentence(note, sketch->remark);
    if (sketch->silhouette != NULL) {
        write_solution_count(self, sketch->silhouette, headline, note);
        if (typing && *gtk_editable_get_text(self->path_entry) == '\0')
            g_string_assign(
                note,
                _("This figure is not one path of exact sides. What you type will replace it."));
    } else if (sketch->rings->len == 0) {
        g_string_append(headline, _("A blank sheet"));
        g_string_append(note, typing ? _("Type the sides and angles.")
                                     : _("Click the corners of an outline, one after another."));
    } else {
        g_string_append(headline, sketch->open && !typing ? _("The outline is not closed")
                                                          : _("This is not a figure yet"));
        if (sketch->open && !typing)
            g_string_append(
                note, _("Click the next corner, or the ringed one to close it. Esc gives it up."));
    }
}

/* Solving */

static void write_search(TsrSphinxPage *self, GString *headline, GString *note)
{
    const TsrSearches *searches = self->searches.answer;
    const TsrSphinxResult *result = tsr_sphinx_page_get_result(self);
    TsrSearchAct act = self->searching.moment.act;

    if (result == NULL || tsr_page_get_hide_answers(TSR_PAGE(self)) ||
        (act == TSR_SEARCH_BEGIN && !self->asked)) {
        g_string_append(headline, _("Backtracking"));
        g_string_append(
            note, self->searches.error != NULL
                      ? _("The search was cancelled. Show Solution runs it again.")
                      : _("Step through the search on the timeline, or press Show Solution."));
        return;
    }
    if (act == TSR_SEARCH_SOLVED)
        g_string_append_printf(headline, _("Solution %u of %u (%u distinct)"),
                               tsr_sphinx_page_get_solution(self) + 1, result->solutions->len,
                               result->distinct->len);
    else
        append_counts(headline, result->solutions->len, result->distinct->len);

    if (!tsr_silhouette_has_right_area(self->silhouette))
        append_why_none(note, self->silhouette);
    else if (self->view == TSR_SPHINX_VIEW_DISTINCT && result->solutions->len > 0)
        g_string_append(
            note, _("Turning or mirroring the whole figure makes all the others from these."));
    else
        g_string_append_printf(
            note, _("Nodes in the whole tree: %u by the tightest corner, %u by the lowest."),
            tsr_sphinx_result_count_laid(searches->by_rule[TSR_CORNER_TIGHTEST]),
            tsr_sphinx_result_count_laid(searches->by_rule[TSR_CORNER_LOWEST]));
}

void tsr_sphinx_page_show_status(TsrSphinxPage *self)
{
    g_autoptr(GString) headline = g_string_new(NULL);
    g_autoptr(GString) note = g_string_new(NULL);
    gboolean won = self->mode == TSR_SPHINX_PLAY && !self->hand.carrying &&
                   tsr_table_is_won(&self->playing.table, self->silhouette);

    if (self->mode == TSR_SPHINX_PLAY)
        write_play(self, won, headline, note);
    else if (self->mode == TSR_SPHINX_SOLVE)
        write_search(self, headline, note);
    else if (self->tool == TSR_SPHINX_TOOL_TILES)
        write_building(self, headline, note);
    else
        write_sketch(self, headline, note);
    tsr_status_bar_show(self->status, headline->str, note->str);
    tsr_figure_view_set_message(tsr_page_get_view(TSR_PAGE(self)),
                                won ? _("The figure is filled!") : NULL, GTK_ALIGN_START);
}
