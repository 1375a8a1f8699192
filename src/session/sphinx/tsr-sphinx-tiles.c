#include "tsr-sphinx-tiles.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

struct _TsrSphinxTiles {
    TsrMat parent_instance;
    TsrSilhouette *traced; /* the shape of the tiles, or NULL */
    TsrTable taken;        /* the tiles as they were at Take Silhouette */
};

G_DEFINE_FINAL_TYPE(TsrSphinxTiles, tsr_sphinx_tiles, TSR_TYPE_MAT)

typedef struct {
    TsrMove base;
    TsrTable table;
} Arranging;

static void arranging_swap(TsrMove *move, gpointer mode)
{
    TsrSphinxTiles *self = mode;
    TsrMat *mat = mode;
    const TsrSilhouette *bench = mat->figure->silhouette;

    TSR_SWAP(TsrTable, ((Arranging *)move)->table, mat->table);
    g_clear_pointer(&self->traced, tsr_silhouette_unref);
    if (mat->table.down == TSR_ALL_TILES &&
        tsr_table_find_clashes(&mat->table, bench).overlapping == 0)
        self->traced =
            tsr_silhouette_new(tsr_table_trace(&mat->table, bench->unit), "", NULL, NULL);
}

static void set_table(TsrMat *mat, const TsrTable *table)
{
    Arranging move = {{arranging_swap}, *table};

    if (!tsr_table_equal(table, &mat->table))
        tsr_history_apply(mat->history, g_memdup2(&move, sizeof move));
}

TsrTable tsr_sphinx_tiles_get_unfinished(TsrSphinxTiles *self)
{
    return tsr_table_equal(&TSR_MAT(self)->table, &self->taken) ? (TsrTable){0}
                                                                : TSR_MAT(self)->table;
}

void tsr_sphinx_tiles_resume(TsrSphinxTiles *self, const TsrTable *table)
{
    tsr_mat_let_go(TSR_MAT(self));
    set_table(TSR_MAT(self), table);
    tsr_history_clear(TSR_MAT(self)->history);
    self->taken = (TsrTable){0};
}

void tsr_sphinx_tiles_take(TsrSphinxTiles *self)
{
    if (self->traced == NULL)
        return;
    self->taken = TSR_MAT(self)->table;
    tsr_sphinx_commit(self, self->traced);
}

static void on_take_silhouette(TsrSphinxTiles *self)
{
    tsr_sphinx_tiles_take(self);
    g_object_set(TSR_MODE(self)->session, "mode", "play", NULL);
}

static void show(TsrMode *mode, TsrDisplay *display)
{
    TsrSilhouette *traced = TSR_SPHINX_TILES(mode)->traced;
    TsrMat *mat = TSR_MAT(mode);

    tsr_mat_show_tiles(mat);
    tsr_display_enable(display, "take-silhouette", traced != NULL);
    if (traced == NULL || tsr_mat_is_carrying(mat)) {
        tsr_mat_write_progress(
            mat, display,
            _("Arrange all seven tiles into a picture, and then take its silhouette."));
        return;
    }
    tsr_sphinx_write_design(mode, mat->counting, traced, display);
    g_string_append(display->note, _("Take Silhouette makes this shape the figure."));
}

static TsrHistory *get_history(TsrMode *mode, gboolean for_redo)
{
    return tsr_sphinx_prefer_history(TSR_MAT(mode)->history, for_redo);
}

static void tsr_sphinx_tiles_finalize(GObject *object)
{
    g_object_unref(TSR_MAT(object)->history);
    g_clear_pointer(&TSR_SPHINX_TILES(object)->traced, tsr_silhouette_unref);
    G_OBJECT_CLASS(tsr_sphinx_tiles_parent_class)->finalize(object);
}

static void tsr_sphinx_tiles_class_init(TsrSphinxTilesClass *klass)
{
    static const TsrAction ACTIONS[] = {{"take-silhouette", G_CALLBACK(on_take_silhouette)},
                                        {NULL}};
    TsrModeClass *mode_class = TSR_MODE_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_sphinx_tiles_finalize;
    klass->parent_class.set_table = set_table;
    mode_class->id = "tiles";
    mode_class->actions = ACTIONS;
    mode_class->show = show;
    mode_class->get_history = get_history;
}

static void tsr_sphinx_tiles_init(TsrSphinxTiles *self)
{
    g_autoptr(TsrSketch) bench = tsr_design_new_bench();

    tsr_mat_set_silhouette(TSR_MAT(self), bench->silhouette);
    TSR_MAT(self)->figure->is_bare = TRUE;
    TSR_MAT(self)->history = tsr_history_new(self);
    g_signal_connect_swapped(TSR_MAT(self)->history, "changed", G_CALLBACK(tsr_mode_emit_changed),
                             self);
}
