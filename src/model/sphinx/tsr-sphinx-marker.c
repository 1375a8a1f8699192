#include "tsr-sphinx-marker.h"

#include "base/tsr-i18n.h"
#include "tsr-solution-count.h"
#include "tsr-sphinx-document.h"

#define KEY "tile"

static TsrSilhouette *silhouette_of(const TsrExercise *exercise)
{
    return tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(exercise->document));
}

static void append_tile(GString *text, const TsrExercise *exercise, const TsrPlacement *tile)
{
    g_autofree char *line = tsr_silhouette_dup_tile(silhouette_of(exercise), tile);

    g_string_append_printf(text, "%s\n", line);
}

static void solve(TsrExercise *exercise, TsrJob *job)
{
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette_of(exercise));
    GString *text = g_string_new(counted->solutions->len == 0 ? TSR_NO_SOLUTION : "");

    for (int tile = 0; counted->solutions->len > 0 && tile < TSR_N_TILES; tile++)
        append_tile(text, exercise, &tsr_solution_count_get_solution(counted, 0)->tiles[tile]);
    exercise->model = g_string_free(text, FALSE);
}

/* It is read as the "tile:" lines of a figure's file are. */
static gboolean read_tiles(const TsrExercise *exercise, const char *answer, TsrTable *table,
                           GError **error)
{
    static const TsrSyntax SYNTAX = {.no_title = TRUE};
    g_auto(GStrv) lines = g_strsplit(answer, "\n", -1);
    GString *keyed = g_string_new(NULL);

    for (GStrv line = lines; *line != NULL; line++)
        g_string_append_printf(keyed, "%s%s\n", *g_strstrip(*line) != '\0' ? KEY ": " : "", *line);

    g_autoptr(GBytes) bytes = g_string_free_to_bytes(keyed);
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, "", &SYNTAX, error);

    return reader != NULL && tsr_table_read(table, silhouette_of(exercise), KEY, reader, error);
}

TsrTable tsr_sphinx_marker_read(const TsrExercise *exercise, const char *answer)
{
    TsrTable table = {0};

    read_tiles(exercise, answer, &table, NULL);
    return table;
}

/* The replay lays the tiles in the order of their letters, so it is the last of a clash that errs.
 */
static void blame_clash(TsrMark *mark, const TsrTable *table, const TsrSilhouette *silhouette)
{
    TsrTable so_far = {0};

    for (TsrTile tile = 0; (int)tile < TSR_N_TILES; tile++) {
        if (!tsr_table_has(table, (int)tile))
            continue;
        tsr_table_put(&so_far, &table->tiles[tile]);

        TsrClashes clashes = tsr_table_find_clashes(&so_far, silhouette);
        guint step = tsr_table_count(&so_far);

        if (clashes.overhanging != 0)
            tsr_mark_blame(mark, step, _("A tile sticks out of the figure."),
                           _("Tile %c sticks out of the figure."), tsr_tile_get_letter(tile));
        else if (clashes.overlapping != 0)
            tsr_mark_blame(mark, step, _("Two tiles overlap."), _("Tile %c overlaps another."),
                           tsr_tile_get_letter(tile));
    }
}

static TsrMark mark(TsrExercise *exercise, const char *answer, TsrJob *job)
{
    g_autoptr(GError) error = NULL;
    TsrTable table = {0};
    gboolean is_read = read_tiles(exercise, answer, &table, &error);
    guint n_down = tsr_table_count(&table);
    TsrMark mark = {TSR_RESULT_WRONG};
    guint line = 0;

    if (!is_read) {
        tsr_error_get_problem(error, &line);
        tsr_mark_blame(&mark, n_down, _("The answer cannot be read."),
                       _("Line %u is not a tile that can lie on this figure."), line);
    } else if (tsr_table_is_won(&table, silhouette_of(exercise))) {
        mark.is_finished = TRUE;
        tsr_mark_set_share(&mark, 1, 1);
    } else {
        blame_clash(&mark, &table, silhouette_of(exercise));
        tsr_mark_blame(&mark, n_down, _("The task is not finished."),
                       _("Tiles that are down: %u of the seven."), n_down);
    }
    return mark;
}

static char *dup_answer(const TsrExercise *exercise, TsrDocument *played)
{
    const TsrTable *table = tsr_sphinx_document_get_table(TSR_SPHINX_DOCUMENT(played));
    GString *text = g_string_new(NULL);

    for (int tile = 0; tile < TSR_N_TILES; tile++)
        if (tsr_table_has(table, tile))
            append_tile(text, exercise, &table->tiles[tile].placement);
    return g_string_free(text, FALSE);
}

static TsrDocument *dup_played(const TsrExercise *exercise, const char *answer)
{
    TsrDocument *played = tsr_document_copy(exercise->document);
    TsrTable table = tsr_sphinx_marker_read(exercise, answer);

    tsr_document_apply(played, tsr_sphinx_document_move_tiles(TSR_SPHINX_DOCUMENT(played), &table));
    return played;
}

const TsrMarker TSR_SPHINX_MARKER = {solve, mark, dup_answer, dup_played, .may_have_none = TRUE};
