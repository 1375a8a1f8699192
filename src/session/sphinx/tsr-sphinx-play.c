#include "tsr-sphinx-play.h"

#include "base/tsr-i18n.h"
#include "core/tsr-records.h"
#include "sphinx/tsr-sphinx-hint.h"

struct _TsrSphinxPlay {
    TsrMat parent_instance;
    enum { HINT_NONE, HINT_COUNT, HINT_PLACE } hint_stage;
};

G_DEFINE_FINAL_TYPE(TsrSphinxPlay, tsr_sphinx_play, TSR_TYPE_MAT)

static void set_table(TsrMat *mat, const TsrTable *table)
{
    g_autofree char *key = tsr_sphinx_dup_record_key(mat->figure->silhouette);

    TSR_SPHINX_PLAY(mat)->hint_stage = HINT_NONE;
    tsr_session_apply(TSR_MODE(mat)->session,
                      tsr_sphinx_document_move_tiles(tsr_sphinx_document_of(mat), table));
    if (!tsr_table_is_won(table, mat->figure->silhouette))
        return;
    tsr_mat_let_go(mat);
    if (!tsr_records_was_shown(key) && !tsr_session_is_task(TSR_MODE(mat)->session))
        tsr_records_offer(key, 0);
}

static void load(TsrMode *mode)
{
    TSR_MAT(mode)->table = *tsr_sphinx_document_get_table(tsr_sphinx_document_of(mode));
    tsr_mat_set_silhouette(TSR_MAT(mode), tsr_sphinx_silhouette_of(mode));
    TSR_SPHINX_PLAY(mode)->hint_stage = HINT_NONE;
}

/* A tile that has been suggested stays outlined until it is there, or another moves. */
static gboolean advice_holds(const TsrPlacement *advice, TsrTable before, TsrTable now)
{
    if (tsr_table_has(&now, advice->tile) &&
        tsr_placement_equal(advice, &now.tiles[advice->tile].placement))
        return FALSE;
    tsr_table_lift(&now, advice->tile);
    tsr_table_lift(&before, advice->tile);
    return tsr_table_equal(&now, &before);
}

/* Undo may move tiles while another mode is showing, and that must not go unseen. */
static void edited(TsrMode *mode)
{
    TsrMat *mat = TSR_MAT(mode);
    const TsrTable *table = tsr_sphinx_document_get_table(tsr_sphinx_document_of(mode));

    if (tsr_sphinx_silhouette_of(mode) != mat->figure->silhouette) {
        load(mode);
    } else if (!tsr_table_equal(table, &mat->table)) {
        if (!advice_holds(&mat->figure->advice, mat->table, *table))
            mat->figure->advice.n_sides = 0;
        mat->table = *table;
        TSR_SPHINX_PLAY(mode)->hint_stage = HINT_NONE;
        if (tsr_session_get_mode(mode->session) != mode)
            tsr_session_set_mode(mode->session, mode);
    }
}

static void enter(TsrMode *mode)
{
    TSR_SPHINX_PLAY(mode)->hint_stage = HINT_NONE;
}

gboolean tsr_sphinx_play_is_won(TsrSphinxPlay *self)
{
    TsrMat *mat = TSR_MAT(self);

    return !tsr_mat_is_carrying(mat) && tsr_table_is_won(&mat->table, mat->figure->silhouette);
}

static void on_hint(TsrSphinxPlay *self)
{
    self->hint_stage = self->hint_stage == HINT_NONE ? HINT_COUNT : HINT_PLACE;
}

static void write_hint(TsrSphinxPlay *self, const TsrSphinxHint *hint, GString *headline,
                       GString *note)
{
    if (hint->n_left > 0) {
        g_string_printf(headline,
                        ngettext("%u solution remains", "%u solutions remain", hint->n_left),
                        hint->n_left);
        if (self->hint_stage == HINT_PLACE)
            g_string_printf(note, _("Tile %c can go where it is outlined."),
                            tsr_tile_get_letter(hint->next.tile));
        else
            g_string_append(note, _("Press Hint again to be shown a tile to place."));
    } else if (hint->take_back != TSR_NO_TILE) {
        g_string_append(headline, _("No solution remains"));
        g_string_printf(
            note,
            ngettext("Take back tile %c, which is ringed. Only %u tile has to move.",
                     "Take back tile %c, which is ringed. At least %u tiles have to move.",
                     hint->n_wrong),
            tsr_tile_get_letter((TsrTile)hint->take_back), hint->n_wrong);
    } else {
        g_string_append(headline, _("No solution"));
        tsr_sphinx_write_why_none(note, tsr_sphinx_silhouette_of(self));
    }
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrSphinxPlay *self = TSR_SPHINX_PLAY(mode);
    TsrMat *mat = TSR_MAT(mode);
    const TsrSolutionCount *counted =
        tsr_sphinx_count(mat->counting, tsr_sphinx_silhouette_of(mode));
    gboolean is_won = tsr_sphinx_play_is_won(self);
    gboolean has_hint = self->hint_stage != HINT_NONE && counted != NULL;
    TsrSphinxHint hint = has_hint ? tsr_sphinx_hint(counted, &mat->table)
                                  : (TsrSphinxHint){.take_back = TSR_NO_TILE};

    tsr_mat_show_tiles(mat);
    mat->figure->take_back = hint.take_back;
    if (has_hint)
        mat->figure->advice = self->hint_stage == HINT_PLACE ? hint.next : (TsrPlacement){0};
    tsr_display_enable(display, "hint", !is_won);

    if (tsr_mat_is_carrying(mat) || !(is_won || has_hint)) {
        tsr_mat_write_progress(
            mat, display, _("Drag the tiles from the tray, and fill the figure with all seven."));
    } else if (!is_won) {
        write_hint(self, &hint, display->headline, display->note);
    } else {
        display->banner = _("Solved!");
        tsr_mat_write_progress(mat, display, "");
        if (counted != NULL && !tsr_session_hides_answers(mode->session))
            g_string_printf(display->note,
                            ngettext("The figure has %u solution, and this is it.",
                                     "This is one of the figure’s %u solutions.",
                                     counted->solutions->len),
                            counted->solutions->len);
    }
}

static void tsr_sphinx_play_class_init(TsrSphinxPlayClass *klass)
{
    static const TsrAction ACTIONS[] = {{"hint", G_CALLBACK(on_hint)}, {NULL}};
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    klass->parent_class.set_table = set_table;
    mode_class->id = "play";
    mode_class->actions = ACTIONS;
    mode_class->load = load;
    mode_class->edited = edited;
    mode_class->enter = enter;
    mode_class->show = show;
}

static void tsr_sphinx_play_init(TsrSphinxPlay *self)
{
}
