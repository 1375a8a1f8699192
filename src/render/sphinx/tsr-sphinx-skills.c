#include "tsr-sphinx-skills.h"

#include "base/tsr-i18n.h"
#include "run/tsr-script-stepper.h"
#include "sphinx/tsr-sphinx-marker.h"
#include "sphinx/tsr-try-drill.h"
#include "tsr-run.h"
#include "tsr-sphinx-figure.h"

static TsrSilhouette *silhouette_of(TsrDocument *document)
{
    return tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document));
}

static TsrDocument *dup_bare(TsrDocument *document)
{
    return tsr_sphinx_document_new(silhouette_of(document));
}

static TsrRun *new_run(gpointer stepper, const TsrExercise *exercise, TsrDrawFunc *draw)
{
    TsrSphinxFigure figure = tsr_sphinx_figure(silhouette_of(exercise->document));

    figure.has_tray = TRUE;

    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Sphinx Figure"), draw);
    tsr_run_keep(run, "document", g_object_ref(exercise->document), g_object_unref);
    return run;
}

/* Solving. An answer does not say in what order its tiles were laid, so they go by their letters.
 */

static void draw_tiles(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrSphinxFigure *figure = (TsrSphinxFigure *)base;

    figure->table = *(const TsrTable *)tsr_run_get_kept(run, "table");
    for (int tile = TSR_N_TILES - 1;
         tsr_table_count(&figure->table) > tsr_stepper_get_position(stepper); tile--)
        tsr_table_lift(&figure->table, (TsrTile)tile);
    figure->clashes = tsr_table_find_clashes(&figure->table, figure->silhouette);
}

static TsrRun *replay_tiles(const TsrExercise *exercise, const char *answer)
{
    TsrTable table = tsr_sphinx_marker_read(exercise, answer);
    GStrv moves = g_new0(char *, TSR_N_TILES + 1);

    for (int tile = 0, n = 0; tile < TSR_N_TILES; tile++)
        if (tsr_table_has(&table, tile))
            moves[n++] = g_strdup_printf(_("Lay tile %c."), tsr_tile_get_letter((TsrTile)tile));

    TsrRun *run = new_run(
        tsr_script_stepper_new(moves, tsr_table_is_won(&table, silhouette_of(exercise->document))
                                          ? _("The tiles fill the figure.")
                                          : _("There are no more moves.")),
        exercise, draw_tiles);
    tsr_run_keep(run, "table", g_memdup2(&table, sizeof table), g_free);
    return run;
}

/* Tries */

static void draw_try(TsrRun *run, gpointer drill, TsrFigure *base, gboolean hide_answers)
{
    tsr_sphinx_figure_set_moment((TsrSphinxFigure *)base, tsr_try_drill_get_moment(drill),
                                 hide_answers);
}

static TsrRun *replay_tries(const TsrExercise *exercise, const char *answer)
{
    return new_run(tsr_exercise_dup_drill(exercise, answer), exercise, draw_try);
}

const TsrSkill TSR_SPHINX_SKILLS[] = {
    {"solve", N_("Fill the Figure"),
     N_("Drag the tiles from the tray, and fill the figure with all seven."), dup_bare, NULL, NULL,
     &TSR_SPHINX_MARKER, replay_tiles, &TSR_SPHINX_PRINTER, "tiles"},
    {"tightest-corner", N_("Be the Backtracking"),
     N_("Decide whether each tile that the search tries will fit."), dup_bare, NULL,
     tsr_try_drill_new, NULL, replay_tries, &TSR_TRIES_PRINTER, .shows_outcomes = TRUE},
    {NULL},
};
