#include "tsr-program-document.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "program/basic/tsr-basic.h"
#include "program/i4004/tsr-4004-mnemonics.h"
#include "text/tsr-text.h"

typedef struct {
    GString *source;
} TsrProgramDocumentPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrProgramDocument, tsr_program_document, TSR_TYPE_DOCUMENT)

static GString **source_of(gpointer document)
{
    TsrProgramDocumentPrivate *priv = tsr_program_document_get_instance_private(document);
    return &priv->source;
}

static gboolean read_verbatim(TsrDocument *document, const char *text, const char *source,
                              GError **error)
{
    g_string_assign(*source_of(document), text);
    /* A last line end is not counted, since a lesson adds one. */
    gsize length = strlen(text) - (g_str_has_suffix(text, "\n") ? 1 : 0);
    return length <= (gsize)TSR_PROGRAM_MAX_KIB << 10 ||
           tsr_fail_at(error, source, 1, _("the limit for a program is %d KiB"),
                       TSR_PROGRAM_MAX_KIB);
}

static void write_text(TsrDocument *document, GString *text)
{
    g_string_append(text, (*source_of(document))->str);
}

static void copy(TsrDocument *document, TsrDocument *from)
{
    g_string_assign(*source_of(document), (*source_of(from))->str);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(GString *, *source_of(document), *source_of(other));
}

static void tsr_program_document_finalize(GObject *object)
{
    g_string_free(*source_of(object), TRUE);
    G_OBJECT_CLASS(tsr_program_document_parent_class)->finalize(object);
}

static void tsr_program_document_class_init(TsrProgramDocumentClass *klass)
{
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_program_document_finalize;
    document_class->read_verbatim = read_verbatim;
    document_class->write = write_text;
    document_class->copy = copy;
    document_class->exchange = exchange;
}

static void tsr_program_document_init(TsrProgramDocument *self)
{
    *source_of(self) = g_string_new(NULL);
}

TsrLanguage tsr_program_document_get_language(TsrProgramDocument *self)
{
    return TSR_PROGRAM_DOCUMENT_GET_CLASS(self)->language;
}

const char *tsr_program_document_get_source(TsrProgramDocument *self)
{
    return (*source_of(self))->str;
}

gboolean tsr_program_document_is_native(TsrProgramDocument *self)
{
    return tsr_language_is_native(tsr_program_document_get_language(self));
}

TsrProgram *tsr_program_document_translate(TsrProgramDocument *self)
{
    return tsr_program_new(tsr_program_document_get_language(self),
                           tsr_program_document_get_source(self));
}

/* This move keeps only the part that differs, so that much typing takes little memory. */
typedef struct {
    TsrMove base;
    gsize start;
    gsize length; /* of what it is to replace */
    char *text;
} Splice;

static void splice_swap(TsrMove *base, gpointer subject)
{
    Splice *move = (Splice *)base;
    GString *source = *source_of(subject);
    g_autofree char *text = move->text;

    move->text = g_strndup(source->str + move->start, move->length);
    g_string_insert(g_string_erase(source, (gssize)move->start, (gssize)move->length),
                    (gssize)move->start, text);
    move->length = strlen(text);
}

static void splice_clear(TsrMove *move)
{
    g_free(((Splice *)move)->text);
}

TsrMove *tsr_program_document_move_to(TsrProgramDocument *self, const char *source)
{
    TsrChange change = tsr_text_find_change(tsr_program_document_get_source(self), source);

    if (change.n_removed + change.n_added == 0)
        return NULL;

    Splice move = {{splice_swap, splice_clear},
                   change.start,
                   change.n_removed,
                   g_strndup(source + change.start, change.n_added)};
    return g_memdup2(&move, sizeof move);
}

/* A text is BASIC or assembly if most of its lines begin as that language's do. */

static gboolean mostly_begin_with(const TsrReader *reader, gboolean (*is_word)(const char *word))
{
    guint n_lines = 0;
    guint n_found = 0;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (*line->text == ';' || line->n_words == 0 || strchr(line->text, '=') != NULL)
            continue;
        n_lines++;
        if (is_word(line->words[0]) || (line->n_words > 1 && is_word(line->words[1])))
            n_found++;
    }
    return n_found > n_lines / 2;
}

struct _TsrBasicDocument {
    TsrProgramDocument parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrBasicDocument, tsr_basic_document, TSR_TYPE_PROGRAM_DOCUMENT)

static gboolean recognise_basic(const TsrReader *reader)
{
    return mostly_begin_with(reader, tsr_basic_is_keyword);
}

static void tsr_basic_document_class_init(TsrBasicDocumentClass *klass)
{
    TSR_DOCUMENT_CLASS(klass)->suffix = ".bas";
    TSR_DOCUMENT_CLASS(klass)->recognise = recognise_basic;
    TSR_PROGRAM_DOCUMENT_CLASS(klass)->language = TSR_LANGUAGE_BASIC;
}

static void tsr_basic_document_init(TsrBasicDocument *self)
{
}

struct _TsrAsmDocument {
    TsrProgramDocument parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrAsmDocument, tsr_asm_document, TSR_TYPE_PROGRAM_DOCUMENT)

static gboolean recognise_asm(const TsrReader *reader)
{
    return mostly_begin_with(reader, tsr_4004_is_mnemonic);
}

static void tsr_asm_document_class_init(TsrAsmDocumentClass *klass)
{
    TSR_DOCUMENT_CLASS(klass)->suffix = ".asm";
    TSR_DOCUMENT_CLASS(klass)->recognise = recognise_asm;
    TSR_PROGRAM_DOCUMENT_CLASS(klass)->language = TSR_LANGUAGE_4004;
}

static void tsr_asm_document_init(TsrAsmDocument *self)
{
}

/* It is Python or C if it has a line that only those have. */

static gboolean has_line_like(const TsrReader *reader, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

    for (guint i = 0; i < reader->lines->len; i++)
        if (g_regex_match(regex, tsr_reader_get_line(reader, i)->text, G_REGEX_MATCH_DEFAULT, NULL))
            return TRUE;
    return FALSE;
}

struct _TsrPythonDocument {
    TsrProgramDocument parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrPythonDocument, tsr_python_document, TSR_TYPE_PROGRAM_DOCUMENT)

static gboolean recognise_python(const TsrReader *reader)
{
    return has_line_like(reader, "[=(,\\[] *(input\\(|sys\\.stdin)");
}

static void tsr_python_document_class_init(TsrPythonDocumentClass *klass)
{
    TSR_DOCUMENT_CLASS(klass)->suffix = ".py";
    TSR_DOCUMENT_CLASS(klass)->recognise = recognise_python;
    TSR_PROGRAM_DOCUMENT_CLASS(klass)->language = TSR_LANGUAGE_PYTHON;
}

static void tsr_python_document_init(TsrPythonDocument *self)
{
}

struct _TsrCDocument {
    TsrProgramDocument parent_instance;
};

G_DEFINE_FINAL_TYPE(TsrCDocument, tsr_c_document, TSR_TYPE_PROGRAM_DOCUMENT)

static gboolean recognise_c(const TsrReader *reader)
{
    return has_line_like(reader, "^\\s*(int|void) +main *\\(");
}

static void tsr_c_document_class_init(TsrCDocumentClass *klass)
{
    TSR_DOCUMENT_CLASS(klass)->suffix = ".c";
    TSR_DOCUMENT_CLASS(klass)->recognise = recognise_c;
    TSR_PROGRAM_DOCUMENT_CLASS(klass)->language = TSR_LANGUAGE_C;
}

static void tsr_c_document_init(TsrCDocument *self)
{
}
