#include "tsr-activity.h"

#include "base/tsr-i18n.h"
#include "classroom/tsr-lesson.h"
#include "line/tsr-line-document.h"
#include "line/tsr-topic.h"
#include "program/tsr-program-document.h"
#include "sphinx/tsr-sphinx-document.h"
#include "taquin/tsr-taquin-algorithms.h"
#include "track/tsr-track-document.h"
#include "tsr-file.h"

static const TsrActivity ACTIVITIES[] = {
    {"taquin", N_("Taquin"), "taquin", TSR_TAQUIN_ALGORITHM_IDS},
    {"track", N_("Ball Track"), "track", TSR_TRACK_ALGORITHM_IDS},
    {"line", N_("Lines"), "line", TSR_TOPIC_IDS},
    {"sphinx", N_("Sphinx"), "sphinx", TSR_SPHINX_ALGORITHM_IDS},
    {"program", N_("Lines"), "line", (const char *const[]){"run", NULL}},
};

typedef struct {
    const char *activity; /* empty if it has none */
    GType (*get_type)(void);
    const char *blank; /* the text of a new document */
} Kind;

/* Content is offered to each in this order. */
static const Kind KINDS[] = {
    {"", tsr_lesson_get_type, ""},
    {"program", tsr_basic_document_get_type, "INPUT X0, Y0, X1, Y1\n"},
    {"program", tsr_asm_document_get_type, "; X0 = r0:r1, Y0 = r2:r3\n; X1 = r4:r5, Y1 = r6:r7\n"},
    {"sphinx", tsr_sphinx_document_get_type, "outline:\n0 0\n4 0\n2 2S\n"},
    {"taquin", tsr_taquin_document_get_type,
     "goal: hole-first\n- 13 10 7\n4 1 14 11\n8 5 2 15\n12 9 6 3\n"},
    {"track", tsr_track_document_get_type,
     "6 4\nS - - - - -\n- - - - - -\n- - - - - -\n- - - - - G\n"},
    {"line", tsr_line_document_get_type, "0 0 7 4\n"},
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

static const TsrActivity *find_activity(const char *id)
{
    for (guint i = 0; i < tsr_activity_count(); i++)
        if (g_str_equal(ACTIVITIES[i].id, id))
            return &ACTIVITIES[i];
    return NULL;
}

static const Kind *kind_of(GType type)
{
    const Kind *kind = KINDS;

    while (kind->get_type() != type && kind < KINDS + G_N_ELEMENTS(KINDS) - 1)
        kind++;
    g_warn_if_fail(kind->get_type() == type);
    return kind;
}

const TsrActivity *tsr_activity_for_type(GType type)
{
    return find_activity(kind_of(type)->activity);
}

const TsrActivity *tsr_activity_of(TsrDocument *document)
{
    return tsr_activity_for_type(G_OBJECT_TYPE(document));
}

/* The classes of static types are never unloaded, so this one outlives the reference. */
static const TsrDocumentClass *class_at(gsize index)
{
    g_autoptr(GTypeClass) klass = g_type_class_ref(KINDS[index].get_type());
    return (const TsrDocumentClass *)klass;
}

TsrDocument *tsr_activity_new_document(GType type)
{
    return tsr_document_parse_text(type, kind_of(type)->blank, "", NULL);
}

GType tsr_activity_type_for_name(const char *file_name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        const TsrDocumentClass *klass = class_at(i);
        if (tsr_name_has_suffix(file_name, klass->suffix) ||
            (klass->raw != NULL && klass->raw->matches_name(file_name)))
            return KINDS[i].get_type();
    }
    return G_TYPE_NONE;
}

GType tsr_activity_type_for_word(const char *word)
{
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (*KINDS[i].activity != '\0' && g_ascii_strcasecmp(word, class_at(i)->suffix + 1) == 0)
            return KINDS[i].get_type();
    return G_TYPE_NONE;
}

static GType identify(GBytes *bytes, const char *source, GError **error)
{
    if (tsr_activity_type_for_name(source) != G_TYPE_NONE)
        return tsr_activity_type_for_name(source);
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (tsr_document_class_takes_raw(class_at(i), source, bytes))
            return KINDS[i].get_type();

    /* Each kind has its own idea of what is a title. A program has none. */
    static const TsrSyntax ANY = {0};
    static const TsrSyntax PROGRAM = {.no_title = TRUE};
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, source, &ANY, error);
    g_autoptr(GError) refusal = NULL;

    if (reader == NULL)
        return G_TYPE_NONE;
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        const TsrDocumentClass *klass = class_at(i);
        g_autoptr(TsrReader) own =
            tsr_reader_new(bytes, source, klass->read_verbatim != NULL ? &PROGRAM : &klass->syntax,
                           refusal == NULL ? &refusal : NULL);

        if (own != NULL && own->lines->len > 0 && klass->recognise(own))
            return KINDS[i].get_type();
    }

    if (refusal != NULL)
        g_propagate_error(error, g_steal_pointer(&refusal));
    else if (reader->lines->len == 0)
        tsr_fail_at(error, source, 1, _("there is no puzzle in this file"));
    else
        tsr_reader_fail(
            reader, tsr_reader_get_line(reader, 0), error,
            _("this is not a taquin, a board, a line, a program, a Sphinx figure or a lesson"));
    return G_TYPE_NONE;
}

TsrDocument *tsr_activity_parse_any(GBytes *bytes, const char *source, GFile *file, GError **error)
{
    GType type = identify(bytes, source, error);
    return type != G_TYPE_NONE ? tsr_document_parse(type, bytes, source, file, error) : NULL;
}

static gboolean is_goalless(TsrDocument *document)
{
    return TSR_IS_TAQUIN_DOCUMENT(document) &&
           tsr_taquin_document_get_goalless_line(TSR_TAQUIN_DOCUMENT(document)) > 0;
}

TsrTaquinDocument *tsr_activity_find_goalless(TsrDocument *document, guint *scene)
{
    TsrLesson *lesson = TSR_IS_LESSON(document) ? TSR_LESSON(document) : NULL;
    guint number = 0;

    while (lesson != NULL && number < tsr_lesson_count(lesson) && !is_goalless(document))
        document = tsr_lesson_get_scene(lesson, number++)->document;
    if (scene != NULL)
        *scene = number;
    return is_goalless(document) ? TSR_TAQUIN_DOCUMENT(document) : NULL;
}
