#include "tsr-sphinx-document.h"

#include "base/tsr-macros.h"
#include "tsr-design-format.h"
#include "tsr-notation.h"

typedef struct {
    TsrSilhouette *silhouette;
    TsrTable table;
} Puzzle;

struct _TsrSphinxDocument {
    TsrDocument parent_instance;
    Puzzle puzzle;
};

G_DEFINE_FINAL_TYPE(TsrSphinxDocument, tsr_sphinx_document, TSR_TYPE_DOCUMENT)

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    Puzzle *puzzle = &TSR_SPHINX_DOCUMENT(document)->puzzle;
    TsrRings *rings = tsr_rings_read(reader, error);

    puzzle->silhouette =
        rings != NULL ? tsr_silhouette_new(rings, reader->source, NULL, error) : NULL;
    if (puzzle->silhouette == NULL)
        tsr_exact_explain_error(reader, error);

    g_auto(TsrDesign) design = {0};
    if (puzzle->silhouette == NULL ||
        !tsr_table_read(&puzzle->table, puzzle->silhouette, TSR_TILE_KEY, reader, error) ||
        !tsr_design_read(&design, reader, error))
        return FALSE;
    reader->progress = tsr_design_dup_text(&design);
    return TRUE;
}

static void write_text(TsrDocument *document, GString *text)
{
    const Puzzle *puzzle = &TSR_SPHINX_DOCUMENT(document)->puzzle;

    tsr_rings_write(puzzle->silhouette->rings, text);
    tsr_table_write(&puzzle->table, puzzle->silhouette, TSR_TILE_KEY, text);
}

static void copy(TsrDocument *document, TsrDocument *from)
{
    TSR_SPHINX_DOCUMENT(document)->puzzle = TSR_SPHINX_DOCUMENT(from)->puzzle;
    tsr_silhouette_ref(TSR_SPHINX_DOCUMENT(document)->puzzle.silhouette);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(Puzzle, TSR_SPHINX_DOCUMENT(document)->puzzle, TSR_SPHINX_DOCUMENT(other)->puzzle);
}

static void tsr_sphinx_document_finalize(GObject *object)
{
    g_clear_pointer(&TSR_SPHINX_DOCUMENT(object)->puzzle.silhouette, tsr_silhouette_unref);
    G_OBJECT_CLASS(tsr_sphinx_document_parent_class)->finalize(object);
}

static void tsr_sphinx_document_class_init(TsrSphinxDocumentClass *klass)
{
    static const char *const KEYS[] = {"outline",    "hole",          "path",
                                       TSR_TILE_KEY, TSR_DESIGN_KEYS, NULL};
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_sphinx_document_finalize;
    document_class->suffix = ".sphinx";
    document_class->syntax = (TsrSyntax){.keys = KEYS};
    document_class->recognise = tsr_rings_recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->copy = copy;
    document_class->exchange = exchange;
}

static void tsr_sphinx_document_init(TsrSphinxDocument *self)
{
}

TsrDocument *tsr_sphinx_document_new(TsrSilhouette *silhouette)
{
    TsrSphinxDocument *self = g_object_new(TSR_TYPE_SPHINX_DOCUMENT, NULL);

    self->puzzle.silhouette = tsr_silhouette_ref(silhouette);
    return TSR_DOCUMENT(self);
}

TsrSilhouette *tsr_sphinx_document_get_silhouette(TsrSphinxDocument *self)
{
    return self->puzzle.silhouette;
}

const TsrTable *tsr_sphinx_document_get_table(TsrSphinxDocument *self)
{
    return &self->puzzle.table;
}

typedef struct {
    TsrMove base;
    Puzzle puzzle;
    char *progress; /* NULL if the move leaves that alone */
} Change;

static void change_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(Puzzle, ((Change *)move)->puzzle, TSR_SPHINX_DOCUMENT(subject)->puzzle);
    if (((Change *)move)->progress != NULL)
        tsr_document_swap_progress(subject, &((Change *)move)->progress);
}

static void change_clear(TsrMove *move)
{
    g_free(((Change *)move)->progress);
    tsr_silhouette_unref(((Change *)move)->puzzle.silhouette);
}

static TsrMove *change_new(TsrSilhouette *silhouette, const TsrTable *table, const char *progress)
{
    Change move = {
        {change_swap, change_clear}, {tsr_silhouette_ref(silhouette), *table}, g_strdup(progress)};
    return g_memdup2(&move, sizeof move);
}

TsrMove *tsr_sphinx_document_move_tiles(TsrSphinxDocument *self, const TsrTable *table)
{
    return tsr_table_equal(table, &self->puzzle.table)
               ? NULL
               : change_new(self->puzzle.silhouette, table, NULL);
}

TsrMove *tsr_sphinx_document_move_to_silhouette(TsrSphinxDocument *self, TsrSilhouette *silhouette)
{
    return tsr_rings_equal(self->puzzle.silhouette->rings, silhouette->rings)
               ? NULL
               : change_new(silhouette, &(TsrTable){0}, "");
}
