#include "tsr-activity.h"

#include "line/tsr-line-document.h"
#include "sphinx/tsr-sphinx-document.h"
#include "taquin/tsr-taquin-document.h"
#include "track/tsr-track-document.h"
#include "tsr-file.h"
#include "tsr-i18n.h"

static const TsrActivity ACTIVITIES[] = {
    {"taquin", N_("Taquin"), tsr_taquin_document_get_type,
     "- 13 10 7\n4 1 14 11\n8 5 2 15\n12 9 6 3\n"},
    {"track", N_("Ball Track"), tsr_track_document_get_type,
     "6 4\nS - - - - -\n- - - - - -\n- - - - - -\n- - - - - G\n"},
    {"line", N_("Lines"), tsr_line_document_get_type, "0 0 7 4\n"},
    {"sphinx", N_("Sphinx"), tsr_sphinx_document_get_type, "outline:\n0 0\n4 0\n2 2S\n"},
};

guint tsr_activity_count(void)
{
    return G_N_ELEMENTS(ACTIVITIES);
}

const TsrActivity *tsr_activity_at(guint index)
{
    g_return_val_if_fail(index < tsr_activity_count(), NULL);
    return &ACTIVITIES[index];
}

const TsrActivity *tsr_activity_find(const char *id)
{
    for (guint i = 0; i < tsr_activity_count(); i++)
        if (g_str_equal(ACTIVITIES[i].id, id))
            return &ACTIVITIES[i];
    return NULL;
}

const TsrActivity *tsr_activity_of(TsrDocument *document)
{
    for (guint i = 0; i < tsr_activity_count(); i++)
        if (G_OBJECT_TYPE(document) == ACTIVITIES[i].get_document_type())
            return &ACTIVITIES[i];
    g_return_val_if_reached(NULL);
}

/* The classes of static types are never unloaded, so this one outlives the reference. */
static const TsrDocumentClass *class_of(const TsrActivity *activity)
{
    g_autoptr(GTypeClass) klass = g_type_class_ref(activity->get_document_type());
    return (const TsrDocumentClass *)klass;
}

const char *tsr_activity_get_suffix(const TsrActivity *activity)
{
    return class_of(activity)->suffix;
}

TsrDocument *tsr_activity_new_document(const TsrActivity *activity)
{
    return tsr_document_parse_text(activity->get_document_type(), activity->blank, "", NULL);
}

const TsrActivity *tsr_activity_for_name(const char *file_name)
{
    for (guint i = 0; i < tsr_activity_count(); i++) {
        const TsrDocumentClass *klass = class_of(&ACTIVITIES[i]);
        if (tsr_name_has_suffix(file_name, klass->suffix) ||
            (klass->raw != NULL && klass->raw->matches_name(file_name)))
            return &ACTIVITIES[i];
    }
    return NULL;
}

static const TsrActivity *identify(GBytes *bytes, const char *source, GError **error)
{
    if (tsr_activity_for_name(source) != NULL)
        return tsr_activity_for_name(source);
    for (guint i = 0; i < tsr_activity_count(); i++)
        if (tsr_document_class_takes_raw(class_of(&ACTIVITIES[i]), source, bytes))
            return &ACTIVITIES[i];

    static const TsrSyntax ANY = {TSR_NOTES_FIRST};
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, source, &ANY, error);
    if (reader == NULL)
        return NULL;
    if (reader->lines->len == 0) {
        tsr_fail_at(error, source, 1, _("there is no puzzle in this file"));
        return NULL;
    }
    for (guint i = 0; i < tsr_activity_count(); i++)
        if (class_of(&ACTIVITIES[i])->recognise(reader))
            return &ACTIVITIES[i];
    tsr_reader_fail(reader, tsr_reader_get_line(reader, 0), error,
                    _("this is not a taquin, a board, a line or a Sphinx figure"));
    return NULL;
}

TsrDocument *tsr_activity_parse_any(GBytes *bytes, const char *source, GFile *file, GError **error)
{
    const TsrActivity *activity = identify(bytes, source, error);

    if (activity == NULL)
        return NULL;
    return tsr_document_parse(activity->get_document_type(), bytes, source, file, error);
}
