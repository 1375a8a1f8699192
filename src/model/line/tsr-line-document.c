#include "tsr-line-document.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "text/tsr-points.h"

enum { N_ENDS = 2 };

static const char *const Y_AXIS_NAMES[] = {"down", "up", NULL};

struct _TsrLineDocument {
    TsrDocument parent_instance;
    TsrSegment segment;
};

G_DEFINE_FINAL_TYPE(TsrLineDocument, tsr_line_document, TSR_TYPE_DOCUMENT)

static TsrSegment *segment_of(gpointer document)
{
    return &TSR_LINE_DOCUMENT(document)->segment;
}

/* Adds the words of a line of data to `ends`. The two ends may each have a line of their own. */
static void add_words(GPtrArray *ends, const TsrLine *line)
{
    g_autofree char *bare = tsr_points_dup_unbracketed(line->layout);
    g_auto(GStrv) words = tsr_words_split(bare);

    for (guint i = 0; words[i] != NULL; i++)
        g_ptr_array_add(ends, g_strdup(words[i]));
}

static gboolean recognise(const TsrReader *reader)
{
    g_autoptr(GPtrArray) ends = g_ptr_array_new_with_free_func(g_free);
    guint n_lines = 0;

    for (guint i = 0; i < reader->lines->len && n_lines <= N_ENDS; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (line->key == NULL && !tsr_points_is_heading(line)) {
            add_words(ends, line);
            n_lines++;
        }
    }
    return n_lines <= N_ENDS && tsr_segment_takes_words(ends->len);
}

static gboolean read_ends(TsrSegment *segment, const TsrReader *reader, GError **error)
{
    g_autoptr(GPtrArray) ends = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autoptr(GError) cause = NULL;
    const TsrLine *first = NULL;

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (line->key != NULL)
            continue;
        if (ends->len > 2)
            return tsr_reader_fail(reader, line, error,
                                   _("a .line file holds one line, and this is a second"));
        first = first != NULL ? first : line;
        add_words(ends, line);
    }
    if (first == NULL)
        return tsr_fail_at(error, reader->source, tsr_reader_get_last_number(reader),
                           _("the ends of the line are missing: X0 Y0 X1 Y1"));
    return tsr_segment_read_ends(segment, (const char *const *)ends->pdata, &cause) ||
           tsr_reader_fail(reader, first, error, "%s", cause->message);
}

/* A "key: value" whose value is one of a few names. */
typedef struct {
    const char *const *names;
    int value;
    const TsrLine *line; /* that gave the value, or NULL */
} Setting;

static gboolean read_setting(Setting *setting, const TsrReader *reader, const TsrLine *line,
                             GError **error)
{
    int value = 0;

    if (!tsr_reader_choose(reader, line, setting->names, &value, error))
        return FALSE;
    if (setting->line != NULL && value != setting->value)
        return tsr_reader_fail(reader, line, error, _("this “%s:” contradicts the one on line %u"),
                               line->key, setting->line->number);
    setting->value = value;
    setting->line = line;
    return TRUE;
}

static gboolean names_a_direction(const TsrLine *line)
{
    return line->n_words == 1 && tsr_words_find(Y_AXIS_NAMES, line->words[0]) >= 0;
}

/* The user's own key is kept, with a warning if it looks like a setting. */
static void keep_key(TsrReader *reader, const TsrLine *line)
{
    g_ptr_array_add(reader->notes.lines, g_strdup(tsr_words_skip_separators(line->text)));
    if (tsr_words_suggest(reader->syntax->keys, line->key) != NULL)
        tsr_reader_warn(reader, line, _("“%s:” is passed over; did you mean “ties:”?"), line->key);
    else if (g_str_equal(line->key, "y-axis") || (line->key[0] == 'y' && names_a_direction(line)))
        tsr_reader_warn(
            reader, line,
            _("this line is passed over; did you mean “y-axis: up” or “y-axis: down”?"));
}

static gboolean read_keys(TsrSegment *segment, TsrReader *reader, GError **error)
{
    Setting ties = {TSR_TIES_NAMES, TSR_TIES_DIAGONAL};
    Setting y_up = {Y_AXIS_NAMES, FALSE};

    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);
        Setting *setting = NULL;

        if (line->key == NULL)
            continue;
        if (g_str_equal(line->key, "tie"))
            return tsr_reader_fail(reader, line, error, _("did you mean “ties:”?"));
        if (g_str_equal(line->key, "ties"))
            setting = &ties;
        else if (g_str_equal(line->key, "y-axis") && names_a_direction(line))
            setting = &y_up;

        if (setting == NULL)
            keep_key(reader, line);
        else if (!read_setting(setting, reader, line, error))
            return FALSE;
    }
    segment->ties = (TsrTies)ties.value;
    segment->y_up = y_up.value;
    return TRUE;
}

static gboolean read_text(TsrDocument *document, TsrReader *reader, GError **error)
{
    return tsr_points_tidy(reader, error) && read_keys(segment_of(document), reader, error) &&
           read_ends(segment_of(document), reader, error);
}

static void write_text(TsrDocument *document, GString *text)
{
    const TsrSegment *segment = segment_of(document);

    if (segment->ties != TSR_TIES_DIAGONAL)
        g_string_append_printf(text, "ties: %s\n", TSR_TIES_NAMES[segment->ties]);
    if (segment->y_up)
        g_string_append(text, "y-axis: up\n");
    g_string_append_printf(text, "%d %d %d %d\n", segment->ends[0].x, segment->ends[0].y,
                           segment->ends[1].x, segment->ends[1].y);
}

static void copy(TsrDocument *document, TsrDocument *from)
{
    *segment_of(document) = *segment_of(from);
}

static void exchange(TsrDocument *document, TsrDocument *other)
{
    TSR_SWAP(TsrSegment, *segment_of(document), *segment_of(other));
}

static void tsr_line_document_class_init(TsrLineDocumentClass *klass)
{
    static const char *const KEYS[] = {"ties", NULL};
    static const char *const VALUES[] = {"diagonal", "straight", "up", NULL};
    TsrDocumentClass *document_class = TSR_DOCUMENT_CLASS(klass);

    document_class->suffix = ".line";
    document_class->syntax = (TsrSyntax){.keys = KEYS, .values = VALUES, .keeps_keys = TRUE};
    document_class->recognise = recognise;
    document_class->read = read_text;
    document_class->write = write_text;
    document_class->copy = copy;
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
