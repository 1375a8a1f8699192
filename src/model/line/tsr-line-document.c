#include "tsr-line-document.h"

#include "tsr-i18n.h"
#include "tsr-macros.h"

struct _TsrLineDocument {
    TsrDocument parent_instance;
    TsrSegment segment;
};

G_DEFINE_FINAL_TYPE(TsrLineDocument, tsr_line_document, TSR_TYPE_DOCUMENT)

static TsrSegment *segment_of(gpointer document)
{
    return &TSR_LINE_DOCUMENT(document)->segment;
}

static gboolean recognise(const TsrReader *reader)
{
    guint inputs = 0;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        if (line->key == NULL && (!tsr_segment_takes_words(line->n_words) || ++inputs > 1))
            return FALSE;
    }
    return inputs == 1;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    gboolean found = FALSE;
    int ties = TSR_TIES_DIAGONAL;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (line->key == NULL) {
            if (found)
                return tsr_reader_fail(reader, line, error,
                                       _("a .line file holds one line, and this is a second"));
            if (!tsr_segment_read_line(segment_of(document), reader, line, error))
                return FALSE;
            found = TRUE;
        } else if (g_str_equal(line->key, "tie")) {
            return tsr_reader_fail(reader, line, error, _("did you mean “ties:”?"));
        } else if (!g_str_equal(line->key, "ties")) {
            /* This is the user's own key. */
            g_ptr_array_add(reader->notes.lines, g_strdup(tsr_words_skip_separators(line->text)));
            if (tsr_words_suggest(reader->syntax->keys, line->key) != NULL)
                tsr_reader_doubt(reader, line, _("“%s:” is passed over; did you mean “ties:”?"),
                                 line->key);
        } else if (!tsr_reader_choose(reader, line, TSR_TIES_NAMES, &ties, error)) {
            return FALSE;
        } else {
            tsr_reader_doubt_repeat(reader, line);
        }
    }
    segment_of(document)->ties = (TsrTies)ties;
    return found || tsr_fail_at(error, reader->source, tsr_reader_get_last_number(reader),
                                _("the ends of the line are missing: X0 Y0 X1 Y1"));
}

static void write_text(TsrDocument *document, GString *text)
{
    const TsrSegment *segment = segment_of(document);

    if (segment->ties != TSR_TIES_DIAGONAL)
        g_string_append_printf(text, "ties: %s\n", TSR_TIES_NAMES[segment->ties]);
    g_string_append_printf(text, "%d %d %d %d\n", segment->ends[0].x, segment->ends[0].y,
                           segment->ends[1].x, segment->ends[1].y);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(TsrSegment, *segment_of(document), *segment_of(other));
}

static void tsr_line_document_class_init(TsrLineDocumentClass *klass)
{
    static const char *const KEYS[] = {"ties", NULL};
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    document_class->suffix = ".line";
    document_class->syntax = (TsrSyntax){.keys = KEYS, .keeps_keys = TRUE};
    document_class->recognise = recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->exchange = exchange;
}

static void tsr_line_document_init(TsrLineDocument *self)
{
}

const TsrSegment *tsr_line_document_get_segment(TsrLineDocument *self)
{
    return &self->segment;
}

typedef struct {
    TsrMove base;
    TsrSegment segment;
} NewSegment;

static void new_segment_swap(TsrMove *move, gpointer subject)
{
    TSR_SWAP(TsrSegment, ((NewSegment *)move)->segment, *segment_of(subject));
}

TsrMove *tsr_line_document_move_to(TsrLineDocument *self, TsrSegment segment)
{
    for (gsize i = 0; i < G_N_ELEMENTS(segment.ends); i++) {
        segment.ends[i].x = CLAMP(segment.ends[i].x, 0, TSR_FIELD_WIDTH - 1);
        segment.ends[i].y = CLAMP(segment.ends[i].y, 0, TSR_FIELD_HEIGHT - 1);
    }
    if (tsr_segment_equal(&segment, &self->segment))
        return NULL;

    NewSegment move = {{new_segment_swap, NULL}, segment};
    return g_memdup2(&move, sizeof move);
}
