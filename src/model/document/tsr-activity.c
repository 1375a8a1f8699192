#include "tsr-activity.h"

#include "base/tsr-i18n.h"
#include "tsr-file.h"

/* A kind of document, and its activity or NULL. */
typedef struct {
    const TsrDocumentKind *kind;
    const TsrActivity *activity;
} Entry;

static const TsrActivity *const *activities;
static GArray *entries; /* in the order in which content is offered to them */

static void add_entries(const TsrDocumentKind *kind, const TsrActivity *activity)
{
    for (; kind->get_type != NULL; kind++)
        g_array_append_vals(entries, &(Entry){kind, activity}, 1);
}

static int get_precedence(const Entry *entry)
{
    return entry->activity != NULL ? entry->activity->precedence : G_MAXSHORT;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return get_precedence(b) - get_precedence(a);
}

void tsr_activity_install(const TsrActivity *const *all, const TsrDocumentKind *others)
{
    if (activities != NULL)
        return;
    activities = all;
    entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    add_entries(others, NULL);
    for (; *all != NULL; all++)
        add_entries((*all)->documents, *all);
    g_array_sort(entries, compare_entries);
}

guint tsr_activity_count(void)
{
    return g_strv_length((GStrv)activities);
}

const TsrActivity *tsr_activity_at(guint index)
{
    return activities[index];
}

static GType type_at(guint index)
{
    return g_array_index(entries, Entry, index).kind->get_type();
}

/* The classes of static types are never unloaded, so this one outlives the reference. */
static const TsrDocumentClass *class_of(GType type)
{
    g_autoptr(GTypeClass) klass = g_type_class_ref(type);
    return (const TsrDocumentClass *)klass;
}

static const Entry *find_entry(GType type)
{
    for (guint i = 0; i < entries->len; i++)
        if (type_at(i) == type)
            return &g_array_index(entries, Entry, i);
    g_error("%s is not in any activity's descriptor", g_type_name(type));
}

const TsrActivity *tsr_activity_for_type(GType type)
{
    return find_entry(type)->activity;
}

const TsrActivity *tsr_activity_of(TsrDocument *document)
{
    return tsr_activity_for_type(G_OBJECT_TYPE(document));
}

const char *tsr_document_kind_get_word(const TsrDocumentKind *kind)
{
    return class_of(kind->get_type())->suffix + strlen(".");
}

TsrDocument *tsr_activity_new_document(GType type)
{
    return tsr_document_parse_text(type, find_entry(type)->kind->blank, "", NULL);
}

GType tsr_activity_type_for_name(const char *file_name)
{
    for (guint i = 0; i < entries->len; i++) {
        const TsrDocumentClass *klass = class_of(type_at(i));

        if (tsr_name_has_suffix(file_name, klass->suffix) ||
            (klass->raw != NULL && klass->raw->matches_name(file_name)))
            return type_at(i);
    }
    return G_TYPE_NONE;
}

static GType identify(GBytes *bytes, const char *source, GError **error)
{
    if (tsr_activity_type_for_name(source) != G_TYPE_NONE)
        return tsr_activity_type_for_name(source);
    for (guint i = 0; i < entries->len; i++)
        if (tsr_document_class_takes_raw(class_of(type_at(i)), source, bytes))
            return type_at(i);

    /* Each kind has its own idea of what is a title. A program has none. */
    static const TsrSyntax ANY = {0};
    static const TsrSyntax PROGRAM = {.no_title = TRUE};
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, source, &ANY, error);
    g_autoptr(GError) refusal = NULL;

    if (reader == NULL)
        return G_TYPE_NONE;
    for (guint i = 0; i < entries->len; i++) {
        const TsrDocumentClass *klass = class_of(type_at(i));
        g_autoptr(TsrReader) own =
            tsr_reader_new(bytes, source, klass->read_verbatim != NULL ? &PROGRAM : &klass->syntax,
                           refusal == NULL ? &refusal : NULL);

        if (own != NULL && own->lines->len > 0 && klass->recognise(own))
            return type_at(i);
    }

    if (refusal != NULL)
        g_propagate_error(error, g_steal_pointer(&refusal));
    else if (reader->lines->len == 0)
        tsr_fail_at(error, source, 1, _("there is no puzzle in this file"));
    else
        tsr_reader_fail(
            reader, tsr_reader_get_line(reader, 0), error,
            _("this is not a taquin, a board, a line, a program, a Sphinx figure, a lesson or an assignment"));
    return G_TYPE_NONE;
}

TsrDocument *tsr_activity_parse_any(GBytes *bytes, const char *source, GFile *file, GError **error)
{
    GType type = identify(bytes, source, error);
    return type != G_TYPE_NONE ? tsr_document_parse(type, bytes, source, file, error) : NULL;
}

const TsrGenerator *tsr_activity_get_generator(guint index)
{
    for (const TsrActivity *const *activity = activities; *activity != NULL; activity++)
        for (const TsrGenerator *row = (*activity)->generators; row != NULL && row->id != NULL;
             row++)
            if (index-- == 0)
                return row;
    return NULL;
}

GStrv tsr_activity_list_generator_ids(void)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

    for (guint i = 0; tsr_activity_get_generator(i) != NULL; i++)
        g_strv_builder_add(ids, tsr_activity_get_generator(i)->id);
    return g_strv_builder_end(ids);
}

const TsrActivity *tsr_activity_for_generator(const TsrGenerator *generator)
{
    for (const TsrActivity *const *activity = activities; *activity != NULL; activity++)
        for (const TsrGenerator *row = (*activity)->generators; row != NULL && row->id != NULL;
             row++)
            if (row == generator)
                return *activity;
    g_error("%s is not in any activity's descriptor", generator->id);
}
