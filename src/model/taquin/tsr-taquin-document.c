#include "tsr-taquin-document.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "taquin/format/tsr-keys-format.h"
#include "taquin/format/tsr-taquin-format.h"

struct _TsrTaquinDocument {
    TsrDocument parent_instance;
    TsrTaquinRecord record;
    TsrPhoto *photo;
    guint goalless_line; /* 0 once there is a goal */
};

G_DEFINE_FINAL_TYPE(TsrTaquinDocument, tsr_taquin_document, TSR_TYPE_DOCUMENT)

static TsrTaquinRecord *record_of(gpointer document)
{
    return &TSR_TAQUIN_DOCUMENT(document)->record;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    TsrTaquinDocument *self = TSR_TAQUIN_DOCUMENT(document);

    return tsr_taquin_format_read(&self->record, &self->goalless_line, reader, error) &&
           tsr_photo_read(&self->photo, reader, error);
}

static void write_text(TsrDocument *document, GString *text)
{
    const TsrTaquinDocument *self = TSR_TAQUIN_DOCUMENT(document);

    tsr_taquin_format_write(&self->record, self->goalless_line == 0, text);
    if (self->photo != NULL)
        g_string_append(text, self->photo->text);
}

static gboolean read_keys(TsrDocument *document, GBytes *bytes, const char *source, GError **error)
{
    return tsr_keys_read(record_of(document), bytes, source, error);
}

static GBytes *write_keys(TsrDocument *document, GError **error)
{
    return tsr_keys_write(record_of(document), error);
}

static gboolean holds_all_in_keys(TsrDocument *document)
{
    return TSR_TAQUIN_DOCUMENT(document)->photo == NULL;
}

/* Begins `record` at `start`, and reads the keys of `from`. Returns whether it took them all. */
static gboolean replay(TsrTaquinRecord *record, const TsrTaquin *start, const TsrTaquinRecord *from)
{
    tsr_taquin_record_init(record, start);
    for (guint i = 0; i < from->keys->len; i++)
        if (!tsr_taquin_record_append(record, from->keys->data[i]))
            return FALSE;
    return TRUE;
}

static void copy(TsrDocument *document, TsrDocument *original)
{
    TsrTaquinDocument *self = TSR_TAQUIN_DOCUMENT(document);
    const TsrTaquinDocument *from = TSR_TAQUIN_DOCUMENT(original);
    g_autofree char *moves = tsr_taquin_record_dup_moves(&from->record);

    /* As in its text, only the keys that moved a tile are kept. */
    tsr_taquin_record_init(&self->record, tsr_taquin_record_get_start(&from->record));
    for (const char *key = moves; *key != '\0'; key++)
        tsr_taquin_record_append(&self->record, (guint8)*key);
    self->photo = from->photo != NULL ? tsr_photo_ref(from->photo) : NULL;
    self->goalless_line = from->goalless_line;
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(TsrTaquinRecord, *record_of(document), *record_of(other));
    TSR_SWAP(TsrPhoto *, TSR_TAQUIN_DOCUMENT(document)->photo, TSR_TAQUIN_DOCUMENT(other)->photo);
}

static void tsr_taquin_document_finalize(GObject *object)
{
    tsr_taquin_record_clear(record_of(object));
    g_clear_pointer(&TSR_TAQUIN_DOCUMENT(object)->photo, tsr_photo_unref);
    G_OBJECT_CLASS(tsr_taquin_document_parent_class)->finalize(object);
}

static void tsr_taquin_document_class_init(TsrTaquinDocumentClass *klass)
{
    static const TsrRawFormat KEYS = {tsr_keys_matches_name, tsr_keys_matches_content, read_keys,
                                      write_keys, holds_all_in_keys};
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_taquin_document_finalize;
    document_class->suffix = TSR_TAQUIN_SUFFIX;
    document_class->syntax = TSR_TAQUIN_SYNTAX;
    document_class->raw = &KEYS;
    document_class->recognise = tsr_taquin_format_recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->copy = copy;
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

TsrPhoto *tsr_taquin_document_get_photo(TsrTaquinDocument *self)
{
    return self->photo;
}

guint tsr_taquin_document_get_goalless_line(TsrTaquinDocument *self)
{
    return self->goalless_line;
}

gboolean tsr_taquin_document_give_goal(TsrTaquinDocument *self, const TsrGoal *goal, GError **error)
{
    TsrTaquin start = *tsr_taquin_document_get_start(self);
    TsrTaquinRecord record;

    if (!tsr_goal_apply(goal, &start)) {
        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("the goal must have the size of the start, which is %d by %d"), start.columns,
                    start.rows);
        return FALSE;
    }

    gboolean fits = replay(&record, &start, &self->record);
    if (fits) {
        TSR_SWAP(TsrTaquinRecord, record, self->record);
        self->goalless_line = 0;
    } else {
        g_set_error(error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
                    _("move %u wins the game, but more moves follow it"), record.end.moves);
    }
    tsr_taquin_record_clear(&record);
    return fits;
}

typedef struct {
    TsrMove base;
    TsrPhoto *photo;
} NewPhoto;

static void new_photo_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(TsrPhoto *, ((NewPhoto *)move)->photo, TSR_TAQUIN_DOCUMENT(subject)->photo);
}

static void new_photo_clear(TsrMove *move)
{
    g_clear_pointer(&((NewPhoto *)move)->photo, tsr_photo_unref);
}

TsrMove *tsr_taquin_document_move_set_photo(TsrTaquinDocument *self, TsrPhoto *photo)
{
    if (photo == self->photo)
        return NULL;

    NewPhoto move = {{new_photo_swap, new_photo_clear},
                     photo != NULL ? tsr_photo_ref(photo) : NULL};
    return g_memdup2(&move, sizeof move);
}

/* This move swaps the whole record. */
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

/* This one swaps everything after the first `kept` keys for another ending. */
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
