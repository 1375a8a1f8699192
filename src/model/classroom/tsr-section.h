/*
 * One part of a file that is a list: a lesson's scene, an assignment's task, or the answer to one.
 *
 * It has a head line, other lines of the form "key: value", and perhaps a text quoted with |.
 */
#pragma once

#include "document/tsr-document.h"

enum { TSR_MAX_PROSE_CHARACTERS = 2000 };

/* Each list ends in NULL. */
typedef struct {
    const char *head;            /* the key that begins each section */
    const char *const *keys;     /* all that a section may have */
    const char *const *repeated; /* those that it may have more than once */
    gboolean is_preamble;        /* it is what comes before the first head */
} TsrSectionSyntax;

typedef struct {
    TsrReader *reader;
    GPtrArray *lines; /* of TsrLine, in order; the head is first */
    GString *comments;
} TsrSection;

/* Takes the reader's lines from `*next` up to the next section. */
TsrSection *tsr_section_read(TsrReader *reader, guint *next, const TsrSectionSyntax *syntax,
                             GError **error);
void tsr_section_free(TsrSection *section);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSection, tsr_section_free)

/* The first line with that key, or NULL. */
const TsrLine *tsr_section_get(const TsrSection *section, const char *key);

/* Each of these leaves its result alone if there is no such line. */
gboolean tsr_section_read_number(const TsrSection *section, const char *key, guint min, guint max,
                                 guint *value, GError **error);
gboolean tsr_section_read_prose(const TsrSection *section, const char *key, char **field,
                                GError **error);

/* Sets a bit for each of `words` that the line lists. */
gboolean tsr_section_read_flags(const TsrSection *section, const char *key,
                                const char *const *words, guint *flags, GError **error);

gboolean tsr_section_check_length(const TsrSection *section, const TsrLine *line, GError **error);

/* The quoted lines without their marks; and those as the kind of document that "document:" names.
 */
char *tsr_section_dup_quoted(const TsrSection *section);
TsrDocument *tsr_section_read_document(const TsrSection *section, GError **error);

/* Writing. A NULL value and an empty set of flags write nothing. */
void tsr_section_write(GString *text, const char *key, const char *value);
void tsr_section_write_flags(GString *text, const char *key, const char *const *words, guint flags);
void tsr_section_write_quoted(GString *text, const char *quoted);
void tsr_section_write_document(GString *text, TsrDocument *document);

/* Makes `*field` what a line can hold of `text`, or NULL if that is nothing. */
void tsr_prose_set(char **field, const char *text);
