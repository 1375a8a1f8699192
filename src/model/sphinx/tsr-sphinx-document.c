#include "tsr-sphinx-document.h"

#include "tsr-macros.h"

struct _TsrSphinxDocument {
    TsrDocument parent_instance;
    TsrFigure *figure;
};

G_DEFINE_FINAL_TYPE(TsrSphinxDocument, tsr_sphinx_document, TSR_TYPE_DOCUMENT)

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    TsrSphinxDocument *self = TSR_SPHINX_DOCUMENT(document);

    self->figure = tsr_figure_read(reader, error);
    return self->figure != NULL;
}

static void write_text(TsrDocument *document, GString *text)
{
    tsr_rings_write(TSR_SPHINX_DOCUMENT(document)->figure->rings, text);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(TsrFigure *, TSR_SPHINX_DOCUMENT(document)->figure,
             TSR_SPHINX_DOCUMENT(other)->figure);
}

static void tsr_sphinx_document_finalize(GObject *object)
{
    g_clear_pointer(&TSR_SPHINX_DOCUMENT(object)->figure, tsr_figure_unref);
    G_OBJECT_CLASS(tsr_sphinx_document_parent_class)->finalize(object);
}

static void tsr_sphinx_document_class_init(TsrSphinxDocumentClass *klass)
{
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_sphinx_document_finalize;
    document_class->suffix = ".sphinx";
    document_class->syntax = (TsrSyntax){.keys = {"outline", "hole", "path"}};
    document_class->recognise = tsr_rings_recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->exchange = exchange;
}

static void tsr_sphinx_document_init(TsrSphinxDocument *self)
{
}

TsrFigure *tsr_sphinx_document_get_figure(TsrSphinxDocument *self)
{
    return self->figure;
}
