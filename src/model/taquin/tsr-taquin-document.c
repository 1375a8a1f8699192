#include "tsr-taquin-document.h"

#include "tsr-macros.h"
#include "tsr-taquin-format.h"

struct _TsrTaquinDocument {
    TsrDocument parent_instance;
    TsrTaquinRecord record;
    gboolean is_bare;
};

G_DEFINE_FINAL_TYPE(TsrTaquinDocument, tsr_taquin_document, TSR_TYPE_DOCUMENT)

static TsrTaquinRecord *record_of(gpointer document)
{
    return &TSR_TAQUIN_DOCUMENT(document)->record;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    TsrTaquinDocument *self = TSR_TAQUIN_DOCUMENT(document);

    self->is_bare = reader->notes.name == NULL;
    for (guint i = 0; i < reader->lines->len; i++)
        self->is_bare &= tsr_reader_get_line(reader, i)->key == NULL;
    return tsr_taquin_format_read(&self->record, reader, error);
}

static void write_text(TsrDocument *document, GString *text)
{
    tsr_taquin_format_write(record_of(document), text);
}

static gboolean read_keys(TsrDocument *document, GBytes *bytes, const char *source, GError **error)
{
    return tsr_keys_read(record_of(document), bytes, source, error);
}

static GBytes *write_keys(TsrDocument *document, GError **error)
{
    return tsr_keys_write(record_of(document), error);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(TsrTaquinRecord, *record_of(document), *record_of(other));
}

static void tsr_taquin_document_finalize(GObject *object)
{
    tsr_taquin_record_clear(record_of(object));
    G_OBJECT_CLASS(tsr_taquin_document_parent_class)->finalize(object);
}

static void tsr_taquin_document_class_init(TsrTaquinDocumentClass *klass)
{
    static const char *const TEXT_KEYS[] = {"goal", "moves", NULL};
    static const TsrRawFormat KEYS = {tsr_keys_matches_name, tsr_keys_matches_content, read_keys,
                                      write_keys};
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_document_finalize;
    document_class->suffix = ".taquin";
    document_class->syntax = (TsrSyntax){.keys = TEXT_KEYS};
    document_class->raw = &KEYS;
    document_class->recognise = tsr_taquin_format_recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->exchange = exchange;
}

static void tsr_taquin_document_init(TsrTaquinDocument *self)
{
}

const TsrTaquinRecord *tsr_taquin_document_get_record(TsrTaquinDocument *self)
{
    return &self->record;
}

TsrDocument *tsr_taquin_document_new(const TsrTaquin *start)
{
    TsrTaquinDocument *self = g_object_new(TSR_TYPE_TAQUIN_DOCUMENT, NULL);

    tsr_taquin_record_init(&self->record, start);
    return TSR_DOCUMENT(self);
}

const TsrTaquin *tsr_taquin_document_get_start(TsrTaquinDocument *self)
{
    return tsr_taquin_record_get_start(&self->record);
}

gboolean tsr_taquin_document_was_bare(TsrTaquinDocument *self)
{
    return self->is_bare;
}

/* One kind of move swaps the whole record. */
typedef struct {
    TsrMove base;
    TsrTaquinRecord record;
} NewStart;

static void new_start_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(TsrTaquinRecord, ((NewStart *)move)->record, *record_of(subject));
}

static void new_start_clear(TsrMove *move)
{
    tsr_taquin_record_clear(&((NewStart *)move)->record);
}

TsrMove *tsr_taquin_document_move_set_start(TsrTaquinDocument *self, const TsrTaquin *start)
{
    NewStart move = {{new_start_swap, new_start_clear}};

    if (tsr_taquin_equal(start, tsr_taquin_document_get_start(self)))
        return NULL;
    tsr_taquin_record_init(&move.record, start);
    return g_memdup2(&move, sizeof move);
}

/* The other swaps everything after the first `kept` keys for another ending. */
typedef struct {
    TsrMove base;
    guint kept;
    guint length;
    guint8 *ending;
} NewEnding;

static void new_ending_swap(TsrMove *base, gpointer subject)
{
    NewEnding *move = (NewEnding *)base;
    TsrTaquinRecord *record = record_of(subject);
    guint old_length = record->keys->len - move->kept;
    guint8 *old = old_length > 0 ? g_memdup2(record->keys->data + move->kept, old_length) : NULL;

    tsr_taquin_record_truncate(record, move->kept);
    for (guint i = 0; i < move->length; i++)
        tsr_taquin_record_append(record, move->ending[i]);
    g_free(move->ending);
    move->ending = old;
    move->length = old_length;
}

static void new_ending_clear(TsrMove *base)
{
    g_free(((NewEnding *)base)->ending);
}

static TsrMove *new_ending(guint kept, const guint8 *keys, guint length)
{
    NewEnding move = {{new_ending_swap, new_ending_clear}, kept, length, g_memdup2(keys, length)};
    return g_memdup2(&move, sizeof move);
}

TsrMove *tsr_taquin_document_move_press(TsrTaquinDocument *self, guint n_keys, guint8 key)
{
    const TsrTaquinRecord *record = &self->record;

    g_return_val_if_fail(n_keys <= record->keys->len, NULL);

    /* Only the last key of a record can have ended the game. */
    if (n_keys == TSR_TAQUIN_MAX_KEYS ||
        (n_keys == record->keys->len && record->end.state != TSR_GAME_PLAYING))
        return NULL;
    return new_ending(n_keys, &key, 1);
}

TsrMove *tsr_taquin_document_move_play(TsrTaquinDocument *self, guint n_keys, const char *keys)
{
    guint length = (guint)strlen(keys);

    if (n_keys > 0 && tsr_taquin_record_replay(&self->record, n_keys).state == TSR_GAME_QUIT)
        n_keys--;
    return length > 0 && n_keys + length <= TSR_TAQUIN_MAX_KEYS
               ? new_ending(n_keys, (const guint8 *)keys, length)
               : NULL;
}

TsrMove *tsr_taquin_document_move_restart(TsrTaquinDocument *self)
{
    return self->record.keys->len > 0 ? new_ending(0, NULL, 0) : NULL;
}
