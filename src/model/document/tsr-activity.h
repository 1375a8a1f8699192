/*
 * All that the rest of Tessera knows of an activity, and telling from a file which one it is for.
 *
 * A descriptor names parts from every layer, so the descriptors are in session/, which installs
 * them here when a program starts.
 */
#pragma once

#include "assignment/tsr-generator.h"
#include "run/tsr-algorithm.h"

typedef struct TsrSheetRequest TsrSheetRequest; /* see render/tsr-sheets.h */
typedef struct TsrCatalogue TsrCatalogue;       /* see session/core/tsr-catalogue.h */

/* Adds an activity's blocks below the title. Fails only if `job` (or NULL) is cancelled. */
typedef gboolean TsrSheetFunc(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                              GError **error);

typedef struct {
    GType (*get_type)(void);
    const char *blank; /* the text of a new document */
} TsrDocumentKind;

typedef struct {
    const char *title;
    const char *path; /* below data/examples */
} TsrExample;

/* Its texts are untranslated, and each of its tables ends in a row of zeros. */
typedef struct {
    const char *id; /* names its actions, its icon, its view and its page of the help */
    const char *title;
    const char *tab; /* the id of an earlier activity whose tab it shares, or else its own */
    gboolean is_only_in_lessons; /* its tab has no button */
    const TsrDocumentKind *documents;
    int precedence; /* content with no known suffix is offered to the highest first */
    const TsrAlgorithm *algorithms;
    const TsrExample *examples; /* the tab opens with the first */
    TsrSheetFunc *fill_sheet;
    char *(*dup_heading)(TsrDocument *document); /* for the sheet of one that has no name */
    GType (*get_session_type)(void);
    const char *predict_advice; /* where in the tab there is something to predict */

    /* The rest are optional. */
    const TsrSkill *skills; /* a task that names none has the first */
    const TsrGenerator *generators;
    const TsrCatalogue *catalogue;

    /* For a handout: what the picture leaves out, and a program's text. */
    void (*add_rules)(TsrSheet *sheet, TsrDocument *document);
    char *(*dup_listing)(TsrDocument *document);
} TsrActivity;

/* Both lists are static, and end in zeros. `others` are documents of no activity, as lessons are.
 */
void tsr_activity_install(const TsrActivity *const *all, const TsrDocumentKind *others);

guint tsr_activity_count(void);
const TsrActivity *tsr_activity_at(guint index);

/* NULL for a lesson, which belongs to no one activity. */
const TsrActivity *tsr_activity_of(TsrDocument *document);
const TsrActivity *tsr_activity_for_type(GType type);

/* The word for that kind of document in lessons and commands: its suffix, without the dot. */
const char *tsr_document_kind_get_word(const TsrDocumentKind *kind);

/* The type of document that a file's name says it holds, or G_TYPE_NONE. */
GType tsr_activity_type_for_name(const char *file_name);

/* A blank document of that type. */
TsrDocument *tsr_activity_new_document(GType type);

/* Reads a document of any kind, told by its name or, where that does not say, by its content. */
TsrDocument *tsr_activity_parse_any(GBytes *bytes, const char *source, GFile *file, GError **error);

/* The generators of all the activities in turn, and NULL after the last. */
const TsrGenerator *tsr_activity_get_generator(guint index);
GStrv tsr_activity_list_generator_ids(void);
const TsrActivity *tsr_activity_for_generator(const TsrGenerator *generator);
